<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>pegbar</groupId>
  <artifactId>parent</artifactId>
  <version>0.2.0</version>
  <packaging>pom</packaging>
  <description>The versions, compiler settings and test settings that all modules share</description>
  <licenses>
    <license><name>MIT</name></license>
  </licenses>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <javafx.version>21.0.12</javafx.version>
    <lwjgl.version>3.4.3</lwjgl.version>
    <lwjgl.natives>natives-linux</lwjgl.natives>
    <ikonli.version>12.3.1</ikonli.version>
    <!-- Tests skip without the corpus or a GL driver, unless -Dpegbar.requireCorpus=true or -Dpegbar.requireGl=true. -->
    <pegbar.corpus>${maven.multiModuleProjectDirectory}/../shared/corpus</pegbar.corpus>
    <!-- Tests that are marked @LongRun run only in the profile "long". -->
    <excludedGroups>long</excludedGroups>
    <!-- Error Prone always runs NullAway. Its other checks take long, and run only in the profile "long". -->
    <errorProneChecks>-XepDisableAllChecks -Xep:NullAway:ERROR</errorProneChecks>
    <!-- How many JVMs run the tests of a module side by side. -->
    <forkCount>1</forkCount>
    <!-- The tests end before the optimising compiler would repay its own time. -->
    <argLine>-Xms256m -Xmx2g -XX:+UseSerialGC -XX:TieredStopAtLevel=1</argLine>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
      <version>1.0.1</version>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <version>5.14.5</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <pluginManagement>
      <plugins>
        <plugin>
          <artifactId>maven-clean-plugin</artifactId>
          <version>3.5.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-compiler-plugin</artifactId>
          <version>3.14.1</version>
        </plugin>
        <plugin>
          <artifactId>maven-dependency-plugin</artifactId>
          <version>3.11.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-jar-plugin</artifactId>
          <version>3.5.1</version>
        </plugin>
        <plugin>
          <artifactId>maven-resources-plugin</artifactId>
          <version>3.5.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-surefire-plugin</artifactId>
          <version>3.5.6</version>
          <configuration>
            <systemPropertyVariables>
              <pegbar.corpus>${pegbar.corpus}</pegbar.corpus>
              <java.awt.headless>true</java.awt.headless>
            </systemPropertyVariables>
            <environmentVariables>
              <PEGBAR_HOME>${project.build.directory}/test-home-${surefire.forkNumber}</PEGBAR_HOME>
            </environmentVariables>
          </configuration>
        </plugin>
        <plugin>
          <groupId>org.codehaus.mojo</groupId>
          <artifactId>exec-maven-plugin</artifactId>
          <version>3.6.4</version>
        </plugin>
      </plugins>
    </pluginManagement>
  </build>

  <profiles>
    <!-- The launchers build without checks, into a folder of their own, so that unchecked classes never pass as checked. -->
    <profile>
      <id>launcher</id>
      <activation><property><name>launcher</name></property></activation>
      <properties><maven.test.skip>true</maven.test.skip></properties>
      <build>
        <directory>${project.basedir}/target/launcher</directory>
        <plugins>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <configuration>
              <!-- Joining strings then needs no classes that are generated at each start. -->
              <compilerArgs><arg>-XDstringConcat=inline</arg></compilerArgs>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>
    <profile>
      <id>checks</id>
      <activation><property><name>!launcher</name></property></activation>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <executions>
              <execution>
                <id>default-compile</id>
                <configuration>
                  <showWarnings>true</showWarnings>
                  <compilerArgs>
                    <arg>-Xlint:all</arg>
                    <arg>-Werror</arg>
                    <arg>-XDcompilePolicy=simple</arg>
                    <arg>--should-stop=ifError=FLOW</arg>
                    <arg>-Xplugin:ErrorProne ${errorProneChecks} -XepOpt:NullAway:AnnotatedPackages=pegbar</arg>
                  </compilerArgs>
                  <annotationProcessorPaths>
                    <path>
                      <groupId>com.google.errorprone</groupId>
                      <artifactId>error_prone_core</artifactId>
                      <version>2.42.0</version>
                    </path>
                    <path>
                      <groupId>com.uber.nullaway</groupId>
                      <artifactId>nullaway</artifactId>
                      <version>0.14.4</version>
                    </path>
                  </annotationProcessorPaths>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
    <!-- mvn verify -Plong runs the long tests and checks as well as the quick ones. -->
    <profile>
      <id>long</id>
      <properties>
        <excludedGroups/>
        <errorProneChecks>-Xep:NullAway:ERROR</errorProneChecks>
      </properties>
      <build>
        <plugins>
          <!-- Maven would not compile the classes of a quick build again, and they would miss the long checks. -->
          <plugin>
            <artifactId>maven-clean-plugin</artifactId>
            <executions>
              <execution>
                <phase>initialize</phase>
                <goals><goal>clean</goal></goals>
                <configuration>
                  <excludeDefaultDirectories>true</excludeDefaultDirectories>
                  <filesets>
                    <fileset><directory>${project.build.outputDirectory}</directory></fileset>
                  </filesets>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
    <profile>
      <id>linux-arm</id>
      <activation><os><name>Linux</name><arch>aarch64</arch></os></activation>
      <properties><lwjgl.natives>natives-linux-arm64</lwjgl.natives></properties>
    </profile>
    <profile>
      <id>windows</id>
      <activation><os><family>windows</family><arch>amd64</arch></os></activation>
      <properties><lwjgl.natives>natives-windows</lwjgl.natives></properties>
    </profile>
    <profile>
      <id>windows-arm</id>
      <activation><os><family>windows</family><arch>aarch64</arch></os></activation>
      <properties><lwjgl.natives>natives-windows-arm64</lwjgl.natives></properties>
    </profile>
    <profile>
      <id>mac</id>
      <activation><os><family>mac</family><arch>x86_64</arch></os></activation>
      <properties><lwjgl.natives>natives-macos</lwjgl.natives></properties>
    </profile>
    <profile>
      <id>mac-arm</id>
      <activation><os><family>mac</family><arch>aarch64</arch></os></activation>
      <properties><lwjgl.natives>natives-macos-arm64</lwjgl.natives></properties>
    </profile>
  </profiles>
</project>
