package org.sensum.core.readability;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sensum.core.ngram.RankingInput.InputSentence;
import org.sensum.core.ngram.StemmedText;
import org.sensum.core.ngram.Texts;
import org.sensum.core.selection.Budget;
import org.sensum.core.selection.Candidate;
import org.sensum.core.selection.Coverage;
import org.sensum.core.selection.ScoredSentence;
import org.sensum.core.task.Limit;

class ContextAnalyzerTest {
  private static final String OPENING =
      "Storms closed every harbour along the northern coast today.";

  /** The last line has by far the highest score, and the first line the second highest. */
  private static List<Integer> selectSentences(
      int sentenceLimit,
      Map<Integer, Integer> leadIns,
      Map<Integer, ParseEvidence> parses,
      String... lines) {
    List<InputSentence> sentences = new ArrayList<>();
    for (String line : lines) {
      sentences.add(new InputSentence(line, 0, sentences.size(), null));
    }
    StemmedText text = new StemmedText(Texts.createInput(sentences));
    double[] scores = new double[lines.length];
    scores[0] = 1;
    scores[lines.length - 1] = 100;
    double[] zeros = new double[text.getNgramCount()];
    List<Candidate> finalists =
        new ContextAnalyzer(text, leadIns, parses)
            .addConstraints(
                IntStream.range(0, lines.length).mapToObj(i -> Candidate.of(text, i)).toList());
    return Coverage.selectSentences(
            text,
            finalists,
            new Coverage.Objective(zeros, zeros, scores),
            Budget.of(Limit.sentences(sentenceLimit), text.wordCounts))
        .stream()
        .map(ScoredSentence::sentence)
        .sorted()
        .toList();
  }

  private static List<Integer> selectSentences(int sentenceLimit, String... lines) {
    return selectSentences(sentenceLimit, Map.of(), Map.of(), lines);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Captain Ada Moss has sailed the route for twenty years. | Moss expects calmer seas by the end of next week.
          Captain Ada Moss has sailed the route for twenty years. | On Friday she expects calmer seas in the whole strait.
          Ferries need a permit from the Port Safety Board (PSB) in winter. | Inspectors of the PSB will visit on Friday morning.
          Rust and leaks are problems on most of the older ferries. | Engineers want to fix these problems before next summer.
          """)
  void selectsReferenceOnlyWithItsIntroduction(String introduction, String reference) {
    assertThat(selectSentences(2, OPENING, introduction, reference)).containsExactly(1, 2);
    assertThat(selectSentences(1, OPENING, introduction, reference)).containsExactly(0);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Ada Moss said that she expects calmer seas by Friday.",
        "After her last voyage, Ada Moss expects calmer seas in spring.",
        "Sailors expect calmer seas this week in the whole strait.",
        "Inspectors of the BBC will visit on Friday morning."
      })
  void selectsSelfContainedSentenceAlone(String sentence) {
    assertThat(selectSentences(1, OPENING, "Fares will rise by a tenth in early May.", sentence))
        .containsExactly(2);
  }

  @Test
  void parseRevealsDefiniteSubject() {
    String[] lines = {
      OPENING,
      "Islanders elected a committee to run their own ferry.",
      "The committee will publish a new timetable for all routes before the end of next summer."
    };
    Set<String> subject = Set.of("committee");
    ParseEvidence parse =
        new ParseEvidence(Set.of(), Set.of(), subject, subject, subject, Set.of(), false, false);

    assertThat(selectSentences(2, lines)).containsExactly(0, 2);
    assertThat(selectSentences(2, Map.of(), Map.of(2, parse), lines)).containsExactly(1, 2);
  }

  @Test
  void listItemNeverAppearsWithoutItsLeadIn() {
    String[] lines = {"Visitors must never:", "Take photographs of the laboratory equipment."};

    assertThat(selectSentences(2, Map.of(1, 0), Map.of(), lines)).containsExactly(0, 1);
    assertThat(selectSentences(1, Map.of(1, 0), Map.of(), lines)).doesNotContain(1);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "2. Revised Versions of the Harbour Rules.",
        "Who would have expected such a long storm in the middle of June?",
        "'We have never seen a winter like it, and we won't forget it.",
        "Please read these terms carefully before you board any ferry.",
        "Ada Moss in Ashby and Tom Reed in Leeds contributed to this report.",
        "Wave height is given by [equation] for every harbour on the coast.",
        "Wave height reached 9\uFFFD in every harbour on the coast."
      })
  void selectsUnsuitableSentenceOnlyAsLastResort(String sentence) {
    assertThat(selectSentences(1, OPENING, sentence)).containsExactly(0);
    assertThat(selectSentences(1, sentence)).containsExactly(0);
  }

  @Test
  void summaryOfLicenceStatesObligation() {
    assertThat(
            selectSentences(
                1,
                "This License covers the timetable data of every ferry operator.",
                "You must keep the copyright notice in every copy that you share.",
                "Work under this License means timetables, fares and route maps."))
        .containsExactly(1);
  }

  @ParameterizedTest
  @CsvSource({
    "Ask the World Health Organization (WHO) first, WHO, World Health Organization",
    "We train two hidden Markov models (HMMs) here, HMM, hidden Markov models",
    "It binds the Gcn5-related N-acetyltransferase (GNAT) site, GNAT, Gcn5-related N-acetyltransferase"
  })
  void findsAcronymDefinition(String text, String acronym, String expansion) {
    int begin = text.indexOf(expansion);
    assertThat(Acronyms.findDefinitions(text))
        .containsExactly(new Acronyms.Definition(acronym, begin, begin + expansion.length()));
  }

  @ParameterizedTest
  @ValueSource(strings = {"Hong Kong (CNN) -- Police said", "(WHO)", "the port (Ashby) and ("})
  void ignoresOtherParentheses(String text) {
    assertThat(Acronyms.findDefinitions(text)).isEmpty();
  }
}
