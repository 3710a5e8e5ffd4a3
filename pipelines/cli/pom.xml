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

  <artifactId>sensum-cli</artifactId>
  <description>The sensum command.</description>

  <licenses>
    <license>
      <name>GPL-3.0-or-later</name>
      <url>https://www.gnu.org/licenses/gpl-3.0.txt</url>
    </license>
  </licenses>

  <properties>
    <license.directory>${gpl.directory}</license.directory>
    <archive.format>tar.gz</archive.format>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.sensum</groupId>
      <artifactId>sensum-runner</artifactId>
    </dependency>
    <dependency>
      <groupId>org.sensum</groupId>
      <artifactId>sensum-evaluation</artifactId>
    </dependency>
    <dependency>
      <groupId>org.sensum</groupId>
      <artifactId>sensum-server</artifactId>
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
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
    </dependency>
    <dependency>
      <groupId>me.tongfei</groupId>
      <artifactId>progressbar</artifactId>
      <version>0.10.2</version>
    </dependency>
    <dependency>
      <groupId>org.apache.uima</groupId>
      <artifactId>uimaj-tools</artifactId>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-nop</artifactId>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <version>1.5.1</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.seleniumhq.selenium</groupId>
      <artifactId>selenium-chrome-driver</artifactId>
      <version>4.53.0</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.dkpro.core</groupId>
      <artifactId>dkpro-core-api-segmentation-asl</artifactId>
    </dependency>
    <dependency>
      <groupId>org.dkpro.core</groupId>
      <artifactId>dkpro-core-api-ner-asl</artifactId>
    </dependency>
    <dependency>
      <groupId>org.apache.uima</groupId>
      <artifactId>uimaj-core</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <executions>
          <execution>
            <id>default-jar</id>
            <configuration>
              <archive>
                <manifest>
                  <mainClass>org.sensum.cli.Main</mainClass>
                  <addClasspath>true</addClasspath>
                  <addDefaultImplementationEntries>true</addDefaultImplementationEntries>
                </manifest>
              </archive>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <!-- Keeps the archive under 200 MB: removes debug symbols and unused locale data, and stores large
           jars uncompressed, because gzip compresses classes better together. assembly.xml has the same list. -->
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <executions>
          <execution>
            <id>import-types-by-name</id>
            <phase>none</phase>
          </execution>
          <execution>
            <id>repack-libraries</id>
            <phase>prepare-package</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <macrodef name="repack">
                  <attribute name="jar"/>
                  <attribute name="compress" default="false"/>
                  <attribute name="excludes" default=""/>
                  <sequential>
                    <local name="jarName"/>
                    <basename property="jarName" file="@{jar}"/>
                    <zip destfile="${project.build.directory}/repacked/${jarName}" compress="@{compress}">
                      <zipfileset src="@{jar}" excludes="@{excludes}"/>
                    </zip>
                  </sequential>
                </macrodef>
                <delete dir="${project.build.directory}/repacked"/>
                <mkdir dir="${project.build.directory}/repacked"/>
                <repack jar="${com.microsoft.onnxruntime:onnxruntime:jar}" compress="true" excludes="**/*.dSYM/**"/>
                <repack jar="${com.ibm.icu:icu4j:jar}"
                    excludes="**/icudata/coll/** **/icudata/curr/** **/icudata/lang/** **/icudata/region/** **/icudata/translit/** **/icudata/unit/** **/icudata/zone/**"/>
                <repack jar="${edu.stanford.nlp:stanford-corenlp:jar}"/>
                <repack jar="${it.unimi.dsi:fastutil-core:jar}"/>
                <repack jar="${org.apache.lucene:lucene-core:jar}"/>
                <repack jar="${com.google.guava:guava:jar}"/>
                <repack jar="${org.apache.poi:poi:jar}"/>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-assembly-plugin</artifactId>
        <version>3.8.0</version>
        <executions>
          <execution>
            <id>archive</id>
            <phase>package</phase>
            <goals>
              <goal>single</goal>
            </goals>
            <configuration>
              <descriptors>
                <descriptor>src/main/archive/assembly.xml</descriptor>
              </descriptors>
              <formats>
                <format>${archive.format}</format>
              </formats>
              <finalName>sensum-${project.version}</finalName>
              <appendAssemblyId>false</appendAssemblyId>
              <attach>false</attach>
              <tarLongFileMode>posix</tarLongFileMode>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- The launcher's build: the archive's content as a directory. -->
    <profile>
      <id>launcher</id>
      <activation>
        <property>
          <name>launcher</name>
        </property>
      </activation>
      <properties>
        <archive.format>dir</archive.format>
      </properties>
    </profile>
    <profile>
      <id>release</id>
      <activation>
        <property>
          <name>!launcher</name>
        </property>
      </activation>
      <build>
        <plugins>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>license-maven-plugin</artifactId>
            <version>2.11.0</version>
            <executions>
              <execution>
                <phase>prepare-package</phase>
                <goals>
                  <goal>add-third-party</goal>
                </goals>
                <configuration>
                  <excludedScopes>test,provided</excludedScopes>
                  <outputDirectory>${project.build.directory}/licenses</outputDirectory>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
