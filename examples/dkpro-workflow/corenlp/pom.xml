<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.example</groupId>
    <artifactId>dkpro-workflow</artifactId>
    <version>1.0</version>
  </parent>

  <artifactId>with-corenlp</artifactId>
  <description>Tests Sensum behind DKPro's own CoreNLP wrapper, which is under the GPL.</description>

  <dependencies>
    <dependency>
      <groupId>org.dkpro.core</groupId>
      <artifactId>dkpro-core-corenlp-gpl</artifactId>
      <version>2.2.0</version>
      <scope>test</scope>
      <exclusions>
        <exclusion><groupId>edu.stanford.nlp</groupId><artifactId>*</artifactId></exclusion>
        <exclusion><groupId>org.slf4j</groupId><artifactId>*</artifactId></exclusion>
        <exclusion><groupId>xml-apis</groupId><artifactId>*</artifactId></exclusion>
        <exclusion><groupId>org.dkpro.core</groupId><artifactId>*</artifactId></exclusion>
        <exclusion><groupId>org.apache.uima</groupId><artifactId>*</artifactId></exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>org.dkpro.core</groupId>
      <artifactId>dkpro-core-api-io-asl</artifactId>
      <version>${dkpro.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>edu.stanford.nlp</groupId>
      <artifactId>stanford-corenlp</artifactId>
      <version>4.5.10</version>
      <scope>test</scope>
      <exclusions>
        <exclusion><groupId>xalan</groupId><artifactId>*</artifactId></exclusion>
        <exclusion><groupId>xerces</groupId><artifactId>*</artifactId></exclusion>
        <exclusion><groupId>xml-apis</groupId><artifactId>*</artifactId></exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>edu.stanford.nlp</groupId>
      <artifactId>stanford-corenlp</artifactId>
      <version>4.5.10</version>
      <classifier>models</classifier>
      <scope>test</scope>
      <exclusions>
        <exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion>
      </exclusions>
    </dependency>
  </dependencies>
</project>
