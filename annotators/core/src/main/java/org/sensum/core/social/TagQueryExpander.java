package org.sensum.core.social;

import static java.util.Comparator.comparingDouble;
import static org.sensum.core.social.TagGraph.Kind.DOCUMENT;
import static org.sensum.core.social.TagGraph.Kind.TAG;
import static org.sensum.core.social.TagGraph.Kind.USER;

import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.sensum.core.social.DocumentSocialContext.Tag;
import org.sensum.core.social.TagGraph.Kind;

/**
 * A document's tags as a weighted query. Its own tags weigh as much as they have taggers. A tag of
 * another document in its context weighs its count there, times how near it is: the fraction of the
 * document's own tags that lie in its tag cluster, plus the probability that one of its taggers and
 * one of the document's readers are of the same community.
 */
final class TagQueryExpander {
  private final TagGraph graph;
  private final Clusters clusters;
  private final List<IntList> contexts;
  private final Map<Integer, List<WeightedCounter.Entry>> tagsOfContexts = new HashMap<>();
  private final Map<Integer, WeightedCounter> communitiesOfTags = new HashMap<>();

  TagQueryExpander(TagGraph graph, Clusters clusters) {
    this.graph = graph;
    this.clusters = clusters;
    contexts = clusters.documents().members();
  }

  /**
   * The tags of a document, heaviest first.
   *
   * @param most how many tags may be added to its own
   * @param addedWeight the weight that those have together
   */
  List<Tag> tags(int document, int most, double addedWeight) {
    WeightedCounter own =
        WeightedCounter.ofWeights(graph.links(DOCUMENT, TAG), IntList.of(document));
    List<WeightedCounter.Entry> added =
        addedWeight == 0 ? List.of() : near(document, own).ranked().stream().limit(most).toList();
    double addedTotal = added.stream().mapToDouble(WeightedCounter.Entry::amount).sum();
    double ownWeight = added.isEmpty() ? 1 : 1 - addedWeight;
    List<Tag> tags = new ArrayList<>();
    for (WeightedCounter.Entry tag : own.ranked()) {
      tags.add(new Tag(label(tag), (int) tag.amount(), ownWeight * own.fraction(tag.object())));
    }
    for (WeightedCounter.Entry tag : added) {
      tags.add(new Tag(label(tag), 0, addedWeight * tag.amount() / addedTotal));
    }
    return tags.stream().sorted(comparingDouble(Tag::weight).reversed()).toList();
  }

  private WeightedCounter near(int document, WeightedCounter own) {
    WeightedCounter tagClusters = byCluster(DOCUMENT, document, TAG);
    WeightedCounter communities = byCluster(DOCUMENT, document, USER);
    List<WeightedCounter.Entry> readers = communities.ranked();
    WeightedCounter near = new WeightedCounter();
    for (WeightedCounter.Entry tag : tagsOfContext(clusters.documents().clusterOf(document))) {
      WeightedCounter taggers =
          communitiesOfTags.computeIfAbsent(tag.object(), t -> byCluster(TAG, t, USER));
      double proximity = tagClusters.fraction(clusters.tags().clusterOf(tag.object()));
      for (WeightedCounter.Entry community : readers) {
        proximity +=
            communities.fraction(community.object()) * taggers.fraction(community.object());
      }
      if (proximity > 0 && own.fraction(tag.object()) == 0) {
        near.add(tag.object(), tag.amount() * proximity);
      }
    }
    return near;
  }

  private List<WeightedCounter.Entry> tagsOfContext(int context) {
    return tagsOfContexts.computeIfAbsent(
        context,
        key -> WeightedCounter.ofWeights(graph.links(DOCUMENT, TAG), contexts.get(key)).ranked());
  }

  private WeightedCounter byCluster(Kind from, int object, Kind to) {
    WeightedCounter counter = new WeightedCounter();
    Partition partition = clusters.of(to);
    graph
        .links(from, to)
        .forEach(object, (other, weight) -> counter.add(partition.clusterOf(other), weight));
    return counter;
  }

  private String label(WeightedCounter.Entry tag) {
    return graph.names(TAG).get(tag.object());
  }
}
