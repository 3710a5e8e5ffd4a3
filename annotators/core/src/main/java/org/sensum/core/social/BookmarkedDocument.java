package org.sensum.core.social;

import it.unimi.dsi.fastutil.ints.IntList;
import java.io.Serializable;
import java.util.List;

/**
 * A bookmarked document in a social model.
 *
 * @param sentences as a {@link TfIsfVectorizer} encodes them
 */
public record BookmarkedDocument(
    long fingerprint, String id, DocumentSocialContext socialContext, List<IntList> sentences)
    implements Serializable {

  public static BookmarkedDocument of(
      StemmedDocument document, DocumentSocialContext readership, TfIsfVectorizer space) {
    return new BookmarkedDocument(
        document.names().fingerprint(),
        document.names().id(),
        readership,
        space.encode(document.sentences()));
  }
}
