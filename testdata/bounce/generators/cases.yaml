# case: file, method (if not generate), seed
secret/max-mixed-1: Gen.java full 1
secret/max-mixed-2: Gen.java full 2
secret/max-one-gap: Gen.java oneGap 3
secret/small-1: Gen.java 11
secret/small-2: Gen.java 12
