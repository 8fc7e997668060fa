name: AWordGame
arena: topcoder
class: AWordGame
method: String outcome(String[] wordList)
limits: {time_limit: 2, memory: 256}
constraints: |
  1 <= wordList.length <= 50
  1 <= wordList[i].length <= 50
  wordList[i] matches [a-z]{1,20}( [a-z]{1,20})*
  words(wordList) is distinct
