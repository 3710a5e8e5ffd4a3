package org.sensum.engines.select;

import static org.assertj.core.api.Assertions.assertThat;

import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Sentence;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.uima.UIMAException;
import org.apache.uima.cas.SerialFormat;
import org.apache.uima.fit.factory.JCasFactory;
import org.apache.uima.jcas.JCas;
import org.apache.uima.util.CasIOUtils;
import org.junit.jupiter.api.Test;
import org.sensum.core.task.Result;
import org.sensum.engines.TestCas;
import org.sensum.engines.cas.Results;
import org.sensum.engines.cas.Scores;
import org.sensum.engines.fusion.FusionScorer;
import org.sensum.engines.fusion.ShortListScorer;
import org.sensum.type.AnalyzedTerms;
import org.sensum.type.Finalist;

class CoverageSelectorTest {
  /** Creates 120 sentences of 10 words each. */
  private static JCas createCas() throws UIMAException {
    Random random = new Random(7);
    return TestCas.of(
        Stream.generate(() ->
                random
                    .ints(9, 0, 400)
                    .mapToObj(id -> "item" + id)
                    .collect(Collectors.joining(" ", "The ", ".")))
            .limit(120)
            .toArray(String[]::new));
  }

  private static Result selectSummary(JCas jcas, Object... parameters) throws UIMAException {
    TestCas.run(jcas, CoverageSelector.class, parameters);
    return Results.read(jcas);
  }

  private static JCas copyViaXmi(JCas jcas) throws Exception {
    ByteArrayOutputStream xmi = new ByteArrayOutputStream();
    CasIOUtils.save(jcas.getCas(), xmi, SerialFormat.XMI);
    JCas copy = JCasFactory.createJCas();
    CasIOUtils.load(new ByteArrayInputStream(xmi.toByteArray()), copy.getCas());
    return copy;
  }

  @Test
  void limitMayBeSetOnEitherEngineOrBoth() throws UIMAException {
    JCas jcas = createCas();
    TestCas.run(jcas, ShortListScorer.class, "words", 500);
    Result expected = selectSummary(jcas, "words", 500);
    assertThat(expected.sentences()).hasSize(50);
    assertThat(selectSummary(jcas)).isEqualTo(expected);

    TestCas.run(jcas, ShortListScorer.class);
    assertThat(selectSummary(jcas).sentences()).hasSize(10);
    assertThat(selectSummary(jcas, "words", 500)).isEqualTo(expected);
  }

  @Test
  void selectsOnlyAnnotatedFinalists() throws UIMAException {
    JCas jcas = createCas();
    TestCas.run(jcas, ShortListScorer.class);
    List<Finalist> finalists = List.copyOf(jcas.select(Finalist.class).asList());
    finalists.subList(1, finalists.size()).forEach(Finalist::removeFromIndexes);

    assertThat(selectSummary(jcas).text()).isEqualTo(finalists.getFirst().getCoveredText());
  }

  @Test
  void addsNoticeIfItsOwnLimitNeedsCandidatesThatWereNotReranked() throws UIMAException {
    JCas jcas = createCas();
    TestCas.run(jcas, ShortListScorer.class);
    String[] ignored = {Scores.SENSE_RELEVANCE, Scores.COMPACTNESS, Scores.NOMINAL_DEPENDENCIES};
    TestCas.run(jcas, FusionScorer.class, "ignoredScores", ignored);

    assertThat(selectSummary(jcas, "words", 40).notices()).isEmpty();
    assertThat(selectSummary(jcas, "words", 500).notices())
        .singleElement()
        .asString()
        .contains("'words' on ShortListScorer");
  }

  @Test
  void reusesFirstStageResultsAfterXmiRoundTrip() throws Exception {
    JCas jcas = createCas();
    TestCas.run(jcas, ShortListScorer.class, "sentences", 4);
    JCas copy = copyViaXmi(jcas);
    AnalyzedTerms terms = copy.select(AnalyzedTerms.class).single();

    assertThat(selectSummary(copy)).isEqualTo(selectSummary(jcas));
    assertThat(Results.read(copy).sentences()).hasSize(4);
    assertThat(copy.select(AnalyzedTerms.class).single()).isSameAs(terms);
  }

  @Test
  void emptyTermArraysSurviveXmiRoundTrip() throws Exception {
    JCas jcas = TestCas.of("* * *");
    TestCas.run(jcas, ShortListScorer.class);

    assertThat(selectSummary(copyViaXmi(jcas)).text()).isEqualTo("* * *");
  }

  @Test
  void recomputesTermsAfterSegmentationChanges() throws UIMAException {
    JCas jcas = createCas();
    TestCas.run(jcas, ShortListScorer.class);
    jcas.select(Sentence.class).get(0).removeFromIndexes();
    TestCas.run(jcas, ShortListScorer.class);

    assertThat(jcas.select(AnalyzedTerms.class).single().getTermIds().size()).isEqualTo(1190);
  }
}
