# case: file, method (if not generate), seed
secret/max-sparse: Gen.java manySparse 1
secret/every-size: Gen.java everySize 2
secret/small-1: Gen.java 3
secret/small-2: Gen.java 4
