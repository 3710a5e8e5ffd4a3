package org.sensum.engines.social;

import java.util.List;
import org.apache.uima.UimaContext;
import org.apache.uima.fit.descriptor.ConfigurationParameter;
import org.apache.uima.fit.descriptor.LanguageCapability;
import org.apache.uima.fit.descriptor.TypeCapability;
import org.apache.uima.jcas.JCas;
import org.apache.uima.jcas.cas.FSArray;
import org.apache.uima.jcas.cas.StringArray;
import org.apache.uima.resource.ResourceInitializationException;
import org.jspecify.annotations.Nullable;
import org.sensum.core.social.ContextRanking.Score;
import org.sensum.core.social.ContextRanking.Walks;
import org.sensum.core.social.ContextRanking.Weights;
import org.sensum.core.social.DocumentSocialContext;
import org.sensum.core.social.PageRankParameters;
import org.sensum.core.social.SocialModel;
import org.sensum.core.social.SocialModelFile;
import org.sensum.core.social.StemmedDocument;
import org.sensum.core.text.Term;
import org.sensum.engines.cas.Notices;
import org.sensum.engines.cas.Passage;
import org.sensum.engines.cas.Scores;
import org.sensum.engines.cas.TaskView;
import org.sensum.engines.resources.ModelResource;
import org.sensum.type.ReaderTag;
import org.sensum.type.SocialContext;
import org.sensum.type.SocialContextScore;

/**
 * Scores each sentence among the documents that like-minded readers tagged alike, and from the
 * interests of the reader communities, under the name socialContext: SCSum of Hu et al. 2011. It
 * also marks each document with its readers' tags.
 */
@LanguageCapability("x-unspecified")
@TypeCapability(
    inputs = {
      "de.tudarmstadt.ukp.dkpro.core.api.metadata.type.DocumentMetaData",
      "de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Div",
      "de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Sentence",
      "de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Token",
      "org.sensum.type.SeenSentences",
      "org.sensum.type.SentenceNovelty"
    },
    outputs = {
      "org.sensum.type.Notice",
      "org.sensum.type.ReaderTag",
      "org.sensum.type.SocialContext",
      "org.sensum.type.SocialContextScore"
    })
public class SocialContextScorer extends AbstractPageRankScorer {
  /**
   * The social model that SocialContextWriter made of these documents. With none, the documents of
   * a task are their own context.
   */
  public static final String PARAM_MODEL_LOCATION = "modelLocation";

  @ConfigurationParameter(name = PARAM_MODEL_LOCATION, mandatory = false)
  private @Nullable String modelLocation;

  /** Whether to write nothing when there is no model, rather than score without bookmarks. */
  public static final String PARAM_REQUIRE_MODEL = "requireModel";

  @ConfigurationParameter(name = PARAM_REQUIRE_MODEL, defaultValue = "false")
  private boolean requireModel;

  /**
   * The weight of the user context in the score: the paper's eta. At 0 this is its baseline DCDSum.
   */
  public static final String PARAM_USER_CONTEXT_WEIGHT = "userContextWeight";

  @ConfigurationParameter(name = PARAM_USER_CONTEXT_WEIGHT, defaultValue = "0.4")
  private double userContextWeight;

  /**
   * The weight of intra-document edges, relative to inter-document edges, in the document context:
   * the paper's lambda.
   */
  public static final String PARAM_INTRA_DOCUMENT_WEIGHT = "intraDocumentWeight";

  @ConfigurationParameter(name = PARAM_INTRA_DOCUMENT_WEIGHT, defaultValue = "0.4")
  private double intraDocumentWeight;

  /** The PageRank damping factor of the user context: the paper's beta. */
  public static final String PARAM_USER_DAMPING = "userDamping";

  @ConfigurationParameter(name = PARAM_USER_DAMPING, defaultValue = "0.85")
  private double userDamping;

  private static final int MAX_COMMUNITY_WORD_COUNT = 3;

  private Walks walks;
  private Weights weights;
  private @Nullable SocialModel model;

  @Override
  public void initialize(UimaContext context) throws ResourceInitializationException {
    super.initialize(context);
    PageRankParameters documentParameters = getPageRankParameters();
    walks =
        new Walks(
            documentParameters,
            new PageRankParameters(
                userDamping, documentParameters.tolerance(), documentParameters.maxRounds()));
    weights = new Weights(intraDocumentWeight, userContextWeight);
    model =
        modelLocation == null
            ? null
            : ModelResource.of(context).getModel(SocialModelFile.LOADER, modelLocation);
  }

  @Override
  public void process(JCas jcas) {
    if (model == null && requireModel) {
      return;
    }
    TaskView view = TaskView.of(jcas);
    List<Stems.DocumentPassages> sources = Stems.readDocuments(view);
    List<StemmedDocument> documents =
        sources.stream().map(Stems.DocumentPassages::stemmed).toList();
    SocialModel effectiveModel = model != null ? model : SocialModel.within(documents);
    List<List<Score>> scores = effectiveModel.score(documents, walks, weights);
    Scores.remove(jcas, Scores.SOCIAL_CONTEXT);
    jcas.removeAllIncludingSubtypes(SocialContext.type);
    for (int d = 0; d < sources.size(); d++) {
      List<Passage> passages = sources.get(d).passages();
      for (int s = 0; s < passages.size(); s++) {
        addScore(view, passages.get(s), scores.get(d).get(s), effectiveModel);
      }
      if (model != null) {
        addContext(jcas, sources.get(d), model);
      }
    }
    addMissingBookmarksNotice(jcas, documents, effectiveModel);
  }

  private static void addScore(TaskView view, Passage passage, Score score, SocialModel model) {
    SocialContextScore annotation = new SocialContextScore(view.jcas());
    annotation.setIntra(score.intra());
    annotation.setInter(score.inter());
    annotation.setDocumentContext(score.documentContext());
    annotation.setUserContext(score.userContext());
    annotation.setCommunity(-1);
    if (score.dominantProfile() >= 0 && score.overall() > score.documentContext()) {
      annotation.setCommunity(model.getCommunity(score.dominantProfile()));
      annotation.setCommunityWords(
          StringArray.create(
              view.jcas(), findProfileWords(view, passage, model, score.dominantProfile())));
    }
    Scores.add(annotation, passage, Scores.SOCIAL_CONTEXT, score.overall());
  }

  private static String[] findProfileWords(
      TaskView view, Passage passage, SocialModel model, int profile) {
    List<Term> terms = view.analyzeTokens(passage);
    List<String> stems = terms.stream().filter(Term::isContent).map(Term::stem).toList();
    return model.rankSharedStems(profile, stems).stream()
        .limit(MAX_COMMUNITY_WORD_COUNT)
        .map(stem ->
            passage.tokens().get(terms.indexOf(new Term(stem, Term.Kind.CONTENT))).getCoveredText())
        .toArray(String[]::new);
  }

  private static void addContext(JCas jcas, Stems.DocumentPassages document, SocialModel model) {
    DocumentSocialContext documentContext = model.getSocialContext(document.stemmed());
    SocialContext context =
        new SocialContext(jcas, document.source().begin(), document.source().end());
    context.setContext(documentContext.context());
    context.setReaders(documentContext.readers());
    List<String> neighbours = model.getNeighbourIds(document.stemmed());
    context.setNeighbours(new StringArray(jcas, neighbours.size()));
    context
        .getNeighbours()
        .copyFromArray(neighbours.toArray(new String[0]), 0, 0, neighbours.size());
    context.setTags(
        FSArray.create(
            jcas,
            documentContext.tags().stream()
                .map(tag -> createReaderTag(jcas, tag))
                .toArray(ReaderTag[]::new)));
    context.addToIndexes();
  }

  private static ReaderTag createReaderTag(JCas jcas, DocumentSocialContext.Tag tag) {
    ReaderTag readerTag = new ReaderTag(jcas);
    readerTag.setLabel(tag.label());
    readerTag.setTaggers(tag.taggers());
    readerTag.setWeight(tag.weight());
    return readerTag;
  }

  private static void addMissingBookmarksNotice(
      JCas jcas, List<StemmedDocument> documents, SocialModel model) {
    List<StemmedDocument> nonEmptyDocuments =
        documents.stream().filter(document -> !document.sentences().isEmpty()).toList();
    long unbookmarkedCount =
        nonEmptyDocuments.stream().filter(d -> model.getSocialContext(d).readers() == 0).count();
    if (unbookmarkedCount > 0) {
      Notices.add(
          jcas,
          unbookmarkedCount == nonEmptyDocuments.size()
              ? "no bookmarks, so it is summarized without related documents or readers' tags"
              : "no bookmarks for "
                  + unbookmarkedCount
                  + " of its "
                  + nonEmptyDocuments.size()
                  + " documents");
    }
  }
}
