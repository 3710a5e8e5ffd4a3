<?xml version="1.0" encoding="UTF-8"?>
<!-- Pass 1: induces a sense base from a corpus. -->
<cpeDescription xmlns="http://uima.apache.org/resourceSpecifier">
  <collectionReader>
    <collectionIterator>
      <descriptor><import name="org.sensum.io.read.TaskReader"/></descriptor>
      <configurationParameterSettings>
        <nameValuePair><name>sourceLocation</name><value><array><string>examples/articles</string></array></value></nameValuePair>
      </configurationParameterSettings>
    </collectionIterator>
  </collectionReader>
  <casProcessors processingUnitThreadCount="2" casPoolSize="4" dropCasOnException="true">
    <casProcessor name="Tags" deployment="integrated">
      <descriptor><import name="org.sensum.parts.tags"/></descriptor>
      <errorHandling>
        <errorRateThreshold action="continue" value="0/1"/>
        <maxConsecutiveRestarts action="terminate" value="0"/>
        <timeout max="0"/>
      </errorHandling>
      <checkpoint batch="10000"/>
    </casProcessor>
    <casProcessor name="SenseBase" deployment="integrated">
      <descriptor><import name="org.sensum.engines.senses.SenseBaseWriter"/></descriptor>
      <configurationParameterSettings>
        <nameValuePair><name>targetLocation</name><value><string>my.senses</string></value></nameValuePair>
      </configurationParameterSettings>
      <errorHandling>
        <errorRateThreshold action="continue" value="0/1"/>
        <maxConsecutiveRestarts action="terminate" value="0"/>
        <timeout max="0"/>
      </errorHandling>
      <checkpoint batch="10000"/>
    </casProcessor>
  </casProcessors>
  <cpeConfig>
    <numToProcess>-1</numToProcess>
    <deployAs>immediate</deployAs>
  </cpeConfig>
</cpeDescription>
