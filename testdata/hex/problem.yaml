name: Hex Tile Equations
arena: icpc
class: Hex
input_file: hex.in
validator_flags: space_change_sensitive
limits: {time_limit: 2, memory: 256}
