<?xml version="1.0" encoding="UTF-8"?>
<typeSystemDescription xmlns="http://uima.apache.org/resourceSpecifier">
  <name>Summary</name>
  <description>The outcome of a task.</description>
  <version>1</version>
  <imports>
    <import name="desc.type.LexicalUnits"/>
    <import name="desc.type.LexicalUnits_customized"/>
  </imports>
  <types>
    <typeDescription>
      <name>org.sensum.type.SummarySentence</name>
      <description>A selected sentence.</description>
      <supertypeName>uima.tcas.Annotation</supertypeName>
      <features>
        <featureDescription>
          <name>sentence</name>
          <description>The sentence itself.</description>
          <rangeTypeName>de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Sentence</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>source</name>
          <description>The id of its document.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>rank</name>
          <description>Its rank among the selected sentences, from 1 for the best.</description>
          <rangeTypeName>uima.cas.Integer</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>score</name>
          <description>The score by which it was selected.</description>
          <rangeTypeName>uima.cas.Double</rangeTypeName>
        </featureDescription>
      </features>
    </typeDescription>
    <typeDescription>
      <name>org.sensum.type.DeletableSpan</name>
      <description>A part of a finalist that the selector may delete, with its punctuation and the space on one side.</description>
      <supertypeName>uima.tcas.Annotation</supertypeName>
      <features>
        <featureDescription>
          <name>kind</name>
          <description>dateline, citation, parenthesis, apposition or clause.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
      </features>
    </typeDescription>
    <typeDescription>
      <name>org.sensum.type.KeptSpan</name>
      <description>A part of a compressed SummarySentence that is in the summary. A whole sentence has none.</description>
      <supertypeName>uima.tcas.Annotation</supertypeName>
    </typeDescription>
    <typeDescription>
      <name>org.sensum.type.Summary</name>
      <description>The selected sentences.</description>
      <supertypeName>uima.cas.TOP</supertypeName>
      <features>
        <featureDescription>
          <name>formatVersion</name>
          <description>The version of these types with which the CAS was written.</description>
          <rangeTypeName>uima.cas.Integer</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>method</name>
          <description>The method that selected them.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>limitUnit</name>
          <description>words, sentences or ratio.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>limit</name>
          <description>The length limit, in that unit.</description>
          <rangeTypeName>uima.cas.Double</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>sentences</name>
          <description>In reading order.</description>
          <rangeTypeName>uima.cas.FSArray</rangeTypeName>
          <elementType>org.sensum.type.SummarySentence</elementType>
        </featureDescription>
      </features>
    </typeDescription>
    <typeDescription>
      <name>org.sensum.type.Notice</name>
      <description>A warning or informational message about this summary.</description>
      <supertypeName>uima.cas.TOP</supertypeName>
      <features>
        <featureDescription>
          <name>message</name>
          <description>One line.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
      </features>
    </typeDescription>
  </types>
</typeSystemDescription>
