<?xml version="1.0" encoding="UTF-8"?>
<typeSystemDescription xmlns="http://uima.apache.org/resourceSpecifier">
  <name>Selection</name>
  <description>The decisions of a selector, and acronyms.</description>
  <version>1</version>
  <imports>
    <import name="desc.type.LexicalUnits"/>
    <import name="desc.type.LexicalUnits_customized"/>
    <import name="org.sensum.type.Novelty"/>
  </imports>
  <types>
    <typeDescription>
      <name>org.sensum.type.SelectionDecision</name>
      <description>Why the selector included or excluded a sentence.</description>
      <supertypeName>uima.tcas.Annotation</supertypeName>
      <features>
        <featureDescription>
          <name>sentence</name>
          <description>The sentence.</description>
          <rangeTypeName>de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Sentence</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>selected</name>
          <description>Whether the summary contains it.</description>
          <rangeTypeName>uima.cas.Boolean</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>reason</name>
          <description>The reason, such as covers_terms, repeats or did_not_fit.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>related</name>
          <description>The sentence that it repeats, lost to, needs or is needed by; may be null.</description>
          <rangeTypeName>de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Sentence</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>relatedRank</name>
          <description>The rank of the related sentence in the summary, or 0.</description>
          <rangeTypeName>uima.cas.Integer</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>terms</name>
          <description>The words that it was selected for, or the phrase that lacks an antecedent; may be null.</description>
          <rangeTypeName>uima.cas.StringArray</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>novelty</name>
          <description>Its relation to the seen documents; null if there are none.</description>
          <rangeTypeName>org.sensum.type.SentenceNovelty</rangeTypeName>
        </featureDescription>
      </features>
    </typeDescription>
    <typeDescription>
      <name>org.sensum.type.Acronym</name>
      <description>An occurrence of an acronym that its document defines.</description>
      <supertypeName>uima.tcas.Annotation</supertypeName>
      <features>
        <featureDescription>
          <name>expansion</name>
          <description>The long form.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
      </features>
    </typeDescription>
  </types>
</typeSystemDescription>
