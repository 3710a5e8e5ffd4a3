<?xml version="1.0" encoding="UTF-8"?>
<!-- Pass 1: learns the social context of a collection from its bookmarks. -->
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
    <casProcessor name="Sentences" deployment="integrated">
      <descriptor><import name="org.sensum.parts.sentences"/></descriptor>
      <errorHandling>
        <errorRateThreshold action="continue" value="0/1"/>
        <maxConsecutiveRestarts action="terminate" value="0"/>
        <timeout max="0"/>
      </errorHandling>
      <checkpoint batch="10000"/>
    </casProcessor>
    <casProcessor name="SocialModel" deployment="integrated">
      <descriptor><import name="org.sensum.io.bookmarks.SocialContextWriter"/></descriptor>
      <configurationParameterSettings>
        <nameValuePair><name>bookmarksLocation</name><value><array><string>examples/bookmarks.csv</string></array></value></nameValuePair>
        <nameValuePair><name>targetLocation</name><value><string>my.social</string></value></nameValuePair>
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
