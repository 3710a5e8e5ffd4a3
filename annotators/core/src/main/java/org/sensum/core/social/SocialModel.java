package org.sensum.core.social;

import static java.util.Comparator.comparing;

import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import org.sensum.core.social.ContextRanking.Score;
import org.sensum.core.social.ContextRanking.Walks;
import org.sensum.core.social.ContextRanking.Weights;
import org.sensum.core.trees.ArrayMath;

/**
 * What the second pass needs to know of a collection: its term statistics, the communities'
 * profiles and the bookmarked documents. A model that holds only some whole contexts gives their
 * documents the same scores as one that holds all. Thread-safe.
 */
public final class SocialModel {
  private static final int MAX_RANKINGS_PER_CONTEXT = 16;

  private final TfIsfVectorizer space;
  private final Profiles profiles;
  private final List<SparseVector> pseudoQueries;
  private final List<Integer> communities;
  private final List<BookmarkedDocument> members;
  private final Map<Long, BookmarkedDocument> byFingerprint = new HashMap<>();
  private final Map<Integer, List<BookmarkedDocument>> byContext = new HashMap<>();

  /** Caches a context's ranking for its other documents. Memory is linear in the model's size. */
  private final Map<Integer, Map<Walks, ContextRanking>> rankingsByContext =
      new ConcurrentHashMap<>();

  /** The members may come in any order, and more than once. */
  public SocialModel(
      TfIsfVectorizer space, Profiles profiles, Collection<BookmarkedDocument> members) {
    this.space = space;
    this.profiles = profiles;
    pseudoQueries = profiles.pseudoQueries();
    communities = List.copyOf(profiles.communities());
    members.forEach(member -> byFingerprint.put(member.fingerprint(), member));
    this.members =
        byFingerprint.values().stream()
            .sorted(
                comparing(BookmarkedDocument::id)
                    .thenComparingLong(BookmarkedDocument::fingerprint))
            .toList();
    for (BookmarkedDocument member : this.members) {
      byContext
          .computeIfAbsent(member.socialContext().context(), c -> new ArrayList<>())
          .add(member);
    }
  }

  /** With no bookmarks, some documents are their own collection and their own context. */
  public static SocialModel within(List<StemmedDocument> documents) {
    TermCounts counts = new TermCounts();
    documents.forEach(document -> counts.add(document.sentences()));
    return new SocialModel(counts.createVectorizer(), new Profiles(), List.of());
  }

  public DocumentSocialContext getSocialContext(StemmedDocument document) {
    BookmarkedDocument member = byFingerprint.get(document.names().fingerprint());
    return member == null ? DocumentSocialContext.NONE : member.socialContext();
  }

  /** Returns the number of the community whose profile is {@link Score#dominantProfile}. */
  public int getCommunity(int profile) {
    return communities.get(profile);
  }

  /** Returns those of {@code stems} that a profile contains, by descending part in their cosine. */
  public List<String> rankSharedStems(int profile, List<String> stems) {
    SparseVector sentence = space.vectors(space.encode(List.of(stems))).getFirst();
    double[] products =
        ArrayMath.tabulate(
            sentence.size(),
            i -> sentence.weight(i) * pseudoQueries.get(profile).weightOf(sentence.term(i)));
    return Arrays.stream(ArrayMath.argsortDescending(products))
        .filter(i -> products[i] > 0)
        .mapToObj(i -> space.stem(sentence.term(i)))
        .toList();
  }

  /** The ids of the other documents in a document's context. */
  public List<String> getNeighbourIds(StemmedDocument document) {
    return membersOf(getSocialContext(document).context()).stream()
        .filter(member -> member.fingerprint() != document.names().fingerprint())
        .map(BookmarkedDocument::id)
        .toList();
  }

  /**
   * The scores of each sentence of a task's documents. They are ranked in one graph with all the
   * documents of their contexts, so that their scores compare.
   */
  public List<List<Score>> score(List<StemmedDocument> documents, Walks walks, Weights weights) {
    SortedSet<Integer> contexts = new TreeSet<>();
    documents.forEach(document -> contexts.add(getSocialContext(document).context()));
    Map<Long, List<IntList>> ranked = new LinkedHashMap<>();
    for (int context : contexts) {
      membersOf(context).forEach(member -> ranked.put(member.fingerprint(), member.sentences()));
    }
    boolean asStored = putOwnSentences(documents, ranked);
    ContextRanking ranking =
        asStored && contexts.size() == 1
            ? getCachedRanking(contexts.first(), ranked.values(), walks)
            : rank(ranked.values(), walks);
    Map<Long, Integer> indices = new HashMap<>();
    ranked.keySet().forEach(fingerprint -> indices.put(fingerprint, indices.size()));
    List<List<Score>> scores = new ArrayList<>();
    for (StemmedDocument document : documents) {
      scores.add(ranking.scores(indices.getOrDefault(document.names().fingerprint(), 0), weights));
    }
    return scores;
  }

  /** Whether the model had them all, and had them as they are cut into sentences now. */
  private boolean putOwnSentences(List<StemmedDocument> documents, Map<Long, List<IntList>> into) {
    List<IntList> encoded =
        space.encode(documents.stream().flatMap(d -> d.sentences().stream()).toList());
    boolean asStored = true;
    int start = 0;
    for (StemmedDocument document : documents) {
      List<IntList> own = encoded.subList(start, start + document.sentences().size());
      start += own.size();
      asStored &= own.equals(into.put(document.names().fingerprint(), own));
    }
    return asStored;
  }

  private ContextRanking getCachedRanking(
      int context, Collection<List<IntList>> documents, Walks walks) {
    Map<Walks, ContextRanking> rankings =
        rankingsByContext.computeIfAbsent(context, _ -> new ConcurrentHashMap<>());
    if (rankings.size() >= MAX_RANKINGS_PER_CONTEXT && !rankings.containsKey(walks)) {
      rankings.clear();
    }
    return rankings.computeIfAbsent(walks, _ -> rank(documents, walks));
  }

  private ContextRanking rank(Collection<List<IntList>> documents, Walks walks) {
    return new ContextRanking(
        documents.stream().map(space::vectors).toList(), pseudoQueries, walks);
  }

  private List<BookmarkedDocument> membersOf(int context) {
    return byContext.getOrDefault(context, List.of());
  }

  TfIsfVectorizer getVectorizer() {
    return space;
  }

  Profiles profiles() {
    return profiles;
  }

  List<BookmarkedDocument> members() {
    return members;
  }
}
