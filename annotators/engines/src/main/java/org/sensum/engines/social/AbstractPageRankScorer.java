package org.sensum.engines.social;

import org.apache.uima.UimaContext;
import org.apache.uima.fit.component.JCasAnnotator_ImplBase;
import org.apache.uima.fit.descriptor.ConfigurationParameter;
import org.apache.uima.resource.ResourceInitializationException;
import org.sensum.core.social.PageRankParameters;

/** The parameters of a scorer that runs PageRank on a sentence graph. */
public abstract class AbstractPageRankScorer extends JCasAnnotator_ImplBase {
  /**
   * The PageRank damping factor, which is the probability of following an edge: the paper's delta.
   */
  public static final String PARAM_DAMPING = "damping";

  @ConfigurationParameter(name = PARAM_DAMPING, defaultValue = "0.85")
  private double damping;

  /** PageRank stops when an iteration changes the scores by less than this in total. */
  public static final String PARAM_TOLERANCE = "tolerance";

  @ConfigurationParameter(name = PARAM_TOLERANCE, defaultValue = "1e-10")
  private double tolerance;

  /** The maximum number of PageRank iterations. */
  public static final String PARAM_MAX_ROUNDS = "maxRounds";

  @ConfigurationParameter(name = PARAM_MAX_ROUNDS, defaultValue = "200")
  private int maxIterations;

  private PageRankParameters pageRankParameters;

  @Override
  public void initialize(UimaContext context) throws ResourceInitializationException {
    super.initialize(context);
    pageRankParameters = new PageRankParameters(damping, tolerance, maxIterations);
  }

  PageRankParameters getPageRankParameters() {
    return pageRankParameters;
  }
}
