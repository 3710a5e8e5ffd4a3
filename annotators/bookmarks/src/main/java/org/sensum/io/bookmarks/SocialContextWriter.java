package org.sensum.io.bookmarks;

import java.nio.file.Path;
import java.util.stream.Stream;
import org.apache.uima.UimaContext;
import org.apache.uima.fit.component.JCasConsumer_ImplBase;
import org.apache.uima.fit.descriptor.ConfigurationParameter;
import org.apache.uima.fit.descriptor.LanguageCapability;
import org.apache.uima.fit.descriptor.OperationalProperties;
import org.apache.uima.fit.descriptor.TypeCapability;
import org.apache.uima.jcas.JCas;
import org.apache.uima.resource.ResourceInitializationException;
import org.sensum.core.bookmarks.Bookmarks;
import org.sensum.core.social.ContextDiscovery;
import org.sensum.core.social.SocialCollector;
import org.sensum.core.social.SocialModelFile;
import org.sensum.core.social.TripartiteClustering;
import org.sensum.engines.cas.TaskView;
import org.sensum.engines.social.Stems;
import org.sensum.io.bookmarks.importers.BookmarkFiles;

/**
 * The first pass of social summarization. It collects every document, matches the bookmarks to
 * them, clusters documents, users and tags, and saves the model that SocialContextScorer reads. One
 * instance must see the whole collection.
 */
@OperationalProperties(multipleDeploymentAllowed = false, modifiesCas = false)
@LanguageCapability("x-unspecified")
@TypeCapability(
    inputs = {
      "de.tudarmstadt.ukp.dkpro.core.api.metadata.type.DocumentMetaData",
      "de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Div",
      "de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Sentence",
      "de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Token",
      "org.sensum.type.SeenSentences",
      "org.sensum.type.SentenceNovelty"
    })
public class SocialContextWriter extends JCasConsumer_ImplBase {
  /** The bookmark tables and exports, or directories of them. */
  public static final String PARAM_BOOKMARKS_LOCATION = "bookmarksLocation";

  @ConfigurationParameter(name = PARAM_BOOKMARKS_LOCATION)
  private String[] bookmarksLocation;

  /** Whether to use private bookmarks and tags too. They can then appear in the output. */
  public static final String PARAM_INCLUDE_PRIVATE = "includePrivate";

  @ConfigurationParameter(name = PARAM_INCLUDE_PRIVATE, defaultValue = "false")
  private boolean includePrivate;

  /** The file that the social model is written to. */
  public static final String PARAM_TARGET_LOCATION = "targetLocation";

  @ConfigurationParameter(name = PARAM_TARGET_LOCATION)
  private String targetLocation;

  /** The number of document clusters to start from; 0 for the square root of the documents. */
  public static final String PARAM_CONTEXTS = "contexts";

  @ConfigurationParameter(name = PARAM_CONTEXTS, defaultValue = "0")
  private int contexts;

  /** The number of user clusters to start from; 0 for the square root of the users. */
  public static final String PARAM_COMMUNITIES = "communities";

  @ConfigurationParameter(name = PARAM_COMMUNITIES, defaultValue = "0")
  private int communities;

  /** The number of tag clusters to start from; 0 for the square root of the tags. */
  public static final String PARAM_TAG_CLUSTERS = "tagClusters";

  @ConfigurationParameter(name = PARAM_TAG_CLUSTERS, defaultValue = "0")
  private int tagClusters;

  /**
   * The paper's alpha: the weight of a document's users, against its tags, in its similarity to a
   * cluster, and the weight of the documents in the similarity of a user or a tag.
   */
  public static final String PARAM_LINK_BALANCE = "linkBalance";

  @ConfigurationParameter(name = PARAM_LINK_BALANCE, defaultValue = "0.5")
  private double linkBalance;

  /** The maximum number of clustering iterations. */
  public static final String PARAM_MAX_ROUNDS = "maxRounds";

  @ConfigurationParameter(name = PARAM_MAX_ROUNDS, defaultValue = "100")
  private int maxRounds;

  /** The seed of the random initial clusters. */
  public static final String PARAM_SEED = "seed";

  @ConfigurationParameter(name = PARAM_SEED, defaultValue = "0")
  private long seed;

  /** The fraction of a community's documents, most bookmarked first, that make its profile. */
  public static final String PARAM_PROFILE_SHARE = "profileShare";

  @ConfigurationParameter(name = PARAM_PROFILE_SHARE, defaultValue = "0.2")
  private double profileShare;

  /** How many tags of its context may be added to a document's own. */
  public static final String PARAM_WIDENED_TAGS = "widenedTags";

  @ConfigurationParameter(name = PARAM_WIDENED_TAGS, defaultValue = "10")
  private int widenedTags;

  /** The fraction of a document's tag query that the added tags have together. */
  public static final String PARAM_WIDENED_TAG_WEIGHT = "widenedTagWeight";

  @ConfigurationParameter(name = PARAM_WIDENED_TAG_WEIGHT, defaultValue = "0.1")
  private double widenedTagWeight;

  private ContextDiscovery discovery;
  private SocialCollector collector;

  @Override
  public void initialize(UimaContext context) throws ResourceInitializationException {
    super.initialize(context);
    discovery =
        new ContextDiscovery(
            new TripartiteClustering(
                contexts, communities, tagClusters, linkBalance, maxRounds, seed),
            profileShare,
            widenedTags,
            widenedTagWeight);
    Bookmarks bookmarks =
        BookmarkFiles.read(Stream.of(bookmarksLocation).map(Path::of).toList(), includePrivate);
    bookmarks.getNotices().forEach(getLogger()::warn);
    collector = new SocialCollector(bookmarks.getAll());
  }

  @Override
  public void process(JCas jcas) {
    Stems.readStemmedDocuments(TaskView.of(jcas)).forEach(collector::add);
  }

  @Override
  public void collectionProcessComplete() {
    SocialCollector.Fitted fitted = collector.fit(discovery);
    SocialModelFile.save(fitted.model(), Path.of(targetLocation));
    fitted.notices().forEach(getLogger()::warn);
  }
}
