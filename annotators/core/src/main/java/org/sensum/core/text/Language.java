package org.sensum.core.text;

import java.text.Normalizer;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.sensum.core.SensumException;
import org.tartarus.snowball.ext.PorterStemmer;

/** The stemmer and stop word list of a language. Thread-safe. */
public final class Language {
  private static final int TERM_CACHE_CAPACITY = 200_000;
  private static final Pattern WORD_SEPARATOR = Pattern.compile("[^\\p{L}\\p{M}\\p{N}]+");
  private static final Set<String> UNSPECIFIED_CODES = Set.of("und", "x");
  private static final Map<String, Language> INSTANCES = new ConcurrentHashMap<>();
  private static final WordList ENGLISH_STOP_WORDS =
      WordList.load("classpath:/org/sensum/core/text/english-stop-words.txt");

  public static final Language ENGLISH = new Language("en", Language::analyzeEnglishWord);

  private final String code;
  private final Locale locale;
  private final Function<String, Term> analyzer;
  private final WordCache<Term> termCache = new WordCache<>(TERM_CACHE_CAPACITY);

  private Language(String code, Function<String, Term> analyzer) {
    this.code = code;
    this.locale = Locale.forLanguageTag(code);
    this.analyzer = analyzer;
  }

  /**
   * Resolves a language tag.
   *
   * @param tag a tag such as {@code de}, {@code deu} or {@code pt-BR}; one that is not {@linkplain
   *     #isSpecified specified} means English
   * @return the shared instance for the primary language subtag
   * @throws SensumException if {@code tag} is not an ISO 639 code
   */
  public static Language of(@Nullable String tag) {
    String code = getPrimarySubtag(tag);
    if (code.equals("en") || UNSPECIFIED_CODES.contains(code)) {
      return ENGLISH;
    }
    Language cached = INSTANCES.get(code);
    if (cached != null) {
      return cached;
    }
    String canonicalCode =
        code.matches("[a-z]{3}") ? LanguageClassifier.canonicalizeCode(code) : code;
    if (!isKnownCode(canonicalCode)) {
      throw new SensumException(
          "language must be an ISO 639 code such as de or zh, got '" + tag + "'");
    }
    Language language = canonicalCode.equals(code) ? create(code) : of(canonicalCode);
    return Objects.requireNonNullElse(INSTANCES.putIfAbsent(code, language), language);
  }

  /**
   * Tests whether a tag names a language.
   *
   * @param tag a language tag
   * @return false for null, ISO 639's {@code und} and UIMA's {@code x-unspecified}
   */
  public static boolean isSpecified(@Nullable String tag) {
    return !UNSPECIFIED_CODES.contains(getPrimarySubtag(tag));
  }

  private static String getPrimarySubtag(@Nullable String tag) {
    return tag == null ? "und" : tag.toLowerCase(Locale.ROOT).replace('_', '-').split("-", 2)[0];
  }

  static boolean isKnownCode(String code) {
    return code.matches("[a-z]{2,3}")
        && !Locale.of(code).getDisplayLanguage(Locale.ENGLISH).equals(code);
  }

  /** Adds the stop words of the resource {@code stop-words/CODE.txt}, if it exists. */
  private static Language create(String code) {
    Function<String, Term> analyzer = LuceneAnalyzers.forLanguage(code);
    String resource = "/org/sensum/core/text/stop-words/" + code + ".txt";
    if (Language.class.getResource(resource) == null) {
      return new Language(code, analyzer);
    }
    WordList stopWords = WordList.load("classpath:" + resource);
    return new Language(
        code,
        word -> stopWords.contains(word) ? new Term(word, Term.Kind.STOP) : analyzer.apply(word));
  }

  /**
   * Identifies the language.
   *
   * @return the ISO 639 code
   */
  public String getCode() {
    return code;
  }

  /**
   * Names the language for messages.
   *
   * @return the English display name, such as German
   */
  public String getDisplayName() {
    return locale.getDisplayLanguage(Locale.ENGLISH);
  }

  public boolean isEnglish() {
    return code.equals("en");
  }

  /**
   * Normalizes, stems and classifies a token.
   *
   * @param token the surface form
   * @return its term
   */
  public Term analyzeToken(String token) {
    return termCache.get(token, this::computeTerm);
  }

  /**
   * Tokenizes and stems a raw text, such as a bookmark tag.
   *
   * @param text untokenized text
   * @return one term for each word, without punctuation
   */
  public List<Term> analyzeText(String text) {
    return Arrays.stream(WORD_SEPARATOR.split(text))
        .flatMap(run -> WordBoundaries.splitWords(run).stream())
        .map(this::analyzeToken)
        .filter(Term::isWord)
        .toList();
  }

  private Term computeTerm(String token) {
    // NFKC decomposes the Thai vowel U+0E33, which the stop word list has composed.
    Normalizer.Form form = code.equals("th") ? Normalizer.Form.NFC : Normalizer.Form.NFKC;
    String word = Normalizer.normalize(token, form).toLowerCase(locale).replace('’', '\'');
    return word.codePoints().anyMatch(Character::isLetterOrDigit)
        ? analyzer.apply(word)
        : new Term(word, Term.Kind.PUNCTUATION);
  }

  /** The original Porter stemmer, as in the social-summarization paper. */
  private static Term analyzeEnglishWord(String word) {
    PorterStemmer stemmer = new PorterStemmer();
    stemmer.setCurrent(word);
    stemmer.stem();
    return new Term(
        stemmer.getCurrent(),
        ENGLISH_STOP_WORDS.contains(word) ? Term.Kind.STOP : Term.Kind.CONTENT);
  }
}
