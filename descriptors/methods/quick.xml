<?xml version="1.0" encoding="UTF-8"?>
<analysisEngineDescription xmlns="http://uima.apache.org/resourceSpecifier">
  <frameworkImplementation>org.apache.uima.java</frameworkImplementation>
  <primitive>false</primitive>
  <delegateAnalysisEngineSpecifiers>
    <delegateAnalysisEngine key="Layout"><import name="org.sensum.engines.layout.LayoutAnnotator"/></delegateAnalysisEngine>
    <delegateAnalysisEngine key="Segmenter"><import name="org.sensum.corenlp.CoreNlpSegmenter"/></delegateAnalysisEngine>
    <delegateAnalysisEngine key="Novelty"><import name="org.sensum.engines.novelty.NoveltyAnnotator"/></delegateAnalysisEngine>
    <delegateAnalysisEngine key="Answers"><import name="org.sensum.engines.query.AnswerScorer"/></delegateAnalysisEngine>
    <delegateAnalysisEngine key="SocialContext"><import name="org.sensum.engines.social.SocialContextScorer"/></delegateAnalysisEngine>
    <delegateAnalysisEngine key="ShortList"><import name="org.sensum.engines.fusion.ShortListScorer"/></delegateAnalysisEngine>
    <delegateAnalysisEngine key="Deletions"><import name="org.sensum.engines.compression.DeletionAnnotator"/></delegateAnalysisEngine>
    <delegateAnalysisEngine key="Selector"><import name="org.sensum.engines.select.CoverageSelector"/></delegateAnalysisEngine>
  </delegateAnalysisEngineSpecifiers>
  <analysisEngineMetaData>
    <name>quick</name>
    <description>Fusion without the reranker, so without tagging, parsing or named entities.</description>
    <configurationParameters>
      <configurationParameter>
        <name>words</name><type>Integer</type>
        <overrides><parameter>ShortList/words</parameter></overrides>
      </configurationParameter>
      <configurationParameter>
        <name>sentences</name><type>Integer</type>
        <overrides><parameter>ShortList/sentences</parameter></overrides>
      </configurationParameter>
      <configurationParameter>
        <name>ratio</name><type>Float</type>
        <overrides><parameter>ShortList/ratio</parameter></overrides>
      </configurationParameter>
      <configurationParameter>
        <name>characters</name><type>Integer</type>
        <overrides><parameter>ShortList/characters</parameter></overrides>
      </configurationParameter>
      <configurationParameter>
        <name>socialModel</name><type>String</type>
        <overrides><parameter>SocialContext/modelLocation</parameter></overrides>
      </configurationParameter>
      <configurationParameter>
        <name>model</name><type>String</type>
        <overrides>
          <parameter>Answers/modelLocation</parameter>
          <parameter>ShortList/modelLocation</parameter>
          <parameter>Selector/modelLocation</parameter>
        </overrides>
      </configurationParameter>
      <configurationParameter>
        <name>compress</name><type>Boolean</type>
        <overrides>
          <parameter>ShortList/compress</parameter>
          <parameter>Deletions/enabled</parameter>
        </overrides>
      </configurationParameter>
      <configurationParameter>
        <name>method</name><type>String</type>
        <overrides><parameter>Selector/method</parameter></overrides>
      </configurationParameter>
      <configurationParameter>
        <name>requireModel</name><type>Boolean</type>
        <overrides><parameter>SocialContext/requireModel</parameter></overrides>
      </configurationParameter>
    </configurationParameters>
    <configurationParameterSettings>
      <nameValuePair><name>method</name><value><string>quick</string></value></nameValuePair>
      <nameValuePair><name>compress</name><value><boolean>false</boolean></value></nameValuePair>
      <nameValuePair><name>requireModel</name><value><boolean>true</boolean></value></nameValuePair>
    </configurationParameterSettings>
    <flowConstraints>
      <fixedFlow>
        <node>Layout</node>
        <node>Segmenter</node>
        <node>Novelty</node>
        <node>Answers</node>
        <node>SocialContext</node>
        <node>ShortList</node>
        <node>Deletions</node>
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
