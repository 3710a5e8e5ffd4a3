package org.sensum.core.social;

import org.sensum.core.social.TagGraph.Links;

/**
 * One half of the centroids of formula 1 in Hu et al. 2011: those of the clusters of one kind, over
 * the objects of another. A centroid has the same value at every object of a cluster of the other
 * kind, the mean of that block of links, so only the block means are kept.
 */
final class BlockCentroids {
  private final Links links;
  private final Partition others;

  /** By the other kind's cluster, then by centroid; each centroid is scaled to unit length. */
  private final double[][] means;

  private final int[] linksInto;
  private final int[] reached;
  private int reachedCount;
  private double squares;

  BlockCentroids(Links links, Partition own, Partition others) {
    this.links = links;
    this.others = others;
    linksInto = new int[others.clusters()];
    reached = new int[others.clusters()];
    means = new double[others.clusters()][own.clusters()];
    for (int object = 0; object < own.objects(); object++) {
      int cluster = own.clusterOf(object);
      links.forEach(object, (other, weight) -> means[others.clusterOf(other)][cluster] += weight);
    }
    double[] squaredLengths = new double[own.clusters()];
    for (int block = 0; block < means.length; block++) {
      for (int cluster = 0; cluster < squaredLengths.length; cluster++) {
        double mean = means[block][cluster] / own.size(cluster) / others.size(block);
        means[block][cluster] = mean;
        squaredLengths[cluster] += others.size(block) * mean * mean;
      }
    }
    for (double[] block : means) {
      for (int cluster = 0; cluster < block.length; cluster++) {
        if (block[cluster] > 0) {
          block[cluster] /= Math.sqrt(squaredLengths[cluster]);
        }
      }
    }
  }

  /** Adds an object's cosine with each centroid, times a fraction. A zero vector has cosine 0. */
  void addCosines(int object, double fraction, double[] similarities) {
    reachedCount = 0;
    squares = 0;
    links.forEach(object, this::gather);
    double scale = fraction / Math.sqrt(squares);
    for (int i = 0; i < reachedCount; i++) {
      double[] block = means[reached[i]];
      double factor = scale * linksInto[reached[i]];
      linksInto[reached[i]] = 0;
      for (int cluster = 0; cluster < similarities.length; cluster++) {
        similarities[cluster] += factor * block[cluster];
      }
    }
  }

  private void gather(int other, int weight) {
    int block = others.clusterOf(other);
    if (linksInto[block] == 0) {
      reached[reachedCount++] = block;
    }
    linksInto[block] += weight;
    squares += (double) weight * weight;
  }
}
