# case: file, method (if not generate), seed
secret/max-most-paths-1: Gen.java large 1
secret/max-most-paths-2: Gen.java large 2
secret/max-many-grids: Gen.java many 3
secret/small-1: Gen.java 4
secret/small-2: Gen.java 5
