package org.sensum.io.read.transcript;

import static org.sensum.io.read.transcript.Utterance.TIME;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jsoup.parser.Parser;
import org.sensum.core.SensumException;
import org.sensum.core.task.Document;
import org.sensum.core.task.Task;
import org.sensum.core.text.Whitespace;
import org.sensum.io.read.DocumentParser;
import org.sensum.io.read.InputFormat;
import org.sensum.io.read.InputSource;
import org.sensum.io.read.Limits;
import org.sensum.io.read.PendingInput;

/** Parses WebVTT, SubRip (SRT) and SubViewer (SBV) captions. */
@InputFormat(
    extensions = {"vtt", "srt", "sbv"},
    signature = "\\s*+(?:WEBVTT\\s|\\d++\\s++" + TIME + "\\h*+-->)")
public final class CaptionParser implements DocumentParser {
  private static final Pattern TIMING =
      Pattern.compile("(" + TIME + ")(?:\\h*+-{1,2}>\\h*+" + TIME + "(?:\\h.*)?|," + TIME + ")");
  private static final Pattern METADATA_BLOCK = Pattern.compile("NOTE(?:\\h.*)?|STYLE|REGION");

  /** A change of speaker: a voice tag, chevrons, or a dialogue dash at the start of a line. */
  private static final Pattern TURN =
      Pattern.compile(
          "(?m)<v(?:\\.[^\\s<>]*+)?\\s([^<>]*+)>|^(?:>>++|(?:&gt;){2,3}|-(?![\\d-])(?!\\h*+\\p{Ll}))\\h*+");

  private static final Pattern MARKUP =
      Pattern.compile(
          "(?i)<rt>[^<]*+|</?(?:[biucv]|font|lang|ruby|rt|span)(?:[.\\s][^<>]*+)?>|<\\d[\\d:.]++>|\\{\\\\[^{}]*+}");

  /** The overlap of rolling captions is at most a screen of text. */
  private static final int MAX_OVERLAP_WORDS = 100;

  @Override
  public Stream<PendingInput> parse(InputSource source) throws IOException {
    return source.deferText(text -> {
      Limits.checkTagCount(text);
      List<Utterance> cues = parseCues(text);
      if (cues.isEmpty() && !text.isBlank() && !text.strip().startsWith("WEBVTT")) {
        throw new SensumException(
            "invalid caption file: no line has a time range such as 00:00:01,000 --> 00:00:04,000");
      }
      List<Utterance> utterances =
          SpeakerLabels.extractSpeakers(cues.stream().flatMap(CaptionParser::splitTurns).toList());
      return Task.of(
          TranscriptBuilder.build(Document.of(source.id(), ""), removeRollingText(utterances)));
    });
  }

  /** Cues are found by their timing lines, because files have blank lines inside cues too. */
  private static List<Utterance> parseCues(String text) {
    List<String> lines = text.lines().map(String::strip).toList();
    List<Utterance> cues = new ArrayList<>();
    StringBuilder payload = new StringBuilder();
    int seconds = -1;
    boolean inMetadata = false;
    for (int i = 0; i < lines.size(); i++) {
      String line = lines.get(i);
      Matcher timing = TIMING.matcher(line);
      if (timing.matches()) {
        if (seconds >= 0) {
          cues.add(new Utterance(seconds, null, false, payload.toString()));
        }
        seconds = Utterance.parseSeconds(timing.group(1));
        payload.setLength(0);
        inMetadata = false;
        continue;
      }
      boolean startsBlock = i == 0 || lines.get(i - 1).isEmpty();
      boolean precedesTiming = i + 1 < lines.size() && TIMING.matcher(lines.get(i + 1)).matches();
      boolean isIndex = line.chars().allMatch(Character::isDigit);
      inMetadata = startsBlock ? METADATA_BLOCK.matcher(line).matches() : inMetadata;
      if (!inMetadata && !(precedesTiming && (startsBlock || isIndex)) && !line.isEmpty()) {
        payload.append(line).append('\n');
      }
    }
    if (seconds >= 0) {
      cues.add(new Utterance(seconds, null, false, payload.toString()));
    }
    return cues;
  }

  private static Stream<Utterance> splitTurns(Utterance cue) {
    List<Utterance> utterances = new ArrayList<>();
    Utterance current = cue;
    int begin = 0;
    for (Matcher turn = TURN.matcher(cue.text()); turn.find(); begin = turn.end()) {
      utterances.add(current.withText(removeMarkup(cue.text().substring(begin, turn.start()))));
      String speaker = turn.group(1) == null ? null : removeMarkup(turn.group(1));
      current = new Utterance(cue.seconds(), speaker, true, "");
    }
    utterances.add(current.withText(removeMarkup(cue.text().substring(begin))));
    return utterances.stream().filter(each -> !each.text().isEmpty());
  }

  private static String removeMarkup(String payload) {
    String text = MARKUP.matcher(payload).replaceAll("").replace("\\N", "\n");
    return Whitespace.normalizeWhitespace(Parser.unescapeEntities(text, true));
  }

  /** In rolling captions, most cues begin with the last words of the previous cue. */
  private static List<Utterance> removeRollingText(List<Utterance> utterances) {
    List<Utterance> trimmed = new ArrayList<>();
    List<String> previous = List.of();
    int rollingCount = 0;
    for (Utterance each : utterances) {
      List<String> words = List.of(each.text().split(" "));
      int overlap = Math.min(MAX_OVERLAP_WORDS, Math.min(previous.size(), words.size()));
      while (!words
          .subList(0, overlap)
          .equals(previous.subList(previous.size() - overlap, previous.size()))) {
        overlap--;
      }
      rollingCount += overlap > 1 ? 1 : 0;
      trimmed.add(each.withText(String.join(" ", words.subList(overlap, words.size()))));
      previous = words;
    }
    return rollingCount > 0.35 * utterances.size() ? trimmed : utterances;
  }
}
