<?xml version="1.0" encoding="UTF-8"?>
<!-- One summary for each file, or for each task in JSON Lines. -->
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
      <descriptor><import name="org.sensum.methods.fusion"/></descriptor>
      <configurationParameterSettings>
        <nameValuePair><name>words</name><value><integer>100</integer></value></nameValuePair>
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
