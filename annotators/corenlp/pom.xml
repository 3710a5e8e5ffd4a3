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

  <artifactId>sensum-corenlp</artifactId>
  <description>Sentences, tags, lemmas, dependencies and entities from Stanford CoreNLP, as DKPro Core types.</description>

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
      <artifactId>sensum-engines</artifactId>
    </dependency>
    <!-- The parts in use need none of CoreNLP's dependencies, and its Xalan breaks XMI. -->
    <dependency>
      <groupId>edu.stanford.nlp</groupId>
      <artifactId>stanford-corenlp</artifactId>
      <version>${corenlp.version}</version>
      <exclusions>
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>edu.stanford.nlp</groupId>
      <artifactId>stanford-corenlp</artifactId>
      <version>${corenlp.version}</version>
      <classifier>models</classifier>
      <!-- Only the build and the tests read these: the jar carries three of them, converted. -->
      <scope>provided</scope>
      <exclusions>
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>it.unimi.dsi</groupId>
      <artifactId>fastutil-core</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <!-- Stock CoreNLP, in the parity test, needs the optimizing compiler. -->
          <argLine>-XX:+UseSerialGC</argLine>
        </configuration>
      </plugin>
      <plugin>
        <groupId>org.apache.uima</groupId>
        <artifactId>uimafit-maven-plugin</artifactId>
      </plugin>
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <version>3.8.1</version>
        <executions>
          <execution>
            <id>convert-models</id>
            <phase>compile</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <executable>${java.home}/bin/java</executable>
              <classpathScope>compile</classpathScope>
              <arguments>
                <argument>-Xmx1g</argument>
                <argument>-XX:+UseSerialGC</argument>
                <argument>-Dslf4j.internal.verbosity=ERROR</argument>
                <argument>-classpath</argument>
                <classpath/>
                <argument>org.sensum.corenlp.ModelConverter</argument>
                <argument>${project.build.outputDirectory}/org/sensum/corenlp/model</argument>
                <argument>${corenlp.version}</argument>
              </arguments>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <archive>
            <!-- Inflating the models would take longer than all the rest of their loading. -->
            <compress>false</compress>
          </archive>
        </configuration>
        <executions>
          <!-- The benchmark module times the stock pipeline of these tests. -->
          <execution>
            <goals>
              <goal>test-jar</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- FrenchTest adds these to an engine's class path, as users do. The jar is 281 MB. -->
    <profile>
      <id>french-test-models</id>
      <activation>
        <property>
          <name>!maven.test.skip</name>
        </property>
      </activation>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-dependency-plugin</artifactId>
            <version>3.11.0</version>
            <executions>
              <execution>
                <phase>process-test-classes</phase>
                <goals>
                  <goal>unpack</goal>
                </goals>
                <configuration>
                  <artifactItems>
                    <artifactItem>
                      <groupId>edu.stanford.nlp</groupId>
                      <artifactId>stanford-corenlp</artifactId>
                      <version>${corenlp.version}</version>
                      <classifier>models-french</classifier>
                      <includes>**/french-ud.tagger,**/UD_French.gz</includes>
                      <outputDirectory>${project.build.directory}/french-models</outputDirectory>
                    </artifactItem>
                  </artifactItems>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
