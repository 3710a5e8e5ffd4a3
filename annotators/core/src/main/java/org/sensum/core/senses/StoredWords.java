package org.sensum.core.senses;

import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.sensum.core.serialization.StoredFormat;
import org.sensum.core.text.Whitespace;

/** A vocabulary in a stored file. */
final class StoredWords {
  private static final WordClass[] CLASSES = WordClass.values();

  private StoredWords() {}

  /** The lemmas are the lines of one text, which decodes faster than many small ones. */
  static void write(DataOutputStream out, List<Word> words) throws IOException {
    StoredFormat.writeInts(
        out, words.stream().mapToInt(word -> List.of(CLASSES).indexOf(word.wordClass())).toArray());
    StoredFormat.writeText(
        out,
        String.join(
            "\n",
            words.stream().map(word -> Whitespace.normalizeWhitespace(word.lemma())).toList()));
  }

  static List<Word> read(ByteBuffer in) {
    int[] classes = StoredFormat.readInts(in, CLASSES.length);
    String[] lemmas = StoredFormat.readText(in).split("\n", -1);
    StoredFormat.require(
        lemmas.length == Math.max(1, classes.length), "lemma count", lemmas.length);
    List<Word> words = new ArrayList<>(classes.length);
    for (int i = 0; i < classes.length; i++) {
      words.add(new Word(lemmas[i], CLASSES[classes[i]]));
    }
    return words;
  }
}
