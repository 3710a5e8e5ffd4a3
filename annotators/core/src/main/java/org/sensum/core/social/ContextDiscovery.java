package org.sensum.core.social;

import static org.sensum.core.social.TagGraph.Kind.DOCUMENT;
import static org.sensum.core.social.TagGraph.Kind.USER;

import it.unimi.dsi.fastutil.ints.IntList;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.sensum.core.ParameterRanges;
import org.sensum.core.bookmarks.BookmarkMatches;

/**
 * The step that needs all the bookmarks and none of the texts: it clusters them, and says of each
 * input document what its context is, which profiles it is part of, and what its tags are.
 *
 * @param profileShare the fraction of a community's documents that make its profile
 * @param widenedTags how many tags of its context may be added to a document's own
 * @param widenedTagWeight the weight that those have together
 */
public record ContextDiscovery(
    TripartiteClustering clustering,
    double profileShare,
    int widenedTags,
    double widenedTagWeight) {

  public static final ContextDiscovery DEFAULT =
      new ContextDiscovery(TripartiteClustering.DEFAULT, 0.2, 10, 0.1);

  /**
   * What was found.
   *
   * @param socialContexts by the fingerprint of each input document that has bookmarks
   */
  public record Found(Map<Long, DocumentSocialContext> socialContexts, List<String> notices)
      implements Serializable {}

  public ContextDiscovery {
    ParameterRanges.requireFraction("profileShare", profileShare);
    ParameterRanges.requireAtLeast("widenedTags", widenedTags, 0);
    ParameterRanges.requireFraction("widenedTagWeight", widenedTagWeight);
  }

  public Found discover(BookmarkMatches matches) {
    if (matches.getKeysByFingerprint().isEmpty()) {
      return new Found(Map.of(), List.of());
    }
    TagGraph graph = new TagGraph(matches.getBookmarks());
    TripartiteClustering.Outcome outcome = clustering.run(graph);
    Clusters clusters = outcome.clusters();
    Map<Integer, List<Integer>> profiles = profiles(graph, clusters, matches);
    TagQueryExpander expander = new TagQueryExpander(graph, clusters);
    Map<Long, DocumentSocialContext> readerships = new HashMap<>();
    matches
        .getKeysByFingerprint()
        .forEach((fingerprint, key) -> {
          int document = graph.number(DOCUMENT, key);
          readerships.put(
              fingerprint,
              new DocumentSocialContext(
                  clusters.documents().clusterOf(document),
                  graph.links(DOCUMENT, USER).count(document),
                  expander.tags(document, widenedTags, widenedTagWeight),
                  List.copyOf(profiles.getOrDefault(document, List.of()))));
        });
    boolean converged = outcome.stop() == TripartiteClustering.Stop.CONVERGED;
    return new Found(
        readerships, converged ? List.of() : List.of("the clustering " + outcome.describe()));
  }

  /** A profile is a community's most bookmarked documents, among those whose text is at hand. */
  private Map<Integer, List<Integer>> profiles(
      TagGraph graph, Clusters clusters, BookmarkMatches matches) {
    Map<Integer, List<Integer>> profiles = new HashMap<>();
    for (String key : matches.getKeysByFingerprint().values()) {
      profiles.put(graph.number(DOCUMENT, key), new ArrayList<>());
    }
    List<IntList> communities = clusters.users().members();
    for (int community = 0; community < communities.size(); community++) {
      List<List<Integer>> rankedDocuments =
          WeightedCounter.ofLinks(graph.links(USER, DOCUMENT), communities.get(community))
              .ranked()
              .stream()
              .map(WeightedCounter.Entry::object)
              .filter(profiles::containsKey)
              .map(profiles::get)
              .toList();
      // 0.2 × 15 comes out a little above 3.
      int size = (int) Math.ceil(profileShare * rankedDocuments.size() - 1e-9);
      for (List<Integer> partOf : rankedDocuments.subList(0, size)) {
        partOf.add(community);
      }
    }
    return profiles;
  }
}
