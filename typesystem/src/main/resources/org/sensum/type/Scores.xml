<?xml version="1.0" encoding="UTF-8"?>
<typeSystemDescription xmlns="http://uima.apache.org/resourceSpecifier">
  <name>Scores</name>
  <description>Sentence scores, and the intermediate results of ranking.</description>
  <version>1</version>
  <imports>
    <import name="desc.type.LexicalUnits"/>
    <import name="desc.type.LexicalUnits_customized"/>
  </imports>
  <types>
    <typeDescription>
      <name>org.sensum.type.SentenceScore</name>
      <description>A named score of one sentence, over the same span.</description>
      <supertypeName>uima.tcas.Annotation</supertypeName>
      <features>
        <featureDescription>
          <name>name</name>
          <description>The name by which selectors, the reranker and results refer to this score.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>sentence</name>
          <description>The scored sentence.</description>
          <rangeTypeName>de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Sentence</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>value</name>
          <description>Higher is better.</description>
          <rangeTypeName>uima.cas.Double</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>tieBreak</name>
          <description>The secondary sort key for equal values; higher is better.</description>
          <rangeTypeName>uima.cas.Double</rangeTypeName>
        </featureDescription>
      </features>
    </typeDescription>
    <typeDescription>
      <name>org.sensum.type.Finalist</name>
      <description>A sentence that the first stage selected for reranking and coverage, with its first-stage score. Only finalists need dependencies and entities.</description>
      <supertypeName>org.sensum.type.SentenceScore</supertypeName>
    </typeDescription>
    <typeDescription>
      <name>org.sensum.type.FusedScore</name>
      <description>A finalist's score after reranking.</description>
      <supertypeName>org.sensum.type.SentenceScore</supertypeName>
    </typeDescription>
    <typeDescription>
      <name>org.sensum.type.FinalistLimit</name>
      <description>The length limit for which the finalists were selected. It is the default limit of CoverageSelector.</description>
      <supertypeName>uima.cas.TOP</supertypeName>
      <features>
        <featureDescription>
          <name>unit</name>
          <description>words, sentences or ratio.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>amount</name>
          <description>The limit, in that unit.</description>
          <rangeTypeName>uima.cas.Double</rangeTypeName>
        </featureDescription>
      </features>
    </typeDescription>
    <typeDescription>
      <name>org.sensum.type.AnalyzedTerms</name>
      <description>The stemmed terms of the candidate sentences, followed by those of the seen sentences. A term is a run of letters and digits, and a term ID identifies one distinct spelling.</description>
      <supertypeName>uima.cas.TOP</supertypeName>
      <features>
        <featureDescription>
          <name>fingerprint</name>
          <description>A hash of the language and of the span and role of each sentence. The terms are recomputed if it no longer matches.</description>
          <rangeTypeName>uima.cas.Long</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>stems</name>
          <description>By term ID: the stem.</description>
          <rangeTypeName>uima.cas.StringArray</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>stopWords</name>
          <description>By term ID: whether the term is a stop word.</description>
          <rangeTypeName>uima.cas.BooleanArray</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>sentenceEnds</name>
          <description>By sentence: its exclusive end index in termIds.</description>
          <rangeTypeName>uima.cas.IntegerArray</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>termIds</name>
          <description>The term ID of each occurrence, in text order.</description>
          <rangeTypeName>uima.cas.IntegerArray</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>clauseIndexes</name>
          <description>By occurrence: the number of clause delimiters before it in its sentence.</description>
          <rangeTypeName>uima.cas.IntegerArray</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>capitalized</name>
          <description>By occurrence: whether it starts with an uppercase letter.</description>
          <rangeTypeName>uima.cas.BooleanArray</rangeTypeName>
        </featureDescription>
      </features>
    </typeDescription>
  </types>
</typeSystemDescription>
