package org.sensum.core.bookmarks;

import java.util.List;

/**
 * A user's link to a document.
 *
 * @param user the normalized user name
 * @param document an ID, a path or a URL, as the user saved it
 * @param tags the normalized tags, possibly none
 */
public record Bookmark(String user, String document, List<String> tags) {
  public Bookmark {
    tags = List.copyOf(tags);
  }

  /** {@return the canonical key of the document} */
  public String computeKey() {
    return DocumentKeys.of(document);
  }
}
