package org.sensum.core.ngram;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import org.sensum.core.ngram.RankingInput.InputSentence;
import org.sensum.core.novelty.SeenIndex;
import org.sensum.core.text.Language;

/** Ranking inputs for tests. */
public final class Texts {
  private Texts() {}

  /** Creates an input with one sentence per line. */
  public static RankingInput createInput(String... documents) {
    List<InputSentence> lines = new ArrayList<>();
    for (int document = 0; document < documents.length; document++) {
      for (String line : documents[document].lines().toList()) {
        lines.add(new InputSentence(line, document, 0, null));
      }
    }
    return createInput(lines);
  }

  public static RankingInput createInput(List<InputSentence> sentences) {
    SeenIndex nothingSeen = new SeenIndex(Language.ENGLISH, List.of());
    return new RankingInput(Language.ENGLISH, sentences, nothingSeen, "", List.of(), Map.of());
  }

  /** Creates complete sentences of 4 to 15 words from {@code vocabularySize} word types. */
  public static String createRandomText(Random random, int sentenceCount, int vocabularySize) {
    List<String> lines = new ArrayList<>();
    for (int i = 0; i < sentenceCount; i++) {
      lines.add(
          random
              .ints(4 + random.nextInt(12), 0, vocabularySize)
              .mapToObj(word -> "Word" + word)
              .collect(Collectors.joining(" ", "", ".")));
    }
    return String.join("\n", lines);
  }
}
