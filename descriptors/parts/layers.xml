<?xml version="1.0" encoding="UTF-8"?>
<analysisEngineDescription xmlns="http://uima.apache.org/resourceSpecifier">
  <frameworkImplementation>org.apache.uima.java</frameworkImplementation>
  <primitive>false</primitive>
  <delegateAnalysisEngineSpecifiers>
    <delegateAnalysisEngine key="Tagger"><import name="org.sensum.corenlp.CoreNlpTagger"/></delegateAnalysisEngine>
    <delegateAnalysisEngine key="Parser"><import name="org.sensum.corenlp.CoreNlpParser"/></delegateAnalysisEngine>
    <delegateAnalysisEngine key="Entities"><import name="org.sensum.corenlp.CoreNlpEntityRecognizer"/></delegateAnalysisEngine>
    <delegateAnalysisEngine key="Acronyms"><import name="org.sensum.engines.acronyms.AcronymAnnotator"/></delegateAnalysisEngine>
  </delegateAnalysisEngineSpecifiers>
  <flowController key="Flow"><import name="org.sensum.engines.flow.LanguageFlowController"/></flowController>
  <analysisEngineMetaData>
    <name>layers</name>
    <description>Tags, lemmas, dependencies and entities for every sentence of an English text that is already segmented.</description>
    <configurationParameters>
      <configurationParameter>
        <name>englishOnly</name><type>String</type><multiValued>true</multiValued>
        <overrides><parameter>Flow/englishOnly</parameter></overrides>
      </configurationParameter>
    </configurationParameters>
    <configurationParameterSettings>
      <nameValuePair>
        <name>englishOnly</name>
        <value><array>
          <string>Tagger</string>
          <string>Parser</string>
          <string>Entities</string>
        </array></value>
      </nameValuePair>
    </configurationParameterSettings>
    <flowConstraints>
      <fixedFlow>
        <node>Tagger</node>
        <node>Parser</node>
        <node>Entities</node>
        <node>Acronyms</node>
      </fixedFlow>
    </flowConstraints>
    <capabilities>
      <capability>
        <inputs>
          <type allAnnotatorFeatures="true">de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Sentence</type>
          <type allAnnotatorFeatures="true">de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Token</type>
        </inputs>
        <outputs>
          <type allAnnotatorFeatures="true">de.tudarmstadt.ukp.dkpro.core.api.lexmorph.type.pos.POS</type>
          <type allAnnotatorFeatures="true">de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Lemma</type>
          <type allAnnotatorFeatures="true">de.tudarmstadt.ukp.dkpro.core.api.syntax.type.dependency.Dependency</type>
          <type allAnnotatorFeatures="true">de.tudarmstadt.ukp.dkpro.core.api.ner.type.NamedEntity</type>
          <type allAnnotatorFeatures="true">org.sensum.type.Acronym</type>
        </outputs>
        <languagesSupported><language>en</language></languagesSupported>
      </capability>
    </capabilities>
    <operationalProperties>
      <modifiesCas>true</modifiesCas>
      <multipleDeploymentAllowed>true</multipleDeploymentAllowed>
    </operationalProperties>
  </analysisEngineMetaData>
</analysisEngineDescription>
