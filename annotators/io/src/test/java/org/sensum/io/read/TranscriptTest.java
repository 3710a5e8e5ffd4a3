package org.sensum.io.read;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sensum.core.task.Cue;
import org.sensum.core.task.Document;
import org.sensum.core.task.Task;
import org.sensum.io.read.json.TaskJsonWriter;

class TranscriptTest extends AbstractReaderTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "WEBVTT\n\nNOTE a\ncomment\n\nid-1\n00:03.000 --> 00:05.000 line:0\n<v.loud Ann Lee>We <i>cannot</i></v>\n\n00:05.000 --> 00:09.000\n<v Ann Lee>take cards.\n\n01:10.000 --> 01:12.000\n<v Bo>Why not?",
        "1\r\n00:00:03,000 --> 00:00:05,000\r\nAnn Lee: We\r\ncannot\r\n\r\n2\r\n00:00:05,000 --> 00:00:09,000\r\n{\\an8}take cards.\r\n3\r\n00:01:10,000 --> 00:01:12,000\r\nBo: Why not?",
        "Ann Lee   0:03\nWe cannot\n\nAnn Lee   0:05\ntake cards.\n\nBo   1:10\nWhy not?\n\nTranscribed by https://otter.ai",
        "Ann Lee (00:03): We cannot\nAnn Lee (00:05): take cards.\nBo (01:10): Why not?",
        "[Ann Lee] 00:00:03\nWe cannot\n\n[Ann Lee] 00:00:05\ntake cards.\n\n[Bo] 00:01:10\nWhy not?",
        "[00:00:03] Ann Lee: We cannot\n[00:00:05] Ann Lee: take cards.\n[00:01:10] Bo: Why not?",
        "00:00:03\n\nAnn Lee: We cannot\n\n00:00:05\n\nAnn Lee: take cards.\n\n00:01:10\nBo: Why not?",
        "0:03 - Ann Lee\nWe cannot\n0:05 - Ann Lee\ntake cards.\n1:10 - Bo\nWhy not?",
        "0:0:3.0 --> 0:0:5.0\nAnn Lee\nWe cannot\n0:0:5.0 --> 0:0:9.0\nAnn Lee\ntake cards.\n0:1:10.0 --> 0:1:12.0\nBo\nWhy not?"
      })
  void readsSpeakersAndTimes(String content) throws IOException {
    Task task = readTask(writeFile("a.txt", content));
    Document document = task.documents().getFirst();
    assertThat(listParagraphs(document)).containsExactly("We cannot take cards.", "Why not?");
    assertThat(document.cues())
        .containsExactly(
            new Cue(0, "Ann Lee", "00:00:03"),
            new Cue(10, "Ann Lee", "00:00:05"),
            new Cue(23, "Bo", "00:01:10"));
    assertThat(readDocument(writeFile("a.jsonl", TaskJsonWriter.toJsonLine(task))))
        .isEqualTo(document);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Welcome 9:00\nThe chair opens the day.\n\nCoffee Break 10:30\nIt is served in the hall.",
        "John 3:16\nIt is the best known verse.\n\nJohn 3:17\nIt is less known.",
        "At 0:10 the alarm rang.\nAt 0:25 the engine came.",
        "10:15:01 INFO: The server started.\n10:15:02 WARN: The disk is full.\n10:15:09 INFO: It stopped.",
        "0:00 Intro\n0:45 The Bridge\n\nThe bridge was shut in May.\nIt opens in June."
      })
  void leavesOtherTextWithTimesUnchanged(String content) throws IOException {
    assertThat(readDocument(writeFile("a.txt", content)).text()).isEqualTo(content);
  }

  private Document readCaptions(String... payloads) throws IOException {
    StringBuilder file = new StringBuilder("WEBVTT\n");
    for (int i = 0; i < payloads.length; i++) {
      file.append("\n00:0%d.000 --> 00:0%d.000\n%s\n".formatted(i, i + 1, payloads[i]));
    }
    return readDocument(writeFile("a.vtt", file.toString()));
  }

  @Test
  void doesNotRepeatRollingCaptions() throws IOException {
    assertThat(
            readCaptions(
                    " \nso<00:00:00.500><c> we</c>",
                    "so we\n ",
                    "so we\ncannot take",
                    "cannot take\n ",
                    "cannot take\ncards today")
                .text())
        .isEqualTo("so we cannot take cards today");
    assertThat(readCaptions("No.", "No.", "It is very", "very late.").text())
        .isEqualTo("No. No. It is very very late.");
  }

  @Test
  void keepsTextThatResemblesMarkup() throws IOException {
    assertThat(
            readCaptions("[Music]", "Remember: 2 < 3 &amp; it is", "-5 degrees in", "2031", "too.")
                .text())
        .isEqualTo("Remember: 2 < 3 & it is -5 degrees in 2031 too.");
  }

  @Test
  void joinsInterruptedSentence() throws IOException {
    assertThat(
            listParagraphs(readCaptions("<v Ann>We cannot", "<v Bo>Right.", "<v Ann>take cards.")))
        .containsExactly("We cannot take cards.", "Right.");
  }
}
