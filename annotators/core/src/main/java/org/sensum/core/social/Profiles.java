package org.sensum.core.social;

import java.io.Serializable;
import java.util.Collection;
import java.util.List;
import java.util.TreeMap;

/** The sum of the sentences of each community's profile. Parts can be summed apart and merged. */
public final class Profiles implements Serializable {
  private static final long serialVersionUID = 1;

  private final TreeMap<Integer, VectorSum> byCommunity = new TreeMap<>();

  /** Adds a document to the profiles that it is part of. */
  public Profiles add(BookmarkedDocument member, TfIsfVectorizer space) {
    List<Integer> communities = member.socialContext().profiles();
    if (!communities.isEmpty()) {
      VectorSum own = new VectorSum().add(space.vectors(member.sentences()));
      communities.forEach(community -> of(community).merge(own));
    }
    return this;
  }

  public Profiles merge(Profiles other) {
    other.byCommunity.forEach((community, sum) -> of(community).merge(sum));
    return this;
  }

  Collection<Integer> communities() {
    return byCommunity.keySet();
  }

  VectorSum of(int community) {
    return byCommunity.computeIfAbsent(community, key -> new VectorSum());
  }

  List<SparseVector> pseudoQueries() {
    return byCommunity.values().stream().map(VectorSum::direction).toList();
  }
}
