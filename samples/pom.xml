<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>pegbar</groupId>
    <artifactId>parent</artifactId>
    <version>0.2.0</version>
    <relativePath>../parent</relativePath>
  </parent>

  <artifactId>samples</artifactId>
  <description>Our own art and projects, and the program that draws them</description>

  <build>
    <resources>
      <resource>
        <directory>projects</directory>
        <targetPath>pegbar/samples/projects</targetPath>
      </resource>
    </resources>
    <plugins>
      <!-- mvn -pl samples compile exec:java draws the projects folder again. -->
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <configuration>
          <mainClass>pegbar.samples.art.DrawSamples</mainClass>
          <arguments><argument>${project.basedir}/projects</argument></arguments>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
