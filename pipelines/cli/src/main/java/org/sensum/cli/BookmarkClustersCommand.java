package org.sensum.cli;

import static org.sensum.core.social.TripartiteClustering.DEFAULT;

import java.util.List;
import java.util.concurrent.Callable;
import org.sensum.core.SensumException;
import org.sensum.core.bookmarks.Bookmark;
import org.sensum.core.bookmarks.DocumentKeys;
import org.sensum.core.social.TagGraph;
import org.sensum.core.social.TripartiteClustering;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** Clusters bookmarks and prints the clusters. */
@Command(
    name = "clusters",
    description = "Show the document contexts and reader communities, with their top tags.",
    sortOptions = false,
    footer = {"%nExample:", "  sensum bookmarks clusters examples/bookmarks.csv --top 5"})
final class BookmarkClustersCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;
  @Mixin private BookmarksCommand.Exports exports;

  @Option(
      names = "--top",
      paramLabel = "N",
      description = "Show N tags and N members of each cluster. Default: ${DEFAULT-VALUE}.")
  private int maxEntries = 8;

  @Option(
      names = "--contexts",
      paramLabel = "N",
      description = "Start from N clusters of documents. Default: the square root of their number.")
  private int contexts = DEFAULT.contexts();

  @Option(names = "--communities", paramLabel = "N", description = "The same for users.")
  private int communities = DEFAULT.communities();

  @Option(names = "--tag-clusters", paramLabel = "N", description = "The same for tags.")
  private int tagClusters = DEFAULT.tagClusters();

  @Option(
      names = "--link-balance",
      paramLabel = "R",
      description = "The weight of a document's users against its tags. Default: ${DEFAULT-VALUE}.")
  private double linkBalance = DEFAULT.linkBalance();

  @Option(
      names = "--max-rounds",
      paramLabel = "N",
      description = "Stop after N iterations. Default: ${DEFAULT-VALUE}.")
  private int maxIterations = DEFAULT.maxRounds();

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "The seed of the random initial clusters.")
  private long seed = DEFAULT.seed();

  @Override
  public Integer call() {
    if (maxEntries < 1) {
      throw new SensumException("--top must be >= 1, got " + maxEntries);
    }
    TripartiteClustering clustering =
        new TripartiteClustering(
            contexts, communities, tagClusters, linkBalance, maxIterations, seed);
    List<Bookmark> bookmarks = exports.readBookmarks(spec.commandLine().getErr());
    TagGraph graph = new TagGraph(bookmarks);
    new BookmarkClusterReport(
            graph, clustering.run(graph), DocumentKeys.selectUrls(bookmarks), maxEntries)
        .formatLines()
        .forEach(line -> spec.commandLine().getOut().print(line + "\n"));
    return Main.EXIT_SUCCESS;
  }
}
