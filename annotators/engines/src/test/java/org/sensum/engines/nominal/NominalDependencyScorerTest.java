package org.sensum.engines.nominal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Sentence;
import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Token;
import de.tudarmstadt.ukp.dkpro.core.api.syntax.type.dependency.Dependency;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.uima.UIMAException;
import org.apache.uima.jcas.JCas;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sensum.core.nominal.NominalKind;
import org.sensum.core.task.Document;
import org.sensum.core.task.Task;
import org.sensum.engines.TaggedCas;
import org.sensum.engines.TestCas;
import org.sensum.engines.cas.Notices;
import org.sensum.engines.cas.Scores;
import org.sensum.engines.cas.TaskView;
import org.sensum.engines.select.RankSelector;
import org.sensum.type.Finalist;
import org.sensum.type.NominalDependencyCount;
import org.sensum.type.SenseRelevance;
import org.sensum.type.SummarySentence;

class NominalDependencyScorerTest {
  private JCas jcas;

  @BeforeEach
  void createTaggedCas() throws UIMAException {
    jcas =
        TaggedCas.of(
            Task.of(Document.of("doc", "red mountain bike\ncity bus")), Map.of("red", "JJ"));
  }

  private void addDependency(String label, int head, int dependent, String flavor) {
    List<Token> tokens = jcas.select(Token.class).asList();
    Token token = tokens.get(dependent);
    Dependency edge = new Dependency(jcas, token.getBegin(), token.getEnd());
    edge.setGovernor(tokens.get(head));
    edge.setDependent(token);
    edge.setDependencyType(label);
    edge.setFlavor(flavor);
    edge.addToIndexes();
  }

  private void addParse() {
    addDependency("amod", 2, 0, "basic");
    addDependency("amod", 1, 0, "basic");
    addDependency("compound", 2, 1, null);
    addDependency("root", 2, 2, "basic");
    addDependency("compound", 4, 3, "enhanced");
  }

  @Test
  void countsEachBasicEdgeOnceByKind() throws UIMAException {
    addParse();
    TestCas.run(jcas, NominalDependencyScorer.class);
    TestCas.run(jcas, NominalDependencyScorer.class);
    assertThat(jcas.select(NominalDependencyCount.class).asList())
        .extracting(
            NominalDependencyCount::getValue,
            NominalDependencyCount::getAdjectivesBeforeNoun,
            NominalDependencyCount::getJuxtaposedNouns)
        .containsExactly(tuple(2.0, 1, 1), tuple(0.0, 0, 0));
  }

  @Test
  void theCountMultipliesSenseRelevance() throws UIMAException {
    addParse();
    Scores.add(
        new SenseRelevance(jcas),
        TaskView.of(jcas).candidates().get(0),
        Scores.SENSE_RELEVANCE,
        3.0 / 16);
    TestCas.run(jcas, NominalDependencyScorer.class);
    TestCas.run(
        jcas,
        RankSelector.class,
        "scores",
        new String[] {Scores.SENSE_RELEVANCE, Scores.NOMINAL_DEPENDENCIES});
    assertThat(jcas.select(SummarySentence.class).get(0).getScore()).isEqualTo(3.0 / 8);
  }

  @Test
  void finalistsOnlyRestrictsScoring() throws UIMAException {
    addParse();
    Scores.add(new Finalist(jcas), TaskView.of(jcas).candidates().get(1), Scores.FIRST_PASS, 1);
    TestCas.run(jcas, NominalDependencyScorer.class, "finalistsOnly", true);
    assertThat(
            jcas.select(NominalDependencyCount.class).map(NominalDependencyCount::getCoveredText))
        .containsExactly("city bus");
  }

  @Test
  void errorNamesMissingDependencies() {
    assertThatThrownBy(() -> TestCas.run(jcas, NominalDependencyScorer.class))
        .rootCause()
        .hasMessageContaining("no dependencies: add CoreNlpParser");
  }

  /** An edge is "label head dependent", with token indexes. */
  @ParameterizedTest
  @CsvSource({
    "the mouth of the river, det 1 0; nmod 1 4; case 4 2, NOUN_COMPLEMENT",
    "the mouth of the river, det 1 0; prep 1 2; pobj 2 4, NOUN_COMPLEMENT",
    "the mouth of the river, det 1 0; prep_of 1 4, NOUN_COMPLEMENT",
    "the mouth of the river, NMOD 1 0; NMOD 1 2; NMOD 4 3; PMOD 2 4, NOUN_COMPLEMENT",
    "smells of the river, root 0 0; prep 0 1; pobj 1 3,",
    "smells of the river, ROOT 0 0; ADV 0 1; PMOD 1 3,",
    "of the river, ROOT 0 0; PMOD 0 2,",
    "deep river, NMOD 1 0, ADJECTIVE_BEFORE_NOUN",
    "river mouth, NMOD 1 0, JUXTAPOSED_NOUNS",
    "river s mouth, NMOD 2 0; SUFFIX 0 1, POSSESSIVE",
    "river s mouth, NMOD 2 1; NMOD 1 0, POSSESSIVE",
    "knee deep, npadvmod 1 0, ADJECTIVE_AFTER_NOUN",
    "knee deep, AMOD 1 0, ADJECTIVE_AFTER_NOUN",
    "water deep, APPO 0 1, ADJECTIVE_AFTER_NOUN",
    "water is deep, nsubj 1 0; acomp 1 2, ATTRIBUTE",
    "water is deep, SBJ 1 0; PRD 1 2, ATTRIBUTE",
    "water smells deep, SBJ 1 0; PRD 1 2,"
  })
  void countsStanfordAndConllLabels(String text, String edges, NominalKind expected)
      throws UIMAException {
    jcas =
        TaggedCas.of(
            Task.of(Document.of("doc", text)),
            Map.of(
                "the", "DT", "of", "IN", "deep", "JJ", "is", "VBZ", "smells", "VBZ", "s", "POS"));
    for (String edge : edges.split("; ", -1)) {
      String[] fields = edge.split(" ", -1);
      addDependency(fields[0], Integer.parseInt(fields[1]), Integer.parseInt(fields[2]), "basic");
    }
    assertThat(
            NominalDependencyScorer.nominalDependencies(jcas.select(Sentence.class).get(0))
                .values())
        .containsExactlyElementsOf(Stream.ofNullable(expected).toList());
  }

  @Test
  void unsupportedLabelSchemeGivesANotice() throws UIMAException {
    jcas = TaggedCas.of(Task.of(Document.of("doc", "Fluss ".repeat(30).strip())), Map.of());
    IntStream.range(0, 30).forEach(i -> addDependency("NK", 0, i, "basic"));
    TestCas.run(jcas, NominalDependencyScorer.class);
    assertThat(Notices.read(jcas)).singleElement().asString().contains("not counted", "'NK'");
  }
}
