# case: file, method (if not generate), seed
secret/max-fewest-words-1: Gen.java large 1
secret/max-fewest-words-2: Gen.java large 2
secret/max-most-words: Gen.java mostWords 3
secret/small-1: Gen.java 4
secret/small-2: Gen.java 5
