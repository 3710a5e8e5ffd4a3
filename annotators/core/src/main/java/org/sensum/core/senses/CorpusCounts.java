package org.sensum.core.senses;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.sensum.core.SensumException;
import org.sensum.core.serialization.AtomicFileWriter;
import org.sensum.core.serialization.IoErrorMessages;
import org.sensum.core.serialization.StoredFormat;

/**
 * The input of sense induction: each document of a tagged corpus as the IDs of its content words.
 * Every count follows from these in seconds, and they are far smaller than the table of pairs, in
 * which most pairs occur once but none can be dropped before the last part is merged.
 *
 * <p>Partitions may be counted separately and merged in any order. Not thread-safe.
 */
public final class CorpusCounts {
  private static final StoredFormat FORMAT = new StoredFormat("sensum-counts", 1);

  private final String language;
  private final List<Word> words = new ArrayList<>();
  private final Object2IntOpenHashMap<Word> ids = new Object2IntOpenHashMap<>();
  private final IntArrayList frequencies = new IntArrayList();
  private final List<int[]> documents = new ArrayList<>();

  /** Starts with no documents, for the language with this ISO 639 code. */
  public CorpusCounts(String language) {
    this.language = language;
  }

  /** Adds a document's content words, in their order. No window crosses its ends. */
  public void add(List<Word> document) {
    if (!document.isEmpty()) {
      addEncoded(document.stream().mapToInt(this::id).toArray());
    }
  }

  /** Adds the documents of another part of the corpus. */
  public void merge(CorpusCounts part) {
    if (!part.language.equals(language)) {
      throw new SensumException(
          "cannot merge counts in language '%s' into a corpus in language '%s'"
              .formatted(part.language, language));
    }
    int[] idMapping = part.words.stream().mapToInt(this::id).toArray();
    for (int[] document : part.documents) {
      addEncoded(Arrays.stream(document).map(word -> idMapping[word]).toArray());
    }
  }

  public String language() {
    return language;
  }

  public int documentCount() {
    return documents.size();
  }

  public long getContentWordCount() {
    return frequencies.intStream().asLongStream().sum();
  }

  /** How often each word occurs. */
  public Map<Word, Integer> frequencies() {
    Map<Word, Integer> byWord = new HashMap<>();
    words.forEach(word -> byWord.put(word, frequencies.getInt(ids.getInt(word))));
    return byWord;
  }

  /** Whether the path is a file with a corpus counts header. */
  public static boolean isSavedAt(Path path) {
    return FORMAT.isSavedAt(path);
  }

  public static CorpusCounts load(Path path) {
    try (InputStream in = Files.newInputStream(path)) {
      return read(in);
    } catch (IOException e) {
      throw new SensumException(
          "cannot read the counts " + path + ": " + IoErrorMessages.describe(e), e);
    }
  }

  public void save(Path target) {
    AtomicFileWriter.write(target, this::write);
  }

  public static CorpusCounts read(InputStream in) throws IOException {
    return FORMAT.read(in, CorpusCounts::parse);
  }

  /** Writes the stored form, and closes the stream. */
  public void write(OutputStream stream) throws IOException {
    FORMAT.write(
        stream,
        out -> {
          StoredFormat.writeText(out, language);
          StoredWords.write(out, words);
          for (int[] document : documents) {
            StoredFormat.writeInts(out, document);
          }
        });
  }

  private static CorpusCounts parse(ByteBuffer in) {
    CorpusCounts counts = new CorpusCounts(StoredFormat.readText(in));
    int[] wordIds = StoredWords.read(in).stream().mapToInt(counts::id).toArray();
    while (in.hasRemaining()) {
      int[] stored = StoredFormat.readInts(in, wordIds.length);
      counts.addEncoded(Arrays.stream(stored).map(word -> wordIds[word]).toArray());
    }
    return counts;
  }

  /**
   * The words with at least {@code minFrequency} occurrences, sorted so that merge order has no
   * effect.
   */
  List<Word> vocabulary(int minFrequency) {
    return words.stream()
        .filter(word -> frequencies.getInt(ids.getInt(word)) >= minFrequency)
        .sorted()
        .toList();
  }

  /** The documents as indexes into {@code vocabulary}, without out-of-vocabulary words. */
  int[][] documentsIn(List<Word> vocabulary) {
    int[] indexes = new int[words.size()];
    Arrays.fill(indexes, -1);
    for (int index = 0; index < vocabulary.size(); index++) {
      int id = ids.getOrDefault(vocabulary.get(index), -1);
      if (id >= 0) {
        indexes[id] = index;
      }
    }
    return documents.stream()
        .map(document -> Arrays.stream(document).map(w -> indexes[w]).filter(w -> w >= 0).toArray())
        .toArray(int[][]::new);
  }

  private void addEncoded(int[] document) {
    for (int word : document) {
      frequencies.elements()[word]++;
    }
    documents.add(document);
  }

  private int id(Word word) {
    int id = ids.getOrDefault(word, -1);
    if (id < 0) {
      id = words.size();
      ids.put(word, id);
      words.add(word);
      frequencies.add(0);
    }
    return id;
  }
}
