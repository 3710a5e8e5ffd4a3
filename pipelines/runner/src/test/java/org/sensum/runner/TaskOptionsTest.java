package org.sensum.runner;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.sensum.core.Deadline;
import org.sensum.core.task.ChosenSentence;
import org.sensum.core.task.Document;
import org.sensum.core.task.Failure;
import org.sensum.core.task.Input;
import org.sensum.core.task.Limit;
import org.sensum.core.task.Result;
import org.sensum.core.task.Task;
import org.sensum.engines.cas.Results;
import org.sensum.io.read.ReadOptions;
import org.sensum.io.read.json.JsonLinesParser;
import org.sensum.io.read.json.TaskJsonWriter;

/** A task's own method and limit, limits in characters, and offsets in code points. */
class TaskOptionsTest {
  private static final Task TASK =
      Task.of(
          Document.of(
              "a",
              "The 🚲 lane closed on Monday. A ferry   now carries commuters across the river."
                  + " The council will pay for the repairs. Shops near the quay lost trade. The mayor expects the lane to open in May."));

  @AutoClose
  private static final Summarizer LEAD = Summarizer.builder().method(Method.LEAD).build();

  @Test
  void charactersAreCodePointsWithOneSeparator() {
    // The first two sentences have 28 and 47 code points.
    assertThat(LEAD.summarize(TASK.withLimit(Limit.characters(76))).text())
        .isEqualTo(
            "The 🚲 lane closed on Monday.\nA ferry now carries commuters across the river.");
    assertThat(LEAD.summarize(TASK.withLimit(Limit.characters(75))).text()).doesNotContain("ferry");
    assertThat(LEAD.summarize(TASK.withLimit(Limit.characters(28))).sentences()).hasSize(1);
    assertThat(LEAD.summarize(TASK.withLimit(Limit.characters(27))).notices())
        .containsExactly("no sentence fits in 27 characters");
    assertThat(LEAD.summarize(TASK.withLimit(Limit.characters(Integer.MAX_VALUE))).sentences())
        .hasSize(5);
  }

  @ParameterizedTest
  @EnumSource(Method.class)
  void taskSelectsAnyMethodAndStaysWithinItsCharacterLimit(Method method) {
    Random random = new Random(1);
    for (int i = 0; i < 8; i++) {
      int limit = 50 + random.nextInt(150);
      Task task = TASK.withQuery(i % 2 == 0 ? null : "Who will pay for the repairs?");
      Result result =
          LEAD.summarize(task.withMethod(method.label()).withLimit(Limit.characters(limit)));
      assertThat(result.method()).isEqualTo(method.label());
      assertThat(result.text().codePoints().count()).isBetween(1L, (long) limit);
    }
    assertThat(
            Parameters.of(Descriptors.readByName(method.descriptorName()))
                .isDeclared("", "characters"))
        .isTrue();
  }

  @Test
  void taskOptionsGiveTheResultOfBuilderOptions() {
    try (Summarizer quick =
        Summarizer.builder()
            .method(Method.QUICK)
            .limit(Limit.characters(90))
            .set("ShortList.tagWeight", 0.5)
            .build()) {
      assertThat(LEAD.summarize(TASK.withMethod("quick").withLimit(Limit.characters(90))))
          .isEqualTo(quick.summarize(TASK));
      assertThat(quick.summarize(TASK.withMethod("lead")))
          .isEqualTo(LEAD.summarize(TASK.withLimit(Limit.characters(90))));
    }
  }

  @Test
  void descriptorReportsThatItIgnoresTheMethod() {
    try (Pipeline pipeline = Pipeline.of(Descriptors.readByName(Method.LEAD.descriptorName()))) {
      assertThat(pipeline.process(TASK.withMethod("quick"), Results::read).notices())
          .singleElement()
          .asString()
          .contains("method 'quick' is ignored");
    }
  }

  @Test
  void codePointOffsetsSelectTheSameSpanAsUtf16Offsets() {
    List<String> pieces =
        List.of(
            "🚲",
            "𠀀",
            "é",
            "\u001b[1m",
            "\u001b]8;;https://example.org/🚲\u001b\\",
            "\ud83d",
            "lane");
    Random random = new Random(2);
    for (int trial = 0; trial < 30; trial++) {
      StringBuilder builder = new StringBuilder();
      for (int i = 0; i < 5; i++) {
        builder.append(
            "%sThe %s road is open.%s "
                .formatted(random.ints(3, 0, pieces.size()).mapToObj(pieces::get).toArray()));
      }
      String text = builder.toString();
      Result result =
          LEAD.summarize(
              Task.of("t", List.of(Document.of("a", text), Document.of("b", text + "It is.")))
                  .withLanguage("en"));
      assertThat(result.sentences()).isNotEmpty();
      for (ChosenSentence sentence : result.sentences()) {
        assertThat(sentence.codePointBegin())
            .isEqualTo((text + "It is.").codePointCount(0, sentence.begin()));
        assertThat(sentence.codePointEnd())
            .isEqualTo((text + "It is.").codePointCount(0, sentence.end()));
      }
    }
  }

  @Test
  void jsonRoundTripKeepsMethodAndLimit() {
    for (Limit limit : List.of(Limit.words(10), Limit.ratio(0.25), Limit.characters(500))) {
      Task task = TASK.withMethod("quick").withLimit(limit).withLanguage("en");
      assertThat(parseLine(TaskJsonWriter.toJsonLine(task))).isEqualTo(task);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "50|must be an object", "{\"word\": 5}|got {word=5}", "{\"words\": 1.5}|got '1.5'",
        "{\"words\": 5, \"ratio\": 1}|exactly one of", "{\"ratio\": 2}|at most 1, got 2.0",
            "{\"words\": [1]}|an array"
      })
  void invalidLimitFailsItsTask(String limit, String message) {
    assertThat(((Failure) parseLine("{\"text\": \"It rains.\", \"limit\": " + limit + "}")).error())
        .contains(message);
  }

  @Test
  void topLevelWordCountIsNoLimit() {
    Task task = (Task) parseLine("{\"text\": \"It rains.\", \"words\": 1}");
    assertThat(task.limit()).isNull();
    assertThat(task.notices()).singleElement().asString().endsWith("\"limit\": {\"words\": 1}");
  }

  @Test
  void expiredDeadlineStopsThePipeline() {
    Deadline deadline = Deadline.after(Duration.ofMillis(50));
    assertThatThrownBy(() ->
            deadline.run(() -> {
              while (!deadline.isExpired()) {
                Thread.onSpinWait();
              }
              return LEAD.summarize(TASK);
            }))
        .hasMessage("timed out after 50 ms");
    assertThat(LEAD.summarize(TASK).sentences()).hasSize(5);
  }

  private static Input parseLine(String json) {
    return JsonLinesParser.readLine(json.getBytes(UTF_8), "tasks", 1, ReadOptions.DEFAULT);
  }
}
