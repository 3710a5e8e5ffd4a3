package org.sensum.core.novelty;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.sensum.core.text.Language;
import org.sensum.core.text.Term;

/**
 * Tokenizes a sentence for change detection. Unlike the ranker's terms, these tokens keep all that
 * can carry a fact: signs, separators within numbers, symbols, and the case of units.
 */
final class ComparisonTokenizer {
  private static final String UNSPACED_SCRIPTS =
      "\\p{IsHan}\\p{IsHiragana}\\p{IsKatakana}\\p{IsThai}";
  private static final String QUOTES = "\"'`´‘’‚“”„«»‹›";
  private static final Pattern TOKEN =
      Pattern.compile(
          "(?<word>[a-zA-Z]++(?![^\\x00-\\x26\\x28-\\x7F])|["
              + UNSPACED_SCRIPTS
              + "]\\p{M}*+"
              + "|[\\p{L}\\p{M}\\xAD&&[^"
              + UNSPACED_SCRIPTS
              + "]]++(?:(?<=[nN])['’][tT]\\b)?)"
              + "|(?<number>\\(\\d[\\d.,]*+\\)"
              + "|(?:(?<![\\p{L}\\p{N}.-])[-−–]?\\.?)?\\p{Nd}++(?:[-–.,:/]\\p{Nd}++)*+)"
              + "|(?<quote>["
              + QUOTES
              + "]++)"
              + "|(?<dash>\\p{Pd}++)"
              + "|(?<ellipsis>\\.{3}|…)"
              + "|[^\\p{Z}\\p{Cc}\\p{Cf}]");
  private static final Pattern BULLET = Pattern.compile("[-*•·▪◦–]\\s+");
  private static final Pattern LIST_NUMBER =
      Pattern.compile("\\(?(?:\\d{1,3}|[a-zA-Z]|[ivx]{2,4})[.)](?=\\s+\\p{L})");
  private static final Pattern GROUPED_DIGITS =
      Pattern.compile("[1-9]\\d{0,2}(?:,\\d{3})++(?:\\.\\d+)?");
  private static final Pattern UNIT_WITH_CASE =
      Pattern.compile("[mMkKGTP](?:[A-Z][a-z]?|b|bps|bit)");
  private static final String FILLER_PUNCTUATION = ".,;:!()。、";

  private final String text;
  private final Language language;
  private final List<ComparisonToken> tokens = new ArrayList<>();
  private boolean isFirstWord = true;

  private ComparisonTokenizer(String text, Language language) {
    this.text = text;
    this.language = language;
  }

  static List<ComparisonToken> tokenize(String text, Language language) {
    return new ComparisonTokenizer(text, language).readTokens();
  }

  private List<ComparisonToken> readTokens() {
    Matcher bullet = BULLET.matcher(text);
    Matcher listNumber = LIST_NUMBER.matcher(text);
    int begin = bullet.lookingAt() ? bullet.end() : 0;
    // In other languages, "3." is also an ordinal, as in a date.
    if (language.isEnglish() && listNumber.lookingAt()) {
      addToken(listNumber.group(), TokenKind.FILLER, listNumber);
      begin = listNumber.end();
    }
    Matcher match = TOKEN.matcher(text).region(begin, text.length());
    int numberEnd = -2;
    while (match.find()) {
      if (match.start("word") >= 0) {
        addWord(match, match.start() <= numberEnd + 1);
      } else if (match.start("number") >= 0) {
        addNumber(match);
        numberEnd = match.end();
      } else if (match.start("quote") >= 0) {
        addToken("'", TokenKind.FILLER, match);
      } else if (match.start("dash") >= 0) {
        addToken("-", TokenKind.FILLER, match);
      } else if (match.start("ellipsis") >= 0) {
        addToken("…", TokenKind.FILLER, match);
      } else {
        addSymbol(match);
      }
    }
    if (!tokens.isEmpty() && tokens.getLast().form().equals(".")) {
      tokens.removeLast();
    }
    return tokens;
  }

  private void addWord(Matcher match, boolean followsNumber) {
    String word = normalize(match.group()).replace("\u00AD", "").replace('’', '\'');
    if (word.isEmpty()) {
      return;
    }
    String lowerCase = word.toLowerCase(Locale.ROOT);
    boolean isCapitalized = Character.isUpperCase(word.codePointAt(0));
    if (followsNumber && UNIT_WITH_CASE.matcher(word).matches()) {
      // Case distinguishes units such as mW and MW.
      addToken(word, TokenKind.QUANTITY, match);
    } else if (language.isEnglish()) {
      for (String part : EnglishLexicon.expandContraction(lowerCase)) {
        // "May" and "Plan A" are names, but "NOT" is a negation.
        boolean isName =
            isCapitalized && !isFirstWord && (word.equals("May") || word.matches("[A-HJ-Z]"));
        EnglishLexicon.Entry entry = isName ? null : EnglishLexicon.findEntry(part);
        if (entry != null) {
          tokens.add(
              new ComparisonToken(
                  part, entry.synonymKey(), entry.kind(), match.start(), match.end()));
        } else if (isName) {
          tokens.add(new ComparisonToken(part, word, TokenKind.NAME, match.start(), match.end()));
        } else if (!part.isEmpty()) {
          addOpenClassWord(part, isCapitalized, match);
        }
      }
    } else {
      addOpenClassWord(lowerCase, isCapitalized, match);
    }
    isFirstWord = false;
  }

  private void addOpenClassWord(String form, boolean isCapitalized, Matcher match) {
    Term term = language.analyzeToken(form);
    TokenKind kind =
        !term.isContent()
            ? TokenKind.FUNCTION
            : isCapitalized && !isFirstWord ? TokenKind.NAME : TokenKind.CONTENT;
    String stem = term.isContent() && !term.stem().isEmpty() ? term.stem() : form;
    tokens.add(new ComparisonToken(form, stem, kind, match.start(), match.end()));
  }

  private void addNumber(Matcher match) {
    String form = normalize(match.group()).replace('−', '-').replace('–', '-');
    boolean hasGroups = language.isEnglish() && GROUPED_DIGITS.matcher(form).matches();
    String value = hasGroups ? form.replace(",", "") : form;
    tokens.add(new ComparisonToken(form, value, TokenKind.QUANTITY, match.start(), match.end()));
    isFirstWord = false;
  }

  private void addSymbol(Matcher match) {
    String symbol = normalize(match.group());
    addToken(
        symbol, FILLER_PUNCTUATION.contains(symbol) ? TokenKind.FILLER : TokenKind.QUANTITY, match);
  }

  private void addToken(String form, TokenKind kind, Matcher match) {
    EnglishLexicon.Entry entry = EnglishLexicon.findEntry(form);
    String stem = entry == null ? form : entry.synonymKey();
    tokens.add(new ComparisonToken(form, stem, kind, match.start(), match.end()));
  }

  private static String normalize(String token) {
    return token.chars().allMatch(c -> c < 0x80)
        ? token
        : Normalizer.normalize(token, Normalizer.Form.NFKC);
  }
}
