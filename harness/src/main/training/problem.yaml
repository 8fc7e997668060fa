name: Sum
language_level: 8
limits: {time_limit: 10, memory: 256}
