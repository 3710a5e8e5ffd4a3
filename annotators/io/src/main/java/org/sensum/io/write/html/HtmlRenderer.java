package org.sensum.io.write.html;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.samskivert.mustache.Mustache;
import com.samskivert.mustache.Template;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.commons.io.IOUtils;
import org.apache.uima.jcas.JCas;
import org.sensum.core.task.Failure;
import org.sensum.core.task.Result;
import org.sensum.core.text.Whitespace;
import org.sensum.io.directory.Digests;
import org.sensum.io.directory.ManifestEntry;
import org.sensum.io.directory.TaskOutputMetadata;
import org.sensum.io.write.render.Renderer;

/** A self-contained page that shows a summary and the evidence for it. */
public final class HtmlRenderer implements Renderer {
  /** A lazy holder: templates are compiled on first use. */
  private static final class Templates {
    static final String STYLE = readResource("report.css");
    static final String SCRIPT = readResource("report.js");

    /** Defence in depth: the browser loads nothing but this style sheet and this script. */
    static final String POLICY =
        "default-src 'none'; base-uri 'none'; style-src '%s'; script-src '%s'"
            .formatted(Digests.computeCspHash(STYLE), Digests.computeCspHash(SCRIPT));

    static final Template OPENING = compileTemplate("opening");
    static final Template INDEX_LINK = compileTemplate("index-link");
    static final Template TASK = compileTemplate("task");
    static final Template FAILURE = compileTemplate("failure");
    static final Template CLOSING = compileTemplate("closing");
  }

  /** An item of the index. */
  record IndexItem(
      String link, String title, String id, String excerpt, String note, String error) {
    static IndexItem of(String link, TaskOutputMetadata metadata) {
      String id = Whitespace.normalizeWhitespace(metadata.id());
      return new IndexItem(
          link,
          metadata.title().isEmpty() ? "(no name)" : metadata.title(),
          id.equals(metadata.title()) ? "" : id,
          metadata.excerpt(),
          Whitespace.normalizeWhitespace(String.join("; ", metadata.notices())),
          Whitespace.normalizeWhitespace(Objects.requireNonNullElse(metadata.error(), "")));
    }
  }

  @Override
  public String renderBody(Result result, JCas jcas) {
    return Templates.TASK.execute(TaskPage.of(result, jcas));
  }

  @Override
  public String renderBody(Failure failure) {
    return Templates.FAILURE.execute(
        Map.of(
            "id",
            Whitespace.normalizeWhitespace(failure.id()),
            "error",
            Whitespace.normalizeWhitespace(failure.error())));
  }

  @Override
  public String renderHeader(TaskOutputMetadata first, boolean hasMultipleTasks) {
    String title = hasMultipleTasks ? "Summaries" : first.title();
    return Templates.OPENING.execute(
        Map.of("title", title, "style", Templates.STYLE, "policy", Templates.POLICY));
  }

  @Override
  public String renderSeparator(TaskOutputMetadata metadata, int number) {
    return Templates.INDEX_LINK.execute(Map.of("id", "task-" + number, "link", "#index"));
  }

  @Override
  public String renderIndexLink(String indexFileName) {
    return Templates.INDEX_LINK.execute(
        Map.of("id", "", "link", URLEncoder.encode(indexFileName, UTF_8)));
  }

  @Override
  public String renderFooter(List<TaskOutputMetadata> tasks) {
    List<IndexItem> entries = new ArrayList<>();
    tasks.forEach(metadata -> entries.add(IndexItem.of("#task-" + (entries.size() + 1), metadata)));
    return renderClosingTemplate(entries.size() > 1 ? entries : List.of());
  }

  @Override
  public String renderIndex(List<ManifestEntry> files) {
    List<IndexItem> entries =
        files.stream()
            .map(file -> IndexItem.of(URLEncoder.encode(file.fileName(), UTF_8), file.metadata()))
            .toList();
    return renderHeader(files.getFirst().metadata(), true) + renderClosingTemplate(entries);
  }

  @Override
  public boolean showsEverySentence() {
    return true;
  }

  @Override
  public boolean hasIndex() {
    return true;
  }

  private static String renderClosingTemplate(List<IndexItem> entries) {
    long failureCount = entries.stream().filter(entry -> !entry.error().isEmpty()).count();
    return Templates.CLOSING.execute(
        Map.of(
            "entries",
            entries,
            "count",
            entries.size(),
            "inputCount",
            DisplayFormats.formatCount(entries.size(), "input"),
            "failed",
            failureCount,
            "script",
            Templates.SCRIPT));
  }

  private static Template compileTemplate(String name) {
    return Mustache.compiler()
        .emptyStringIsFalse(true)
        .zeroIsFalse(true)
        .withLoader(partial -> new StringReader(readResource(partial + ".mustache").strip()))
        .compile(readResource(name + ".mustache"));
  }

  /** Browsers hash a script after normalizing CRLF to LF. */
  private static String readResource(String name) {
    try {
      return IOUtils.toString(HtmlRenderer.class.getResource(name), UTF_8).replace("\r\n", "\n");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
