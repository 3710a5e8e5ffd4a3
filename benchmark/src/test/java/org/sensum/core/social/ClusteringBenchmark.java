package org.sensum.core.social;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.GZIPInputStream;
import org.sensum.core.bookmarks.Bookmarks;

/**
 * {@code ClusteringBenchmark fast|literal TABLE.csv.gz [ITERATIONS]} clusters a gzipped table of
 * user, document and tag. Both implementations must print the same line. It is a test source
 * because the reference implementation is one.
 */
public final class ClusteringBenchmark {
  private ClusteringBenchmark() {}

  public static void main(String[] args) throws IOException {
    Bookmarks bookmarks = new Bookmarks();
    try (InputStream in = new GZIPInputStream(Files.newInputStream(Path.of(args[1])))) {
      new String(in.readAllBytes(), UTF_8)
          .lines()
          .skip(1)
          .map(row -> row.split(",", 3))
          .forEach(cells -> bookmarks.add(cells[0], cells[1], List.of(cells[2]), false));
    }
    int iterationCount = args.length > 2 ? Integer.parseInt(args[2]) : 100;
    TripartiteClustering settings = new TripartiteClustering(0, 0, 0, 0.5, iterationCount, 0);
    TripartiteClustering.Outcome outcome =
        args[0].equals("literal")
            ? new LiteralClustering(bookmarks.getAll(), settings).run()
            : settings.run(new TagGraph(bookmarks.getAll()));
    System.out.printf("%s; clusters %08x%n", outcome.describe(), outcome.clusters().hashCode());
  }
}
