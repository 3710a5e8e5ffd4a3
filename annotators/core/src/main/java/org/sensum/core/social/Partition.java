package org.sensum.core.social;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;

/** Objects in clusters that are numbered from 0, none of them empty. Immutable. */
public final class Partition {
  private final int[] clusterOf;
  private final int[] sizes;

  /** Clusters with no object are dropped, and the others keep their order. */
  public Partition(int... assignment) {
    int[] counts = new int[Arrays.stream(assignment).max().orElse(-1) + 1];
    for (int cluster : assignment) {
      counts[cluster]++;
    }
    int[] renumbered = new int[counts.length];
    for (int cluster = 1; cluster < counts.length; cluster++) {
      renumbered[cluster] = renumbered[cluster - 1] + Integer.signum(counts[cluster - 1]);
    }
    clusterOf = Arrays.stream(assignment).map(cluster -> renumbered[cluster]).toArray();
    sizes = Arrays.stream(counts).filter(count -> count > 0).toArray();
  }

  /** A random partition whose clusters differ in size by one at most. */
  static Partition balanced(int objects, int clusters, Random random) {
    int[] assignment = new int[objects];
    Arrays.setAll(assignment, object -> object % clusters);
    return new Partition(IntArrays.shuffle(assignment, random));
  }

  public int objects() {
    return clusterOf.length;
  }

  public int clusters() {
    return sizes.length;
  }

  public int clusterOf(int object) {
    return clusterOf[object];
  }

  public int size(int cluster) {
    return sizes[cluster];
  }

  /** The objects of each cluster, in ascending order. */
  public List<IntList> members() {
    List<IntList> members = new ArrayList<>();
    Arrays.stream(sizes).forEach(size -> members.add(new IntArrayList(size)));
    for (int object = 0; object < clusterOf.length; object++) {
      members.get(clusterOf[object]).add(object);
    }
    return members;
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Partition that && Arrays.equals(clusterOf, that.clusterOf);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(clusterOf);
  }
}
