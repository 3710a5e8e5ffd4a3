package org.sensum.cli;

import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.joining;
import static org.sensum.core.social.TagGraph.Kind.DOCUMENT;
import static org.sensum.core.social.TagGraph.Kind.TAG;
import static org.sensum.core.social.TagGraph.Kind.USER;
import static org.sensum.core.text.Plurals.formatCount;

import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.sensum.core.bookmarks.DocumentKeys;
import org.sensum.core.social.Clusters;
import org.sensum.core.social.TagGraph;
import org.sensum.core.social.TagGraph.Kind;
import org.sensum.core.social.TripartiteClustering;
import org.sensum.core.social.WeightedCounter;

/**
 * Formats the clusters as text, largest first.
 *
 * @param urlsByKey the bookmarked URLs, for their schemes
 * @param maxEntries the maximum number of tags and of members per cluster
 */
record BookmarkClusterReport(
    TagGraph graph,
    TripartiteClustering.Outcome outcome,
    Map<String, String> urlsByKey,
    int maxEntries) {
  List<String> formatLines() {
    Clusters clusters = outcome.clusters();
    List<String> lines = new ArrayList<>();
    lines.add(
        "%s, %s, %s"
            .formatted(
                formatCount(graph.size(USER), "user"),
                formatCount(graph.size(DOCUMENT), "document"),
                formatCount(graph.size(TAG), "tag")));
    lines.add(
        "%s, %s, %s; %s"
            .formatted(
                formatCount(clusters.documents().clusters(), "document context"),
                formatCount(clusters.users().clusters(), "community"),
                formatCount(clusters.tags().clusters(), "tag cluster"),
                outcome.describe()));
    addClusters(lines, "Document context", DOCUMENT, "document", USER, "reader");
    addClusters(lines, "Community", USER, "user", DOCUMENT, "bookmark");
    return lines;
  }

  private void addClusters(
      List<String> lines, String title, Kind kind, String noun, Kind linkedKind, String linkNoun) {
    List<IntList> clusters = outcome.clusters().of(kind).members();
    TagGraph.Links links = graph.links(kind, linkedKind);
    for (int cluster : sortBySizeDescending(clusters)) {
      IntList members = clusters.get(cluster);
      lines.add("");
      lines.add(title + " " + cluster + ": " + formatCount(members.size(), noun));
      lines.add("  tags: " + formatTopTags(kind, members));
      members
          .intStream()
          .boxed()
          .sorted(comparingInt(member -> -links.count(member)))
          .limit(maxEntries)
          .map(m ->
              "  "
                  + formatName(graph.names(kind).get(m))
                  + " ("
                  + formatCount(links.count(m), linkNoun)
                  + ")")
          .forEach(lines::add);
      if (members.size() > maxEntries) {
        lines.add("  and " + (members.size() - maxEntries) + " more");
      }
    }
  }

  private String formatName(String name) {
    String url = urlsByKey.get(name);
    return url == null ? name : DocumentKeys.toDisplayName(url);
  }

  private static List<Integer> sortBySizeDescending(List<IntList> clusters) {
    return IntStream.range(0, clusters.size())
        .boxed()
        .sorted(comparingInt(cluster -> -clusters.get(cluster).size()))
        .toList();
  }

  private String formatTopTags(Kind kind, IntList members) {
    String tags =
        WeightedCounter.ofWeights(graph.links(kind, TAG), members).ranked().stream()
            .limit(maxEntries)
            .map(tag -> graph.names(TAG).get(tag.object()) + " (" + (long) tag.amount() + ")")
            .collect(joining(", "));
    return tags.isEmpty() ? "none" : tags;
  }
}
