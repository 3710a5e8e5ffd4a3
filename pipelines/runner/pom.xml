<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.sensum</groupId>
    <artifactId>sensum</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>sensum-runner</artifactId>
  <description>The Java API and batch execution.</description>

  <licenses>
    <license>
      <name>GPL-3.0-or-later</name>
      <url>https://www.gnu.org/licenses/gpl-3.0.txt</url>
    </license>
  </licenses>

  <properties>
    <license.directory>${gpl.directory}</license.directory>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.sensum</groupId>
      <artifactId>sensum-descriptors</artifactId>
    </dependency>
    <dependency>
      <groupId>org.sensum</groupId>
      <artifactId>sensum-typesystem</artifactId>
    </dependency>
    <dependency>
      <groupId>org.sensum</groupId>
      <artifactId>sensum-core</artifactId>
    </dependency>
    <dependency>
      <groupId>org.sensum</groupId>
      <artifactId>sensum-engines</artifactId>
    </dependency>
    <dependency>
      <groupId>org.sensum</groupId>
      <artifactId>sensum-io</artifactId>
    </dependency>
    <dependency>
      <groupId>org.sensum</groupId>
      <artifactId>sensum-bookmarks</artifactId>
    </dependency>
    <dependency>
      <groupId>org.apache.uima</groupId>
      <artifactId>uimaj-cpe</artifactId>
    </dependency>
    <dependency>
      <groupId>org.apache.uima</groupId>
      <artifactId>uimaj-core</artifactId>
    </dependency>
    <dependency>
      <groupId>org.apache.uima</groupId>
      <artifactId>uimafit-core</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-enforcer-plugin</artifactId>
        <executions>
          <!-- Replaces the inherited rule, since this module is under the GPL. -->
          <execution>
            <id>no-gpl</id>
            <phase>none</phase>
          </execution>
          <execution>
            <id>no-training</id>
            <goals>
              <goal>enforce</goal>
            </goals>
            <configuration>
              <rules>
                <bannedDependencies>
                  <message>sensum-runner must not depend on XGBoost; training belongs in sensum-evaluation.</message>
                  <excludes>
                    <exclude>ml.dmlc</exclude>
                  </excludes>
                </bannedDependencies>
              </rules>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
