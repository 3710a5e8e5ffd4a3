<?xml version="1.0" encoding="UTF-8"?>
<analysisEngineDescription xmlns="http://uima.apache.org/resourceSpecifier">
  <frameworkImplementation>org.apache.uima.java</frameworkImplementation>
  <primitive>false</primitive>
  <delegateAnalysisEngineSpecifiers>
    <delegateAnalysisEngine key="Layout"><import name="org.sensum.engines.layout.LayoutAnnotator"/></delegateAnalysisEngine>
    <delegateAnalysisEngine key="Segmenter"><import name="org.sensum.corenlp.CoreNlpSegmenter"/></delegateAnalysisEngine>
    <delegateAnalysisEngine key="Tagger"><import name="org.sensum.corenlp.CoreNlpTagger"/></delegateAnalysisEngine>
    <delegateAnalysisEngine key="Compactness"><import name="org.sensum.engines.compactness.CompactnessScorer"/></delegateAnalysisEngine>
    <delegateAnalysisEngine key="Selector"><import name="org.sensum.engines.select.RankSelector"/></delegateAnalysisEngine>
  </delegateAnalysisEngineSpecifiers>
  <analysisEngineMetaData>
    <name>compactness</name>
    <description>The sentences with the highest density of topic words (ceaList2).</description>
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
      <nameValuePair><name>method</name><value><string>compactness</string></value></nameValuePair>
      <nameValuePair><name>scores</name><value><array><string>compactness</string></array></value></nameValuePair>
    </configurationParameterSettings>
    <flowConstraints>
      <fixedFlow>
        <node>Layout</node>
        <node>Segmenter</node>
        <node>Tagger</node>
        <node>Compactness</node>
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
        <languagesSupported><language>en</language><language>fr</language></languagesSupported>
      </capability>
    </capabilities>
    <operationalProperties>
      <modifiesCas>true</modifiesCas>
      <multipleDeploymentAllowed>true</multipleDeploymentAllowed>
    </operationalProperties>
  </analysisEngineMetaData>
</analysisEngineDescription>
