<?xml version="1.0" encoding="UTF-8"?>
<typeSystemDescription xmlns="http://uima.apache.org/resourceSpecifier">
  <name>Novelty</name>
  <description>How the documents of a task differ from the seen documents and from each other.</description>
  <version>1</version>
  <imports>
    <import name="desc.type.LexicalUnits"/>
    <import name="desc.type.LexicalUnits_customized"/>
    <import name="org.sensum.type.Task"/>
  </imports>
  <types>
    <typeDescription>
      <name>org.sensum.type.SeenSentences</name>
      <description>The sentence boundaries of the seen document that it spans, in place of Sentence and Token annotations.</description>
      <supertypeName>uima.tcas.Annotation</supertypeName>
      <features>
        <featureDescription>
          <name>offsets</name>
          <description>The begin and the end of each sentence, alternating, relative to the begin of the document.</description>
          <rangeTypeName>uima.cas.IntegerArray</rangeTypeName>
        </featureDescription>
      </features>
    </typeDescription>
    <typeDescription>
      <name>org.sensum.type.SentenceNovelty</name>
      <description>How a sentence relates to the seen documents.</description>
      <supertypeName>uima.tcas.Annotation</supertypeName>
      <features>
        <featureDescription>
          <name>sentence</name>
          <description>The sentence.</description>
          <rangeTypeName>de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Sentence</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>status</name>
          <description>seen, paraphrase, changed or new.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>match</name>
          <description>The span of the matching seen sentence; null if the status is new.</description>
          <rangeTypeName>uima.tcas.Annotation</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>similarity</name>
          <description>The similarity to the match, from 0 to 1: of the wording or, if the encoder found the match, of the sentence vectors.</description>
          <rangeTypeName>uima.cas.Double</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>overlap</name>
          <description>The largest fraction of its content words that one seen sentence contains.</description>
          <rangeTypeName>uima.cas.Double</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>oldWords</name>
          <description>For each edit of a changed sentence: the removed words, or the empty string.</description>
          <rangeTypeName>uima.cas.StringArray</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>newWords</name>
          <description>For each edit of a changed sentence: the words that replace them, or the empty string.</description>
          <rangeTypeName>uima.cas.StringArray</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>factChange</name>
          <description>Whether the change has priority in the summary.</description>
          <rangeTypeName>uima.cas.Boolean</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>candidate</name>
          <description>Whether the sentence can be selected even if it is not prose.</description>
          <rangeTypeName>uima.cas.Boolean</rangeTypeName>
        </featureDescription>
      </features>
    </typeDescription>
    <typeDescription>
      <name>org.sensum.type.DocumentRevision</name>
      <description>A document that is an edited copy of a seen document.</description>
      <supertypeName>uima.tcas.Annotation</supertypeName>
      <features>
        <featureDescription>
          <name>previous</name>
          <description>The seen document.</description>
          <rangeTypeName>org.sensum.type.SourceDocument</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>removedSentences</name>
          <description>The spans of the sentences of the seen document that have no counterpart.</description>
          <rangeTypeName>uima.cas.FSArray</rangeTypeName>
          <elementType>uima.tcas.Annotation</elementType>
        </featureDescription>
        <featureDescription>
          <name>reordered</name>
          <description>Whether unchanged sentences differ in order or in how often they occur.</description>
          <rangeTypeName>uima.cas.Boolean</rangeTypeName>
        </featureDescription>
      </features>
    </typeDescription>
    <typeDescription>
      <name>org.sensum.type.SentenceParaphrase</name>
      <description>A sentence that probably says the same as a sentence of another document of the task.</description>
      <supertypeName>uima.tcas.Annotation</supertypeName>
      <features>
        <featureDescription>
          <name>sentence</name>
          <description>The sentence.</description>
          <rangeTypeName>de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Sentence</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>other</name>
          <description>The sentence of the other document.</description>
          <rangeTypeName>de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Sentence</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>similarity</name>
          <description>The cosine of their sentence vectors.</description>
          <rangeTypeName>uima.cas.Double</rangeTypeName>
        </featureDescription>
      </features>
    </typeDescription>
  </types>
</typeSystemDescription>
