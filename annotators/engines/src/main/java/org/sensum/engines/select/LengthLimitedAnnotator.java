package org.sensum.engines.select;

import org.apache.uima.UimaContext;
import org.apache.uima.fit.component.JCasAnnotator_ImplBase;
import org.apache.uima.fit.descriptor.ConfigurationParameter;
import org.apache.uima.jcas.JCas;
import org.apache.uima.resource.ResourceInitializationException;
import org.jspecify.annotations.Nullable;
import org.sensum.core.task.Limit;
import org.sensum.type.LengthLimit;

/** Base class of the engines that need the length limit of the summary. */
public abstract class LengthLimitedAnnotator extends JCasAnnotator_ImplBase {
  /**
   * The maximum number of whitespace-separated words. Default: 100 or, for CoverageSelector, the
   * limit of ShortListScorer.
   */
  public static final String PARAM_WORDS = "words";

  @ConfigurationParameter(name = PARAM_WORDS, mandatory = false)
  private @Nullable Integer words;

  /** The maximum number of sentences. It takes precedence over words. */
  public static final String PARAM_SENTENCES = "sentences";

  @ConfigurationParameter(name = PARAM_SENTENCES, mandatory = false)
  private @Nullable Integer sentences;

  /** The maximum fraction of the text's words. It takes precedence over words and sentences. */
  public static final String PARAM_RATIO = "ratio";

  @ConfigurationParameter(name = PARAM_RATIO, mandatory = false)
  private @Nullable Float ratio;

  /**
   * The maximum number of code points, including one between sentences. It takes precedence over
   * the other limits.
   */
  public static final String PARAM_CHARACTERS = "characters";

  @ConfigurationParameter(name = PARAM_CHARACTERS, mandatory = false)
  private @Nullable Integer characters;

  private @Nullable Limit configuredLimit;

  @Override
  public void initialize(UimaContext context) throws ResourceInitializationException {
    super.initialize(context);
    if (characters != null) {
      configuredLimit = Limit.characters(characters);
    } else if (ratio != null) {
      // Converted via its decimal string, because 0.7f widens to slightly less than 0.7.
      configuredLimit = Limit.ratio(Double.parseDouble(ratio.toString()));
    } else if (sentences != null) {
      configuredLimit = Limit.sentences(sentences);
    } else if (words != null) {
      configuredLimit = Limit.words(words);
    }
  }

  /** Returns the task's own limit, else the limit in the parameters, else the default limit. */
  protected final Limit getLimit(JCas jcas) {
    return jcas.select(LengthLimit.class)
        .findFirst()
        .map(length -> new Limit(Limit.Unit.ofLabel(length.getUnit()), length.getAmount()))
        .orElseGet(() -> configuredLimit != null ? configuredLimit : getDefaultLimit(jcas));
  }

  /** Returns the limit to apply if neither the task nor a parameter sets one. */
  protected Limit getDefaultLimit(JCas jcas) {
    return Limit.DEFAULT;
  }
}
