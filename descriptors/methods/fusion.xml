<?xml version="1.0" encoding="UTF-8"?>
<analysisEngineDescription xmlns="http://uima.apache.org/resourceSpecifier">
  <frameworkImplementation>org.apache.uima.java</frameworkImplementation>
  <primitive>false</primitive>
  <delegateAnalysisEngineSpecifiers>
    <delegateAnalysisEngine key="Layout"><import name="org.sensum.engines.layout.LayoutAnnotator"/></delegateAnalysisEngine>
    <delegateAnalysisEngine key="Segmenter"><import name="org.sensum.corenlp.CoreNlpSegmenter"/></delegateAnalysisEngine>
    <delegateAnalysisEngine key="Novelty"><import name="org.sensum.engines.novelty.NoveltyAnnotator"/></delegateAnalysisEngine>
    <delegateAnalysisEngine key="Answers"><import name="org.sensum.engines.query.AnswerScorer"/></delegateAnalysisEngine>
    <delegateAnalysisEngine key="AnswerReranker"><import name="org.sensum.embeddings.AnswerReranker"/></delegateAnalysisEngine>
    <delegateAnalysisEngine key="Tagger"><import name="org.sensum.corenlp.CoreNlpTagger"/></delegateAnalysisEngine>
    <delegateAnalysisEngine key="SenseRelevance"><import name="org.sensum.engines.senses.SenseRelevanceScorer"/></delegateAnalysisEngine>
    <delegateAnalysisEngine key="Compactness"><import name="org.sensum.engines.compactness.CompactnessScorer"/></delegateAnalysisEngine>
    <delegateAnalysisEngine key="SocialContext"><import name="org.sensum.engines.social.SocialContextScorer"/></delegateAnalysisEngine>
    <delegateAnalysisEngine key="ShortList"><import name="org.sensum.engines.fusion.ShortListScorer"/></delegateAnalysisEngine>
    <delegateAnalysisEngine key="Parser"><import name="org.sensum.corenlp.CoreNlpParser"/></delegateAnalysisEngine>
    <delegateAnalysisEngine key="Entities"><import name="org.sensum.corenlp.CoreNlpEntityRecognizer"/></delegateAnalysisEngine>
    <delegateAnalysisEngine key="Acronyms"><import name="org.sensum.engines.acronyms.AcronymAnnotator"/></delegateAnalysisEngine>
    <delegateAnalysisEngine key="NominalDependencies"><import name="org.sensum.engines.nominal.NominalDependencyScorer"/></delegateAnalysisEngine>
    <delegateAnalysisEngine key="Fusion"><import name="org.sensum.engines.fusion.FusionScorer"/></delegateAnalysisEngine>
    <delegateAnalysisEngine key="Paraphrases"><import name="org.sensum.embeddings.ParaphraseAnnotator"/></delegateAnalysisEngine>
    <delegateAnalysisEngine key="Deletions"><import name="org.sensum.engines.compression.DeletionAnnotator"/></delegateAnalysisEngine>
    <delegateAnalysisEngine key="Selector"><import name="org.sensum.engines.select.CoverageSelector"/></delegateAnalysisEngine>
  </delegateAnalysisEngineSpecifiers>
  <flowController key="Flow"><import name="org.sensum.engines.flow.LanguageFlowController"/></flowController>
  <analysisEngineMetaData>
    <name>fusion</name>
    <description>A two-stage learned ranker, then budgeted maximum coverage of n-grams. Only the finalists are parsed, and only English is tagged.</description>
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
        <name>senseBase</name><type>String</type>
        <overrides><parameter>SenseRelevance/modelLocation</parameter></overrides>
      </configurationParameter>
      <configurationParameter>
        <name>socialModel</name><type>String</type>
        <overrides><parameter>SocialContext/modelLocation</parameter></overrides>
      </configurationParameter>
      <configurationParameter>
        <name>model</name><type>String</type>
        <overrides>
          <parameter>Answers/modelLocation</parameter>
          <parameter>AnswerReranker/rankingModelLocation</parameter>
          <parameter>ShortList/modelLocation</parameter>
          <parameter>Fusion/modelLocation</parameter>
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
        <name>fallbackMethod</name><type>String</type>
        <overrides><parameter>Selector/fallbackMethod</parameter></overrides>
      </configurationParameter>
      <configurationParameter>
        <name>requireModel</name><type>Boolean</type>
        <overrides><parameter>SocialContext/requireModel</parameter></overrides>
      </configurationParameter>
      <configurationParameter>
        <name>finalistsOnly</name><type>Boolean</type>
        <overrides>
          <parameter>Parser/finalistsOnly</parameter>
          <parameter>Entities/finalistsOnly</parameter>
          <parameter>NominalDependencies/finalistsOnly</parameter>
        </overrides>
      </configurationParameter>
      <configurationParameter>
        <name>englishOnly</name><type>String</type><multiValued>true</multiValued>
        <overrides><parameter>Flow/englishOnly</parameter></overrides>
      </configurationParameter>
      <configurationParameter>
        <name>summaryOnly</name><type>String</type><multiValued>true</multiValued>
        <overrides><parameter>Flow/summaryOnly</parameter></overrides>
      </configurationParameter>
    </configurationParameters>
    <configurationParameterSettings>
      <nameValuePair><name>method</name><value><string>fusion</string></value></nameValuePair>
      <nameValuePair><name>fallbackMethod</name><value><string>quick</string></value></nameValuePair>
      <nameValuePair><name>compress</name><value><boolean>false</boolean></value></nameValuePair>
      <nameValuePair><name>requireModel</name><value><boolean>true</boolean></value></nameValuePair>
      <nameValuePair><name>finalistsOnly</name><value><boolean>true</boolean></value></nameValuePair>
      <nameValuePair>
        <name>englishOnly</name>
        <value><array>
          <string>AnswerReranker</string>
          <string>Tagger</string>
          <string>SenseRelevance</string>
          <string>Compactness</string>
          <string>Parser</string>
          <string>Entities</string>
          <string>NominalDependencies</string>
          <string>Fusion</string>
        </array></value>
      </nameValuePair>
      <nameValuePair>
        <name>summaryOnly</name>
        <value><array>
          <string>Tagger</string>
          <string>SenseRelevance</string>
          <string>Compactness</string>
          <string>Parser</string>
          <string>Entities</string>
          <string>Acronyms</string>
          <string>NominalDependencies</string>
          <string>Fusion</string>
        </array></value>
      </nameValuePair>
    </configurationParameterSettings>
    <flowConstraints>
      <fixedFlow>
        <node>Layout</node>
        <node>Segmenter</node>
        <node>Novelty</node>
        <node>Answers</node>
        <node>AnswerReranker</node>
        <node>Tagger</node>
        <node>SenseRelevance</node>
        <node>Compactness</node>
        <node>SocialContext</node>
        <node>ShortList</node>
        <node>Parser</node>
        <node>Entities</node>
        <node>Acronyms</node>
        <node>NominalDependencies</node>
        <node>Fusion</node>
        <node>Paraphrases</node>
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
