<?xml version="1.0" encoding="UTF-8"?>
<typeSystemDescription xmlns="http://uima.apache.org/resourceSpecifier">
  <name>Task</name>
  <description>What is to be summarized.</description>
  <version>1</version>
  <imports>
    <import name="desc.type.LexicalUnits"/>
    <import name="desc.type.LexicalUnits_customized"/>
  </imports>
  <types>
    <typeDescription>
      <name>org.sensum.type.SourceDocument</name>
      <description>One document of a task, named by the inherited id. A CAS without this type is one document.</description>
      <supertypeName>de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Div</supertypeName>
      <features>
        <featureDescription>
          <name>title</name>
          <description>The title, if known.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>date</name>
          <description>The date in ISO 8601 form, if known. An ambiguous date has both readings, joined by " or ".</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>url</name>
          <description>The URL, if known.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>language</name>
          <description>The ISO 639 code, if it differs from the document language of the CAS.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>seen</name>
          <description>Whether the reader already knows this document, so that it is background only.</description>
          <rangeTypeName>uima.cas.Boolean</rangeTypeName>
        </featureDescription>
      </features>
    </typeDescription>
    <typeDescription>
      <name>org.sensum.type.TopicStatement</name>
      <description>The query. It is part of the text so that any tagger annotates it, and is never selected.</description>
      <supertypeName>de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Div</supertypeName>
    </typeDescription>
    <typeDescription>
      <name>org.sensum.type.DocumentTitle</name>
      <description>A copy of a document's title, placed after the documents so that any tagger annotates it. It is never selected.</description>
      <supertypeName>de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Div</supertypeName>
      <features>
        <featureDescription>
          <name>document</name>
          <description>The document that has this title.</description>
          <rangeTypeName>org.sensum.type.SourceDocument</rangeTypeName>
        </featureDescription>
      </features>
    </typeDescription>
    <typeDescription>
      <name>org.sensum.type.Aside</name>
      <description>Text that is not body text and is not selected. The inherited divType gives the kind, such as caption or bibliography.</description>
      <supertypeName>de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Div</supertypeName>
    </typeDescription>
    <typeDescription>
      <name>org.sensum.type.Page</name>
      <description>One page of a paged document. A sentence may cross it.</description>
      <supertypeName>uima.tcas.Annotation</supertypeName>
      <features>
        <featureDescription>
          <name>number</name>
          <description>Counted from 1.</description>
          <rangeTypeName>uima.cas.Integer</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>label</name>
          <description>The page's label in the document, such as xii, if it differs from the number.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
      </features>
    </typeDescription>
    <typeDescription>
      <name>org.sensum.type.TranscriptCue</name>
      <description>A span of a transcript that has one speaker and start time. A sentence may cross it.</description>
      <supertypeName>uima.tcas.Annotation</supertypeName>
      <features>
        <featureDescription>
          <name>speaker</name>
          <description>The speaker's name, if known.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>time</name>
          <description>The start time as HH:MM:SS, if known.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
      </features>
    </typeDescription>
    <typeDescription>
      <name>org.sensum.type.RemovedText</name>
      <description>A zero-width marker where a terminal escape sequence was removed from a document.</description>
      <supertypeName>uima.tcas.Annotation</supertypeName>
      <features>
        <featureDescription>
          <name>cumulativeLength</name>
          <description>The number of UTF-16 code units removed from the document up to and including this sequence.</description>
          <rangeTypeName>uima.cas.Integer</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>cumulativeCodePoints</name>
          <description>The same number in code points.</description>
          <rangeTypeName>uima.cas.Integer</rangeTypeName>
        </featureDescription>
      </features>
    </typeDescription>
    <typeDescription>
      <name>org.sensum.type.LengthLimit</name>
      <description>The summary length for this CAS. It overrides the selector's parameters.</description>
      <supertypeName>uima.cas.TOP</supertypeName>
      <features>
        <featureDescription>
          <name>unit</name>
          <description>words, sentences, characters or ratio.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>amount</name>
          <description>How many, or which fraction of the words.</description>
          <rangeTypeName>uima.cas.Double</rangeTypeName>
        </featureDescription>
      </features>
    </typeDescription>
    <typeDescription>
      <name>org.sensum.type.InputOrder</name>
      <description>The index of this CAS in its reader's output, so that a consumer behind several threads can restore the order.</description>
      <supertypeName>uima.cas.TOP</supertypeName>
      <features>
        <featureDescription>
          <name>position</name>
          <description>Counted from 0, without gaps.</description>
          <rangeTypeName>uima.cas.Integer</rangeTypeName>
        </featureDescription>
      </features>
    </typeDescription>
  </types>
</typeSystemDescription>
