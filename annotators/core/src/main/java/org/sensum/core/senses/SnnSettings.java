package org.sensum.core.senses;

import static org.sensum.core.ParameterRanges.requireAtLeast;
import static org.sensum.core.ParameterRanges.requireFraction;

import java.io.Serializable;

/**
 * The thresholds of shared-nearest-neighbour clustering.
 *
 * @param neighbours how many of its most similar words each word keeps (step 1)
 * @param strongLink the quantile of link strengths from which a link is strong (step 3)
 * @param seed the quantile of strong links per word from which a word is a seed (step 4)
 * @param noise the quantile of strong links per word under which a word is noise (step 4)
 * @param join the quantile of link strengths from which a word or seed joins a seed (step 5)
 * @param minSenseSize the minimum number of words in a sense (step 6)
 * @param extension the quantile of link strengths that a word's mean link to a sense needs (step 7)
 */
public record SnnSettings(
    int neighbours,
    double strongLink,
    double seed,
    double noise,
    double join,
    int minSenseSize,
    double extension)
    implements Serializable {

  public SnnSettings {
    requireAtLeast("neighbours", neighbours, 1);
    requireAtLeast("minSenseSize", minSenseSize, 1);
    requireFraction("strongLinkQuantile", strongLink);
    requireFraction("seedQuantile", seed);
    requireFraction("noiseQuantile", noise);
    requireFraction("joinQuantile", join);
    requireFraction("extensionQuantile", extension);
  }
}
