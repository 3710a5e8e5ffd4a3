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
import org.sensum.core.selection.Candidate;
import org.sensum.core.selection.DecisionReason;
import org.sensum.core.selection.Requirement;

class SoftRequirementsTest {
  private static final String OPENING =
      "Storms closed every harbour along the northern coast today.";
  private static final String FILLER = "Fares will rise by a tenth in early May.";

  /** Returns the soft requirements of the last sentence. A leading "+" continues a paragraph. */
  private static List<Requirement> findRequirements(
      Map<Integer, Integer> leadIns, Map<Integer, ParseEvidence> parses, String... lines) {
    List<InputSentence> sentences = new ArrayList<>();
    int paragraph = 0;
    for (String line : lines) {
      paragraph += line.startsWith("+") ? 0 : 1;
      sentences.add(new InputSentence(line.replace("+", ""), 0, paragraph, null));
    }
    StemmedText text = new StemmedText(Texts.createInput(sentences));
    return new ContextAnalyzer(text, leadIns, parses)
            .addConstraints(
                IntStream.range(0, lines.length).mapToObj(i -> Candidate.of(text, i)).toList())
            .getLast()
            .requirements()
            .stream()
            .filter(requirement -> requirement.gainFactor() > 0)
            .toList();
  }

  private static List<Requirement> findRequirements(String... lines) {
    return findRequirements(Map.of(), Map.of(), lines);
  }

  private static ParseEvidence createParse(Set<String> personWords, Set<String> nouns) {
    return new ParseEvidence(
        personWords, Set.of(), nouns, Set.of(), Set.of(), Set.of(), false, false);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Ferries will therefore stay in port until Friday. | therefore
          Passengers can take a bus to Ashby instead. | instead
          First, crews must inspect every hull for leaks. | First
          One answer is a bridge across Ashby Sound. | One
          Our second example is a bridge across Ashby Sound. | second
          Both routes will close for repairs in June. | Both
          Operators do that by raising fares in summer. | that
          Nobody was hurt in those storms, happily. | those
          Small boats face the same risk in winter. | same
          Small boats must stay in port as well. | well
          Here are some ways to cross in winter. | Here
          In step 2, crews inspect every hull for leaks. | step
          Waves of height h delay a ferry badly. | h
          """)
  void cuePointsToPreviousSentence(String sentence, String cue) {
    assertThat(findRequirements(OPENING, FILLER, sentence))
        .anySatisfy(requirement -> {
          assertThat(requirement.phrase()).isEqualTo(cue);
          assertThat(requirement.providers().toIntArray()).containsExactly(1);
        });
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Passengers can take a bus instead of a ferry on every weekday in June.",
        "Both ferries and buses will stop running on every weekday in June and July.",
        "Small boats face the same risk as ferries on every crossing in late winter.",
        "Tickets for those who live on an island will cost less from early May.",
        "Inspectors of the BBC will visit every harbour on Friday morning or Monday evening.",
        "Sailors know that a storm in June can close a harbour for several weeks."
      })
  void selfContainedSentenceHasNoPenalty(String sentence) {
    assertThat(findRequirements(OPENING, FILLER, sentence)).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Data Retention We keep booking records for a year.",
        "-- Ferries will stay in port until Friday.",
        "II. Ferries will stay in port until Friday.",
        "2.4 Operators must keep booking records for a year.",
        "How do we use booking records.",
        "Ferries will stay in port until ...",
        "Ada Moss pictured on her ferry in Ashby.",
        "Ferries stay in port if height > limit holds."
      })
  void penalizesLayoutRemains(String sentence) {
    assertThat(findRequirements(OPENING, sentence))
        .extracting(Requirement::reason)
        .contains(DecisionReason.FRAGMENT);
  }

  @ParameterizedTest
  @CsvSource({
    "Public Forums Acme Ferries keeps every message for a year., true",
    "Booking records Booking records are kept for a year., true",
    "Acme Ferries Limited keeps every message for a year., false",
    "Captain Ada Moss keeps every message for a year., false"
  })
  void parseRevealsRunInHeading(String sentence, boolean hasHeading) {
    ParseEvidence parse = createParse(Set.of("Ada", "Moss"), Set.of("records"));

    assertThat(
            findRequirements(
                    Map.of(), Map.of(1, parse), "Acme Ferries Limited runs six routes.", sentence)
                .stream()
                .anyMatch(requirement -> requirement.reason() == DecisionReason.FRAGMENT))
        .isEqualTo(hasHeading);
  }

  @Test
  void citedAuthorNeedsNoFullName() {
    assertThat(
            findRequirements(
                Map.of(),
                Map.of(1, createParse(Set.of("Moss", "Reed"), Set.of())),
                "In this paper, delays are reported as crews reported them.",
                "We extend a wave model of Moss and Reed (2003)."))
        .isEmpty();
  }

  @Test
  void queryDisablesSoftRequirements() {
    StemmedText text =
        new StemmedText(
            Texts.createInput(
                    OPENING + "\nFerries will therefore stay in port on every weekday in June.")
                .withQuery("ferries"));

    assertThat(
            new ContextAnalyzer(text, Map.of(), Map.of())
                .addConstraints(List.of(Candidate.of(text, 1)))
                .getFirst()
                .requirements())
        .isEmpty();
  }

  @Test
  void definitePhraseNeedsEarlierMention() {
    List<Requirement> requirements =
        findRequirements(
            Map.of(),
            Map.of(3, createParse(Set.of(), Set.of("timetable"))),
            OPENING,
            "Islanders drafted a timetable of their own.",
            FILLER,
            "Operators rejected the timetable, which has six daily crossings, at a meeting on Friday.");

    assertThat(requirements).extracting(Requirement::phrase).containsExactly("the timetable");
    assertThat(requirements.getFirst().providers().toIntArray()).containsExactly(1, 2);
  }

  @Test
  void penalizesPersonWithoutFullName() {
    Map<Integer, ParseEvidence> parses = Map.of(1, createParse(Set.of("Moss"), Set.of("wife")));

    assertThat(findRequirements(Map.of(), parses, OPENING, "Nobody has told Moss about new fares."))
        .extracting(Requirement::phrase)
        .contains("Moss");
    assertThat(
            findRequirements(Map.of(), parses, OPENING, "Tom Reed met his wife Moss on a ferry."))
        .extracting(Requirement::phrase)
        .doesNotContain("Moss");
  }

  @Test
  void acronymNeedsNameWithItsInitials() {
    List<Requirement> requirements =
        findRequirements(
            "Ferries need a permit from the Port Safety Board in winter.",
            FILLER,
            "Inspectors of the PSB will visit every harbour on Friday morning or Monday evening.");

    assertThat(requirements).extracting(Requirement::phrase).containsExactly("PSB");
    assertThat(requirements.getFirst().providers().toIntArray()).containsExactly(0);
  }

  @Test
  void firstPersonInsideQuotationNeedsItsSpeaker() {
    String sentence = "+Every one of our ferries will stay in port.";

    assertThat(findRequirements(OPENING, "Ada Moss wrote: 'Winds are too strong.", sentence))
        .extracting(Requirement::phrase)
        .contains("our");
    assertThat(findRequirements(OPENING, "Ada Moss wrote: 'Winds are too strong.'", sentence))
        .extracting(Requirement::phrase)
        .doesNotContain("our");
  }

  @Test
  void sentenceInsideParagraphIsPenalizedExceptInReport() {
    String sentence = "+Ferries will stay in port on every weekday in June and most of July.";

    assertThat(findRequirements(OPENING, FILLER, sentence)).hasSize(1);
    assertThat(
            findRequirements("Fares will rise, Ada Moss said.", "Tom Reed said nothing.", sentence))
        .isEmpty();
  }

  @Test
  void itemOfCountedListHasLargerPenalty() {
    String item = "Ferries that carry cars.";
    Map<Integer, Integer> leadIns = Map.of(1, 0);
    Requirement counted =
        findRequirements(leadIns, Map.of(), "Three kinds of ship need a permit:", item).getFirst();
    Requirement uncounted =
        findRequirements(leadIns, Map.of(), "Ships that need a permit include:", item).getFirst();

    assertThat(counted.gainFactor()).isLessThan(uncounted.gainFactor());
  }
}
