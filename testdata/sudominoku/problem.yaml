name: Su-domino-ku
arena: icpc
class: Sudominoku
input_file: sudominoku.in
validator_flags: space_change_sensitive
reference: submissions/time_limit_exceeded/Reference.java
# The contest allowed a minute. Our solution needs up to 0.58 s for secret/max-hard on a 2.0 GHz Xeon, and this limit is
# four times that, rounded up.
limits: {time_limit: 3, memory: 256}
