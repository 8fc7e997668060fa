<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent><groupId>prejudge</groupId><artifactId>prejudge</artifactId><version>1.0.0</version></parent>
  <artifactId>solution</artifactId>
  <!-- The judge compiles each file by itself, at its arena's level. Maven compiles them only to check types (-Pall). -->
  <packaging>pom</packaging>

  <properties>
    <maven.compiler.release>8</maven.compiler.release>
    <!-- Newer compilers call release 8 obsolete. -->
    <lint.flags>-Xlint:all,-options</lint.flags>
  </properties>

  <build>
    <sourceDirectory>${project.basedir}</sourceDirectory>
    <plugins>
      <plugin><artifactId>maven-enforcer-plugin</artifactId></plugin>
    </plugins>
  </build>
</project>
