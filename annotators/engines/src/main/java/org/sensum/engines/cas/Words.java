package org.sensum.engines.cas;

import de.tudarmstadt.ukp.dkpro.core.api.lexmorph.type.pos.POS;
import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Token;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.sensum.core.senses.PartOfSpeech;
import org.sensum.core.senses.Word;
import org.sensum.core.senses.WordClass;
import org.sensum.core.text.Language;

/** Reads a token's lemma and word class by their labels, whichever tagger wrote them. */
public final class Words {
  private Words() {}

  /**
   * Checks that the candidates are tagged.
   *
   * @throws MissingLayerException if none of their tokens has a tag
   */
  public static void requireTags(TaskView view) {
    requireLayer(view, token -> token.getPos() != null, "part-of-speech tags");
  }

  /**
   * Checks that the candidates are tagged and, in English, lemmatized.
   *
   * @throws MissingLayerException if a layer is missing
   */
  public static void requireTagsAndLemmas(TaskView view) {
    requireTags(view);
    if (view.language().isEnglish()) {
      requireLayer(view, token -> token.getLemma() != null, "lemmas");
    }
  }

  /** By the Penn or UD tag or, in another tag set, by DKPro's coarse value. */
  public static PartOfSpeech getPartOfSpeech(Token token) {
    POS tag = token.getPos();
    if (tag == null) {
      return PartOfSpeech.OTHER;
    }
    PartOfSpeech fineGrained = PartOfSpeech.ofTag(tag.getPosValue());
    return fineGrained != PartOfSpeech.OTHER
        ? fineGrained
        : PartOfSpeech.ofTag(tag.getCoarseValue());
  }

  /**
   * The lemma in lower case. Falls back to the stem if it is missing: CoreNLP has none for French.
   */
  public static String getLemma(Token token, Language language) {
    String lemma = token.getLemmaValue();
    return lemma == null
        ? language.analyzeToken(token.getCoveredText()).stem()
        : lemma.toLowerCase(Locale.ROOT);
  }

  /**
   * The token as a content word: a noun, verb or adjective that is no stop word. Otherwise null.
   */
  public static @Nullable Word toContentWord(Token token, Language language) {
    WordClass wordClass = getPartOfSpeech(token).wordClass();
    if (wordClass == null || !isContent(token, language)) {
      return null;
    }
    return new Word(getLemma(token, language), wordClass);
  }

  public static List<Word> toContentWords(List<Token> tokens, Language language) {
    List<Word> words = new ArrayList<>(tokens.size());
    for (Token token : tokens) {
      Word word = toContentWord(token, language);
      if (word != null) {
        words.add(word);
      }
    }
    return words;
  }

  /** Whether the token is neither a stop word nor punctuation. */
  public static boolean isContent(Token token, Language language) {
    String lemma = token.getLemmaValue();
    return language.analyzeToken(lemma == null ? token.getCoveredText() : lemma).isContent();
  }

  private static void requireLayer(TaskView view, Predicate<Token> annotated, String layer) {
    List<Passage> candidates = view.candidates();
    if (!candidates.isEmpty()
        && candidates.stream()
            .noneMatch(passage -> passage.tokens().stream().anyMatch(annotated))) {
      throw new MissingLayerException(layer, "CoreNlpTagger");
    }
  }
}
