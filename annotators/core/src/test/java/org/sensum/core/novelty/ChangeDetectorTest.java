package org.sensum.core.novelty;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sensum.core.novelty.NoveltyStatus.CHANGED;
import static org.sensum.core.novelty.NoveltyStatus.NEW;
import static org.sensum.core.novelty.NoveltyStatus.SEEN;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.sensum.core.ngram.NgramKeyCounter;
import org.sensum.core.ngram.Texts;
import org.sensum.core.novelty.ChangeDetector.DocumentChanges;
import org.sensum.core.novelty.ChangeDetector.Revision;
import org.sensum.core.text.Language;

class ChangeDetectorTest {
  private static final String LEASE =
      """
      The tenant pays the rent.
      The landlord repairs the roof.
      Either party can give notice.
      """;

  @Test
  void matchesEachSentenceAcrossDocuments() {
    DocumentChanges changes =
        detectChanges(
            "The tenant repairs the roof.\nSnow fell.\nParking costs extra.",
            LEASE,
            "",
            "Snow fell.");

    assertThat(changes.findings())
        .extracting(NoveltyFinding::status)
        .containsExactly(CHANGED, SEEN, NEW);
    assertThat(changes.findings())
        .extracting(NoveltyFinding::seenSentence)
        .containsExactly(1, 3, -1);
    assertThat(changes.revision()).isNull();
  }

  @Test
  void reportsRemovedSentence() {
    assertThat(
            detectChanges(LEASE.replace("The landlord repairs the roof.\n", ""), LEASE).revision())
        .isEqualTo(new Revision(0, List.of(1), false));
  }

  @Test
  void otherSentenceBoundariesAreNoChange() {
    DocumentChanges changes =
        detectChanges(LEASE.replace("repairs ", "repairs\n").replace("rent.\n", "rent. "), LEASE);

    assertThat(changes.findings()).extracting(NoveltyFinding::status).containsOnly(SEEN);
    assertThat(changes.findings())
        .extracting(NoveltyFinding::seenSentence)
        .containsExactly(0, 1, 2);
    assertThat(changes.revision()).isEqualTo(new Revision(0, List.of(), false));
  }

  @Test
  void exactCopyOfAnyVersionIsNoRevision() {
    assertThat(detectChanges(LEASE, LEASE, LEASE + "Parking costs extra.").revision()).isNull();
  }

  @Test
  void detectsCellThatChangedToValueSeenElsewhere() {
    DocumentChanges changes =
        detectChanges("Cats\nYes\nDogs\nYes\nFish\nNo", "Cats\nYes\nDogs\nNo\nFish\nNo");

    assertThat(changes.findings().get(3).edits()).containsExactly(new WordEdit("No", "Yes"));
    assertThat(changes.findings().get(3).isFactChange()).isTrue();
    assertThat(changes.revision()).isEqualTo(new Revision(0, List.of(), false));
  }

  @Test
  void everyEditOfDocumentIsDetected() {
    Random random = new Random(3);
    for (int iteration = 0; iteration < 300; iteration++) {
      // A small pool makes sentences repeat, as table cells do.
      List<String> pool = Texts.createRandomText(random, 5, 12).lines().toList();
      List<String> earlier = random.ints(8, 0, pool.size()).mapToObj(pool::get).toList();
      List<String> current = new ArrayList<>(earlier);
      int index = random.nextInt(current.size());
      switch (random.nextInt(5)) {
        case 0 -> current.remove(index);
        case 1 -> current.add(index, pool.get(random.nextInt(pool.size())));
        case 2 -> current.set(index, pool.get(random.nextInt(pool.size())));
        case 3 ->
            current.set(
                index, current.get(index).replaceFirst("Word\\d+", "Word" + random.nextInt(12)));
        default -> Collections.swap(current, index, random.nextInt(current.size()));
      }

      DocumentChanges changes =
          detectChanges(String.join("\n", current), String.join("\n", earlier));

      Revision revision = changes.revision();
      boolean isDetected =
          changes.findings().stream().anyMatch(finding -> finding.status() != SEEN)
              || (revision != null
                  && (revision.isReordered() || !revision.removedSentences().isEmpty()));
      assertThat(isDetected).as("%s%n%s", earlier, current).isEqualTo(!current.equals(earlier));
    }
  }

  @Test
  void shardedIndexEqualsIndexOfConcatenation() {
    Random random = new Random(5);
    List<String> texts =
        Stream.generate(() -> Texts.createRandomText(random, 50, 3000) + " ".repeat(200_000))
            .limit(12)
            .toList();
    SeenIndex sharded = createIndex(texts.toArray(String[]::new));
    SeenIndex whole = createIndex(String.join("\n", texts));

    for (int sentence = 0; sentence < whole.getSentenceCount(); sentence += 7) {
      assertThat(sharded.getText(sentence)).isEqualTo(whole.getText(sentence));
      assertThat(sharded.findSimilar(whole.tokenizeSentence(sentence), 3))
          .isEqualTo(whole.findSimilar(whole.tokenizeSentence(sentence), 3));
    }
    List<String> sentences = IntStream.range(0, 600).mapToObj(whole::getText).toList();
    NgramKeyCounter.countSentences(Language.ENGLISH, sentences)
        .forEach((key, count) -> assertThat(sharded.getSentenceFrequency(key)).isEqualTo(count));
  }

  @Test
  void cacheComputesOnceWhileEntryIsHeld() {
    List<String> arguments = new ArrayList<>();
    WeakValueCache<String, Boolean> cache = new WeakValueCache<>(arguments::add);
    var held = cache.getEntry("a".repeat(2));
    held.getValue();

    System.gc();

    assertThat(cache.getEntry("a".repeat(2)).getValue()).isTrue();
    assertThat(cache.getEntry("a".repeat(2))).isSameAs(held);
    assertThat(arguments).containsExactly("aa");
  }

  private static DocumentChanges detectChanges(String current, String... seen) {
    List<ComparableSentence> sentences =
        current.lines().map(line -> new ComparableSentence(line, Language.ENGLISH)).toList();
    return ChangeDetector.detectChanges(createIndex(seen), List.of(sentences)).getFirst();
  }

  /** Indexes documents that have one sentence per line. */
  private static SeenIndex createIndex(String... texts) {
    List<SeenDocument> documents = new ArrayList<>();
    for (String text : texts) {
      IntList offsets = new IntArrayList();
      Pattern.compile(".+")
          .matcher(text)
          .results()
          .forEach(line -> offsets.addAll(IntList.of(line.start(), line.end())));
      documents.add(new SeenDocument(text, offsets));
    }
    return new SeenIndex(Language.ENGLISH, documents);
  }
}
