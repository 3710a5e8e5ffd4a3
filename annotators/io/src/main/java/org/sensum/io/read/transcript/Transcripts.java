package org.sensum.io.read.transcript;

import static java.util.stream.Collectors.joining;
import static org.sensum.io.read.transcript.SpeakerLabels.NAME;
import static org.sensum.io.read.transcript.Utterance.TIME;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.sensum.core.task.Document;

/** Recognizes the transcripts that meeting and transcription tools export as text or Word files. */
public final class Transcripts {
  private static final int MAX_PREAMBLE_LINES = 60;

  /** Later than this, M:S is more likely the hour and minute of an agenda or a log. */
  private static final int MAX_START_SECONDS = 300;

  private static final String STAMP =
      "[\\[(]?(?<time>" + TIME + ")(?:\\h*+(?:-->|[-–])\\h*+" + TIME + ")?[\\])]?";
  private static final String SPEAKER = "(?<speaker>" + NAME + ")";
  private static final Pattern ANY_TIME = Pattern.compile("\\d:\\d");

  /** The forms of the line that begins an utterance. The text follows the match. */
  private static final List<Pattern> HEADERS =
      List.of(
          // Teams, Otter, Rev: "Ann Lee  0:03", "Ann Lee (00:03): Text"
          Pattern.compile(
              "(?!\\S++ "
                  + TIME
                  + " \\p{Ll})"
                  + SPEAKER
                  + "(?::|\\h\\|)?\\h++"
                  + STAMP
                  + ":?(?:$|\\h++)"),
          // Any display name, if the line has nothing else. Zoom: "[ann lee] 10:02:15"
          Pattern.compile("\\[?(?<speaker>[^\\[\\]]{1,60}?)(?:]\\h++|\\h{2,}+|\\t)" + STAMP + "$"),
          // Fathom, Word: "0:03 - Ann Lee"
          Pattern.compile(STAMP + "\\h++(?:[-–]\\h++)?" + SPEAKER + "(?<![.])$"),
          // Google Meet, YouTube, Whisper: "0:03", "[00:00:03] Ann Lee: Text"
          Pattern.compile(STAMP + "(?<speaker>)(?:$|\\h++(?:[-–]\\h++)?)"));

  private static final Pattern TOOL_MESSAGE =
      Pattern.compile(
          "(?:.{1,60} )?(?:started|stopped) transcription|Transcribed by \\S++|.{1,60} (?:joined|left) the meeting");

  private static final Pattern NAME_LINE = Pattern.compile(NAME + "(?<![.])");
  private static final Set<String> LOG_LEVELS =
      Set.of("TRACE", "DEBUG", "INFO", "WARN", "WARNING", "ERROR", "FATAL");

  /**
   * A header and the lines of text up to the next.
   *
   * @param speaker empty if the header names none
   * @param inline whether the text begins on the header's line
   */
  private record Segment(String time, String speaker, boolean inline, List<String> lines) {
    int getSeconds() {
      return Utterance.parseSeconds(time);
    }
  }

  private Transcripts() {}

  /**
   * Moves the speakers and times of a transcript from its text to its cues.
   *
   * @param document any document
   * @return the transcript, or {@code document} if it is none
   */
  public static Document recognize(Document document) {
    if (document.text().lines().limit(MAX_PREAMBLE_LINES).noneMatch(ANY_TIME.asPredicate())) {
      return document;
    }
    List<String> lines = document.text().lines().map(String::strip).toList();
    int begin = 0;
    List<Segment> best = List.of();
    for (Pattern form : HEADERS) {
      int first =
          IntStream.range(0, Math.min(lines.size(), MAX_PREAMBLE_LINES))
              .filter(i -> form.matcher(lines.get(i)).lookingAt())
              .findFirst()
              .orElse(lines.size());
      List<Segment> segments = splitSegments(lines.subList(first, lines.size()), form);
      if (segments.size() > best.size() && isTranscript(segments)) {
        best = segments;
        begin = first;
      }
    }
    String preamble =
        lines.stream()
            .limit(begin)
            .filter(TOOL_MESSAGE.asMatchPredicate().negate())
            .collect(joining("\n"))
            .strip();
    if (best.isEmpty() || preamble.length() > 0.8 * document.text().length()) {
      return document;
    }
    return TranscriptBuilder.build(
        new Document(document.id(), document.title(), document.date(), document.url(), preamble),
        toUtterances(best));
  }

  /** The first of {@code lines} matches {@code form}. */
  private static List<Segment> splitSegments(List<String> lines, Pattern form) {
    List<Segment> segments = new ArrayList<>();
    for (String line : lines) {
      Matcher header = form.matcher(line);
      String text = line;
      if (header.lookingAt()) {
        text = line.substring(header.end());
        segments.add(
            new Segment(
                header.group("time"), header.group("speaker"), !text.isEmpty(), new ArrayList<>()));
      }
      if (!text.isEmpty() && !TOOL_MESSAGE.matcher(text).matches()) {
        segments.getLast().lines().add(text);
      }
    }
    return segments;
  }

  private static List<Utterance> toUtterances(List<Segment> segments) {
    // Older Teams exports have the name on the line after the time.
    boolean namesFollow =
        segments.stream()
            .allMatch(each ->
                each.speaker().isEmpty()
                    && each.lines().size() > 1
                    && NAME_LINE.matcher(each.lines().getFirst()).matches());
    List<Utterance> utterances = new ArrayList<>();
    for (Segment each : segments) {
      String speaker = namesFollow ? each.lines().getFirst() : each.speaker();
      for (String line : each.lines().subList(namesFollow ? 1 : 0, each.lines().size())) {
        utterances.add(
            new Utterance(each.getSeconds(), speaker.isEmpty() ? null : speaker, false, line));
      }
    }
    return SpeakerLabels.extractSpeakers(utterances);
  }

  /** Rejects the other texts that have times: agendas, logs and lists of chapters. */
  private static boolean isTranscript(List<Segment> segments) {
    int count = segments.size();
    if (count < 2
        || segments.stream().filter(each -> each.lines().isEmpty()).count() > count / 5
        || IntStream.range(1, count)
                .filter(i -> segments.get(i).getSeconds() < segments.get(i - 1).getSeconds())
                .count()
            > count / 10) {
      return false;
    }
    Segment first = segments.getFirst();
    List<Utterance> utterances = toUtterances(segments);
    if (hasDialogue(utterances)) {
      return first.getSeconds() < MAX_START_SECONDS || first.time().matches("\\d+:\\d+:.*");
    }
    // A list of chapters has a title after each time, and then the prose of the document.
    return first.getSeconds() < 60 && (!first.inline() || utterances.size() <= 1.1 * count);
  }

  /** Tests whether there are several speakers, one of whom speaks at several times. */
  private static boolean hasDialogue(List<Utterance> utterances) {
    List<Utterance> named =
        utterances.stream()
            .filter(each -> each.speaker() != null && !LOG_LEVELS.contains(each.speaker()))
            .map(each -> each.withText(""))
            .distinct()
            .toList();
    long speakerCount = named.stream().map(Utterance::speaker).distinct().count();
    return speakerCount > 1 && speakerCount < named.size();
  }
}
