<?xml version="1.0" encoding="UTF-8"?>
<!-- Lints the project's Java. The tests compile the skeletons and their examples. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <groupId>handkata</groupId>
  <artifactId>lint</artifactId>
  <version>1.0</version>

  <properties>
    <top>${project.basedir}/../..</top>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.junit.platform</groupId>
      <artifactId>junit-platform-console-standalone</artifactId>
      <version>1.14.4</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.14.1</version>
        <configuration>
          <compileSourceRoots>
            <root>${top}/solutions/java</root>
            <root>${top}/grader/languages/java/driver</root>
          </compileSourceRoots>
          <compilerArgs>
            <arg>-Xlint:all,-serial</arg>
            <arg>-Werror</arg>
          </compilerArgs>
        </configuration>
        <executions>
          <!-- Apart, because its classes have the same names as the model answers. -->
          <execution>
            <id>correct-submission</id>
            <goals><goal>compile</goal></goals>
            <configuration>
              <compileSourceRoots combine.self="override">
                <root>${top}/tests/submissions/correct/java</root>
              </compileSourceRoots>
              <outputDirectory>${project.build.directory}/correct-submission</outputDirectory>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-checkstyle-plugin</artifactId>
        <version>3.6.0</version>
        <configuration>
          <configLocation>${project.basedir}/checkstyle.xml</configLocation>
          <consoleOutput>true</consoleOutput>
          <sourceDirectories>
            <directory>${top}/parts/java</directory>
            <directory>${top}/solutions/java</directory>
            <directory>${top}/tests/submissions/correct/java</directory>
            <directory>${top}/grader/languages/java/driver</directory>
          </sourceDirectories>
        </configuration>
        <executions>
          <execution>
            <phase>validate</phase>
            <goals><goal>check</goal></goals>
          </execution>
        </executions>
        <dependencies>
          <dependency>
            <groupId>com.puppycrawl.tools</groupId>
            <artifactId>checkstyle</artifactId>
            <version>12.3.1</version>
          </dependency>
        </dependencies>
      </plugin>
    </plugins>
  </build>
</project>
