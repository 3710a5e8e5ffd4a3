package org.sensum.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.sensum.cli.CommandResult.runSensum;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.uima.fit.component.JCasAnnotator_ImplBase;
import org.apache.uima.fit.factory.AnalysisEngineFactory;
import org.apache.uima.jcas.JCas;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sensum.engines.cas.Passage;
import org.sensum.engines.cas.Scores;
import org.sensum.engines.cas.TaskView;
import org.sensum.type.SentenceScore;

/** Trains the DKPro example's aggregate on references that only a custom score can predict. */
class TrainCustomScorerTest {
  private static final Path AGGREGATE =
      Path.of("../../examples/dkpro-workflow/fusion-with-figures.xml");

  private final Random random = new Random(1);

  @TempDir Path directory;

  /** Scores each sentence by its hash code, which no built-in feature correlates with. */
  public static class HashScorer extends JCasAnnotator_ImplBase {
    @Override
    public void process(JCas jcas) {
      for (Passage passage : TaskView.of(jcas).candidates()) {
        Scores.add(new SentenceScore(jcas), passage, "hash", passage.text().hashCode());
      }
    }
  }

  /** Writes tasks whose reference is the sentence with the highest hash code, and returns those. */
  private List<String> writeTasks(Path file, int taskCount) throws IOException {
    List<String> lines = new ArrayList<>();
    List<String> references = new ArrayList<>();
    while (lines.size() < taskCount) {
      List<String> sentences =
          Stream.generate(() ->
                  random
                      .ints(6, 1000, 9999)
                      .mapToObj(id -> "item" + id)
                      .collect(Collectors.joining(" ", "Workers have announced ", " today.")))
              .limit(3)
              .toList();
      references.add(Collections.max(sentences, Comparator.comparingInt(String::hashCode)));
      lines.add(
          "{\"text\": \"%s\", \"language\": \"en\", \"references\": [\"%s\"]}"
              .formatted(String.join(" ", sentences), references.getLast()));
    }
    Files.write(file, lines);
    return references;
  }

  @Test
  void rerankerLearnsCustomScoreAndRequiresItAtInference() throws Exception {
    assumeTrue(TrainCommandTest.isOpenMpExpected(), "OpenMP is not installed");
    Path classes = Files.createDirectory(directory.resolve("classes"));
    try (var out = Files.newOutputStream(classes.resolve("hash.xml"))) {
      AnalysisEngineFactory.createEngineDescription(HashScorer.class).toXML(out);
    }
    Path aggregate =
        Files.writeString(
            directory.resolve("aggregate.xml"),
            Files.readString(AGGREGATE).replace("org.example.workflow.FigureScorer", "hash"));
    Path tasks = directory.resolve("tasks.jsonl");
    Path model = directory.resolve("hash.ranking");
    writeTasks(tasks, 400);
    CommandResult training =
        runSensum("train", tasks, "--descriptor", aggregate, "--jar", classes, "--output", model);
    assertThat(training.status()).as(training.err()).isZero();

    List<String> expected = writeTasks(tasks, 30);
    CommandResult run =
        runSensum(
            "run",
            aggregate,
            tasks,
            "--jar",
            classes,
            "--set",
            "model=" + model,
            "--set",
            "words=10");
    // A model without the score finds 10 of 30 by chance.
    assertThat(expected.stream().filter(run.out()::contains)).as(run.err()).hasSizeGreaterThan(22);
    assertThat(runSensum("summarize", tasks, "--model", model).err())
        .contains("no scores named hash");
  }

  @Test
  void rejectsAggregateWithoutModelParameter() {
    CommandResult call =
        runSensum(
            "train",
            "../../examples/tasks.jsonl",
            "--descriptor",
            "org.sensum.methods.lead",
            "--output",
            directory.resolve("lead.ranking"));

    assertThat(call.status()).isEqualTo(2);
    assertThat(call.err()).contains("aggregate 'lead' must declare a parameter 'model'");
  }
}
