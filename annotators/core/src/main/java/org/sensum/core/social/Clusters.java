package org.sensum.core.social;

import org.sensum.core.social.TagGraph.Kind;

/** A state of the clustering: document contexts, user communities and tag clusters. */
public record Clusters(Partition documents, Partition users, Partition tags) {
  public Partition of(Kind kind) {
    return switch (kind) {
      case DOCUMENT -> documents;
      case USER -> users;
      case TAG -> tags;
    };
  }

  Clusters with(Kind kind, Partition partition) {
    return new Clusters(
        kind == Kind.DOCUMENT ? partition : documents,
        kind == Kind.USER ? partition : users,
        kind == Kind.TAG ? partition : tags);
  }
}
