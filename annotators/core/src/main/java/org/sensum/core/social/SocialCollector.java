package org.sensum.core.social;

import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.sensum.core.bookmarks.Bookmark;
import org.sensum.core.bookmarks.BookmarkIndex;
import org.sensum.core.bookmarks.BookmarkMatches;
import org.sensum.core.bookmarks.DocumentNames;

/**
 * The first pass on one machine. Documents may be added from any thread and in any order, and one
 * that several tasks share counts once. Only those that may have bookmarks are kept.
 */
public final class SocialCollector {
  private final BookmarkIndex index;
  private final TermCounts counts = new TermCounts();
  private final LongOpenHashSet counted = new LongOpenHashSet();
  private final Set<DocumentNames> names = new HashSet<>();
  private final Map<Long, StemmedDocument> kept = new HashMap<>();

  /** A model, and what the user should be told of it. */
  public record Fitted(SocialModel model, List<String> notices) {}

  public SocialCollector(List<Bookmark> bookmarks) {
    index = new BookmarkIndex(bookmarks);
  }

  public synchronized void add(StemmedDocument document) {
    if (counted.add(document.names().fingerprint())) {
      counts.add(document.sentences());
    }
    if (index.mayMatch(document.names())) {
      names.add(document.names());
      kept.putIfAbsent(document.names().fingerprint(), document);
    }
  }

  public synchronized Fitted fit(ContextDiscovery discovery) {
    BookmarkMatches matches = new BookmarkMatches(index, names);
    ContextDiscovery.Found found = discovery.discover(matches);
    TfIsfVectorizer space = counts.createVectorizer();
    List<BookmarkedDocument> members = new ArrayList<>();
    kept.forEach((fingerprint, document) -> {
      DocumentSocialContext readership = found.socialContexts().get(fingerprint);
      if (readership != null) {
        members.add(BookmarkedDocument.of(document, readership, space));
      }
    });
    Profiles profiles = new Profiles();
    members.forEach(member -> profiles.add(member, space));
    List<String> notices = new ArrayList<>(matches.getNotices(counted.size()));
    notices.addAll(found.notices());
    return new Fitted(new SocialModel(space, profiles, members), notices);
  }
}
