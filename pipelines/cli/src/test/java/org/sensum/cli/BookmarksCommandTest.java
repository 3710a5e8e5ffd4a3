package org.sensum.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.sensum.cli.CommandResult.runSensum;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BookmarksCommandTest {
  private static final String STORY = "The tram line closes in May. Buses replace the tram.";
  private static final String EXPORT =
      """
      [{"href": "SERVER/moved?utm_source=mail", "tags": "trams .mine"},
       {"href": "SERVER/gone", "tags": "trams"},
       {"href": "SERVER/diary", "tags": "worries", "shared": "no"}]
      """;

  private final List<String> requestedPaths = new CopyOnWriteArrayList<>();
  private HttpServer server;
  private Path export;
  private Path pages;

  @TempDir Path directory;

  @BeforeEach
  void startServer() throws IOException {
    server =
        HttpServer.create(
            new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), 0), 0);
    server.createContext("/", this::handleRequest);
    server.start();
    String origin = "http://127.0.0.1:" + server.getAddress().getPort();
    export = Files.writeString(directory.resolve("ann.json"), EXPORT.replace("SERVER", origin));
    pages = directory.resolve("pages");
  }

  @AfterEach
  void stopServer() {
    server.stop(0);
  }

  private void handleRequest(HttpExchange exchange) throws IOException {
    String path = exchange.getRequestURI().getPath();
    requestedPaths.add(path);
    try (exchange) {
      if (path.equals("/story")) {
        exchange.getResponseHeaders().add("Content-Type", "text/plain; charset=utf-8");
        exchange.sendResponseHeaders(200, 0);
        exchange.getResponseBody().write(STORY.getBytes(UTF_8));
      } else {
        exchange.getResponseHeaders().add("Location", "/story");
        exchange.sendResponseHeaders(path.equals("/moved") ? 301 : 404, -1);
      }
    }
  }

  private CommandResult fetch() {
    return runSensum(
        "bookmarks", "fetch", export, "--output", pages, "--allow-private", "--delay", 0);
  }

  @Test
  void fetchReportsFailuresResumesAndSkipsPrivatePages() {
    CommandResult first = fetch();
    assertThat(first.status()).isEqualTo(Main.EXIT_FAILURE);
    assertThat(first.err()).contains("/gone: HTTP status 404", "1 saved");
    assertThat(fetch().err()).contains("2 pages: 0 saved, 1 already there, 1 failed");
    assertThat(requestedPaths).containsExactlyInAnyOrder("/moved", "/story", "/gone", "/gone");
  }

  @Test
  void fetchBlocksLoopbackByDefault() {
    CommandResult call = runSensum("bookmarks", "fetch", export, "--output", pages, "--delay", 0);
    assertThat(call.err()).contains("blocked", "2 failed");
    assertThat(requestedPaths).isEmpty();
  }

  @Test
  void aFetchedPageMatchesItsBookmarkAndShowsNothingPrivate() throws IOException {
    fetch();
    Path xmi = directory.resolve("xmi");
    CommandResult call =
        runSensum("summarize", pages, "--method", "social", "--xmi", xmi, "--bookmarks", export);
    assertThat(call.err()).contains("1 of 2 bookmarks matched 1 of 1 document");
    assertThat(call.out()).contains("The tram line closes in May.");
    try (Stream<Path> files = Files.walk(xmi)) {
      assertThat(files.filter(file -> file.toString().endsWith(".xmi")).findAny().orElseThrow())
          .content()
          .contains("label=\"trams\"")
          .doesNotContain(".mine", "worries", "diary");
    }
  }

  @Test
  void standardInputServesBothPasses() {
    InputStream originalStdin = System.in;
    System.setIn(new ByteArrayInputStream(STORY.getBytes(UTF_8)));
    try {
      CommandResult call = runSensum("summarize", "-", "--method", "social", "--bookmarks", export);
      assertThat(call.out()).isEqualTo("The tram line closes in May.\nBuses replace the tram.\n");
      assertThat(call.err()).contains("warning: no bookmark of 2 matched", "no bookmarks, so");
      assertThat(call.status()).isEqualTo(Main.EXIT_SUCCESS);
    } finally {
      System.setIn(originalStdin);
    }
  }

  @Test
  void includePrivateAppliesToSummarizeAndClusters() {
    fetch();
    assertThat(
            runSensum(
                    "summarize",
                    pages,
                    "--method",
                    "social",
                    "--include-private",
                    "--bookmarks",
                    export)
                .err())
        .contains("1 of 3 bookmarks matched");
    assertThat(runSensum("bookmarks", "clusters", export, "--include-private").out())
        .contains("worries", "http://127.0.0.1:")
        .doesNotContain("https:");
  }

  @Test
  void fetchNamesAnInvalidOptionAndItsValue() {
    assertThat(runSensum("bookmarks", "fetch", export, "--output", pages, "--delay=-1").err())
        .contains("--delay must be in [0, 86400], got -1.0");
  }

  @Test
  void clustersShowsContextsAndCommunitiesWithTheirTags() throws IOException {
    Path table =
        Files.writeString(
            directory.resolve("t.csv"),
            "user,document,tag\nann,tram,Rails\nbo,tram,rails\nbo,tram,.me\n");
    assertThat(runSensum("bookmarks", "clusters", table).out())
        .isEqualTo(
            """
            2 users, 1 document, 1 tag
            1 document context, 1 community, 1 tag cluster; converged in iteration 1

            Document context 0: 1 document
              tags: rails (2)
              tram (2 readers)

            Community 0: 2 users
              tags: rails (2)
              ann (1 bookmark)
              bo (1 bookmark)
            """);
  }
}
