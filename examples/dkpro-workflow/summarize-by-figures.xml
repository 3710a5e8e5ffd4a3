<?xml version="1.0" encoding="UTF-8"?>
<analysisEngineDescription xmlns="http://uima.apache.org/resourceSpecifier">
  <frameworkImplementation>org.apache.uima.java</frameworkImplementation>
  <primitive>false</primitive>
  <delegateAnalysisEngineSpecifiers>
    <delegateAnalysisEngine key="Sentences"><import name="org.sensum.parts.sentences"/></delegateAnalysisEngine>
    <delegateAnalysisEngine key="Mine"><import name="org.example.workflow.figures"/></delegateAnalysisEngine>
  </delegateAnalysisEngineSpecifiers>
  <analysisEngineMetaData>
    <name>summarize-by-figures</name>
    <description>The example's own scorer on plain text, for "sensum run".</description>
    <flowConstraints>
      <fixedFlow>
        <node>Sentences</node>
        <node>Mine</node>
      </fixedFlow>
    </flowConstraints>
  </analysisEngineMetaData>
</analysisEngineDescription>
