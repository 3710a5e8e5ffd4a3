<?xml version="1.0" encoding="UTF-8"?>
<analysisEngineDescription xmlns="http://uima.apache.org/resourceSpecifier">
  <frameworkImplementation>org.apache.uima.java</frameworkImplementation>
  <primitive>false</primitive>
  <delegateAnalysisEngineSpecifiers>
    <delegateAnalysisEngine key="Layout"><import name="org.sensum.engines.layout.LayoutAnnotator"/></delegateAnalysisEngine>
    <delegateAnalysisEngine key="Segmenter"><import name="org.sensum.corenlp.CoreNlpSegmenter"/></delegateAnalysisEngine>
    <delegateAnalysisEngine key="Position"><import name="org.sensum.engines.select.PositionScorer"/></delegateAnalysisEngine>
    <delegateAnalysisEngine key="Selector"><import name="org.sensum.engines.select.RankSelector"/></delegateAnalysisEngine>
  </delegateAnalysisEngineSpecifiers>
  <analysisEngineMetaData>
    <name>lead</name>
    <description>The leading sentences of each document.</description>
    <configurationParameters>
      <configurationParameter>
        <name>words</name><type>Integer</type>
        <overrides><parameter>Selector/words</parameter></overrides>
      </configurationParameter>
      <configurationParameter>
        <name>sentences</name><type>Integer</type>
        <overrides><parameter>Selector/sentences</parameter></overrides>
      </configurationParameter>
      <configurationParameter>
        <name>ratio</name><type>Float</type>
        <overrides><parameter>Selector/ratio</parameter></overrides>
      </configurationParameter>
      <configurationParameter>
        <name>characters</name><type>Integer</type>
        <overrides><parameter>Selector/characters</parameter></overrides>
      </configurationParameter>
      <configurationParameter>
        <name>method</name><type>String</type>
        <overrides><parameter>Selector/method</parameter></overrides>
      </configurationParameter>
      <configurationParameter>
        <name>scores</name><type>String</type><multiValued>true</multiValued>
        <overrides><parameter>Selector/scores</parameter></overrides>
      </configurationParameter>
    </configurationParameters>
    <configurationParameterSettings>
      <nameValuePair><name>method</name><value><string>lead</string></value></nameValuePair>
      <nameValuePair><name>scores</name><value><array><string>position</string></array></value></nameValuePair>
    </configurationParameterSettings>
    <flowConstraints>
      <fixedFlow>
        <node>Layout</node>
        <node>Segmenter</node>
        <node>Position</node>
        <node>Selector</node>
      </fixedFlow>
    </flowConstraints>
    <capabilities>
      <capability>
        <inputs/>
        <outputs>
          <type allAnnotatorFeatures="true">org.sensum.type.Summary</type>
          <type allAnnotatorFeatures="true">org.sensum.type.SummarySentence</type>
          <type allAnnotatorFeatures="true">org.sensum.type.Notice</type>
        </outputs>
        <languagesSupported><language>x-unspecified</language></languagesSupported>
      </capability>
    </capabilities>
    <operationalProperties>
      <modifiesCas>true</modifiesCas>
      <multipleDeploymentAllowed>true</multipleDeploymentAllowed>
    </operationalProperties>
  </analysisEngineMetaData>
</analysisEngineDescription>
