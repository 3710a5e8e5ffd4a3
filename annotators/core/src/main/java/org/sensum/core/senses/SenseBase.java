package org.sensum.core.senses;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.sensum.core.serialization.AtomicFileWriter;
import org.sensum.core.serialization.ModelLoader;
import org.sensum.core.serialization.StoredFormat;
import org.sensum.core.text.Language;
import org.sensum.core.text.Whitespace;

/** Words and their senses, each a bag of other words. Immutable. */
public final class SenseBase {
  /** The English base that comes with Sensum. */
  public static final String DEFAULT_LOCATION = "classpath:/org/sensum/core/senses/english.senses";

  /** Loads a saved sense base. */
  public static final ModelLoader<SenseBase> LOADER =
      new ModelLoader<>("sense base", SenseBase.class, SenseBase::read);

  private static final StoredFormat FORMAT = new StoredFormat("sensum-senses", 1);

  private final String language;
  private final List<Word> words;
  private final Map<Word, Integer> ids;

  /** Word w has the senses from firstSense[w] up to firstSense[w + 1]. */
  private final int[] firstSense;

  /** Sense s is defined by the members from firstMember[s] up to firstMember[s + 1]. */
  private final int[] firstMember;

  private final int[] members;

  private SenseBase(
      String language, List<Word> words, int[] firstSense, int[] firstMember, int[] members) {
    this.language = language;
    this.words = words;
    this.firstSense = firstSense;
    this.firstMember = firstMember;
    this.members = members;
    ids = index(words);
  }

  /** A base with the given definitions for each word. The map's order does not matter. */
  public static SenseBase of(String language, Map<Word, List<List<Word>>> senses) {
    Set<Word> used = new HashSet<>();
    senses.forEach((head, definitions) -> {
      for (List<Word> definition : definitions) {
        used.add(head);
        used.addAll(definition);
      }
    });
    List<Word> words = used.stream().sorted().toList();
    Map<Word, Integer> ids = index(words);
    List<List<Word>> definitions = new ArrayList<>();
    int[] firstSense = new int[words.size() + 1];
    for (int w = 0; w < words.size(); w++) {
      definitions.addAll(senses.getOrDefault(words.get(w), List.of()));
      firstSense[w + 1] = definitions.size();
    }
    int[] firstMember = new int[definitions.size() + 1];
    for (int s = 0; s < definitions.size(); s++) {
      firstMember[s + 1] = firstMember[s] + definitions.get(s).size();
    }
    int[] members = definitions.stream().flatMap(List::stream).mapToInt(ids::get).toArray();
    return new SenseBase(language, words, firstSense, firstMember, members);
  }

  /** Whether the path is a file with a sense base header. */
  public static boolean isSavedAt(Path path) {
    return FORMAT.isSavedAt(path);
  }

  private static SenseBase read(InputStream in) throws IOException {
    return FORMAT.read(in, SenseBase::parse);
  }

  private static SenseBase parse(ByteBuffer in) {
    String language = StoredFormat.readText(in);
    List<Word> words = StoredWords.read(in);
    int[] members = StoredFormat.readInts(in, words.size());
    int[] firstMember = readOffsets(in, members.length);
    int[] firstSense = readOffsets(in, firstMember.length - 1);
    StoredFormat.require(
        firstSense.length == words.size() + 1, "sense offset count", firstSense.length);
    return new SenseBase(language, words, firstSense, firstMember, members);
  }

  private static int[] readOffsets(ByteBuffer in, int end) {
    int[] offsets = StoredFormat.readInts(in, end + 1);
    StoredFormat.require(offsets.length > 0, "offset count", offsets.length);
    for (int i = 1; i < offsets.length; i++) {
      StoredFormat.require(offsets[i - 1] <= offsets[i], "offset", offsets[i]);
    }
    return offsets;
  }

  public void save(Path target) {
    AtomicFileWriter.write(
        target,
        file ->
            FORMAT.write(
                file,
                out -> {
                  StoredFormat.writeText(out, language);
                  StoredWords.write(out, words);
                  StoredFormat.writeInts(out, members);
                  StoredFormat.writeInts(out, firstMember);
                  StoredFormat.writeInts(out, firstSense);
                }));
  }

  /** The ISO 639 code of the corpus. */
  public String language() {
    return language;
  }

  /** The senses of a word as a user typed it: by its lemma or, failing that, by its stem. */
  public List<Sense> lookUp(String query) {
    String lemma = Whitespace.normalizeWhitespace(query).toLowerCase(Locale.ROOT);
    List<Sense> exact = findSenses(lemma::equals);
    if (!exact.isEmpty()) {
      return exact;
    }
    Language stemmer = Language.of(language);
    String stem = stemmer.analyzeToken(lemma).stem();
    // A base built without lemmas holds stems, which a second stemming may change.
    List<Sense> stored = findSenses(stem::equals);
    return stored.isEmpty()
        ? findSenses(other -> stemmer.analyzeToken(other).stem().equals(stem))
        : stored;
  }

  private List<Sense> findSenses(Predicate<String> lemma) {
    return words.stream()
        .filter(word -> lemma.test(word.lemma()))
        .flatMap(word -> senses(word).stream())
        .toList();
  }

  public List<Sense> senses(Word word) {
    int w = id(word);
    return w < 0
        ? List.of()
        : IntStream.range(firstSense[w], firstSense[w + 1]).mapToObj(s -> sense(w, s)).toList();
  }

  int size() {
    return words.size();
  }

  /** The word's index, or -1 if it neither has nor defines a sense. */
  int id(Word word) {
    return ids.getOrDefault(word, -1);
  }

  int firstSense(int word) {
    return firstSense[word];
  }

  /** The sum of {@code values}, indexed by word, over a sense's definition. */
  int sum(int sense, int[] values) {
    int sum = 0;
    for (int m = firstMember[sense]; m < firstMember[sense + 1]; m++) {
      sum += values[members[m]];
    }
    return sum;
  }

  /** The definition is a view, since scoring visits many senses and reads few of their words. */
  Sense sense(int word, int sense) {
    List<Word> definition =
        new AbstractList<>() {
          @Override
          public Word get(int index) {
            return words.get(members[firstMember[sense] + Objects.checkIndex(index, size())]);
          }

          @Override
          public int size() {
            return firstMember[sense + 1] - firstMember[sense];
          }
        };
    return new Sense(words.get(word), sense - firstSense[word] + 1, definition);
  }

  private static Map<Word, Integer> index(List<Word> words) {
    Map<Word, Integer> ids = new HashMap<>(2 * words.size());
    for (int w = 0; w < words.size(); w++) {
      ids.put(words.get(w), w);
    }
    return ids;
  }
}
