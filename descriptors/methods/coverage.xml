<?xml version="1.0" encoding="UTF-8"?>
<analysisEngineDescription xmlns="http://uima.apache.org/resourceSpecifier">
  <frameworkImplementation>org.apache.uima.java</frameworkImplementation>
  <primitive>false</primitive>
  <delegateAnalysisEngineSpecifiers>
    <delegateAnalysisEngine key="Layout"><import name="org.sensum.engines.layout.LayoutAnnotator"/></delegateAnalysisEngine>
    <delegateAnalysisEngine key="Segmenter"><import name="org.sensum.corenlp.CoreNlpSegmenter"/></delegateAnalysisEngine>
    <delegateAnalysisEngine key="Novelty"><import name="org.sensum.engines.novelty.NoveltyAnnotator"/></delegateAnalysisEngine>
    <delegateAnalysisEngine key="Selector"><import name="org.sensum.engines.select.BigramCoverageSelector"/></delegateAnalysisEngine>
  </delegateAnalysisEngineSpecifiers>
  <analysisEngineMetaData>
    <name>coverage</name>
    <description>Budgeted maximum coverage of bigrams, weighted by document frequency.</description>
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
    </configurationParameters>
    <configurationParameterSettings>
      <nameValuePair><name>method</name><value><string>coverage</string></value></nameValuePair>
    </configurationParameterSettings>
    <flowConstraints>
      <fixedFlow>
        <node>Layout</node>
        <node>Segmenter</node>
        <node>Novelty</node>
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
