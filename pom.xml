<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>pegbar</groupId>
  <artifactId>pegbar</artifactId>
  <version>0.2.0</version>
  <packaging>pom</packaging>
  <name>Pegbar</name>
  <description>A desktop studio for sprite atlases and character animation</description>
  <licenses>
    <license><name>MIT</name></license>
  </licenses>

  <modules>
    <module>parent</module>
    <module>model</module>
    <module>io</module>
    <module>gl-viewport</module>
    <module>audio</module>
    <module>styles</module>
    <module>samples</module>
    <module>studio-app</module>
    <module>packaging</module>
  </modules>

  <properties>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
  </properties>

  <profiles>
    <!--
      Spotless and Checkstyle check the source of every module from here. The modules inherit from parent/pom.xml and not from
      this file, so Maven runs these checks while it compiles the modules.
    -->
    <profile>
      <id>checks</id>
      <activation><property><name>!launcher</name></property></activation>
      <build>
        <plugins>
          <plugin>
            <groupId>com.diffplug.spotless</groupId>
            <artifactId>spotless-maven-plugin</artifactId>
            <version>3.11.0</version>
            <configuration>
              <java>
                <includes><include>*/src/*/java/**/*.java</include></includes>
                <palantirJavaFormat><version>2.89.0</version></palantirJavaFormat>
              </java>
            </configuration>
            <executions>
              <execution>
                <goals><goal>check</goal></goals>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-checkstyle-plugin</artifactId>
            <version>3.6.0</version>
            <configuration>
              <configLocation>${maven.multiModuleProjectDirectory}/.mvn/checkstyle.xml</configLocation>
              <sourceDirectories><sourceDirectory>${project.basedir}</sourceDirectory></sourceDirectories>
              <includes>*/src/*/java/**/*.java</includes>
              <includeResources>false</includeResources>
              <includeTestResources>false</includeTestResources>
            </configuration>
            <dependencies>
              <dependency>
                <groupId>com.puppycrawl.tools</groupId>
                <artifactId>checkstyle</artifactId>
                <version>12.3.1</version>
              </dependency>
            </dependencies>
            <executions>
              <execution>
                <goals><goal>check</goal></goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
