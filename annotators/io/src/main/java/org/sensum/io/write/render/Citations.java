package org.sensum.io.write.render;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.uima.jcas.JCas;
import org.jspecify.annotations.Nullable;
import org.sensum.core.task.ChosenSentence;
import org.sensum.core.text.Whitespace;
import org.sensum.engines.cas.Source;
import org.sensum.type.TopicStatement;

/**
 * The display names of a task and its documents, shared by all formats.
 *
 * @param title the title of the only document; the number of documents if the task ID names only
 *     some of them; or else the task ID
 * @param sources the documents that were summarized, without the background
 * @param query the topic statement
 */
public record Citations(String title, List<Source> sources, Optional<String> query) {
  private static final Pattern TIME = Pattern.compile("^(\\d++):(\\d\\d):(\\d\\d)$");
  private static final Pattern HTTP_URL = Pattern.compile("(?i)https?://[^\\s\\p{Cc}\\p{Cf}]+");

  /**
   * Reads the names from a CAS.
   *
   * @param jcas a task
   * @return its citations
   */
  public static Citations of(JCas jcas) {
    List<Source> sources = Source.readAll(jcas).stream().filter(source -> !source.seen()).toList();
    String id = Whitespace.normalizeWhitespace(Source.readTaskId(jcas));
    return new Citations(
        sources.size() == 1 ? getTitle(sources.getFirst()).orElse(id) : formatTitle(id, sources),
        sources,
        jcas.select(TopicStatement.class)
            .findFirst()
            .map(topic -> Whitespace.normalizeWhitespace(topic.getCoveredText())));
  }

  /** Under {@code --together}, {@code taskId} is the first of the files and directories. */
  private static String formatTitle(String taskId, List<Source> sources) {
    Pattern firstInput = Pattern.compile(Pattern.quote(taskId) + "(?:(?<=[/\\\\])|[/\\\\#:]|$)");
    long matchCount =
        sources.stream()
            .filter(source ->
                firstInput.matcher(Whitespace.normalizeWhitespace(source.id())).lookingAt())
            .count();
    if (matchCount == 0 || matchCount == sources.size()) {
      return taskId;
    }
    String directory = findCommonDirectory(sources);
    return sources.size() + " documents" + (directory.isEmpty() ? "" : " in " + directory);
  }

  /**
   * Finds the directory that contains all documents, so that citations can omit it.
   *
   * @param sources the documents
   * @return a prefix of their normalized IDs that ends in a slash; empty if there is none
   */
  public static String findCommonDirectory(List<Source> sources) {
    List<String> directories =
        sources.stream()
            .map(source -> Whitespace.normalizeWhitespace(source.id()))
            .map(id -> id.substring(0, id.lastIndexOf('/', id.length() - 2) + 1))
            .toList();
    return directories.stream()
        .min(Comparator.comparingInt(String::length))
        .filter(
            shortest -> directories.stream().allMatch(directory -> directory.startsWith(shortest)))
        .orElse("");
  }

  /**
   * Returns the name under which a document is displayed.
   *
   * @param source the document
   * @return its title, or else its ID, on one line
   */
  public static String getName(Source source) {
    return getTitle(source).orElseGet(() -> Whitespace.normalizeWhitespace(source.id()));
  }

  /**
   * Returns a document's title.
   *
   * @param source the document
   * @return the title on one line, unless it is blank
   */
  public static Optional<String> getTitle(Source source) {
    return Optional.ofNullable(source.title())
        .map(Whitespace::normalizeWhitespace)
        .filter(title -> !title.isEmpty());
  }

  /**
   * Returns a document's URL if it is safe to link.
   *
   * @param source the document
   * @return an http or https URL without control characters
   */
  public static Optional<String> getLink(Source source) {
    return Optional.ofNullable(source.url()).map(String::strip).filter(HTTP_URL.asMatchPredicate());
  }

  /**
   * Formats the source of a sentence.
   *
   * @param sentence the sentence
   * @return its document ID, and its page, speaker and time if it has them
   */
  public static String formatLocation(ChosenSentence sentence) {
    return joinParts(
        sentence.document(),
        sentence.page() == null ? null : formatPage(sentence.page(), sentence.pageLabel()),
        formatCue(sentence.speaker(), sentence.time()));
  }

  /**
   * Formats a page.
   *
   * @param number counted from 1
   * @param label the page's label, if it has one
   * @return "p." with the label, or else the number
   */
  public static String formatPage(int number, @Nullable String label) {
    return "p. " + (label == null ? String.valueOf(number) : Whitespace.normalizeWhitespace(label));
  }

  /**
   * Formats a position in a transcript.
   *
   * @param speaker the speaker, if known
   * @param time the time, if known
   * @return the known parts on one line, such as "Ann Lee, 12m05s"; empty if there are none
   */
  public static String formatCue(@Nullable String speaker, @Nullable String time) {
    // With units, a time cannot be read as a time of day.
    return joinParts(
        speaker,
        time == null
            ? null
            : TIME.matcher(time)
                .replaceFirst("$1h$2m$3s")
                .replaceFirst("^(?:00h)?0?(?=\\d+[hm])", ""));
  }

  private static String joinParts(@Nullable String... parts) {
    return Stream.of(parts)
        .filter(Objects::nonNull)
        .map(Whitespace::normalizeWhitespace)
        .filter(part -> !part.isEmpty())
        .collect(Collectors.joining(", "));
  }
}
