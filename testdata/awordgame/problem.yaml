name: AWordGame
arena: topcoder
class: AWordGame
method: String outcome(String[] wordList)
limits: {time_limit: 2, memory: 256}
