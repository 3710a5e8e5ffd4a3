package org.sensum.evaluation.answers;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.sensum.core.query.AnswerIndex;
import org.sensum.core.query.Vectors;
import org.sensum.core.query.WordVectors;
import org.sensum.core.text.Language;
import org.sensum.core.text.Term;
import org.sensum.core.trees.ArrayMath;

/**
 * Derives variants of training questions. People who write a question while they read its answer
 * reuse its words; users do not, and they also type keywords and bring short or non-English texts.
 */
final class QuestionAugmenter {
  private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}]+");
  private static final double PARAPHRASE_RATE = 0.5;
  private static final double SUBSTITUTION_RATE = 0.7;
  private static final double KEYWORD_RATE = 0.15;
  private static final double LEXICAL_RATE = 0.4;
  private static final int MAX_KEYWORD_COUNT = 3;
  private static final int MIN_EXCERPT_LENGTH = 8;
  private static final int MAX_EXCERPT_LENGTH = 60;
  private static final int NEIGHBOR_COUNT = 5;

  /** Only stems up to this IDF are substitutes, since users do not type rare words. */
  private static final double MAX_SUBSTITUTE_IDF = 0.6;

  private final WordVectors vectors;
  private final Random random;
  private final int[] substitutes;
  private final float[][] substituteVectors;
  private final Map<Integer, List<String>> neighborCache = new HashMap<>();

  QuestionAugmenter(WordVectors vectors, long seed) {
    this.vectors = vectors;
    random = new Random(seed);
    substitutes =
        IntStream.range(0, vectors.size())
            .filter(i -> vectors.getIdf(i) <= MAX_SUBSTITUTE_IDF)
            .toArray();
    substituteVectors =
        IntStream.of(substitutes).mapToObj(vectors::getVector).toArray(float[][]::new);
  }

  /** Returns zero or more variants of {@code question}, which must have an answer. */
  List<Question> createVariants(Question question) {
    List<Question> variants = new ArrayList<>();
    if (!question.index().language.isEnglish()) {
      return variants;
    }
    if (random.nextDouble() < PARAPHRASE_RATE) {
      Question paraphrase =
          question.withText(WORD.matcher(question.text()).replaceAll(this::substituteWord));
      variants.add(random.nextBoolean() ? paraphrase : createExcerpt(paraphrase, vectors));
    }
    if (random.nextDouble() < KEYWORD_RATE) {
      variants.add(question.withText(selectKeywords(question.text())));
    }
    if (random.nextDouble() < LEXICAL_RATE) {
      variants.add(createExcerpt(question, WordVectors.EMPTY));
    }
    return variants;
  }

  /** Replaces a lower-case content word with one of its nearest neighbors, at random. */
  private String substituteWord(MatchResult word) {
    Term term = Language.ENGLISH.analyzeToken(word.group());
    int index = vectors.findIndex(term.stem());
    if (!term.isContent()
        || index == WordVectors.ABSENT
        || !Character.isLowerCase(word.group().charAt(0))
        || random.nextDouble() >= SUBSTITUTION_RATE) {
      return word.group();
    }
    return neighborCache
        .computeIfAbsent(index, this::findNeighbors)
        .get(random.nextInt(NEIGHBOR_COUNT));
  }

  private List<String> findNeighbors(int index) {
    float[] vector = vectors.getVector(index);
    String word = vectors.getWord(index);
    String prefix = word.substring(0, Math.min(word.length(), 4));
    double[] cosines =
        ArrayMath.tabulate(
            substitutes.length, i -> Vectors.computeDotProduct(vector, substituteVectors[i]));
    return IntStream.of(ArrayMath.argsortDescending(cosines))
        .mapToObj(i -> vectors.getWord(substitutes[i]))
        .filter(neighbor -> !neighbor.startsWith(prefix))
        .limit(NEIGHBOR_COUNT)
        .toList();
  }

  private String selectKeywords(String text) {
    return WORD.matcher(text)
        .results()
        .map(MatchResult::group)
        .filter(word -> Language.ENGLISH.analyzeToken(word).isContent())
        .sorted(
            Comparator.comparingDouble(word ->
                -vectors.getIdf(vectors.findIndex(Language.ENGLISH.analyzeToken(word).stem()))))
        .limit(1 + random.nextInt(MAX_KEYWORD_COUNT))
        .collect(Collectors.joining(" "));
  }

  /** Cuts the document to a random window around the first answer. */
  private Question createExcerpt(Question question, WordVectors excerptVectors) {
    AnswerIndex index = question.index();
    int length = random.nextInt(MIN_EXCERPT_LENGTH, MAX_EXCERPT_LENGTH);
    int begin = Math.max(0, question.answers().nextSetBit(0) - random.nextInt(length));
    int end = Math.min(index.size(), begin + length);
    return new Question(
        question.text(),
        new AnswerIndex(
            index.language, index.vocabulary, excerptVectors, index.passages.subList(begin, end)),
        question.encoderTexts().subList(begin, end),
        question.answers().get(begin, end),
        question.group());
  }
}
