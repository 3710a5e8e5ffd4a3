package org.sensum.runner;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import de.tudarmstadt.ukp.dkpro.core.api.ner.type.NamedEntity;
import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Token;
import de.tudarmstadt.ukp.dkpro.core.api.syntax.type.dependency.Dependency;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.uima.jcas.JCas;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sensum.core.OrderedParallelExecutor;
import org.sensum.core.SensumException;
import org.sensum.core.bookmarks.Bookmark;
import org.sensum.core.senses.SenseBase;
import org.sensum.core.senses.Word;
import org.sensum.core.senses.WordClass;
import org.sensum.core.social.ContextDiscovery;
import org.sensum.core.social.SocialCollector;
import org.sensum.core.task.Document;
import org.sensum.core.task.Limit;
import org.sensum.core.task.Task;
import org.sensum.engines.cas.Results;
import org.sensum.engines.cas.TaskView;
import org.sensum.engines.resources.ModelResource;
import org.sensum.engines.social.Stems;
import org.sensum.type.SocialContext;

class SummarizerTest {
  private static final String FERRY =
      "The ferry sails to Oslo again. Its new ramp took all winter to build. Fares stay the same.";
  private static final Task TASK = Task.of(Document.of("ferry", FERRY));

  private static Summarizer.Builder createLeadBuilder() {
    return Summarizer.builder().method(Method.LEAD);
  }

  private static String summarize(Summarizer.Builder builder) {
    try (Summarizer summarizer = builder.build()) {
      return summarizer.summarize(FERRY).text();
    }
  }

  @Test
  void respectsEachLimitUnit() {
    for (Limit limit : List.of(Limit.words(9), Limit.sentences(1), Limit.ratio(0.4))) {
      assertThat(summarize(createLeadBuilder().limit(limit)))
          .isEqualTo("The ferry sails to Oslo again.");
    }
  }

  @Test
  void quickGivesTheSameResultWithoutTokens() {
    String text =
        FERRY
            + "\n\n\u200B\n\nPassengers must never:\n\n- Smoke on the car deck.\n- Feed the gulls.";
    Task task = Task.of(Document.of("ferry", text));
    try (Summarizer summarizer = Summarizer.builder().method(Method.QUICK).build()) {
      Function<JCas, Long> countTokens = jcas -> jcas.select(Token.class).count();
      assertThat(summarizer.processSummary(task, countTokens)).isZero();
      assertThat(summarizer.process(task, countTokens)).isPositive();
      for (Task variant :
          List.of(task, task.withQuery("Is smoking allowed?"), task.withQuery("zebras"))) {
        assertThat(summarizer.summarize(variant))
            .isEqualTo(summarizer.process(variant, Results::read));
      }
    }
  }

  @Test
  void fusionSelectsASentenceThatOpensWithItsSpeaker() {
    String turn = "Project Manager: We will sell the new remote control for twenty euros.";
    String text =
        String.join(
            "\n\n",
            turn,
            "Marketing: Okay.",
            "Project Manager: Good.",
            "Marketing: Yes. People often lose things in the living room.",
            "Project Manager: Right.",
            "Marketing: Sure.");
    try (Summarizer summarizer = Summarizer.builder().limit(Limit.sentences(1)).build()) {
      assertThat(summarizer.summarize(text).text()).isEqualTo(turn);
    }
  }

  @Test
  void summarizesRandomPunctuationWithinTheLimit() {
    List<String> parts =
        List.of(
            "\"", "'", ".\"", "...", "?", "(", ")", "\n\n", "\n- ", ":", "I", "The", "said", "BBC",
            "ferry", ".");
    Random random = new Random(5);
    try (Summarizer summarizer = Summarizer.builder().limit(Limit.words(30)).build()) {
      for (int iteration = 0; iteration < 150; iteration++) {
        String noise =
            random.ints(12, 0, parts.size()).mapToObj(parts::get).collect(Collectors.joining(" "));
        String text = "Berg said so. Moss said no. " + noise + "\n\n\" '\n\nBut it sails.";
        assertThat(summarizer.summarize(text).words()).as(text).isBetween(1, 30);
      }
    }
  }

  @Test
  void fusionExcludesAHeadingPunctuatedAsASentence() {
    String text = "New ferry ramp and fares at Oslo. " + FERRY;

    try (Summarizer summarizer = Summarizer.builder().limit(Limit.words(14)).build()) {
      assertThat(summarizer.summarize(text).text())
          .contains("The ferry sails to Oslo again.")
          .doesNotContain("New ferry ramp");
    }
  }

  @Test
  void overrideTakesPrecedenceOverTheAggregateValue() {
    try (Summarizer summarizer = createLeadBuilder().set("Selector.method", "opening").build()) {
      assertThat(summarizer.summarize(FERRY).method()).isEqualTo("opening");
    }
  }

  @Test
  void errorListsChoicesForInvalidEngineParameterOrValue() {
    assertThatThrownBy(createLeadBuilder().set("Picker.words", 5)::build)
        .hasMessage(
            "cannot set Picker.words: there is no engine 'Picker';"
                + " choose from Layout, Segmenter, Position, Selector");
    assertThatThrownBy(createLeadBuilder().set("Selector.length", 5)::build)
        .hasMessageContainingAll("no parameter 'length'", "words, sentences, ratio");
    assertThatThrownBy(createLeadBuilder().set("Selector.words", "many")::build)
        .hasMessage("cannot set Selector.words: expected an integer, got 'many'");
    assertThatThrownBy(createLeadBuilder().set("Selector.words", 0)::build)
        .isInstanceOf(SensumException.class)
        .hasMessageContaining("words");
  }

  @Test
  void staysUsableAfterAFailedTask() {
    try (Summarizer summarizer = createLeadBuilder().limit(Limit.sentences(1)).build()) {
      assertThatThrownBy(() -> summarizer.summarize(TASK.withLanguage("klingon!")))
          .isInstanceOf(SensumException.class)
          .hasMessageContaining("klingon!");
      assertThat(summarizer.summarize(TASK).text()).isEqualTo("The ferry sails to Oslo again.");
    }
  }

  @Test
  void isThreadSafe() {
    try (Summarizer summarizer = createLeadBuilder().limit(Limit.sentences(1)).build()) {
      List<String> texts = IntStream.range(0, 200).mapToObj("Ferry %d sails."::formatted).toList();
      List<String> summaries = new ArrayList<>();
      OrderedParallelExecutor.run(
          texts.stream(),
          4,
          text -> summarizer.summarize(text + " Fares stay.").text(),
          summaries::add);
      assertThat(summaries).isEqualTo(texts);
    }
  }

  @Test
  void addsEveryLayerOnRequest() {
    try (Summarizer summarizer = createLeadBuilder().annotateEverything(true).build()) {
      summarizer.process(
          TASK,
          jcas -> {
            assertThat(jcas.select(Dependency.class).count())
                .isEqualTo(jcas.select(Token.class).count());
            return assertThat(jcas.select(NamedEntity.class).map(NamedEntity::getCoveredText))
                .containsExactly("Oslo");
          });
    }
  }

  @Test
  void onlyMethodsWithASocialModelReadBookmarks() {
    assertThat(Stream.of(Method.values()).filter(Method::readsBookmarks))
        .containsExactly(Method.FUSION, Method.QUICK, Method.SOCIAL, Method.DOCUMENT_CONTEXT);
  }

  @Test
  void sharedModelsLoadOnceAndOutliveEachSummarizer(@TempDir Path directory) {
    Path file = directory.resolve("my.senses");
    Word ramp = new Word("ramp", WordClass.NOUN);
    SenseBase.of("en", Map.of(ramp, List.of(List.of(new Word("winter", WordClass.NOUN)))))
        .save(file);
    Summarizer.Builder builder =
        Summarizer.builder().method(Method.SENSES).limit(Limit.sentences(1)).senses(file);
    builder.sharedModels(new ModelResource());
    String expected = "Its new ramp took all winter to build.";
    assertThat(summarize(builder)).isEqualTo(expected);

    assertThat(file.toFile().delete()).isTrue();
    assertThat(summarize(builder)).isEqualTo(expected);
    assertThatThrownBy(builder.sharedModels(new ModelResource())::build)
        .hasMessageStartingWith("cannot read the sense base " + file);
  }

  @Test
  void inMemorySocialModelReachesTheScorer() {
    Summarizer.Builder builder = Summarizer.builder().method(Method.SOCIAL);
    SocialCollector collector =
        new SocialCollector(List.of(new Bookmark("ann", "ferry", List.of("boats"))));
    try (Summarizer withoutModel = builder.build()) {
      withoutModel
          .process(TASK, jcas -> Stems.readStemmedDocuments(TaskView.of(jcas)))
          .forEach(collector::add);
    }
    try (Summarizer summarizer =
        builder.inMemorySocialModel(collector.fit(ContextDiscovery.DEFAULT).model()).build()) {
      String tag =
          summarizer.process(
              TASK, jcas -> jcas.select(SocialContext.class).single().getTags(0).getLabel());
      assertThat(tag).isEqualTo("boats");
    }
  }

  @Test
  void throwsAfterClose() {
    Summarizer summarizer = createLeadBuilder().build();
    summarizer.close();
    assertThatThrownBy(() -> summarizer.summarize(FERRY)).isInstanceOf(IllegalStateException.class);
  }
}
