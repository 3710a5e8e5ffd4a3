package org.sensum.corenlp;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import de.tudarmstadt.ukp.dkpro.core.api.ner.type.NamedEntity;
import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Token;
import edu.stanford.nlp.ling.CoreLabel;
import edu.stanford.nlp.pipeline.StanfordCoreNLP;
import edu.stanford.nlp.process.CoreLabelTokenFactory;
import edu.stanford.nlp.process.PTBTokenizer;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import org.apache.uima.jcas.JCas;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Compares the tagger, parser, entity recognizer and lexer with CoreNLP's own annotators. */
class SameAsStockTest {
  private static final StanfordCoreNLP STOCK =
      StockCoreNlp.createPipeline(StockCoreNlp.LAYERS, "depparse.numPreComputed", "0");

  @ParameterizedTest
  @CsvSource({"speeches, 6500", "novel, 6000", "treatise, 4500", "dictionary, 4500"})
  void matchesStockAnnotationsOnTheCorpus(String genre, int minTokenCount) throws Exception {
    assertSameAnnotations(
        TestPipeline.annotateText(readText("corpus/" + genre), "en"), minTokenCount);
  }

  /** Shuffled text has small score margins, so a wrong low-weight feature changes a decision. */
  @Test
  void matchesStockAnnotationsOnShuffledText() throws Exception {
    StringBuilder text = new StringBuilder(readText("prose"));
    List<String> words = new ArrayList<>(List.of(text.toString().split("\\s+")));
    Random random = new Random(1);
    for (int iteration = 0; iteration < 8; iteration++) {
      Collections.shuffle(words, random);
      text.append("\n\n").append(String.join(" ", words));
    }
    JCas jcas = TestPipeline.annotateText(text.toString(), "en");

    assertThat(jcas.select(NamedEntity.class).count()).isGreaterThan(100);
    assertSameAnnotations(jcas, 2000);
  }

  /**
   * The segmenter lexes each whitespace token alone. So it can differ only where a stock token
   * contains whitespace ("1 1/2"), and where the next word decides whether an abbreviation or
   * ellipsis includes a period.
   */
  @ParameterizedTest
  @CsvSource({"speeches, 6000", "novel, 5500", "treatise, 4000", "dictionary, 3500"})
  void matchesStockTokensOnTheCorpus(String genre, int minTokenCount) throws Exception {
    String text = readText("corpus/" + genre);
    List<CoreLabel> stockTokens =
        new PTBTokenizer<>(new StringReader(text), new CoreLabelTokenFactory(), "invertible")
            .tokenize();
    BitSet excluded = new BitSet();
    stockTokens.stream()
        .filter(token -> token.originalText().matches("(?s).*\\s.*"))
        .forEach(token -> excluded.set(token.beginPosition(), token.endPosition()));
    Pattern.compile("\\b\\p{L}{1,4}\\.+|\\.{4}")
        .matcher(text)
        .results()
        .forEach(match -> excluded.set(match.start(), match.end()));

    assertSameRows(
        TestPipeline.segmentText(text, "en").select(Token.class).asList().stream()
            .filter(token -> excluded.get(token.getBegin(), token.getEnd()).isEmpty())
            .map(token -> token.getBegin() + " " + token.getText())
            .toList(),
        stockTokens.stream()
            .filter(token -> excluded.get(token.beginPosition(), token.endPosition()).isEmpty())
            .map(token -> token.beginPosition() + " " + token.word())
            .toList(),
        minTokenCount);
  }

  private static void assertSameAnnotations(JCas jcas, int minTokenCount) {
    assertSameRows(
        TokenTable.format(jcas).lines().toList(),
        TokenTable.format(StockCoreNlp.annotate(STOCK, jcas)).lines().toList(),
        minTokenCount);
  }

  private static void assertSameRows(List<String> actual, List<String> expected, int minRowCount) {
    assertThat(actual.size()).isGreaterThanOrEqualTo(minRowCount);
    for (int i = 0; i < Math.min(actual.size(), expected.size()); i++) {
      assertThat(actual.get(i)).as("row %d", i).isEqualTo(expected.get(i));
    }
    assertThat(actual.size()).isEqualTo(expected.size());
  }

  private static String readText(String name) throws IOException {
    try (InputStream in = SameAsStockTest.class.getResourceAsStream(name + ".txt")) {
      return new String(in.readAllBytes(), UTF_8);
    }
  }
}
