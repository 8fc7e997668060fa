name: Bounce
arena: icpc
class: Bounce
input_file: bounce.in
validator_flags: space_change_sensitive
reference: submissions/time_limit_exceeded/Reference.java
limits: {time_limit: 2, memory: 256}
