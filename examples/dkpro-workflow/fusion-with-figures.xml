<?xml version="1.0" encoding="UTF-8"?>
<analysisEngineDescription xmlns="http://uima.apache.org/resourceSpecifier">
  <frameworkImplementation>org.apache.uima.java</frameworkImplementation>
  <primitive>false</primitive>
  <delegateAnalysisEngineSpecifiers>
    <delegateAnalysisEngine key="Sentences"><import name="org.sensum.parts.sentences"/></delegateAnalysisEngine>
    <delegateAnalysisEngine key="Figures"><import name="org.example.workflow.FigureScorer"/></delegateAnalysisEngine>
    <delegateAnalysisEngine key="Method"><import name="org.sensum.methods.fusion"/></delegateAnalysisEngine>
  </delegateAnalysisEngineSpecifiers>
  <analysisEngineMetaData>
    <name>fusion-with-figures</name>
    <description>Fusion with a custom score as a reranker feature, for "sensum train" and "sensum run".</description>
    <configurationParameters>
      <configurationParameter>
        <name>model</name><type>String</type>
        <overrides><parameter>Method/model</parameter></overrides>
      </configurationParameter>
      <configurationParameter>
        <name>words</name><type>Integer</type>
        <overrides><parameter>Method/words</parameter></overrides>
      </configurationParameter>
    </configurationParameters>
    <flowConstraints>
      <fixedFlow>
        <node>Sentences</node>
        <node>Figures</node>
        <node>Method</node>
      </fixedFlow>
    </flowConstraints>
  </analysisEngineMetaData>
</analysisEngineDescription>
