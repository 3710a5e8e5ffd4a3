package org.sensum.evaluation.regression;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.uima.jcas.JCas;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.sensum.core.ngram.StemmedText;
import org.sensum.core.ranking.FinalistFeatures;
import org.sensum.core.ranking.Lexicon;
import org.sensum.core.ranking.NgramFeatures;
import org.sensum.core.ranking.RankingModel;
import org.sensum.core.ranking.SentenceFeatures;
import org.sensum.core.selection.Candidate;
import org.sensum.core.selection.CandidateSelection;
import org.sensum.core.task.ChosenSentence;
import org.sensum.core.task.Document;
import org.sensum.core.task.Limit;
import org.sensum.core.task.Task;
import org.sensum.core.trees.FeatureTable;
import org.sensum.engines.cas.RankingInputReader;
import org.sensum.engines.cas.Scores;
import org.sensum.engines.cas.TaskView;
import org.sensum.engines.fusion.FusionScorer;
import org.sensum.engines.fusion.LinguisticFeatureReader;
import org.sensum.evaluation.rouge.Metric;
import org.sensum.evaluation.rouge.Rouge;
import org.sensum.io.read.Inputs;
import org.sensum.io.read.PendingInput;
import org.sensum.io.read.ReadOptions;
import org.sensum.runner.Method;
import org.sensum.runner.Summarizer;
import org.sensum.runner.social.SocialPass;

/**
 * Compares the shipped model's feature vectors and summaries with golden files. Stored models
 * depend on the definition of each feature column, so an existing line of {@code features.tsv} must
 * not change unless the model does. Each run writes its actual output to {@code target/golden}.
 */
class ShippedModelTest {
  private static final Path EXAMPLES = Path.of("../../examples");
  private static final Limit LIMIT = Limit.words(50);
  private static final Lexicon LEXICON = RankingModel.LOADER.load(RankingModel.SHIPPED).lexicon();
  private static final int MAX_PRINTED_ROWS = 12;
  private static final Map<String, Task> TASKS = new LinkedHashMap<>();

  private static List<Task> articles;
  private static Path socialModel;

  @BeforeAll
  static void createTasks(@TempDir Path directory) {
    articles = readTasks("articles");
    List<Document> documents = getDocuments(articles);
    TASKS.put("single", articles.getFirst());
    TASKS.put("titled", readTasks("tasks.jsonl").getFirst());
    TASKS.put("query", Task.of("query", documents).withQuery("Who pays for the bridge repair?"));
    TASKS.put("documents", Task.of("documents", documents));
    TASKS.put("seen", Task.of("seen", getDocuments(readTasks("later"))).withBackground(documents));
    socialModel = directory.resolve("examples.social");
    try (Stream<PendingInput> inputs = openInputs("articles")) {
      new SocialPass(List.of(EXAMPLES.resolve("bookmarks.csv")), Map.of(), 1)
          .run(inputs, socialModel);
    }
  }

  @Test
  void featureVectorsMatchGoldenFile() throws IOException {
    List<String> lines = new ArrayList<>();
    // The query is specific, and would otherwise skip the engines that the features need.
    try (Summarizer fusion =
        Summarizer.builder().limit(LIMIT).set("summaryOnly", "Deletions").build()) {
      TASKS.forEach((name, task) -> lines.addAll(formatFeatures(fusion, name, task)));
    }
    try (Summarizer fusion = Summarizer.builder().limit(LIMIT).socialModel(socialModel).build()) {
      lines.addAll(formatFeatures(fusion, "bookmarks", articles.getFirst()));
    }
    assertMatchesGoldenFile("features.tsv", lines.stream().sorted().toList());
  }

  @ParameterizedTest
  @EnumSource(names = {"FUSION", "QUICK", "COVERAGE"})
  void summariesMatchGoldenFile(Method method) throws IOException {
    List<String> lines = new ArrayList<>();
    Summarizer.Builder builder = Summarizer.builder().method(method).limit(LIMIT);
    try (Summarizer summarizer = builder.build()) {
      TASKS.forEach((name, task) -> lines.addAll(formatSummary(summarizer, name, task)));
      Task task = Task.of("documents", getDocuments(articles));
      lines.addAll(formatSummary(summarizer, "sentences", task.withLimit(Limit.sentences(3))));
      lines.addAll(formatSummary(summarizer, "ratio", task.withLimit(Limit.ratio(0.2))));
    }
    try (Summarizer summarizer = builder.socialModel(socialModel).build()) {
      articles.forEach(task -> lines.addAll(formatSummary(summarizer, "bookmarks", task)));
    }
    assertMatchesGoldenFile(method.label() + ".tsv", lines);
  }

  @ParameterizedTest
  @CsvSource({"FUSION, 0.4779", "QUICK, 0.4607", "COVERAGE, 0.3925"})
  void rouge2OnExampleTasksDoesNotRegress(Method method, double expectedF1) {
    try (Summarizer summarizer =
        Summarizer.builder().method(method).limit(Limit.words(40)).build()) {
      double meanF1 =
          readTasks("tasks.jsonl").stream()
              .mapToDouble(task ->
                  new Rouge(task.references())
                      .score(summarizer.summarize(task).text(), Metric.ROUGE_2)
                      .f1())
              .average()
              .orElseThrow();
      assertThat(meanF1).isCloseTo(expectedF1, within(0.005));
    }
  }

  @ParameterizedTest
  @CsvSource({"words, 200", "sentences, 9", "ratio, 0.6"})
  void selectorLimitAlsoAppliesToFirstStage(String unit, String amount) {
    Task task = Task.of("documents", getDocuments(articles));
    Summarizer.Builder builder = Summarizer.builder().limit(Limit.words(10));
    try (Summarizer actual = builder.set("Selector." + unit, amount).build();
        Summarizer expected = Summarizer.builder().set(unit, amount).build()) {
      assertThat(actual.summarize(task)).isEqualTo(expected.summarize(task));
      assertThat(actual.summarize(task).sentences())
          .hasSizeGreaterThan(8)
          .allSatisfy(sentence ->
              assertThat(sentence.parts()).containsKeys("fused", "nominalDependencies"));
    }
  }

  @ParameterizedTest
  @CsvSource({
    "FUSION, mice",
    "SENSES, mice",
    "COMPACTNESS, mice",
    "FUSION, covid",
    "QUICK, covid",
    "SENSES, covid",
    "COMPACTNESS, covid"
  })
  void queryMatchesByStemOrLemmaWithoutNotice(Method method, String query) {
    Task task =
        Task.of(
            Document.of(
                "lab", "The laboratory opened in May. A mouse was tested for COVID-19 on Monday."));
    try (Summarizer summarizer = Summarizer.builder().method(method).build()) {
      assertThat(summarizer.summarize(task.withQuery(query)).notices()).isEmpty();
      assertThat(summarizer.summarize(task.withQuery("volcano")).notices())
          .singleElement()
          .asString()
          .contains("matches the query");
    }
  }

  private static Map<String, FeatureTable> computeFeatures(JCas jcas) {
    TaskView view = TaskView.of(jcas);
    StemmedText text = RankingInputReader.readStemmedText(view);
    double[] scores =
        Scores.getValuesOrDefault(
            view, Scores.FUSED, Scores.getRequiredValues(view, Scores.FIRST_PASS));
    List<Candidate> finalists =
        Scores.getFinalistIndexes(view).stream().mapToObj(i -> Candidate.of(text, i)).toList();
    return Map.of(
        "sentence", SentenceFeatures.of(text, LEXICON.lookUpEntries(text)),
        "finalist",
            FusionScorer.computeFeatures(
                view,
                LinguisticFeatureReader.readFinalists(view),
                FinalistFeatures.BUILT_IN_SCORES,
                Set.of()),
        "ngram",
            NgramFeatures.of(
                text, LEXICON, scores, CandidateSelection.collectNgrams(text, finalists)));
  }

  /** One line per column: row count, a position-weighted checksum, and the first values. */
  private static List<String> formatFeatures(Summarizer fusion, String taskName, Task task) {
    List<String> lines = new ArrayList<>();
    fusion
        .process(task, ShippedModelTest::computeFeatures)
        .forEach((tableName, table) -> {
          for (String columnName : table.getColumnNames()) {
            float[] column = table.getColumn(columnName);
            double checksum =
                IntStream.range(0, column.length)
                    .mapToDouble(row -> (row + 1.0) * column[row])
                    .sum();
            String values =
                IntStream.range(0, Math.min(column.length, MAX_PRINTED_ROWS))
                    .mapToObj(row -> formatNumber(column[row]))
                    .collect(joining(" "));
            lines.add(
                String.join(
                    "\t",
                    taskName,
                    tableName,
                    columnName,
                    Integer.toString(column.length),
                    formatNumber(checksum),
                    values));
          }
        });
    return lines;
  }

  private static List<String> formatSummary(Summarizer summarizer, String taskName, Task task) {
    List<String> lines = new ArrayList<>();
    for (ChosenSentence sentence : summarizer.summarize(task).sentences()) {
      lines.add(
          String.join(
              "\t",
              taskName,
              Integer.toString(sentence.rank()),
              formatNumber(sentence.score()),
              sentence.text()));
    }
    return lines;
  }

  private static String formatNumber(double value) {
    return String.format(Locale.ROOT, "%.4f", value)
        .replaceAll("\\.?0+$", "")
        .replaceAll("^-0$", "0");
  }

  private static void assertMatchesGoldenFile(String fileName, List<String> actual)
      throws IOException {
    Files.write(Files.createDirectories(Path.of("target/golden")).resolve(fileName), actual);
    assertThat(actual)
        .containsExactlyElementsOf(
            Files.readAllLines(Path.of("src/test/resources/golden", fileName)));
  }

  private static List<Document> getDocuments(List<Task> tasks) {
    return tasks.stream().flatMap(task -> task.documents().stream()).toList();
  }

  private static Stream<PendingInput> openInputs(String name) {
    return Inputs.open(List.of(EXAMPLES.resolve(name).toString()), ReadOptions.DEFAULT);
  }

  private static List<Task> readTasks(String name) {
    try (Stream<PendingInput> inputs = openInputs(name)) {
      return inputs.map(PendingInput::read).map(Task.class::cast).toList();
    }
  }
}
