package org.sensum.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.regex.Pattern;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.json.JsonMapper;

/**
 * Applies random runs, kills, edits and input failures to one output directory. The oracle does not
 * use the manifest: each input's text has a marker word, which shows whose output a file is.
 */
class OutputOwnershipPropertyTest {
  private static final int STEP_COUNT = 60;
  private static final String MANIFEST = ".sensum-ledger";
  private static final Pattern MARKER = Pattern.compile("Marker\\d");
  private static final Map<String, String> SUFFIXES =
      Map.of("text", ".txt", "jsonl", ".jsonl", "markdown", ".md", "html", ".html");

  /** Pairs with the same file name or the same record ID. */
  private static final List<String> INPUTS =
      List.of("x/report.txt", "y/report.txt", "x/tasks.jsonl", "y/tasks.jsonl");

  private static final List<String> LIKELY_NAMES =
      List.of(
          "report.txt.summary.txt",
          "report.txt.summary.html",
          "report.txt.xmi",
          "1.summary.txt",
          "1~2.summary.html",
          "index.html",
          "TypeSystem.xml");

  @TempDir Path root;
  private Path outputDirectory;
  private Random random;
  private final Map<String, String> userFiles = new HashMap<>();

  /** The current text of each input that is readable. */
  private final Map<Integer, String> inputTexts = new HashMap<>();

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3, 4})
  void noProtectedFileIsLost(long seed) throws IOException {
    random = new Random(seed);
    outputDirectory = Files.createDirectory(root.resolve("out"));
    for (int input = 0; input < INPUTS.size(); input++) {
      writeInput(input, 0);
    }
    for (int step = 1; step <= STEP_COUNT; step++) {
      List<String> names = List.copyOf(readOutputs().keySet());
      int input = random.nextInt(INPUTS.size());
      switch (names.isEmpty() ? 0 : random.nextInt(10)) {
        case 0 -> writeUserFile(pickRandom(LIKELY_NAMES), step);
        case 1 -> writeUserFile(pickRandom(names), step);
        case 2 -> deleteOutput(pickRandom(names));
        case 3, 4 -> writeInput(input, step);
        case 5 -> corruptInput(input);
        default -> runAndVerify();
      }
    }
  }

  private void runAndVerify() throws IOException {
    String format = pickRandom(List.of("text", "text", "html", "html", "jsonl", "markdown"));
    List<Object> args = new ArrayList<>(List.of("summarize", "--method=lead", "--format", format));
    args.addAll(List.of("--output", outputDirectory));
    args.addAll(random.nextBoolean() ? List.of("--resume") : List.of());
    args.addAll(random.nextInt(4) == 0 ? List.of("--xmi", outputDirectory) : List.of());
    List<Integer> inputs = random.ints(3, 0, INPUTS.size()).distinct().boxed().toList();
    inputs.forEach(input -> args.add(root.resolve(INPUTS.get(input))));
    Map<String, String> before = TestFiles.readFiles(outputDirectory);

    CommandResult call = CommandResult.runSensum(args.toArray());

    assertThat(call.status())
        .as(call.err())
        .isEqualTo(inputTexts.keySet().containsAll(inputs) ? 0 : 1);
    Map<String, String> after = readOutputs();
    assertThat(after).containsAllEntriesOf(userFiles);
    before.forEach((name, content) -> {
      if (!name.startsWith(".") && !content.equals(after.get(name))) {
        assertThat(after).containsKey(name);
        String marker = findMarker(name, content);
        assertThat(marker).as(name).isIn("", findMarker(name, after.get(name)));
      }
    });
    String suffix = ".summary" + SUFFIXES.get(format);
    for (int input : inputs.stream().filter(inputTexts::containsKey).toList()) {
      assertThat(after.keySet())
          .filteredOn(name -> name.endsWith(suffix) && after.get(name).contains("Marker" + input))
          .singleElement()
          .satisfies(name -> assertThat(after.get(name)).contains(inputTexts.get(input)));
    }
    if (format.equals("html")) {
      verifyIndex(after);
    }
    if (random.nextInt(3) == 0) {
      simulateKill(before);
    }
  }

  private void verifyIndex(Map<String, String> files) {
    Set<String> generated = new HashSet<>(files.keySet());
    generated.removeAll(userFiles.keySet());
    List<String> pages = generated.stream().filter(name -> name.endsWith(".summary.html")).toList();
    if (pages.size() > 1) {
      assertThat(generated)
          .filteredOn(name -> name.startsWith("index"))
          .singleElement()
          .satisfies(index ->
              assertThat(Jsoup.parse(files.get(index)).select(".index a").eachAttr("href"))
                  .map(link -> link.replace("%7E", "~"))
                  .containsAll(pages));
    }
  }

  /**
   * Rewinds the last run to a kill between logging a file and renaming it: the manifest has its old
   * content, the entries so far and a truncated line.
   */
  private void simulateKill(Map<String, String> before) throws IOException {
    String oldLog = before.getOrDefault(MANIFEST, "{\"sensumLedger\":2}");
    List<String> newEntries =
        Files.readAllLines(outputDirectory.resolve(MANIFEST)).stream().skip(1).toList();
    StringBuilder log = new StringBuilder(oldLog);
    int killIndex = random.nextInt(newEntries.size() + 1);
    for (int i = 0; i < newEntries.size(); i++) {
      String name = JsonMapper.shared().readTree(newEntries.get(i)).get("file").asString();
      if (i <= killIndex && !userFiles.containsKey(name)) {
        log.append('\n').append(newEntries.get(i));
      }
      if (i >= killIndex && before.containsKey(name)) {
        Files.writeString(outputDirectory.resolve(name), before.get(name));
      } else if (i >= killIndex) {
        Files.delete(outputDirectory.resolve(name));
      }
    }
    Files.writeString(outputDirectory.resolve(MANIFEST), log + "\n{\"file\":\"rep");
    Files.writeString(outputDirectory.resolve(".sensum-1.draft"), "The ga");
  }

  private void writeInput(int input, int revision) throws IOException {
    String text = "The gate of Marker%d opened %d times.".formatted(input, revision);
    inputTexts.put(input, text);
    Path file = root.resolve(INPUTS.get(input));
    TestFiles.write(file, isJsonLines(input) ? "{\"id\":\"1\",\"text\":\"" + text + "\"}\n" : text);
  }

  private void corruptInput(int input) throws IOException {
    inputTexts.remove(input);
    Path file = root.resolve(INPUTS.get(input));
    if (isJsonLines(input)) {
      Files.writeString(file, "{\"id\":\"1\"}\n");
    } else {
      Files.deleteIfExists(file);
    }
  }

  private void writeUserFile(String name, int step) throws IOException {
    userFiles.put(name, "Edited in step " + step);
    Files.writeString(outputDirectory.resolve(name), "Edited in step " + step);
  }

  private void deleteOutput(String name) throws IOException {
    userFiles.remove(name);
    Files.delete(outputDirectory.resolve(name));
  }

  private Map<String, String> readOutputs() throws IOException {
    Map<String, String> files = TestFiles.readFiles(outputDirectory);
    files.keySet().removeIf(name -> name.startsWith("."));
    return files;
  }

  private String pickRandom(List<String> values) {
    return values.get(random.nextInt(values.size()));
  }

  private static boolean isJsonLines(int input) {
    return INPUTS.get(input).endsWith(".jsonl");
  }

  /** Returns an empty string for a file that is no summary, such as a failure report. */
  private static String findMarker(String name, String content) {
    return name.startsWith("index")
        ? ""
        : MARKER.matcher(content).results().map(match -> match.group()).findFirst().orElse("");
  }
}
