<?xml version="1.0" encoding="UTF-8"?>
<typeSystemDescription xmlns="http://uima.apache.org/resourceSpecifier">
  <name>Social</name>
  <description>Readers' tags and comments, and the scores of the social-summarization paper.</description>
  <version>1</version>
  <imports>
    <import name="org.sensum.type.Scores"/>
    <import name="org.sensum.type.Task"/>
  </imports>
  <types>
    <typeDescription>
      <name>org.sensum.type.SocialContextScore</name>
      <description>The fusion of the document view and the user view.</description>
      <supertypeName>org.sensum.type.SentenceScore</supertypeName>
      <features>
        <featureDescription>
          <name>intra</name>
          <description>Centrality within the document.</description>
          <rangeTypeName>uima.cas.Double</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>inter</name>
          <description>Centrality across the documents of the context.</description>
          <rangeTypeName>uima.cas.Double</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>documentContext</name>
          <description>The mix of intra and inter.</description>
          <rangeTypeName>uima.cas.Double</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>userContext</name>
          <description>Centrality as seen from the reader communities' interests.</description>
          <rangeTypeName>uima.cas.Double</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>community</name>
          <description>The number of the community that contributes most to the sentence's teleport weight in the user view; -1 if the user view does not raise the sentence.</description>
          <rangeTypeName>uima.cas.Integer</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>communityWords</name>
          <description>The words of the sentence that contribute most to its similarity with that community's profile; null without a community.</description>
          <rangeTypeName>uima.cas.StringArray</rangeTypeName>
        </featureDescription>
      </features>
    </typeDescription>
    <typeDescription>
      <name>org.sensum.type.ReaderTag</name>
      <description>A tag that describes a document.</description>
      <supertypeName>uima.cas.TOP</supertypeName>
      <features>
        <featureDescription>
          <name>label</name>
          <description>The tag.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>taggers</name>
          <description>How many readers gave it to this document; 0 for a tag reached through a cluster or community.</description>
          <rangeTypeName>uima.cas.Integer</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>weight</name>
          <description>Its fraction of the document's tag query. The weights sum to 1, or to less if no reader gave it a tag.</description>
          <rangeTypeName>uima.cas.Double</rangeTypeName>
        </featureDescription>
      </features>
    </typeDescription>
    <typeDescription>
      <name>org.sensum.type.SocialContext</name>
      <description>The bookmark-derived context of the covered document.</description>
      <supertypeName>uima.tcas.Annotation</supertypeName>
      <features>
        <featureDescription>
          <name>context</name>
          <description>The number of its document cluster, or -1 if it has no bookmarks.</description>
          <rangeTypeName>uima.cas.Integer</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>neighbours</name>
          <description>The ids of the other documents in that cluster.</description>
          <rangeTypeName>uima.cas.StringArray</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>readers</name>
          <description>How many readers bookmarked it.</description>
          <rangeTypeName>uima.cas.Integer</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>tags</name>
          <description>Its tags, in descending order of weight.</description>
          <rangeTypeName>uima.cas.FSArray</rangeTypeName>
          <elementType>org.sensum.type.ReaderTag</elementType>
        </featureDescription>
      </features>
    </typeDescription>
    <typeDescription>
      <name>org.sensum.type.ReaderComment</name>
      <description>A reader's comment. It is not part of the document text, so no summary can contain it.</description>
      <supertypeName>uima.cas.TOP</supertypeName>
      <features>
        <featureDescription>
          <name>user</name>
          <description>Its author; null if anonymous.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>text</name>
          <description>Its content.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
      </features>
    </typeDescription>
    <typeDescription>
      <name>org.sensum.type.CommentThread</name>
      <description>The comments on one document, or on the whole task.</description>
      <supertypeName>uima.cas.TOP</supertypeName>
      <features>
        <featureDescription>
          <name>document</name>
          <description>The document; null for the task.</description>
          <rangeTypeName>org.sensum.type.SourceDocument</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>comments</name>
          <description>The comments, in input order.</description>
          <rangeTypeName>uima.cas.FSArray</rangeTypeName>
          <elementType>org.sensum.type.ReaderComment</elementType>
        </featureDescription>
      </features>
    </typeDescription>
    <typeDescription>
      <name>org.sensum.type.ReaderTerm</name>
      <description>An n-gram of the text that readers' tags or comments match.</description>
      <supertypeName>uima.cas.TOP</supertypeName>
      <features>
        <featureDescription>
          <name>stems</name>
          <description>Its stems, separated by a space.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>key</name>
          <description>The hash of its stems.</description>
          <rangeTypeName>uima.cas.Long</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>weight</name>
          <description>The selector's gain for covering it, in units of the finalists' mean gain per word.</description>
          <rangeTypeName>uima.cas.Double</rangeTypeName>
        </featureDescription>
      </features>
    </typeDescription>
    <typeDescription>
      <name>org.sensum.type.ReaderInterest</name>
      <description>How well a sentence matches readers' tags and comments. Only sentences that match have one.</description>
      <supertypeName>org.sensum.type.SentenceScore</supertypeName>
      <features>
        <featureDescription>
          <name>tags</name>
          <description>The tags that it matches, in descending order of weight.</description>
          <rangeTypeName>uima.cas.FSArray</rangeTypeName>
          <elementType>org.sensum.type.ReaderTag</elementType>
        </featureDescription>
        <featureDescription>
          <name>comments</name>
          <description>The comments that refer to it, in descending order of weight.</description>
          <rangeTypeName>uima.cas.FSArray</rangeTypeName>
          <elementType>org.sensum.type.ReaderComment</elementType>
        </featureDescription>
      </features>
    </typeDescription>
  </types>
</typeSystemDescription>
