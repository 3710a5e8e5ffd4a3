<?xml version="1.0" encoding="UTF-8"?>
<flowControllerDescription xmlns="http://uima.apache.org/resourceSpecifier">
  <frameworkImplementation>org.apache.uima.java</frameworkImplementation>
  <implementationName>org.sensum.engines.flow.LanguageFlowController</implementationName>
  <processingResourceMetaData>
    <name>LanguageFlowController</name>
    <description>Follows the aggregate's fixed flow, but skips some delegates when the text is not English, or when the result will be the answers to a specific query.</description>
    <configurationParameters>
      <configurationParameter>
        <name>englishOnly</name>
        <description>The keys of the delegates that only English texts go through.</description>
        <type>String</type>
        <multiValued>true</multiValued>
        <mandatory>true</mandatory>
      </configurationParameter>
      <configurationParameter>
        <name>summaryOnly</name>
        <description>The keys of the delegates that are skipped once answers to a specific query are found.</description>
        <type>String</type>
        <multiValued>true</multiValued>
        <mandatory>false</mandatory>
      </configurationParameter>
    </configurationParameters>
  </processingResourceMetaData>
</flowControllerDescription>
