package org.sensum.runner;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sensum.core.task.ChosenSentence;
import org.sensum.core.task.Document;
import org.sensum.core.task.Limit;
import org.sensum.core.task.Result;
import org.sensum.core.task.Task;
import org.sensum.core.text.Whitespace;
import org.sensum.type.DeletableSpan;

class CompressionTest {
  private static final Summarizer FUSION = Summarizer.builder().compress(true).build();
  private static final Summarizer QUICK =
      Summarizer.builder().method(Method.QUICK).compress(true).build();
  private static final String STORY =
      """
      OSLO (Reuters) - The harbour 🚢 reopened to ferries on Monday after a winter storm. \
      The storm destroyed 90 metres (295 feet) of the north pier in January. \
      The repairs to the pier (a steel structure from the last century) cost four million euros. \
      Ferries now leave the harbour every hour.\
      """;

  @AfterAll
  static void closeSummarizers() {
    FUSION.close();
    QUICK.close();
  }

  /** Each expected span is written between ⟦ and ⟧. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "The old ferry⟦, which was built in Kiel,⟧ carries two hundred passengers.",
        "Ingrid Berg⟦, a retired pilot,⟧ won the election on Monday.",
        "The city sold the old ferry⟦, which was built in Kiel⟧, officials said.",
        "The storm destroyed the north pier⟦, leaving two villages isolated⟧.",
        "The city sold the old ferry⟦, which sank on June 4, 2001⟧.",
        "The old ferry⟦, which was built in Mobile, Alabama,⟧ carries two hundred passengers.",
        "The crew sailed to the town of Kiel, where the ferry docked, and they were arrested there.",
        "Seven people were killed when the ferry sank, while three others died later.",
        "Seven people were killed when the ferry sank, with two others dying in hospital.",
        "The captain, who maintains his innocence, was arrested on Monday.",
        "The owners know that the longer the voyage lasts, the higher the fare.",
        "The city bought several vessels⟦, including a dredger⟧.",
        "The crossing costs 40 euros, including the harbour tax.",
        "Bergen is the second-largest city in Norway, including the population of its suburbs.",
        "His supporters are beginning to feel that the longer the strike, the better the polls.",
        "The search visits at most 2n nodes, where n is the number of ports.",
        "The ferry that was built in Kiel carries two hundred passengers.",
        "The old ferry, which was never inspected, carries two hundred passengers.",
        "The old ferry, which may be unsafe, carries two hundred passengers.",
        "The old ferry, which the mayor says is safe, carries two hundred passengers.",
        "The old ferry is safe for passengers, said Ingrid Berg, a retired pilot.",
        "The city bought a ferry, a tug, a dredger and a crane.",
        "Once all passengers leave the ferry, the ship's crew will sail back, officials said.",
        "We share data on your trips, including what you buy on board, with our partners.",
        "The city bought a ferry built in the U.S., which has the largest shipyards.",
        "Bergen, Norway, has the busiest harbour on the coast."
      })
  void marksSpansFromParse(String expected) {
    String sentence = expected.replaceAll("[⟦⟧]", "");
    String marked =
        FUSION.process(
            createTask(sentence),
            jcas -> {
              StringBuilder text = new StringBuilder(sentence);
              for (DeletableSpan span : jcas.select(DeletableSpan.class).asList().reversed()) {
                text.insert(span.getEnd(), '⟧').insert(span.getBegin(), '⟦');
              }
              return text.toString();
            });
    assertThat(marked).isEqualTo(expected);
  }

  @Test
  void isOffByDefault() {
    try (Summarizer summarizer = Summarizer.builder().method(Method.QUICK).build()) {
      assertThat(summarizer.summarize(STORY).sentences())
          .hasSize(4)
          .allMatch(sentence -> sentence.kept().isEmpty() && STORY.contains(sentence.text()));
    }
  }

  @Test
  void limitCountsKeptWords() {
    String text = STORY.substring(0, STORY.indexOf(" The repairs"));
    assertThat(QUICK.summarize(createTask(text).withLimit(Limit.words(23))).text())
        .isEqualTo(
            """
            The harbour 🚢 reopened to ferries on Monday after a winter storm.
            The storm destroyed 90 metres of the north pier in January.\
            """);
  }

  @Test
  void selectsSentenceThatFitsOnlyAfterDeletion() {
    String lead =
        "The old ferry, which was built in Kiel for the Baltic trade, sank in the harbour on Monday.";
    String expected = "The old ferry sank in the harbour on Monday.";
    for (String text : List.of(lead, lead + " Gulls circled above the grey water all day.")) {
      Result result = FUSION.summarize(createTask(text).withLimit(Limit.words(10)));
      assertThat(result.text()).isEqualTo(expected);
      assertThat(result.notices()).isEmpty();
    }
    assertThat(FUSION.summarize(createTask(lead).withLimit(Limit.words(8))).notices())
        .containsExactly("no sentence fits in 8 words");
    String dated = STORY.substring(0, STORY.indexOf(" The storm"));
    assertThat(QUICK.summarize(createTask(dated).withLimit(Limit.words(12))).text())
        .isEqualTo("The harbour 🚢 reopened to ferries on Monday after a winter storm.");
  }

  @Test
  void keepsContentThatFits() {
    assertThat(QUICK.summarize(STORY).text().replace('\n', ' '))
        .isEqualTo(STORY.substring("OSLO (Reuters) - ".length()));
  }

  @Test
  void keptSpansReproduceTextWithinEveryLimit() {
    int[] codePoints = STORY.codePoints().toArray();
    for (int wordLimit = 12; wordLimit <= 52; wordLimit++) {
      Result result = QUICK.summarize(createTask(STORY).withLimit(Limit.words(wordLimit)));
      assertThat(result.words()).isBetween(1, wordLimit);
      Limit characters = new Limit(Limit.Unit.CHARACTERS, 5 * wordLimit);
      assertThat(QUICK.summarize(createTask(STORY).withLimit(characters)).text().codePoints())
          .hasSizeBetween(1, 5 * wordLimit);
      for (ChosenSentence sentence : result.sentences()) {
        StringBuilder byCodeUnits = new StringBuilder();
        sentence.kept().forEach(span -> byCodeUnits.append(STORY, span.begin(), span.end()));
        String byCodePoints =
            sentence.kept().stream()
                .map(span ->
                    new String(
                        codePoints,
                        span.codePointBegin(),
                        span.codePointEnd() - span.codePointBegin()))
                .collect(joining());
        assertThat(byCodeUnits).hasToString(byCodePoints);
        assertThat(sentence.text())
            .isEqualTo(
                sentence.kept().isEmpty()
                    ? STORY.substring(sentence.begin(), sentence.end())
                    : Whitespace.normalizeWhitespace(byCodePoints));
      }
    }
  }

  @Test
  void keepsAcronymThatSummaryUses() {
    String text =
        "The Coastal Safety Board (CSB) closed the north pier on Monday. "
            + "Inspectors from the CSB found cracks in twelve pillars.";
    for (Limit limit : List.of(Limit.words(19), Limit.sentences(2))) {
      String summary = QUICK.summarize(createTask(text).withLimit(limit)).text();
      assertThat(summary.contains("the CSB") ? summary : "(CSB)").contains("(CSB)");
    }
  }

  @Test
  void keepsAnswerWhole() {
    Task task =
        createTask(STORY)
            .withQuery("How much did the repairs to the pier cost?")
            .withLimit(Limit.sentences(1));
    assertThat(QUICK.summarize(task).text()).contains("(a steel structure from the last century)");
  }

  @Test
  void keepsChangedSentenceWhole() {
    Task task =
        createTask(STORY.replace("295", "395"))
            .withBackground(List.of(Document.of("old", STORY)))
            .withLimit(Limit.sentences(1));
    assertThat(QUICK.summarize(task).text())
        .isEqualTo("The storm destroyed 90 metres (395 feet) of the north pier in January.");
  }

  @Test
  void deletesOnlyCitationMarkersInOtherLanguages() {
    Result result =
        QUICK.summarize(
            createTask("Die Fähre fährt jeden Tag (nicht im Winter) nach Kiel.[3]")
                .withLanguage("de"));
    assertThat(result.text()).isEqualTo("Die Fähre fährt jeden Tag (nicht im Winter) nach Kiel.");
    assertThat(result.notices())
        .containsExactly("the language is German, so compress deletes only citation markers");
  }

  private static Task createTask(String text) {
    return Task.of(Document.of("text", text)).withLanguage("en");
  }
}
