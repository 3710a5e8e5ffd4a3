package org.sensum.runner;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.uima.analysis_engine.AnalysisEngineDescription;
import org.apache.uima.analysis_engine.metadata.FixedFlow;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.sensum.core.task.Block;
import org.sensum.core.task.ChosenSentence;
import org.sensum.core.task.Document;
import org.sensum.core.task.Limit;
import org.sensum.core.task.Result;
import org.sensum.core.task.Task;
import org.sensum.engines.cas.Results;
import org.sensum.type.SentenceNovelty;

class UpdateSummariesTest {
  private static final Summarizer QUICK = Summarizer.builder().method(Method.QUICK).build();
  private static final Summarizer FUSION = Summarizer.builder().build();
  private static final String ROOF = "The tenant must pay for all repairs to the roof.";
  private static final String PETS =
      "The tenant may keep a cat with the written consent of the owner.";
  private static final String RENT =
      "Rent of 900 pounds is due on the first working day of each month.";
  private static final String LEASE = ROOF + " " + PETS + " " + RENT;
  private static final String INJURED = "Twelve workers were injured in the fire.";
  private static final String HURT = "A dozen employees were hurt in the blaze.";
  private static final String CAUSE = "Investigators now believe that a faulty dryer was to blame.";

  @AfterAll
  static void closeSummarizers() {
    QUICK.close();
    FUSION.close();
  }

  @Test
  void changeOutranksNewText() {
    String changed = ROOF.replace("tenant", "landlord");
    Task task =
        createUpdate(
            "This agreement covers the flat at 4 Weir Street. " + LEASE.replace(ROOF, changed),
            LEASE);

    for (Summarizer summarizer : List.of(QUICK, FUSION)) {
      assertThat(summarizer.summarize(task.withLimit(Limit.sentences(1))).text())
          .isEqualTo(changed);
    }
  }

  @Test
  void recordsMatchAndChangedWords() {
    List<String> findings =
        QUICK.process(
            createUpdate(LEASE.replace("900", "950") + " " + CAUSE, LEASE),
            jcas ->
                jcas.select(SentenceNovelty.class).asList().stream()
                    .map(UpdateSummariesTest::describeFinding)
                    .toList());

    assertThat(findings)
        .containsExactly("seen " + ROOF, "seen " + PETS, "changed " + RENT + " [900] [950]", "new");
  }

  @Test
  void saysNothingNewOnlyIfNothingDiffers() {
    assertThat(QUICK.summarize(createUpdate(LEASE.replace(" the ", " the\n"), LEASE)).notices())
        .containsExactly("nothing new: all of this was already seen");
    assertThat(QUICK.summarize(createUpdate(ROOF + " " + RENT, LEASE)).notices())
        .containsExactly("removed since the seen version: \"" + PETS + '"');
    assertThat(QUICK.summarize(createUpdate(RENT + " " + ROOF + " " + PETS, LEASE)).notices())
        .containsExactly("sentences of the seen version were moved, repeated or deduplicated");
    assertThat(
            QUICK
                .summarize(
                    createUpdate(LEASE.replace("900", "950"), LEASE).withLimit(Limit.words(11)))
                .notices())
        .containsExactly("no sentence fits in 11 words, of those not yet seen");
  }

  @Test
  void reportsChangedTableRowAndHeading() {
    Task task =
        Task.of(createDocumentWithTable("Weekly fees", "Parking | 45"))
            .withBackground(List.of(createDocumentWithTable("Monthly fees", "Parking | 40")));

    for (Summarizer summarizer : List.of(QUICK, FUSION)) {
      assertThat(summarizer.summarize(task).sentences())
          .extracting(ChosenSentence::text)
          .containsExactly("Weekly fees", "Parking | 45");
    }
  }

  @Test
  void paraphraseRanksBelowNews() {
    Task task = createUpdate(HURT + " " + CAUSE, INJURED);

    assertThat(FUSION.summarize(task.withLimit(Limit.sentences(1))).text()).isEqualTo(CAUSE);
    assertThat(FUSION.summarize(task).notices())
        .containsExactly("in this summary, but probably only reworded: \"" + HURT + '"');
  }

  @Test
  void severalDocumentsRepeatNoParaphraseButKeepConflicts() {
    String killed = "Two workers were killed in the fire.";
    List<Document> documents =
        List.of(
            Document.of("a", INJURED),
            Document.of("b", HURT + " " + CAUSE),
            Document.of("c", killed));

    Result result = FUSION.summarize(Task.of(documents.getFirst()).withDocuments(documents));

    assertThat(result.sentences())
        .extracting(ChosenSentence::text)
        .contains(CAUSE, killed)
        .containsAnyOf(INJURED, HURT)
        .hasSize(3);
  }

  @Test
  void pipelineWithoutNoveltyAnnotatorDetectsChanges() {
    AnalysisEngineDescription description = Summarizer.builder().method(Method.QUICK).description();
    FixedFlow flow = (FixedFlow) description.getAnalysisEngineMetaData().getFlowConstraints();
    flow.setFixedFlow(
        Arrays.stream(flow.getFixedFlow())
            .filter(key -> !key.equals("Novelty"))
            .toArray(String[]::new));

    try (Pipeline pipeline = Pipeline.of(description)) {
      assertThat(
              pipeline
                  .process(createUpdate(LEASE.replace("may", "may not"), LEASE), Results::read)
                  .text())
          .isEqualTo(PETS.replace("may", "may not"));
    }
  }

  @Test
  void resultsDoNotDependOnThreadsOrEarlierTasks() {
    List<Task> tasks =
        IntStream.range(0, 12)
            .mapToObj(i ->
                createUpdate(
                    LEASE + " " + HURT, LEASE.replace("900", "" + (899 + i % 3)) + " " + INJURED))
            .toList();

    assertThat(tasks.reversed().parallelStream().map(FUSION::summarize).toList().reversed())
        .isEqualTo(tasks.stream().map(FUSION::summarize).toList());
  }

  private static Task createUpdate(String text, String seenText) {
    return Task.of(Document.of("new", text)).withBackground(List.of(Document.of("old", seenText)));
  }

  private static Document createDocumentWithTable(String heading, String row) {
    String text = heading + "\n\n" + LEASE + "\n\n" + row;
    List<Block> blocks =
        List.of(
            new Block(Block.Kind.HEADING, 0, heading.length()),
            new Block(
                Block.Kind.PARAGRAPH, text.indexOf(LEASE), text.indexOf(LEASE) + LEASE.length()),
            new Block(Block.Kind.TABLE, text.indexOf(row), text.length()));
    return new Document(heading, null, null, null, text, blocks, List.of());
  }

  private static String describeFinding(SentenceNovelty novelty) {
    String description = novelty.getStatus();
    if (novelty.getMatch() != null) {
      description += " " + novelty.getMatch().getCoveredText();
    }
    if (novelty.getOldWords() != null) {
      description +=
          " "
              + List.of(novelty.getOldWords().toArray())
              + " "
              + List.of(novelty.getNewWords().toArray());
    }
    return description;
  }
}
