<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>gpurisk</groupId>
    <artifactId>gpurisk-parent</artifactId>
    <version>1.1.0</version>
  </parent>
  <artifactId>gpurisk-reports</artifactId>
  <description>Turns results into text and documents</description>

  <dependencies>
    <dependency>
      <groupId>gpurisk</groupId>
      <artifactId>gpurisk-analysis</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>tools.jackson.core</groupId>
      <artifactId>jackson-core</artifactId>
    </dependency>
    <dependency>
      <groupId>org.dhatim</groupId>
      <artifactId>fastexcel</artifactId>
      <version>0.20.2</version>
    </dependency>
    <dependency>
      <groupId>org.dhatim</groupId>
      <artifactId>fastexcel-reader</artifactId>
      <version>0.20.2</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
