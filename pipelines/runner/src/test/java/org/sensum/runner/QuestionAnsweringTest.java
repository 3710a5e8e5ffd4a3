package org.sensum.runner;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sensum.core.task.ChosenSentence;
import org.sensum.core.task.Document;
import org.sensum.core.task.Limit;
import org.sensum.core.task.Result;
import org.sensum.core.task.Task;
import org.sensum.io.read.Inputs;
import org.sensum.io.read.PendingInput;
import org.sensum.io.read.ReadOptions;

class QuestionAnsweringTest {
  private static final Path DIRECTORY = Path.of("src/test/resources/questions");
  private static final Summarizer QUICK =
      Summarizer.builder().method(Method.QUICK).limit(Limit.words(40)).build();
  private static final Summarizer FUSION = Summarizer.builder().limit(Limit.words(40)).build();
  private static final Task CLUB = readTask(DIRECTORY.resolve("club-terms.txt"));
  private static final String MUSEUM =
      """
      # Visiting

      The museum has three floors of paintings and sculpture. Its café serves lunch from noon.

      Visitors must never:

      - Take photographs of the exhibits.
      - Run in the halls.

      The garden was laid out in 1902. Volunteers look after the roses.

      | Ticket | Price |
      |---|---|
      | Adult | 12 pounds |
      | Student | 5 pounds. Bring your card. |
      """;

  @TempDir Path directory;

  @AfterAll
  static void closeSummarizers() {
    QUICK.close();
    FUSION.close();
  }

  @ParameterizedTest
  @CsvSource({
    "handbook.md, Can a customer get a refund?, no refund is made",
    "handbook.md, What about animals?, 'Dogs, cats'",
    "club-terms.txt, Can I get my money back?, no refund",
    "club-terms.txt, Can I bring my pet?, Dogs are not allowed",
    "club-terms.txt, How do I cancel?, end their membership",
    "club-terms.txt, When does the boathouse close?, nine at night",
    "club-terms.txt, insurance, insures club boats"
  })
  void findsAnswer(String file, String query, String expected) {
    assertThat(FUSION.summarize(readTask(DIRECTORY.resolve(file)).withQuery(query)).text())
        .contains(expected);
  }

  @Test
  void doesNotPadClearAnswer() {
    Task task = CLUB.withQuery("Is there a swimming test?").withLimit(Limit.words(200));

    for (Summarizer summarizer : List.of(QUICK, FUSION)) {
      assertThat(summarizer.summarize(task).text())
          .isEqualTo("New members must pass a swimming test before they use club boats.");
    }
  }

  @ParameterizedTest
  @CsvSource({"Summarize the rules of the club", "Describe the boathouse of the club", "club"})
  void broadQueryFillsLimit(String query) {
    Result result = FUSION.summarize(CLUB.withQuery(query).withLimit(Limit.words(100)));

    assertThat(result.words()).isGreaterThan(85);
  }

  @Test
  void onlyFusionReportsSimilarity() {
    Task task = CLUB.withQuery("Is there a swimming test?");

    assertThat(FUSION.summarize(task).sentences().getFirst().parts())
        .containsKeys("answer", "similarity")
        .doesNotContainKey("senseRelevance");
    try (Summarizer tagging = Summarizer.builder().set("summaryOnly", "Fusion").build()) {
      assertThat(tagging.summarize(task).sentences().getFirst().parts())
          .containsKey("senseRelevance");
    }
    assertThat(QUICK.summarize(task).sentences().getFirst().parts())
        .containsKey("answer")
        .doesNotContainKey("similarity");
  }

  @Test
  void listItemComesWithItsLeadIn() throws IOException {
    for (String name : List.of("museum.md", "museum.txt")) {
      Task task =
          readTask(Files.writeString(directory.resolve(name), MUSEUM))
              .withQuery("Can I take photographs?");

      assertThat(QUICK.summarize(task).text())
          .containsSubsequence("Visitors must never:", "Take photographs");
      Result tooShort = QUICK.summarize(task.withLimit(Limit.sentences(1)));
      assertThat(tooShort.text()).doesNotContain("photographs");
      assertThat(tooShort.notices())
          .contains("the best answer does not fit: it needs --sentences 2");
    }
  }

  @Test
  void tableRowComesWithItsHeader() throws IOException {
    Task task = readTask(Files.writeString(directory.resolve("museum.md"), MUSEUM));

    assertThat(FUSION.summarize(task.withQuery("How much is a student ticket?")).sentences())
        .extracting(ChosenSentence::text)
        .containsSubsequence("Ticket | Price", "Student | 5 pounds. Bring your card.");
  }

  @Test
  void numberedClauseIsWholeAndHasNoForeignLeadIn() {
    String text =
        """
        4. You may borrow a boat, provided that you do one of the following:

            a) sign the book at the gate before you leave.

            b) tell the captain.

        5. BECAUSE THE BOATS ARE LENT FREE OF CHARGE TO YOU, THERE IS NO
        INSURANCE FOR THE BOATS OR FOR ANYTHING THAT YOU CARRY IN THEM.
        """;

    assertThat(
            QUICK
                .summarize(Task.of(Document.of("rules", text)).withQuery("Is there insurance?"))
                .text())
        .startsWith("BECAUSE")
        .contains("THERE IS NO INSURANCE");
  }

  @Test
  void matchesPartOfGermanCompound() {
    String text =
        "Der Stadtrat hat den Bau beschlossen. Das Dach ist nicht mehr zu retten. Die Eintrittspreise steigen um zwei Euro.";
    Task task = Task.of(Document.of("de", text)).withLanguage("de").withQuery("Preis");

    assertThat(QUICK.summarize(task).text()).isEqualTo("Die Eintrittspreise steigen um zwei Euro.");
  }

  @Test
  void reportsThatNothingIsRelevant() {
    for (Summarizer summarizer : List.of(QUICK, FUSION)) {
      assertThat(summarizer.summarize(CLUB.withQuery("zxqv")).notices())
          .containsExactly("nothing matches the query, so this is the general summary");
      assertThat(
              summarizer
                  .summarize(CLUB.withQuery("Which enzyme digests starch in the morning?"))
                  .notices())
          .containsExactly("the text may not answer the query: these are the closest passages");
    }
  }

  @Test
  void omitsSeenAnswerAndReportsChangedOne() {
    Document seen = CLUB.documents().getFirst();
    Task task =
        Task.of(Document.of("new", seen.text().replace("two guests", "five guests")))
            .withBackground(List.of(seen));

    assertThat(FUSION.summarize(task.withQuery("How many guests can I bring?")).text())
        .contains("five guests");
    Result unchanged = FUSION.summarize(task.withQuery("Is there a swimming test?"));
    assertThat(unchanged.sentences()).isEmpty();
    assertThat(unchanged.notices())
        .containsExactly("the best answer to the query was already seen");
  }

  @Test
  void resultsDoNotDependOnThreads() {
    List<Task> tasks =
        Stream.of("Who sets the fee?", "Can I bring my pet?", "Who insures my boat?", "coaching")
            .map(CLUB::withQuery)
            .toList();

    assertThat(tasks.parallelStream().map(FUSION::summarize).toList())
        .isEqualTo(tasks.stream().map(FUSION::summarize).toList());
  }

  private static Task readTask(Path file) {
    try (Stream<PendingInput> inputs = Inputs.open(List.of(file.toString()), ReadOptions.DEFAULT)) {
      return (Task) inputs.findFirst().orElseThrow().read();
    }
  }
}
