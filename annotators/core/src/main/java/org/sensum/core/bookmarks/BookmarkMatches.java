package org.sensum.core.bookmarks;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import org.sensum.core.text.Plurals;

/**
 * Matches bookmarks to input documents. Keys that refer to one document, such as its URL and its
 * file name, are merged by union-find. The result is independent of the order of the documents.
 */
public final class BookmarkMatches {
  private final Map<String, String> parentKeys = new HashMap<>();
  private final Map<Long, String> keysOfDocuments = new HashMap<>();
  private final SortedSet<String> ambiguousKeys = new TreeSet<>();
  private final List<Bookmark> bookmarks;
  private final BookmarkIndex index;

  public BookmarkMatches(BookmarkIndex index, Collection<DocumentNames> documents) {
    this.index = index;
    Set<String> exactKeys = new HashSet<>();
    Map<String, Set<String>> documentIdsByKey = new HashMap<>();
    for (DocumentNames names : documents) {
      exactKeys.addAll(index.findExactKeys(names));
      for (String key : index.findKeysByFileName(names)) {
        documentIdsByKey
            .computeIfAbsent(key, k -> new HashSet<>())
            .add(DocumentKeys.of(names.id()));
      }
    }
    documentIdsByKey.keySet().removeAll(exactKeys);
    documentIdsByKey.entrySet().stream()
        .filter(entry -> entry.getValue().size() > 1)
        .forEach(entry -> ambiguousKeys.add(entry.getKey()));
    for (DocumentNames names : documents) {
      List<String> keys = new ArrayList<>(index.findExactKeys(names));
      index.findKeysByFileName(names).stream()
          .filter(key -> documentIdsByKey.containsKey(key) && !ambiguousKeys.contains(key))
          .forEach(keys::add);
      for (String key : keys.isEmpty() ? index.findKeysByTask(names) : keys) {
        keysOfDocuments.merge(names.fingerprint(), key, this::mergeKeys);
      }
    }
    keysOfDocuments.replaceAll((fingerprint, key) -> findRoot(key));
    Map<String, String> keysByDocument = new HashMap<>();
    bookmarks =
        index.getBookmarks().stream()
            .map(bookmark ->
                new Bookmark(
                    bookmark.user(),
                    keysByDocument.computeIfAbsent(
                        bookmark.document(), name -> findRoot(bookmark.computeKey())),
                    bookmark.tags()))
            .toList();
  }

  private String mergeKeys(String one, String other) {
    SortedSet<String> roots = new TreeSet<>(List.of(findRoot(one), findRoot(other)));
    if (roots.size() > 1) {
      parentKeys.put(roots.last(), roots.first());
    }
    return roots.first();
  }

  /** Returns the lexicographically smallest key of the document that {@code key} refers to. */
  private String findRoot(String key) {
    String root = key;
    while (parentKeys.containsKey(root)) {
      root = parentKeys.get(root);
    }
    return root;
  }

  /** {@return all bookmarks, matched or not, with one key per document} */
  public List<Bookmark> getBookmarks() {
    return bookmarks;
  }

  /** {@return the key of each input document that has bookmarks, by fingerprint} */
  public Map<Long, String> getKeysByFingerprint() {
    return Collections.unmodifiableMap(keysOfDocuments);
  }

  /**
   * Reports on the matching. A bookmark counts once per user and document.
   *
   * @param documentCount the number of input documents
   * @return the messages for the user
   */
  public List<String> getNotices(long documentCount) {
    Set<String> matchedKeys = new HashSet<>(keysOfDocuments.values());
    List<List<String>> links =
        bookmarks.stream().map(b -> List.of(b.user(), b.document())).distinct().toList();
    long matchedCount = links.stream().filter(link -> matchedKeys.contains(link.get(1))).count();
    List<String> notices = new ArrayList<>();
    if (!ambiguousKeys.isEmpty()) {
      notices.add(
          "skipped %s that several inputs share, such as '%s'; give more of the path"
              .formatted(
                  Plurals.formatCount(ambiguousKeys.size(), "bookmarked file name"),
                  ambiguousKeys.first()));
    }
    if (links.isEmpty()) {
      notices.add("warning: there are no public bookmarks");
    } else if (matchedCount == 0) {
      notices.add(
          "warning: no bookmark of %s matched a document; they name documents such as '%s',"
                  .formatted(
                      links.size(),
                      DocumentKeys.toDisplayName(index.getBookmarks().getFirst().document()))
              + " which must be a task ID, a file name or a URL");
    } else {
      notices.add(
          "%s of %s matched %s of %s"
              .formatted(
                  matchedCount,
                  Plurals.formatCount(links.size(), "bookmark"),
                  keysOfDocuments.size(),
                  Plurals.formatCount(documentCount, "document")));
    }
    return notices;
  }
}
