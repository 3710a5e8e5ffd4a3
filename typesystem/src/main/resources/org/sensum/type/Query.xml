<?xml version="1.0" encoding="UTF-8"?>
<typeSystemDescription xmlns="http://uima.apache.org/resourceSpecifier">
  <name>Query</name>
  <description>The analysis of the query, and the passages that may answer it.</description>
  <version>1</version>
  <imports>
    <import name="org.sensum.type.Scores"/>
  </imports>
  <types>
    <typeDescription>
      <name>org.sensum.type.QueryAnalysis</name>
      <description>What is known about the query of the task.</description>
      <supertypeName>uima.cas.TOP</supertypeName>
      <features>
        <featureDescription>
          <name>specific</name>
          <description>True if it asks for particular passages, and false if for a broad summary.</description>
          <rangeTypeName>uima.cas.Boolean</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>bestTermMatch</name>
          <description>The highest similarity of a query term with a word of the text, from 0 to 1.</description>
          <rangeTypeName>uima.cas.Double</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>featureNames</name>
          <description>The names of the features of each AnswerScore.</description>
          <rangeTypeName>uima.cas.StringArray</rangeTypeName>
        </featureDescription>
      </features>
    </typeDescription>
    <typeDescription>
      <name>org.sensum.type.AnswerScore</name>
      <description>The probability that a sentence, list item or table row is the answer to the query.</description>
      <supertypeName>org.sensum.type.SentenceScore</supertypeName>
      <features>
        <featureDescription>
          <name>relevance</name>
          <description>The weighted fraction of the query that it and the sentences before it match.</description>
          <rangeTypeName>uima.cas.Double</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>context</name>
          <description>The text of its heading, question and lead-in.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>leadIn</name>
          <description>The lead-in of its list or the header of its table, which is selected with it.</description>
          <rangeTypeName>de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Sentence</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>features</name>
          <description>Its first-stage features, for the reranker.</description>
          <rangeTypeName>uima.cas.FloatArray</rangeTypeName>
        </featureDescription>
      </features>
    </typeDescription>
  </types>
</typeSystemDescription>
