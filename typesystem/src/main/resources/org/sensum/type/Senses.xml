<?xml version="1.0" encoding="UTF-8"?>
<typeSystemDescription xmlns="http://uima.apache.org/resourceSpecifier">
  <name>Senses</name>
  <description>The scores of the bag-of-senses paper.</description>
  <version>1</version>
  <imports>
    <import name="org.sensum.type.Scores"/>
  </imports>
  <types>
    <typeDescription>
      <name>org.sensum.type.SenseMention</name>
      <description>A word's predominant sense in this text.</description>
      <supertypeName>uima.tcas.Annotation</supertypeName>
      <features>
        <featureDescription>
          <name>sense</name>
          <description>The sense's head word and number, such as mouse/noun#1.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>definition</name>
          <description>The first words that define the sense, separated by commas.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>relevance</name>
          <description>The sense's relevance.</description>
          <rangeTypeName>uima.cas.Double</rangeTypeName>
        </featureDescription>
      </features>
    </typeDescription>
    <typeDescription>
      <name>org.sensum.type.SenseRelevance</name>
      <description>The mean relevance of the sentence's content words.</description>
      <supertypeName>org.sensum.type.SentenceScore</supertypeName>
      <features>
        <featureDescription>
          <name>plainWords</name>
          <description>Its nouns, verbs and adjectives.</description>
          <rangeTypeName>uima.cas.Integer</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>wordsWithSenses</name>
          <description>Those of them that have an active sense.</description>
          <rangeTypeName>uima.cas.Integer</rangeTypeName>
        </featureDescription>
      </features>
    </typeDescription>
    <typeDescription>
      <name>org.sensum.type.NominalDependencyCount</name>
      <description>The number of dependencies that build noun phrases.</description>
      <supertypeName>org.sensum.type.SentenceScore</supertypeName>
      <features>
        <featureDescription>
          <name>nounComplements</name>
          <description>COMPDUNOM: capital of the country.</description>
          <rangeTypeName>uima.cas.Integer</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>adjectivesAfterNoun</name>
          <description>SUBADJPOST: fuel efficient.</description>
          <rangeTypeName>uima.cas.Integer</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>adjectivesBeforeNoun</name>
          <description>ADJPRENSUB: political issue.</description>
          <rangeTypeName>uima.cas.Integer</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>juxtaposedNouns</name>
          <description>SUBSUBJUX: mountain bike.</description>
          <rangeTypeName>uima.cas.Integer</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>possessives</name>
          <description>SUBSUBPOS: government's acceptance.</description>
          <rangeTypeName>uima.cas.Integer</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>attributes</name>
          <description>ATB_S: the crisis is unprecedented.</description>
          <rangeTypeName>uima.cas.Integer</rangeTypeName>
        </featureDescription>
      </features>
    </typeDescription>
    <typeDescription>
      <name>org.sensum.type.Compactness</name>
      <description>How densely the topic's words stand together.</description>
      <supertypeName>org.sensum.type.SentenceScore</supertypeName>
      <features>
        <featureDescription>
          <name>windowBegin</name>
          <description>Where the best window begins in the text.</description>
          <rangeTypeName>uima.cas.Integer</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>windowEnd</name>
          <description>Where it ends; equal to windowBegin if there is none.</description>
          <rangeTypeName>uima.cas.Integer</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>topicWords</name>
          <description>The distinct topic words in the sentence.</description>
          <rangeTypeName>uima.cas.Integer</rangeTypeName>
        </featureDescription>
      </features>
    </typeDescription>
    <typeDescription>
      <name>org.sensum.type.TopicLemmas</name>
      <description>The topic against which compactness was computed.</description>
      <supertypeName>uima.cas.TOP</supertypeName>
      <features>
        <featureDescription>
          <name>origin</name>
          <description>query, title, or text for the characteristic lemmas of the documents.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>lemmas</name>
          <description>The distinct lemmas, in lower case.</description>
          <rangeTypeName>uima.cas.StringArray</rangeTypeName>
        </featureDescription>
      </features>
    </typeDescription>
  </types>
</typeSystemDescription>
