package org.sensum.core.bookmarks;

import static org.sensum.core.text.Plurals.formatCount;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.sensum.core.text.Whitespace;

/**
 * The normalized bookmarks of some exports. By default {@link #add} only counts private bookmarks
 * and tags, so no later step can output them.
 */
public final class Bookmarks {
  private final boolean includePrivate;
  private final List<Bookmark> bookmarks = new ArrayList<>();

  // A large table repeats few distinct values, so each is normalized and stored once.
  private final Map<String, String> normalizedUsers = new HashMap<>();
  private final Map<String, String> normalizedDocuments = new HashMap<>();
  private final Map<String, String> normalizedTags = new HashMap<>();

  private int privateBookmarkCount;
  private int privateTagCount;
  private int nonDocumentCount;

  /** Creates an empty collection that skips private bookmarks and tags. */
  public Bookmarks() {
    this(false);
  }

  /**
   * Creates an empty collection.
   *
   * @param includePrivate whether to keep private bookmarks and tags
   */
  public Bookmarks(boolean includePrivate) {
    this.includePrivate = includePrivate;
  }

  /**
   * Adds a bookmark.
   *
   * @param user the user's name, in any Unicode normalization form
   * @param document an ID, a path or a URL
   * @param tags the tags as typed; a tag that starts with a dot is private
   * @param isPrivate whether the export marks the bookmark as private
   */
  public void add(String user, String document, List<String> tags, boolean isPrivate) {
    String name = normalizedDocuments.computeIfAbsent(document, Whitespace::normalizeWhitespace);
    if (isPrivate && !includePrivate) {
      privateBookmarkCount++;
    } else if (name.isEmpty() || name.regionMatches(true, 0, "javascript:", 0, 11)) {
      nonDocumentCount++;
    } else {
      List<String> keptTags = new ArrayList<>(tags.size());
      for (String rawTag : tags) {
        String tag =
            normalizedTags.computeIfAbsent(rawTag, raw -> normalize(raw).toLowerCase(Locale.ROOT));
        if (tag.startsWith(".") && !includePrivate) {
          privateTagCount++;
        } else if (!tag.isEmpty()) {
          keptTags.add(tag);
        }
      }
      bookmarks.add(
          new Bookmark(
              normalizedUsers.computeIfAbsent(user, Bookmarks::normalize), name, keptTags));
    }
  }

  /**
   * Adds a bookmark of a browser or a service, and skips it unless its URL is http or https.
   *
   * @param user the user's name
   * @param url the bookmarked URL
   * @param tags the tags as typed
   * @param isPrivate whether the export marks the bookmark as private
   */
  public void addPage(String user, String url, List<String> tags, boolean isPrivate) {
    add(
        user,
        DocumentKeys.isHttpUrl(Whitespace.normalizeWhitespace(url)) ? url : "",
        tags,
        isPrivate);
  }

  /**
   * Normalizes a user name or a tag.
   *
   * @param text the value as typed
   * @return {@code text} in NFKC with normalized whitespace
   */
  public static String normalize(String text) {
    return Whitespace.normalizeWhitespace(
        Normalizer.normalize(Whitespace.replaceInvalidXmlCharacters(text), Normalizer.Form.NFKC));
  }

  /** {@return the bookmarks that were not skipped, in the order of addition} */
  public List<Bookmark> getAll() {
    return Collections.unmodifiableList(bookmarks);
  }

  /** {@return the counts of skipped bookmarks and tags, as messages for the user} */
  public List<String> getNotices() {
    List<String> notices = new ArrayList<>();
    if (privateBookmarkCount + privateTagCount > 0) {
      notices.add(
          "skipped %s and %s; if they are yours, --include-private includes them%s"
              .formatted(
                  formatCount(privateBookmarkCount, "private bookmark"),
                  formatCount(privateTagCount, "private tag"),
                  privateBookmarkCount > 0
                      ? " (linkding marks every unshared bookmark as private)"
                      : ""));
    }
    if (nonDocumentCount > 0) {
      notices.add(
          "skipped "
              + formatCount(nonDocumentCount, "bookmark")
              + " with no document or http(s) URL");
    }
    return notices;
  }
}
