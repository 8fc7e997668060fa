name: Su-domino-ku
arena: icpc
class: Sudominoku
input_file: sudominoku.in
validator_flags: space_change_sensitive
reference: submissions/time_limit_exceeded/Reference.java
limits: {time_limit: 2, memory: 256}
