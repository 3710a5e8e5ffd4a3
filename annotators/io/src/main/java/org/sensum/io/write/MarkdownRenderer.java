package org.sensum.io.write;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Pattern;
import org.apache.uima.jcas.JCas;
import org.sensum.core.task.ChosenSentence;
import org.sensum.core.task.Failure;
import org.sensum.core.task.Result;
import org.sensum.core.text.Whitespace;
import org.sensum.engines.cas.Source;
import org.sensum.io.directory.TaskOutputMetadata;
import org.sensum.io.write.render.Citations;
import org.sensum.io.write.render.Renderer;

/** A heading, and a list of the sentences, each with its source. */
final class MarkdownRenderer implements Renderer {
  /** Inline markup characters, including GitHub's tables, strike-through and formulas. */
  private static final Pattern INLINE_MARKUP = Pattern.compile("[\\\\`*_\\[\\]<>&#|~$]");

  /** The position before a character that would start a list or a thematic break. */
  private static final Pattern BLOCK_MARKUP = Pattern.compile("^(\\d+(?=[.)]( |$))|(?=[-+=]))");

  private static final Pattern LINK_MARKUP = Pattern.compile("[\\\\<>()&]");

  @Override
  public String renderBody(Result result, JCas jcas) {
    Citations citations = Citations.of(jcas);
    Map<String, Source> sources = new LinkedHashMap<>();
    citations.sources().forEach(source -> sources.putIfAbsent(source.id(), source));
    StringBuilder page = new StringBuilder("## " + escape(citations.title()) + "\n");
    citations.query().ifPresent(query -> page.append("\nQuery: " + escape(query) + "\n"));
    result.notices().forEach(notice -> page.append("\n> Note: " + escape(notice) + "\n"));
    page.append(result.sentences().isEmpty() ? "" : "\n");
    for (ChosenSentence sentence : result.sentences()) {
      String location = escape(Citations.formatLocation(sentence));
      Source source = sources.get(sentence.document());
      String citation = source == null ? location : formatCitation(location, source);
      page.append("- " + escape(sentence.text()) + " (" + citation + ")\n");
    }
    return page.toString();
  }

  @Override
  public String renderBody(Failure failure) {
    return "## " + escape(failure.id()) + "\n\n> Failed: " + escape(failure.error()) + "\n";
  }

  @Override
  public String renderSeparator(TaskOutputMetadata metadata, int number) {
    return number == 1 ? "" : "\n";
  }

  private static String formatCitation(String location, Source source) {
    String linked =
        Citations.getLink(source)
            .map(url -> "[" + location + "](" + LINK_MARKUP.matcher(url).replaceAll("\\\\$0") + ")")
            .orElse(location);
    return source.date() == null ? linked : linked + ", " + escape(source.date());
  }

  private static String escape(String text) {
    String inline =
        INLINE_MARKUP.matcher(Whitespace.normalizeWhitespace(text)).replaceAll("\\\\$0");
    return BLOCK_MARKUP.matcher(inline).replaceFirst("$1\\\\");
  }
}
