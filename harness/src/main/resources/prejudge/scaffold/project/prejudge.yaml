template: Template.java     # each new solution starts from this file
# arena: codeforces         # for a problem that names no arena
# library: library          # a folder of your own Java classes
