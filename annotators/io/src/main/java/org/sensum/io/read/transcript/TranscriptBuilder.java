package org.sensum.io.read.transcript;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.sensum.core.layout.PlainLayout;
import org.sensum.core.task.Block;
import org.sensum.core.task.Cue;
import org.sensum.core.task.Document;
import org.sensum.core.text.Punctuation;
import org.sensum.core.text.Whitespace;

/** Joins utterances into one paragraph for each turn of a speaker. */
final class TranscriptBuilder {
  /** A longer turn continues in a new paragraph at the next cue that begins a sentence. */
  private static final int PARAGRAPH_LENGTH = 600;

  private static final Pattern SOUND_DESCRIPTION = Pattern.compile("\\[[^\\[\\]]*+]|[♪♫ ]++");

  private final List<Turn> turns = new ArrayList<>();

  /** The offsets of {@code cues} are relative to {@code text}. */
  private record Turn(@Nullable String speaker, StringBuilder text, List<Cue> cues) {
    boolean endsSentence() {
      int last = text.length() - 1;
      while (last > 0 && Punctuation.isCloser(text.charAt(last))) {
        last--;
      }
      return Punctuation.isTerminatorAt(text, last);
    }
  }

  private TranscriptBuilder() {}

  /** Returns the metadata of {@code preamble} and its text, followed by the speech. */
  static Document build(Document preamble, List<Utterance> utterances) {
    TranscriptBuilder builder = new TranscriptBuilder();
    boolean namesEach =
        utterances.stream().filter(each -> each.speaker() != null).count()
            > 0.7 * utterances.size();
    String speaker = null;
    for (Utterance each : utterances) {
      // Where nearly every cue has a name, a new sentence without one has an unknown speaker.
      if (each.speaker() != null
          || each.startsTurn()
          || (namesEach && (builder.turns.isEmpty() || builder.turns.getLast().endsSentence()))) {
        speaker = each.speaker() == null ? null : Whitespace.normalizeWhitespace(each.speaker());
      }
      String text = Whitespace.normalizeWhitespace(each.text());
      if (!text.isEmpty() && !SOUND_DESCRIPTION.matcher(text).matches()) {
        append(
            builder.findTurn(speaker, speaker == null && each.startsTurn(), text),
            each.seconds(),
            text);
      }
    }
    return builder.toDocument(preamble);
  }

  private Turn findTurn(@Nullable String speaker, boolean startsTurn, String text) {
    if (!turns.isEmpty() && !startsTurn) {
      Turn last = turns.getLast();
      if (Objects.equals(last.speaker(), speaker)) {
        if (last.text().length() < PARAGRAPH_LENGTH || !last.endsSentence()) {
          return last;
        }
      } else if (turns.size() > 1 && Character.isLowerCase(text.codePointAt(0))) {
        // The speaker finishes a sentence that another interrupted.
        Turn interrupted = turns.get(turns.size() - 2);
        if (speaker != null
            && speaker.equals(interrupted.speaker())
            && !interrupted.endsSentence()
            && last.endsSentence()) {
          return interrupted;
        }
      }
    }
    turns.add(new Turn(speaker, new StringBuilder(), new ArrayList<>()));
    return turns.getLast();
  }

  private static void append(Turn turn, int seconds, String text) {
    StringBuilder paragraph = turn.text();
    if (!paragraph.isEmpty()) {
      // Normalization removes a line break between characters of a script without spaces.
      String boundary = paragraph.charAt(paragraph.length() - 1) + "\n" + text.charAt(0);
      paragraph.append(Whitespace.normalizeWhitespace(boundary).length() == 2 ? "" : " ");
    }
    String time =
        String.format(
            Locale.ROOT, "%02d:%02d:%02d", seconds / 3600, seconds / 60 % 60, seconds % 60);
    turn.cues().add(new Cue(paragraph.length(), turn.speaker(), time));
    paragraph.append(text);
  }

  private Document toDocument(Document preamble) {
    StringBuilder text = new StringBuilder(preamble.text());
    List<Block> blocks = new ArrayList<>(PlainLayout.of(preamble.text(), false));
    List<Cue> cues = new ArrayList<>();
    for (Turn turn : turns) {
      int begin = text.append(text.isEmpty() ? "" : "\n\n").length();
      blocks.add(new Block(Block.Kind.PARAGRAPH, begin, text.append(turn.text()).length()));
      turn.cues().forEach(cue -> cues.add(new Cue(begin + cue.begin(), cue.speaker(), cue.time())));
    }
    return new Document(
            preamble.id(),
            preamble.title(),
            preamble.date(),
            preamble.url(),
            text.toString(),
            blocks,
            List.of())
        .withCues(cues);
  }
}
