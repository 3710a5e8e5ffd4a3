package org.sensum.core.social;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sensum.core.bookmarks.Bookmark;
import org.sensum.core.bookmarks.DocumentNames;
import org.sensum.core.bookmarks.Fingerprints;
import org.sensum.core.social.ContextRanking.Score;
import org.sensum.core.social.ContextRanking.Walks;
import org.sensum.core.social.ContextRanking.Weights;
import org.sensum.core.social.DocumentSocialContext.Tag;

class SocialModelTest {
  private static final Walks WALKS =
      new Walks(PageRankParameters.DEFAULT, PageRankParameters.DEFAULT);
  private static final Weights PAPER = new Weights(0.4, 0.4);
  private static final ContextDiscovery ONE_OF_EACH =
      new ContextDiscovery(new TripartiteClustering(1, 1, 1, 0.5, 100, 0), 0.2, 10, 0.1);

  private final List<Bookmark> bookmarks =
      TripartiteClusteringTest.planted(new Random(1), 300, 0.2);
  private final List<StemmedDocument> documents =
      new ArrayList<>(
          bookmarks.stream().map(Bookmark::document).distinct().map(id -> document(id)).toList());

  @TempDir Path directory;

  private static StemmedDocument document(String id) {
    Random random = new Random(id.hashCode());
    return new StemmedDocument(
        new DocumentNames(Fingerprints.of(id), id, null, null),
        IntStream.range(0, 6)
            .mapToObj(s -> random.ints(5, 0, 60).mapToObj(n -> "stem" + n).toList())
            .toList());
  }

  private static SocialModel fit(
      List<Bookmark> bookmarks, List<StemmedDocument> documents, ContextDiscovery discovery) {
    SocialCollector collector = new SocialCollector(bookmarks);
    documents.forEach(collector::add);
    return collector.fit(discovery).model();
  }

  private SocialModel fit() {
    return fit(bookmarks, documents, ContextDiscovery.DEFAULT);
  }

  private static List<Score> scores(SocialModel model, StemmedDocument document) {
    return model.score(List.of(document), WALKS, PAPER).get(0);
  }

  private Path saved(SocialModel model, String name) {
    SocialModelFile.save(model, directory.resolve(name));
    return directory.resolve(name);
  }

  @Test
  void weighsATermByItsCountAndRarity() {
    SparseVector first =
        TfIsfVectorizer.vectorsWithin(List.of(List.of("a", "b", "a", "a"), List.of("a"))).get(0);
    double rare = 1 + Math.log(2);
    assertThat(first.weight(0)).isCloseTo(3 / Math.hypot(3, rare), within(1e-12));
    assertThat(first.weight(1)).isCloseTo(rare / Math.hypot(3, rare), within(1e-12));
  }

  @Test
  void isTheSameWhateverTheOrderAndRepeatsOfItsDocuments() {
    Path inOrder = saved(fit(), "in-order");
    documents.addAll(List.copyOf(documents.subList(0, 5)));
    Collections.shuffle(documents, new Random(2));
    assertThat(saved(fit(), "shuffled")).hasSameBinaryContentAs(inOrder);
  }

  @Test
  void givesTheSameScoresFromMergedPartsAndOneContext() {
    SocialModel whole = fit();
    TermCounts counts = new TermCounts();
    documents.forEach(document -> counts.merge(new TermCounts().add(document.sentences())));
    TfIsfVectorizer space = counts.createVectorizer();
    List<BookmarkedDocument> members =
        documents.stream()
            .map(d -> BookmarkedDocument.of(d, whole.getSocialContext(d), space))
            .toList();
    Profiles profiles = new Profiles();
    members.forEach(member -> profiles.merge(new Profiles().add(member, space)));
    for (StemmedDocument document : documents) {
      int context = whole.getSocialContext(document).context();
      List<BookmarkedDocument> own =
          members.stream().filter(m -> m.socialContext().context() == context).toList();
      assertThat(scores(new SocialModel(space, profiles, own), document))
          .isEqualTo(scores(whole, document));
    }
  }

  @Test
  void loadsAsItWasSaved() {
    SocialModel model = fit();
    SocialModel loaded = SocialModelFile.LOADER.load(saved(model, "model").toString());
    assertThat(loaded.members()).isEqualTo(model.members());
    assertThat(scores(loaded, documents.get(0))).isEqualTo(scores(model, documents.get(0)));
  }

  @Test
  void refusesDamageNewerVersionsAndOtherFiles() throws IOException {
    String good = Files.readString(saved(fit(), "model"), ISO_8859_1);
    assertRefused(good.substring(0, good.length() / 2), "unexpected end of file");
    assertRefused(good.substring(0, good.length() - 8) + "checksum", "Corrupt GZIP trailer");
    assertRefused(good.replaceFirst("social 1", "social 12"), "needs a newer Sensum than this one");
    assertRefused("user,document,tag", "not a sensum-social file");
  }

  private void assertRefused(String content, String cause) throws IOException {
    Path file = Files.writeString(Files.createTempFile(directory, "", ""), content, ISO_8859_1);
    assertThatThrownBy(() -> SocialModelFile.LOADER.load(file.toString()))
        .hasMessageEndingWith(cause);
  }

  @Test
  void aDocumentWithoutBookmarksIsAContextOfOneThatCommunitiesStillJudge() {
    List<Score> scores = scores(fit(), document("unknown"));
    assertThat(scores)
        .extracting(Score::inter)
        .allSatisfy(p -> assertThat(p).isCloseTo(1 / 6.0, within(1e-9)));
    assertThat(scores.stream().mapToDouble(Score::userContext).sum()).isCloseTo(1, within(1e-9));
  }

  @Test
  void scoresADocumentAsItIsCutIntoSentencesNow() {
    StemmedDocument stored = documents.get(0);
    StemmedDocument shorter = new StemmedDocument(stored.names(), stored.sentences().subList(0, 2));
    SocialModel model = fit();
    assertThat(scores(model, shorter)).hasSize(2);
    assertThat(scores(model, stored)).isEqualTo(scores(fit(), stored));
  }

  @Test
  void ranksTheDocumentsOfATaskInOneGraph() {
    assertThat(
            fit().score(documents, WALKS, PAPER).stream()
                .flatMap(List::stream)
                .mapToDouble(Score::overall)
                .sum())
        .isCloseTo(1, within(1e-9));
  }

  @Test
  void aProfileIsTheMostBookmarkedFifthRoundedUp() {
    List<StemmedDocument> six = IntStream.range(0, 6).mapToObj(i -> document("d" + i)).toList();
    List<Bookmark> saved = new ArrayList<>();
    six.forEach(d -> saved.add(new Bookmark("ann", d.names().id(), List.of())));
    saved.add(new Bookmark("bo", "d4", List.of()));
    saved.add(new Bookmark("ann", "d5", List.of("many", "tags", "one", "reader")));
    assertThat(fit(saved, six, ONE_OF_EACH).members())
        .filteredOn(member -> !member.socialContext().profiles().isEmpty())
        .extracting(BookmarkedDocument::id)
        .containsExactly("d0", "d4");
  }

  @Test
  void weighsOwnTagsByTaggersAndAddsALittleOfTheContext() {
    List<Bookmark> saved =
        List.of(
            new Bookmark("ann", "tram", List.of("rails", "fares")),
            new Bookmark("bo", "tram", List.of("rails")),
            new Bookmark("bo", "bus", List.of("roads", "fares")));
    StemmedDocument tram = document("tram");
    DocumentSocialContext readership =
        fit(saved, List.of(tram), ONE_OF_EACH).getSocialContext(tram);
    assertThat(readership.readers()).isEqualTo(2);
    assertThat(readership.tags())
        .extracting(Tag::label, Tag::taggers, tag -> Math.round(100 * tag.weight()))
        .containsExactly(tuple("rails", 2, 60L), tuple("fares", 1, 30L), tuple("roads", 0, 10L));
  }
}
