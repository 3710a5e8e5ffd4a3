<?xml version="1.0" encoding="UTF-8"?>
<!-- For UIMA's DocumentAnalyzer and AnnotationViewerMain, which read summaryStyleMap.xml beside it. -->
<analysisEngineDescription xmlns="http://uima.apache.org/resourceSpecifier">
  <frameworkImplementation>org.apache.uima.java</frameworkImplementation>
  <primitive>false</primitive>
  <delegateAnalysisEngineSpecifiers>
    <delegateAnalysisEngine key="Method"><import name="org.sensum.methods.fusion"/></delegateAnalysisEngine>
  </delegateAnalysisEngineSpecifiers>
  <analysisEngineMetaData>
    <name>summary</name>
    <description>The default method, with the summary as its only declared output.</description>
    <flowConstraints>
      <fixedFlow>
        <node>Method</node>
      </fixedFlow>
    </flowConstraints>
    <capabilities>
      <capability>
        <inputs/>
        <outputs>
          <type allAnnotatorFeatures="true">org.sensum.type.Summary</type>
          <type allAnnotatorFeatures="true">org.sensum.type.SummarySentence</type>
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
