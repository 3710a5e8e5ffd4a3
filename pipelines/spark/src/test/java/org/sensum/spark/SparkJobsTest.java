package org.sensum.spark;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.compress.compressors.CompressorStreamFactory;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sensum.core.senses.LexicalNetwork;
import org.sensum.core.senses.SenseInduction;
import org.sensum.core.task.ChosenSentence;
import org.sensum.core.task.Failure;
import org.sensum.core.task.Limit;
import org.sensum.core.task.Result;
import org.sensum.core.task.Task;
import org.sensum.core.task.TextSpan;
import org.sensum.io.read.Inputs;
import org.sensum.io.read.PendingInput;
import org.sensum.io.read.ReadOptions;
import org.sensum.io.write.ResultJson;
import org.sensum.runner.Method;
import org.sensum.runner.Summarizer;
import org.sensum.runner.senses.SenseBuild;
import org.sensum.runner.social.SocialPass;
import tools.jackson.databind.json.JsonMapper;

class SparkJobsTest {
  @TempDir static Path data;
  private static SparkSession session;
  private static Path tasks;
  private static Path bookmarks;

  @TempDir Path directory;
  private final StringWriter messages = new StringWriter();

  @BeforeAll
  static void start() throws IOException {
    tasks = Files.write(data.resolve("tasks.jsonl"), Corpus.createTaskLines());
    bookmarks = Files.write(data.resolve("bookmarks.csv"), Corpus.createBookmarkRows());
    session =
        SparkSession.builder()
            .master("local[2]")
            .config("spark.ui.enabled", false)
            .config("spark.sql.warehouse.dir", data.resolve("warehouse").toString())
            // Small blocks, so that one file is read in several splits.
            .config("spark.hadoop.fs.local.block.size", 6000)
            .getOrCreate();
  }

  @AfterAll
  static void stop() {
    session.stop();
  }

  @ParameterizedTest
  @CsvSource({"fusion, 1", "fusion, 7"})
  void summariesEqualLocalRun(String method, int partitions) throws IOException {
    runJob("summarize", tasks, "--method", method, "--words", 25, "--partitions", partitions);
    assertThat(readOutputLines("results"))
        .isEqualTo(summarizeLocally(method, null))
        .hasSize(Corpus.TEXT_COUNT + 2);
  }

  @ParameterizedTest
  @CsvSource({"social, 1", "social, 7", "quick, 7"})
  void socialSummariesEqualLocalRun(String method, int partitions) throws IOException {
    Path model = directory.resolve("social.model");
    new SocialPass(List.of(bookmarks), Map.of("SocialModel.seed", "3"), 1).run(openInputs(), model);
    runJob(
        "summarize",
        tasks,
        "--method",
        method,
        "--words",
        25,
        "--seed",
        3,
        "--bookmarks",
        bookmarks,
        "--partitions",
        partitions);
    assertThat(readOutputLines("results"))
        .isEqualTo(summarizeLocally(method, model))
        .isNotEqualTo(summarizeLocally(method, null));
    assertThat(readOutputLines("errors")).hasSize(2);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 7})
  void senseBaseEqualsLocalRun(int partitions) throws IOException {
    Path expected = directory.resolve("expected");
    SenseInduction.induce(
            LexicalNetwork.of(
                SenseBuild.countCorpus(List.of(tasks.toString()), null, 1, input -> {}),
                SenseBuild.createSettings(Map.of("SenseBase.window", "8"))))
        .save(expected);
    runJob("senses", tasks, "--set", "SenseBase.window=8", "--partitions", partitions);
    assertThat(directory.resolve("out/corpus.senses")).hasSameBinaryContentAs(expected);
    assertThat(readOutputLines("errors")).hasSize(2);
  }

  @Test
  void parquetRowHasItsOwnMethodAndLimit() throws IOException {
    Path table = directory.resolve("options.parquet");
    writeParquet(
        """
        SELECT *, 'It rains. It snows. It hails.' AS text
        FROM VALUES ('a', 'random', named_struct('sentences', 1)), ('b', NULL, NULL)
          AS tasks(id, method, `limit`)
        """,
        table);
    runJob("summarize", table, "--method", "lead", "--characters", 19);
    assertThat(readOutputLines("results"))
        .satisfiesExactly(
            line -> assertThat(line).contains("\"method\":\"random\",\"words\":2"),
            line -> assertThat(line).contains("\"method\":\"lead\",\"words\":4"));
  }

  @Test
  void writesFailedRecordsWithLineAndCause() throws IOException {
    runJob("summarize", tasks, "--method", "lead");
    assertThat(readOutputLines("errors"))
        .isEqualTo(
            openInputs()
                .map(PendingInput::read)
                .filter(Failure.class::isInstance)
                .map(failure -> ResultJson.of((Failure) failure))
                .toList())
        .anySatisfy(error -> assertThat(error).contains("tasks.jsonl:48", "not valid JSON"));
    assertThat(messages.toString()).contains("2 of the records failed");
  }

  @Test
  void readsAndWritesParquet() throws IOException {
    Path valid =
        Files.write(directory.resolve("valid.jsonl"), Corpus.createTaskLines().subList(0, 46));
    Path parquet = directory.resolve("tasks");
    session.read().json(valid.toString()).coalesce(1).write().parquet(parquet.toString());
    runJob("summarize", parquet, "--method", "lexrank", "--words", 25, "--format", "parquet");
    Dataset<Row> results = session.read().parquet(directory.resolve("out/results").toString());
    Path local =
        Files.write(directory.resolve("local"), summarizeLocally("lexrank", null).subList(0, 46));
    assertThat(results.toJSON().collectAsList())
        .containsExactlyInAnyOrderElementsOf(
            session.read().schema(results.schema()).json(local.toString()).toJSON().collectAsList())
        .allSatisfy(row -> assertThat(row).contains("\"begin\":", "\"parts\":{\""));
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "news[1].jsonl", "news*.jsonl"})
  void readsFileNamesWithGlobCharactersOnce(String input) throws IOException {
    Path inputDirectory = Files.createDirectory(directory.resolve("in"));
    for (String name : List.of("news1", "news[1]", "news{a,b} %41")) {
      Files.writeString(
          inputDirectory.resolve(name + ".jsonl"),
          "{\"id\": \"%s\", \"text\": \"The tram runs.\"}".formatted(name));
    }
    runJob("summarize", inputDirectory.resolve(input), "--method", "lead", "--partitions", 2);
    assertThat(readResultIds())
        .isEqualTo(
            input.contains("[")
                ? List.of("news[1]")
                : List.of("news1", "news[1]", "news{a,b} %41"));
  }

  @ParameterizedTest
  @CsvSource({"gz, gz", "bzip2, bz2", "xz, xz"})
  void readsCompressedJsonLines(String format, String extension) throws IOException {
    Path file = directory.resolve("tasks.jsonl." + extension);
    try (OutputStream out =
        new CompressorStreamFactory()
            .createCompressorOutputStream(format, Files.newOutputStream(file))) {
      Files.copy(tasks, out);
    }
    runJob("summarize", file, "--method", "lead", "--partitions", 1);
    assertThat(readResultIds()).hasSize(Corpus.TEXT_COUNT + 2).startsWith("d0", "d1");
  }

  @Test
  void readsParquetInFileOrderAndDecodesBinaryText() throws IOException {
    Path inputDirectory = Files.createDirectory(directory.resolve("in"));
    String rows =
        "SELECT concat('%s', id) id, encode('The café is open.', 'UTF-8') text, X'FF' hash FROM range(%d)";
    writeParquet(rows.formatted("a", 1), inputDirectory.resolve("n1.parquet"));
    writeParquet(rows.formatted("b", 12), inputDirectory.resolve("n[1] %41.parquet"));
    writeParquet(
        "SELECT 'c' id, array(named_struct('id', 'd', 'text', encode('The café is open.', 'UTF-8'))) documents",
        inputDirectory.resolve("o.parquet"));
    writeParquet("SELECT 'e' id, X'636166E92E' text", inputDirectory.resolve("p.parquet"));
    runJob("summarize", inputDirectory, "--method", "lead", "--partitions", 2);
    assertThat(String.join(" ", readResultIds()))
        .isEqualTo("a0 b0 b1 b2 b3 b4 b5 b6 b7 b8 b9 b10 b11 c");
    assertThat(readOutputLines("results")).allMatch(line -> line.contains("The café is open."));
    assertThat(readOutputLines("errors"))
        .singleElement()
        .asString()
        .contains("p.parquet:1", "not valid UTF-8");
  }

  /** A new record component breaks the constructor calls; a new JSON key breaks the round trip. */
  @Test
  void parquetOutputHasEveryResultField() throws IOException {
    ChosenSentence sentence =
        new ChosenSentence(
            "Trams run.",
            "d",
            2,
            12,
            1,
            11,
            List.of(new TextSpan(2, 7, 1, 6)),
            7,
            "vii",
            "Ann",
            "00:00:04",
            1,
            0.5,
            Map.of("x", 0.25));
    String json = ResultJson.of(new Result("t", "lead", List.of(sentence), List.of("a notice")));
    JobOutput.createNew(directory.resolve("out").toString(), session)
        .writeResults(
            JavaSparkContext.fromSparkContext(session.sparkContext()).parallelize(List.of(json), 1),
            JobOutput.Format.PARQUET);
    assertThat(
            session
                .read()
                .parquet(directory.resolve("out/results").toString())
                .toJSON()
                .collectAsList())
        .map(JsonMapper.shared()::readTree)
        .containsExactly(JsonMapper.shared().readTree(json));
    assertThat(json).contains("\"page\":7");
  }

  private void writeParquet(String query, Path target) throws IOException {
    Path parts = Files.createTempDirectory(directory, "parts");
    session.sql(query).coalesce(1).write().mode("append").parquet(parts.toString());
    try (Stream<Path> files = Files.list(parts)) {
      Files.move(
          files.filter(file -> file.toString().endsWith(".parquet")).findAny().orElseThrow(),
          target);
    }
  }

  private List<String> readResultIds() throws IOException {
    return readOutputLines("results").stream()
        .map(line -> JsonMapper.shared().readTree(line).get("id").asString())
        .toList();
  }

  @Test
  void rejectsExistingOutputDirectory() throws IOException {
    Path kept =
        Files.writeString(Files.createDirectory(directory.resolve("out")).resolve("x"), "kept");
    assertThat(executeJob("summarize", tasks, "--method", "lead")).isEqualTo(2);
    assertThat(messages.toString()).contains("already exists").hasLineCount(1);
    assertThat(kept).hasContent("kept");
  }

  @Test
  void invalidOverrideIsUsageError() {
    assertThat(executeJob("summarize", tasks, "--method", "lead", "--set", "Nobody.x=1"))
        .isEqualTo(2);
    assertThat(directory.resolve("out")).doesNotExist();
  }

  private void runJob(Object... arguments) {
    assertThat(executeJob(arguments)).as(messages::toString).isZero();
  }

  private int executeJob(Object... arguments) {
    return SparkMain.createCommandLine()
        .setErr(new PrintWriter(messages))
        .execute(
            Stream.concat(Stream.of(arguments), Stream.of("--output", directory.resolve("out")))
                .map(String::valueOf)
                .toArray(String[]::new));
  }

  private List<String> readOutputLines(String output) throws IOException {
    List<String> lines = new ArrayList<>();
    try (Stream<Path> files = Files.list(directory.resolve("out").resolve(output))) {
      for (Path file : files.sorted().toList()) {
        if (file.getFileName().toString().startsWith("part-")) {
          lines.addAll(Files.readAllLines(file));
        }
      }
    }
    return lines;
  }

  private static Stream<PendingInput> openInputs() {
    return Inputs.open(List.of(tasks.toString()), ReadOptions.DEFAULT);
  }

  private static List<String> summarizeLocally(String method, Path socialModel) {
    try (Summarizer summarizer =
        Summarizer.builder()
            .method(Method.ofLabel(method))
            .limit(Limit.words(25))
            .socialModel(socialModel)
            .build()) {
      return openInputs()
          .map(PendingInput::read)
          .filter(Task.class::isInstance)
          .map(task -> ResultJson.of(summarizer.summarize((Task) task)))
          .toList();
    }
  }
}
