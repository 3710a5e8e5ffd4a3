package org.sensum.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sensum.cli.TestFiles.CASES;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.uima.jcas.JCas;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sensum.core.text.Whitespace;
import org.sensum.engines.cas.Results;
import org.sensum.io.write.ResultJson;
import org.sensum.io.xmi.XmiLoader;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The default method on small inputs, each of which is an edge case. */
class SummarizeCasesTest {
  @TempDir Path out;

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          hard-wrapped.txt; The Orlen|The station|Engineers|A new|Water bills
          glued-sentences.txt; The orchard|Growers|The cooperative|Prices|Insurers
          abbreviations.txt; Quillfen|The restart|"Will|The kiln|It has
          control-characters.txt; The reservoir|The spillway|Silt|The next
          headings-and-lists.txt; The town pool|Patching|The pool will|Swimming
          saved-page.html; Fenwick library|A survey|The extra hours|The council will
          short/three-sentences.txt; The footbridge|Its deck|Cyclists
          """)
  void limitAboveTextLengthReturnsEveryBodySentence(String name, String openings) {
    CommandResult call = summarize(name, "--sentences", 20);
    assertThat(call.err()).isEmpty();
    assertThat(call.out().lines().toList())
        .zipSatisfy(
            List.of(openings.split("\\|")),
            (line, opening) ->
                assertThat(line)
                    .startsWith(opening)
                    .endsWith(".")
                    .doesNotContainPattern("\\p{Cc}"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"short/one-sentence.txt", "short/three-sentences.txt"})
  void aSmallRatioStillGivesASentence(String name) {
    assertThat(summarize(name, "--ratio", 0.2).out()).hasLineCount(1);
  }

  @ParameterizedTest
  @ValueSource(strings = {"short/empty.txt", "short/blank.txt"})
  void noTextIsANoticeThatNamesTheFile(String name) {
    assertThat(summarize(name))
        .isEqualTo(
            new CommandResult(
                0, "", "sensum: " + CASES.resolve(name) + ": no text to summarize\n"));
  }

  @Test
  void theWordLimitIsHard() {
    String summary = summarize("word-budget.txt", "--words", 25).out();
    assertThat(summary).hasLineCount(3).doesNotContain("harbour trust");
    assertThat(Whitespace.countWords(summary)).isLessThanOrEqualTo(25);

    CommandResult none = summarize("word-budget.txt", "--words", 3);
    assertThat(none.status()).isZero();
    assertThat(none.out()).isEmpty();
    assertThat(none.err()).contains("no sentence fits in 3 words");
  }

  @Test
  void textWithoutPunctuationIsCutIntoPieces() {
    assertThat(Whitespace.countWords(summarize("no-punctuation.txt").out())).isBetween(1, 100);
    assertThat(Whitespace.countWords(summarize("no-punctuation.txt", "--sentences", 1).out()))
        .isBetween(1, 150);
  }

  @ParameterizedTest
  @ValueSource(strings = {"utf8", "utf8-bom", "utf16le-bom", "windows-1252"})
  void everyEncodingGivesTheSameSummary(String encoding) throws IOException {
    assertThat(Whitespace.normalizeWhitespace(summarize("encodings/" + encoding + ".txt").out()))
        .isEqualTo(Files.readString(CASES.resolve("encodings/utf8.txt")).strip());
  }

  @Test
  void theXmiHoldsEveryLayerAndTheSameSummaryWithOffsetsUnmoved() throws Exception {
    String plain = summarize("control-characters.txt", "--format", "jsonl", "--words", 20).out();
    assertThat(
            summarize("control-characters.txt", "--format", "jsonl", "--words", 20, "--xmi", out)
                .out())
        .isEqualTo(plain);
    JCas loaded = XmiLoader.load(out.resolve("control-characters.txt.xmi")).getJCas();
    assertThat(ResultJson.of(Results.read(loaded)) + "\n").isEqualTo(plain);
    assertThat(loaded.getAnnotationIndex().stream().map(each -> each.getType().getShortName()))
        .contains("Sentence", "Lemma", "POS_NOUN", "ROOT", "SenseRelevance", "Compactness")
        .contains("NominalDependencyCount", "FusedScore", "SummarySentence");
    String text = Files.readString(CASES.resolve("control-characters.txt"));
    for (JsonNode sentence : JsonMapper.shared().readTree(plain).get("sentences")) {
      String span = text.substring(sentence.get("begin").asInt(), sentence.get("end").asInt());
      assertThat(Whitespace.normalizeWhitespace(span)).isEqualTo(sentence.get("text").asString());
    }
  }

  @Test
  void aTopicSummarySaysTheClosureOnceAndLeavesOutTheFete() throws IOException {
    List<String> lines = summarizeTopic("update/A").out().lines().toList();
    assertThat(lines).hasSize(3).noneMatch(line -> line.contains("fete"));
    assertThat(lines).filteredOn(line -> line.contains("closed")).hasSize(1);
    assertThat(lines).allMatch(line -> line.matches(".* \\[.*2031-03-0[23]\\.txt]"));
  }

  @Test
  void anUpdateSummarySaysOnlyWhatIsNew() throws IOException {
    String summary = summarizeTopic("update/B", "--seen", CASES.resolve("update/A")).out();
    assertThat(summary).hasLineCount(3).containsOnlyOnce("1 April").contains("Steel", "Lorries");
  }

  @Test
  void whatWasAllSeenGivesANoticeThatNothingIsNew() throws IOException {
    CommandResult call = summarizeTopic("update/A", "--seen", CASES.resolve("update/A"));
    assertThat(call.status()).isZero();
    assertThat(call.out()).isEmpty();
    assertThat(call.err()).hasLineCount(1).containsPattern("nothing .*new");
  }

  @Test
  void failedInputsAreReportedAndOthersAreSummarized() throws IOException {
    CommandResult call = summarize("mixed-folder", "--output", out, "--format", "jsonl");
    assertThat(call.status()).isEqualTo(1);
    assertThat(call.err()).contains("b-truncated.pdf: ", "c-picture.txt: ", "d-deutsch.txt: ");
    Map<String, String> results = TestFiles.readVisibleFiles(out);
    assertThat(results).hasSize(5);
    assertThat(String.join("", results.values())).contains("The market moves", "The bakery has");
    assertThat(results.get("d-deutsch.txt.summary.jsonl"))
        .contains("\"method\":\"quick\"", "Die Fähre fährt ab dem 3. Mai wieder täglich.");
    assertThat(
            JsonMapper.shared()
                .readTree(results.get("c-picture.txt.summary.jsonl"))
                .propertyNames())
        .containsExactly("id", "error");
  }

  @Test
  void outputIsIndependentOfThreadCount() {
    assertThat(summarize("", "--format", "jsonl", "--words", 20, "--threads", 4))
        .isEqualTo(summarize("", "--format", "jsonl", "--words", 20, "--threads", 1));
  }

  private static CommandResult summarizeTopic(String directory, Object... options)
      throws IOException {
    String query = Files.readString(CASES.resolve("update/query.txt"));
    Stream<Object> common = Stream.of("--together", "--sentences", 3, "--query", query);
    return summarize(directory, Stream.concat(common, Stream.of(options)).toArray());
  }

  private static CommandResult summarize(String name, Object... options) {
    return CommandResult.runSensum(
        Stream.concat(Stream.of("summarize", CASES.resolve(name)), Stream.of(options)).toArray());
  }
}
