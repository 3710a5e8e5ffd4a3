package org.sensum.core.social;

import java.io.Serializable;
import java.util.List;

/**
 * What the bookmarks say of one document. It names no reader.
 *
 * @param context the number of its document cluster
 * @param tags heaviest first
 * @param profiles the communities whose profile it is part of
 */
public record DocumentSocialContext(
    int context, int readers, List<Tag> tags, List<Integer> profiles) implements Serializable {

  /** Of a document that nobody bookmarked. */
  public static final DocumentSocialContext NONE =
      new DocumentSocialContext(-1, 0, List.of(), List.of());

  /**
   * A tag that describes the document.
   *
   * @param taggers how many readers gave it; 0 if it was reached through the clusters
   * @param weight its fraction of the document's tag query
   */
  public record Tag(String label, int taggers, double weight) implements Serializable {}
}
