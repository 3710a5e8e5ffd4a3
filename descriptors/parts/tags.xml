<?xml version="1.0" encoding="UTF-8"?>
<analysisEngineDescription xmlns="http://uima.apache.org/resourceSpecifier">
  <frameworkImplementation>org.apache.uima.java</frameworkImplementation>
  <primitive>false</primitive>
  <delegateAnalysisEngineSpecifiers>
    <delegateAnalysisEngine key="Layout"><import name="org.sensum.engines.layout.LayoutAnnotator"/></delegateAnalysisEngine>
    <delegateAnalysisEngine key="Segmenter"><import name="org.sensum.corenlp.CoreNlpSegmenter"/></delegateAnalysisEngine>
    <delegateAnalysisEngine key="Tagger"><import name="org.sensum.corenlp.CoreNlpTagger"/></delegateAnalysisEngine>
  </delegateAnalysisEngineSpecifiers>
  <analysisEngineMetaData>
    <name>tags</name>
    <description>Sentences, parts of speech and lemmas: what sense induction reads.</description>
    <flowConstraints>
      <fixedFlow>
        <node>Layout</node>
        <node>Segmenter</node>
        <node>Tagger</node>
      </fixedFlow>
    </flowConstraints>
    <capabilities>
      <capability>
        <inputs/>
        <outputs>
          <type allAnnotatorFeatures="true">de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Paragraph</type>
          <type allAnnotatorFeatures="true">de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Heading</type>
          <type allAnnotatorFeatures="true">org.sensum.type.Aside</type>
          <type allAnnotatorFeatures="true">de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Sentence</type>
          <type allAnnotatorFeatures="true">de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Token</type>
          <type allAnnotatorFeatures="true">org.sensum.type.SeenSentences</type>
          <type allAnnotatorFeatures="true">de.tudarmstadt.ukp.dkpro.core.api.lexmorph.type.pos.POS</type>
          <type allAnnotatorFeatures="true">de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Lemma</type>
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
