package org.example.workflow;

import static org.apache.uima.fit.factory.AnalysisEngineFactory.createEngineDescription;
import static org.apache.uima.fit.factory.CollectionReaderFactory.createReader;
import static org.apache.uima.fit.factory.CollectionReaderFactory.createReaderDescription;
import static org.apache.uima.fit.pipeline.SimplePipeline.runPipeline;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.uima.analysis_engine.AnalysisEngineDescription;
import org.apache.uima.collection.CollectionReader;
import org.apache.uima.fit.factory.JCasFactory;
import org.apache.uima.jcas.JCas;
import org.dkpro.core.io.conll.ConllUReader;
import org.dkpro.core.io.text.TextReader;
import org.dkpro.core.io.xmi.XmiReader;
import org.dkpro.core.io.xmi.XmiWriter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sensum.core.task.Result;
import org.sensum.engines.cas.Results;
import org.sensum.engines.nominal.NominalDependencyScorer;
import org.sensum.engines.select.RankSelector;
import org.sensum.engines.senses.SenseRelevanceScorer;
import org.sensum.type.NominalDependencyCount;
import org.sensum.type.SenseMention;
import org.sensum.type.SenseRelevance;

class DkproReadersTest {
  private static JCas read(Class<? extends CollectionReader> reader, Object location)
      throws Exception {
    JCas jcas = JCasFactory.createJCas();
    createReader(reader, "sourceLocation", location.toString(), "language", "en")
        .getNext(jcas.getCas());
    return jcas;
  }

  @Test
  void scoresATreebankWithOnlyUniversalTags() throws Exception {
    JCas jcas = read(ConllUReader.class, "src/test/resources/ud.conllu");
    runPipeline(
        jcas,
        createEngineDescription(SenseRelevanceScorer.class),
        createEngineDescription(NominalDependencyScorer.class),
        createEngineDescription(
            RankSelector.class, "scores", "nominalDependencies", "sentences", 1));
    assertThat(jcas.select(NominalDependencyCount.class).asList())
        .extracting(
            NominalDependencyCount::getNounComplements,
            NominalDependencyCount::getAdjectivesBeforeNoun)
        .containsExactly(tuple(1, 1), tuple(0, 0));
    assertThat(jcas.select(SenseRelevance.class).map(SenseRelevance::getPlainWords))
        .containsExactly(4, 2);
    assertThat(Results.read(jcas).text())
        .isEqualTo("The capital of the country has a political issue.");
  }

  @Test
  void xmiKeepsTheSummaryAndCanBeScoredAgain(@TempDir Path directory) throws Exception {
    Files.copy(Path.of("../texts/reactor.txt"), directory.resolve("a.txt"));
    Files.writeString(
        directory.resolve("b.txt"), "The plant generates electricity 🔌 from nuclear fuel.");
    AnalysisEngineDescription sensum =
        createEngineDescription(
            createEngineDescription(SenseRelevanceScorer.class),
            createEngineDescription(RankSelector.class, "scores", "senseRelevance"));
    runPipeline(
        createReaderDescription(
            TextReader.class, "sourceLocation", directory + "/*.txt", "language", "en"),
        OpenNlp.createSegmenter(),
        OpenNlp.createTagger(),
        OpenNlp.createLemmatizer(),
        sensum,
        createEngineDescription(
            XmiWriter.class, "targetLocation", directory.resolve("xmi").toString()));

    JCas jcas = read(XmiReader.class, directory.resolve("xmi/b.txt.xmi"));
    Result saved = Results.read(jcas);
    long mentions = jcas.select(SenseMention.class).count();
    assertThat(saved.text()).isEqualTo("The plant generates electricity 🔌 from nuclear fuel.");
    runPipeline(jcas, sensum);
    assertThat(Results.read(jcas)).isEqualTo(saved);
    assertThat(jcas.select(SenseMention.class).count()).isPositive().isEqualTo(mentions);
  }
}
