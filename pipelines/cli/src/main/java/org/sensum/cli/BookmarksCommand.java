package org.sensum.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import org.sensum.core.SensumException;
import org.sensum.core.bookmarks.Bookmark;
import org.sensum.core.bookmarks.Bookmarks;
import org.sensum.io.bookmarks.importers.BookmarkFiles;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The commands that work on bookmarks alone. */
@Command(
    name = "bookmarks",
    description = "Show the communities in bookmarks, or save the bookmarked pages.",
    synopsisSubcommandLabel = "COMMAND",
    subcommands = {BookmarkClustersCommand.class, BookmarkFetchCommand.class},
    footer = {"%nExample:", "  sensum bookmarks clusters examples/bookmarks.csv"})
final class BookmarksCommand {
  /** The files that both commands read. */
  static final class Exports {
    @Parameters(
        paramLabel = "FILE",
        arity = "1..*",
        description =
            "Tables of user, document and tag; exports of bookmark tools; or directories.")
    private List<Path> files;

    @Option(names = "--include-private", description = BookmarkOptions.INCLUDE_PRIVATE_HELP)
    private boolean includePrivate;

    List<Bookmark> readBookmarks(PrintWriter err) {
      Bookmarks bookmarks = BookmarkFiles.read(files, includePrivate);
      bookmarks.getNotices().forEach(notice -> Main.printMessage(err, notice));
      if (bookmarks.getAll().isEmpty()) {
        throw new SensumException("no usable bookmarks in " + files);
      }
      return bookmarks.getAll();
    }
  }
}
