package org.sensum.core.bookmarks;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Finds the keys of the bookmarked documents that may match an input document. */
public final class BookmarkIndex {
  private final List<Bookmark> bookmarks;
  private final Set<String> keys = new HashSet<>();
  private final Map<String, List<String>> pathsByFileName = new HashMap<>();
  private final Map<String, String> urlKeysByFileStem = new HashMap<>();

  public BookmarkIndex(List<Bookmark> bookmarks) {
    this.bookmarks = List.copyOf(bookmarks);
    bookmarks.stream().map(Bookmark::document).distinct().forEach(this::addDocument);
  }

  private void addDocument(String document) {
    String key = DocumentKeys.of(document);
    if (!keys.add(key)) {
      return;
    }
    if (key.startsWith(DocumentKeys.URL_PREFIX)) {
      urlKeysByFileStem.put(DocumentKeys.toFileStem(key), key);
    } else {
      pathsByFileName.computeIfAbsent(getFileName(key), name -> new ArrayList<>()).add(key);
    }
  }

  /**
   * Prefilters the input documents, so that only candidates are kept for matching.
   *
   * @param names the identifiers of an input document
   * @return whether any bookmark may refer to the document
   */
  public boolean mayMatch(DocumentNames names) {
    return !findExactKeys(names).isEmpty()
        || !findKeysByFileName(names).isEmpty()
        || !findKeysByTask(names).isEmpty();
  }

  List<Bookmark> getBookmarks() {
    return bookmarks;
  }

  /** Matches by ID, by URL with or without its scheme, or by the file name of a fetched page. */
  List<String> findExactKeys(DocumentNames names) {
    String id = DocumentKeys.of(names.id());
    List<String> candidateKeys = new ArrayList<>(List.of(id));
    if (names.url() != null) {
      String urlKey = DocumentKeys.of(names.url());
      candidateKeys.add(urlKey);
      if (urlKey.startsWith(DocumentKeys.URL_PREFIX)) {
        String schemeless = urlKey.substring(DocumentKeys.URL_PREFIX.length());
        candidateKeys.addAll(
            List.of(schemeless, schemeless + "/", "www." + schemeless, "www." + schemeless + "/"));
      }
    }
    candidateKeys.add(urlKeysByFileStem.getOrDefault(removeExtension(getFileName(id)), id));
    return candidateKeys.stream().distinct().filter(keys::contains).toList();
  }

  /** Matches by path suffix, with or without the extension. The result may be ambiguous. */
  List<String> findKeysByFileName(DocumentNames names) {
    String id = DocumentKeys.of(names.id());
    List<String> candidateKeys = new ArrayList<>();
    if (id.startsWith(DocumentKeys.URL_PREFIX)) {
      return candidateKeys;
    }
    for (String path : List.of(id, removeExtension(id))) {
      List<String> sameNamePaths = pathsByFileName.getOrDefault(getFileName(path), List.of());
      sameNamePaths.stream()
          .filter(key -> ("/" + path).endsWith("/" + key))
          .forEach(candidateKeys::add);
      List<String> longerPaths =
          sameNamePaths.stream().filter(key -> key.endsWith("/" + path)).toList();
      if (longerPaths.size() == 1) {
        candidateKeys.addAll(longerPaths);
      }
    }
    return candidateKeys;
  }

  List<String> findKeysByTask(DocumentNames names) {
    String key = names.taskId() == null ? "" : DocumentKeys.of(names.taskId());
    return keys.contains(key) ? List.of(key) : List.of();
  }

  private static String getFileName(String path) {
    return path.substring(path.lastIndexOf('/') + 1);
  }

  /** The digits after the dot in an ID such as 0704.0001 are not an extension. */
  private static String removeExtension(String path) {
    return path.replaceFirst("(?<=[^/])\\.[A-Za-z][A-Za-z0-9]{1,7}(\\.(gz|xz|bz2))?$", "");
  }
}
