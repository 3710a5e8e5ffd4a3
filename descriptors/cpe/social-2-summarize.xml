<?xml version="1.0" encoding="UTF-8"?>
<!-- Pass 2: summarizes the same collection in the social context of pass 1. -->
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
    <casProcessor name="Method" deployment="integrated">
      <descriptor><import name="org.sensum.methods.social"/></descriptor>
      <configurationParameterSettings>
        <nameValuePair><name>words</name><value><integer>100</integer></value></nameValuePair>
        <nameValuePair><name>socialModel</name><value><string>my.social</string></value></nameValuePair>
      </configurationParameterSettings>
      <errorHandling>
        <errorRateThreshold action="continue" value="0/1"/>
        <maxConsecutiveRestarts action="terminate" value="0"/>
        <timeout max="0"/>
      </errorHandling>
      <checkpoint batch="10000"/>
    </casProcessor>
    <casProcessor name="Writer" deployment="integrated">
      <descriptor><import name="org.sensum.io.write.SummaryWriter"/></descriptor>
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
