name: Letter Cubes
arena: icpc
class: Cubes
input_file: cubes.in
validator_flags: space_change_sensitive
limits: {time_limit: 2, memory: 256}
