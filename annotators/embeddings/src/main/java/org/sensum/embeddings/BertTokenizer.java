package org.sensum.embeddings;

import static org.sensum.embeddings.TokenizerConfig.CONTINUATION_PREFIX;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import opennlp.tools.tokenize.WordpieceTokenizer;
import org.sensum.core.serialization.ModelLoader;

/**
 * BERT's tokenizer (Devlin et al. 2019). OpenNLP splits a word into pieces; this class adds what it
 * lacks: normalization, Unicode word boundaries, and offsets into the original text. Thread-safe.
 */
final class BertTokenizer {
  static final ModelLoader<BertTokenizer> LOADER =
      new ModelLoader<>(
          "tokenizer", BertTokenizer.class, in -> new BertTokenizer(TokenizerConfig.read(in)));

  /** A longer word is one unknown token. */
  private static final int MAX_WORD_LENGTH = 100;

  private static final String IDEOGRAPHS =
      "\\x{3400}-\\x{4DBF}\\x{4E00}-\\x{9FFF}\\x{F900}-\\x{FAFF}\\x{20000}-\\x{2A6DF}"
          + "\\x{2A700}-\\x{2B81F}\\x{2B920}-\\x{2CEAF}\\x{2F800}-\\x{2FA1F}";
  private static final Pattern IGNORED_CHARACTERS = Pattern.compile("[\\p{C}\\x{FFFD}&&\\P{Cn}]");
  private static final Pattern COMBINING_MARKS = Pattern.compile("\\p{Mn}");

  /** A vocabulary ID and the UTF-16 range of the text that it stands for. */
  record Token(int id, int begin, int end) {}

  private final TokenizerConfig config;
  private final WordpieceTokenizer wordSplitter;
  private final Pattern wordPattern;

  BertTokenizer(TokenizerConfig config) {
    this.config = config;
    wordSplitter = new WordpieceTokenizer(config.vocabulary().keySet(), MAX_WORD_LENGTH);
    String standalone = "\\p{P}\\p{Punct}" + (config.splitIdeographs() ? IDEOGRAPHS : "");
    wordPattern = Pattern.compile("[" + standalone + "]|[^\\p{Z}\\t\\n\\r" + standalone + "]++");
  }

  /**
   * Returns the start token, the word pieces of {@code text} and the end token: at most {@code
   * maxTokenCount} in all. The start and end tokens have empty ranges.
   */
  List<Token> tokenize(String text, int maxTokenCount) {
    List<Token> tokens = new ArrayList<>();
    tokens.add(new Token(config.startId(), 0, 0));
    Matcher word = wordPattern.matcher(text);
    while (tokens.size() < maxTokenCount - 1 && word.find()) {
      tokens.addAll(tokenizeWord(text, word.start(), word.end()));
    }
    tokens.subList(Math.min(tokens.size(), maxTokenCount - 1), tokens.size()).clear();
    tokens.add(new Token(config.endId(), 0, 0));
    return tokens;
  }

  private List<Token> tokenizeWord(String text, int begin, int end) {
    StringBuilder normalized = new StringBuilder();
    List<Integer> sourceOffsets = new ArrayList<>();
    for (int offset = begin;
        offset < end && normalized.length() <= MAX_WORD_LENGTH;
        offset = text.offsetByCodePoints(offset, 1)) {
      normalized.append(normalizeCodePoint(text.codePointAt(offset)));
      while (sourceOffsets.size() < normalized.length()) {
        sourceOffsets.add(offset);
      }
    }
    // OpenNLP wraps its output in start and end tokens, and keeps the pieces before an unknown one.
    List<String> wrapped = Arrays.asList(wordSplitter.tokenize(normalized.toString()));
    List<String> pieces = wrapped.subList(1, wrapped.size() - 1);
    if (pieces.contains(WordpieceTokenizer.BERT_UNK_TOKEN)) {
      return List.of(new Token(config.unknownId(), begin, end));
    }
    List<Token> tokens = new ArrayList<>();
    int index = 0;
    for (String piece : pieces) {
      int pieceBegin = sourceOffsets.get(index);
      index += piece.length();
      index -= piece.startsWith(CONTINUATION_PREFIX) ? CONTINUATION_PREFIX.length() : 0;
      int pieceEnd = text.offsetByCodePoints(sourceOffsets.get(index - 1), 1);
      int id = Objects.requireNonNull(config.vocabulary().get(piece));
      tokens.add(new Token(id, pieceBegin, pieceEnd));
    }
    return List.copyOf(tokens);
  }

  private String normalizeCodePoint(int codePoint) {
    String character = Character.toString(codePoint);
    if (codePoint < ' ' || codePoint > '~') {
      character = IGNORED_CHARACTERS.matcher(character).replaceAll("");
      if (config.stripAccents()) {
        character = Normalizer.normalize(character, Normalizer.Form.NFD);
        character = COMBINING_MARKS.matcher(character).replaceAll("");
      }
    }
    return config.lowercase() ? character.toLowerCase(Locale.ROOT) : character;
  }
}
