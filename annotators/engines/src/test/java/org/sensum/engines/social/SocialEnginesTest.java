package org.sensum.engines.social;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import org.apache.uima.UIMAException;
import org.apache.uima.jcas.JCas;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sensum.core.bookmarks.Bookmark;
import org.sensum.core.social.ContextDiscovery;
import org.sensum.core.social.SocialCollector;
import org.sensum.core.social.SocialModelFile;
import org.sensum.core.task.Document;
import org.sensum.core.task.Task;
import org.sensum.engines.TestCas;
import org.sensum.engines.cas.Notices;
import org.sensum.engines.cas.Results;
import org.sensum.engines.cas.TaskView;
import org.sensum.type.ReaderTag;
import org.sensum.type.SentenceScore;
import org.sensum.type.SocialContext;
import org.sensum.type.SocialContextScore;

class SocialEnginesTest {
  private static final Document TOWN =
      Document.of(
          "town",
          "Bakers sell bread.\nBakers raise rents.\nRents hurt shops.\nThe tram line closes.");
  private static final Document TRAM =
      Document.of("tram", "The tram line is old.\nA tram runs hourly.\nEvery tram is full.");

  @TempDir Path directory;

  private String saveModel() throws UIMAException {
    SocialCollector collector =
        new SocialCollector(
            List.of(
                new Bookmark("ann", "town", List.of("trams")),
                new Bookmark("ann", "tram", List.of("trams")),
                new Bookmark("bo", "tram", List.of("rails"))));
    Stems.readStemmedDocuments(TaskView.of(TestCas.of(Task.of("both", List.of(TOWN, TRAM)))))
        .forEach(collector::add);
    Path file = directory.resolve("social.model");
    SocialModelFile.save(collector.fit(ContextDiscovery.DEFAULT).model(), file);
    return file.toString();
  }

  private static String selectTopSentence(JCas jcas, String score) throws UIMAException {
    TestCas.run(jcas, RedundancySelector.class, "score", score, "sentences", 1);
    return Results.read(jcas).text();
  }

  @Test
  void socialContextPromotesASentenceWithLowCentrality() throws UIMAException {
    JCas jcas = TestCas.of(Task.of(TOWN));
    TestCas.run(jcas, LexRankScorer.class);
    TestCas.run(jcas, SocialContextScorer.class, "modelLocation", saveModel());
    assertThat(selectTopSentence(jcas, "centrality")).isEqualTo("Bakers raise rents.");
    assertThat(selectTopSentence(jcas, "socialContext")).isEqualTo("The tram line closes.");
    assertThat(Notices.read(jcas)).isEmpty();
  }

  @Test
  void contextAnnotationIsIdempotent() throws UIMAException {
    JCas jcas = TestCas.of(Task.of(TOWN));
    String model = saveModel();
    TestCas.run(jcas, SocialContextScorer.class, "modelLocation", model);
    TestCas.run(jcas, SocialContextScorer.class, "modelLocation", model);
    assertThat(jcas.select(SocialContextScore.class).count()).isEqualTo(4);
    SocialContext context = jcas.select(SocialContext.class).single();
    assertThat(context.getNeighbours().toArray()).containsExactly("tram");
    assertThat(context.getTags().stream().map(ReaderTag::getLabel))
        .containsExactly("trams", "rails");
  }

  @Test
  void countsTheDocumentsOfATaskThatHaveNoBookmarks() throws UIMAException {
    JCas jcas = TestCas.of(Task.of("mixed", List.of(TRAM, Document.of("pool", "The pool opens."))));
    TestCas.run(jcas, SocialContextScorer.class, "modelLocation", saveModel());
    assertThat(Notices.read(jcas)).containsExactly("no bookmarks for 1 of its 2 documents");
  }

  @Test
  void fallsBackToLexRankWithANoticeWithoutAModel() throws UIMAException {
    JCas jcas = TestCas.of(Task.of(TOWN));
    TestCas.run(jcas, SocialContextScorer.class);
    assertThat(selectTopSentence(jcas, "socialContext")).isEqualTo("Bakers raise rents.");
    assertThat(Notices.read(jcas)).singleElement().asString().startsWith("no bookmarks");
  }

  @Test
  void writesNothingIfItRequiresAModelAndHasNone() throws UIMAException {
    JCas jcas = TestCas.of(Task.of(TOWN));
    TestCas.run(jcas, SocialContextScorer.class, "requireModel", true);
    assertThat(jcas.select(SentenceScore.class).count()).isZero();
    assertThat(Notices.read(jcas)).isEmpty();
  }

  @Test
  void randomScoresAreDeterminedByTheSeed() throws UIMAException {
    assertThat(randomScores(1)).isEqualTo(randomScores(1)).isNotEqualTo(randomScores(2));
  }

  private static List<Double> randomScores(long seed) throws UIMAException {
    JCas jcas = TestCas.of(Task.of(TOWN));
    TestCas.run(jcas, RandomScorer.class, "seed", seed);
    return jcas.select(SentenceScore.class).map(SentenceScore::getValue).toList();
  }

  @Test
  void errorNamesTheMissingScore() throws UIMAException {
    JCas jcas = TestCas.of(Task.of(TOWN));
    assertThatThrownBy(() -> selectTopSentence(jcas, "wit"))
        .rootCause()
        .hasMessageContaining("scores named wit");
  }
}
