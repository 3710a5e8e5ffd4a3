<?xml version="1.0" encoding="UTF-8"?>
<analysisEngineDescription xmlns="http://uima.apache.org/resourceSpecifier">
  <frameworkImplementation>org.apache.uima.java</frameworkImplementation>
  <primitive>false</primitive>
  <delegateAnalysisEngineSpecifiers>
    <delegateAnalysisEngine key="Figures"><import name="org.example.workflow.FigureScorer"/></delegateAnalysisEngine>
    <delegateAnalysisEngine key="Position"><import name="org.sensum.engines.select.PositionScorer"/></delegateAnalysisEngine>
    <delegateAnalysisEngine key="Selector"><import name="org.sensum.engines.select.RankSelector"/></delegateAnalysisEngine>
  </delegateAnalysisEngineSpecifiers>
  <analysisEngineMetaData>
    <name>figures</name>
    <description>Early sentences with many numbers. Needs sentences and tokens.</description>
    <configurationParameters>
      <configurationParameter>
        <name>scores</name><type>String</type><multiValued>true</multiValued>
        <overrides><parameter>Selector/scores</parameter></overrides>
      </configurationParameter>
      <configurationParameter>
        <name>sentences</name><type>Integer</type>
        <overrides><parameter>Selector/sentences</parameter></overrides>
      </configurationParameter>
    </configurationParameters>
    <configurationParameterSettings>
      <nameValuePair><name>scores</name><value><array><string>figures</string><string>position</string></array></value></nameValuePair>
      <nameValuePair><name>sentences</name><value><integer>1</integer></value></nameValuePair>
    </configurationParameterSettings>
    <flowConstraints>
      <fixedFlow>
        <node>Figures</node>
        <node>Position</node>
        <node>Selector</node>
      </fixedFlow>
    </flowConstraints>
  </analysisEngineMetaData>
</analysisEngineDescription>
