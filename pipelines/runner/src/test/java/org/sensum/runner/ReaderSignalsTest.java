package org.sensum.runner;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sensum.core.bookmarks.Bookmark;
import org.sensum.core.social.ContextDiscovery;
import org.sensum.core.social.SocialCollector;
import org.sensum.core.task.Comment;
import org.sensum.core.task.Document;
import org.sensum.core.task.Limit;
import org.sensum.core.task.Result;
import org.sensum.core.task.Task;
import org.sensum.engines.cas.TaskView;
import org.sensum.engines.social.Stems;
import org.sensum.type.ReaderComment;
import org.sensum.type.ReaderInterest;
import org.sensum.type.ReaderTag;
import org.sensum.type.ReaderTerm;
import org.sensum.type.SocialContextScore;

class ReaderSignalsTest {
  private static final String RAMP =
      "Every stop has a ramp, and each tram has room for four wheelchairs.";
  private static final String FEES = "The city will raise parking fees to pay off the debt.";
  private static final Document TRAM =
      Document.of(
          "tram",
          """
          Askerby opened its first tram line on Saturday after six years of building. The line \
          runs for eleven kilometres from the harbour to the university. Trams will leave every \
          eight minutes on weekdays.

          The project cost 310 million pounds, which is a third more than planned. %s

          %s Blind passengers can follow raised paving to the doors.

          The trams run on wind power from the coast. The city expects carbon emissions from \
          traffic to fall by a tenth.\
          """
              .formatted(FEES, RAMP));
  private static final List<Comment> RAMP_COMMENTS =
      List.of(
          new Comment("ana", "Finally some room for wheelchairs!"),
          new Comment("ben", "My father uses a wheelchair, and the ramps are the best part."),
          Comment.of("Is the ramp too steep for a wheelchair?"));
  private static final Summarizer QUICK = createBuilder().build();

  private static Summarizer.Builder createBuilder() {
    return Summarizer.builder().method(Method.QUICK).limit(Limit.words(28));
  }

  private static Result summarize(List<Comment> comments) {
    return QUICK.summarize(Task.of(TRAM.withComments(comments)));
  }

  private static Summarizer createBookmarkedSummarizer(String tag) {
    return createBookmarkedSummarizer(TRAM, List.of(new Bookmark("ana", "tram", List.of(tag))));
  }

  private static Summarizer createBookmarkedSummarizer(
      Document document, List<Bookmark> bookmarks) {
    SocialCollector collector = new SocialCollector(bookmarks);
    QUICK
        .process(Task.of(document), jcas -> Stems.readStemmedDocuments(TaskView.of(jcas)))
        .forEach(collector::add);
    return createBuilder()
        .inMemorySocialModel(collector.fit(ContextDiscovery.DEFAULT).model())
        .build();
  }

  @AfterAll
  static void closeSummarizer() {
    QUICK.close();
  }

  @Test
  void commentsSelectTheSentenceThatTheyReferTo() {
    assertThat(summarize(List.of()).text()).doesNotContain(RAMP);
    assertThat(summarize(RAMP_COMMENTS).text()).contains(RAMP, "Askerby opened");
    assertThat(QUICK.summarize(Task.of(TRAM).withComments(RAMP_COMMENTS)))
        .isEqualTo(summarize(RAMP_COMMENTS));
  }

  @Test
  void offTopicAndAbusiveCommentsChangeNothing() {
    Result result =
        summarize(
            List.of(
                Comment.of("Buy cheap watches and pills at our online casino today!"),
                Comment.of("Whoever wrote this is a brainless idiot, like the whole rotten city."),
                Comment.of("!!! 👍"),
                Comment.of("")));
    assertThat(result.sentences()).isEqualTo(summarize(List.of()).sentences());
    assertThat(result.notices())
        .containsExactly("no comment matches the text, so the comments are ignored");
  }

  @Test
  void commentThatOnlyNamesTheSubjectChangesNothing() {
    assertThat(summarize(List.of(Comment.of("These trams are garbage and so are you"))).text())
        .isEqualTo(summarize(List.of()).text());
  }

  @Test
  void oneCommentDoesNotDisplaceTheLead() {
    assertThat(summarize(List.of(Comment.of("No to parking fees!"))).text())
        .contains("Askerby opened", FEES);
  }

  @Test
  void commentIsNeverSelected() {
    Task task = Task.of(TRAM.withComments(RAMP_COMMENTS)).withLimit(Limit.words(1000));
    assertThat(QUICK.summarize(task).sentences())
        .hasSize(9)
        .allSatisfy(sentence -> assertThat(TRAM.text()).contains(sentence.text()));
  }

  @Test
  void oneUserHasOneVote() {
    Stream<Comment> flood =
        IntStream.range(0, 3000).mapToObj(i -> new Comment("max", "Carbon emissions, " + i));
    assertThat(summarize(Stream.concat(flood, RAMP_COMMENTS.stream()).toList()).text())
        .contains(RAMP)
        .doesNotContain("carbon emissions");
  }

  @Test
  void copiesOfACommentCountOnce() {
    List<Comment> comments = new ArrayList<>(RAMP_COMMENTS);
    comments.addAll(Collections.nCopies(500, Comment.of("No to carbon emissions!")));
    assertThat(summarize(comments).text()).contains(RAMP).doesNotContain("carbon emissions");
  }

  @Test
  void findsRelevantCommentsAmongThousandsInAnyOrder() {
    List<Comment> comments = new ArrayList<>(RAMP_COMMENTS);
    IntStream.range(0, 5000)
        .forEach(i -> comments.add(new Comment("bot" + i, "Cheap watches, coupon x" + i)));
    Result expected = summarize(comments);
    assertThat(expected.text()).contains(RAMP);
    Collections.shuffle(comments, new Random(1));
    assertThat(summarize(comments)).isEqualTo(expected);
  }

  @Test
  void commentsOnSeenDocumentsAreIgnored() {
    Document seen = Document.of("old", "Bakers sell bread.");
    assertThat(
            QUICK.summarize(
                Task.of(TRAM).withBackground(List.of(seen.withComments(RAMP_COMMENTS)))))
        .isEqualTo(QUICK.summarize(Task.of(TRAM).withBackground(List.of(seen))));
  }

  @Test
  void zeroWeightDisablesComments() {
    try (Summarizer summarizer = createBuilder().set("ShortList.tagWeight", 0).build()) {
      assertThat(summarizer.summarize(Task.of(TRAM.withComments(RAMP_COMMENTS))))
          .isEqualTo(summarize(List.of()));
    }
  }

  @Test
  void recordsTheCommentsThatRaisedASentence() {
    QUICK.process(
        Task.of(TRAM.withComments(RAMP_COMMENTS)),
        jcas ->
            assertThat(jcas.select(ReaderInterest.class).single().getComments())
                .extracting(ReaderComment::getUser)
                .containsExactlyInAnyOrder("ana", "ben", null));
  }

  @ParameterizedTest
  @CsvSource({
    "wheelchairs, four wheelchairs",
    "carbon emission, carbon emissions",
    "wheelchairusers, four wheelchairs",
    "coasts, wind power"
  })
  void tagSelectsItsSentence(String tag, String expected) {
    assertThat(summarize(List.of()).text()).doesNotContain(expected);
    try (Summarizer summarizer = createBookmarkedSummarizer(tag)) {
      assertThat(summarizer.summarize(Task.of(TRAM)).text()).contains(expected);
    }
  }

  @Test
  void tagSelectsASentenceWithALowScore() {
    String otters = "Otters swim in the creek behind the depot.";
    String filler =
        IntStream.range(2, 40)
            .mapToObj(
                "Askerby plans tram line %1$d from harbour gate %1$d to the university."::formatted)
            .collect(Collectors.joining("\n\n"));
    Document document = Document.of("tram", String.join("\n\n", TRAM.text(), filler, otters));
    Task task = Task.of(document).withLimit(Limit.words(40));
    assertThat(QUICK.summarize(task).text()).doesNotContain(otters);
    try (Summarizer summarizer =
        createBookmarkedSummarizer(
            document, List.of(new Bookmark("ana", "tram", List.of("otters"))))) {
      assertThat(summarizer.summarize(task).text()).contains(otters);
    }
  }

  /** The four tied tags share the ranks 2 to 5, whose factors are 1, 1, 1/2 and 1/4. */
  @Test
  void tiedTagsShareTheWeightsOfTheirRanks() {
    List<Bookmark> bookmarks =
        List.of(
            new Bookmark("ana", "tram", List.of("ramp", "carbon", "debt")),
            new Bookmark("ben", "tram", List.of("ramp", "coast", "paving")));
    try (Summarizer summarizer = createBookmarkedSummarizer(TRAM, bookmarks)) {
      Map<String, Double> weights =
          summarizer.process(
              Task.of(TRAM),
              jcas ->
                  jcas.select(ReaderTerm.class)
                      .collect(Collectors.toMap(ReaderTerm::getStems, ReaderTerm::getWeight)));
      double expectedRatio = (1 + 1 + 0.5 + 0.25) / 4 / Math.pow(2, 0.25);
      assertThat(weights.getOrDefault("debt", 0.0) / weights.getOrDefault("ramp", 0.0))
          .isCloseTo(expectedRatio, within(1e-6));
    }
  }

  @Test
  void recordsTheTagsAndTheCommunityThatRaisedASentence() {
    try (Summarizer summarizer = createBookmarkedSummarizer("wheelchairs")) {
      summarizer.process(
          Task.of(TRAM),
          jcas -> {
            ReaderInterest interest = jcas.select(ReaderInterest.class).single();
            assertThat(interest.getCoveredText()).isEqualTo(RAMP);
            assertThat(interest.getTags())
                .extracting(ReaderTag::getLabel, ReaderTag::getTaggers)
                .containsExactly(tuple("wheelchairs", 1));
            return assertThat(
                    jcas.select(SocialContextScore.class)
                        .filter(score -> score.getUserContext() > score.getDocumentContext()))
                .isNotEmpty()
                .allSatisfy(score -> {
                  assertThat(score.getCommunity()).isZero();
                  assertThat(score.getCoveredText()).contains(score.getCommunityWords().toArray());
                });
          });
    }
  }
}
