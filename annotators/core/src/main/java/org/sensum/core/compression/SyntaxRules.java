package org.sensum.core.compression;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.sensum.core.compression.Deletion.Kind;

/**
 * Finds comma-delimited appositions and non-restrictive clauses. A parser often misattaches them,
 * so the dependencies are checked against tags and punctuation, and only two positions qualify:
 * between a subject and its verb, and at the end of a clause.
 */
final class SyntaxRules {
  private static final Set<String> RELATIVE_WORDS = Set.of("who", "which", "whose", "where");
  private static final Set<String> SUBORDINATORS =
      Set.of("once", "if", "when", "while", "because", "although", "as", "since", "now", "after");
  private static final Set<String> REPORTING_VERBS =
      Set.of(
          "said",
          "says",
          "say",
          "told",
          "tells",
          "wrote",
          "writes",
          "added",
          "adds",
          "explained",
          "explains",
          "argued",
          "argues",
          "claimed",
          "claims",
          "reported",
          "reports",
          "noted",
          "notes",
          "warned",
          "warns",
          "believes",
          "thinks",
          "announced",
          "according");

  /** Heads that mean little without their modifier, as in "one thing, a lack of time". */
  private static final Set<String> CATAPHORIC_WORDS =
      Set.of("one", "two", "three", "another", "following", "thing", "things", "something");

  private static final int MAX_ATTRIBUTION_LENGTH = 14;

  private final List<ParsedToken> tokens;

  SyntaxRules(List<ParsedToken> tokens) {
    this.tokens =
        IntStream.range(0, tokens.size())
            .mapToObj(index ->
                isInnerComma(tokens, index) ? tokens.get(index).asInnerComma() : tokens.get(index))
            .toList();
  }

  /** Tests for the first comma of "May 4, 2001" or of "in Hope, British Columbia,". */
  private static boolean isInnerComma(List<ParsedToken> tokens, int index) {
    if (!tokens.get(index).isComma() || index < 2 || index + 2 >= tokens.size()) {
      return false;
    }
    int begin = index;
    while (begin > 1 && tokens.get(begin - 1).isProperNoun()) {
      begin--;
    }
    int end =
        tokens.get(index + 2).isProperNoun() && index + 3 < tokens.size() ? index + 3 : index + 2;
    boolean isLocation =
        begin < index
            && tokens.get(begin - 1).text().matches("in|near|from")
            && tokens.get(index + 1).isProperNoun()
            && tokens.get(end).text().matches("[,.]");
    return isLocation
        || (tokens.get(index - 2).isProperNoun()
            && tokens.get(index - 1).text().matches("\\d\\d?")
            && tokens.get(index + 1).text().matches("(?:1\\d|20)\\d\\d"));
  }

  List<Deletion> findModifiers() {
    List<Deletion> modifiers = new ArrayList<>();
    for (int index = 1; index < tokens.size() - 2; index++) {
      if (tokens.get(index).isComma()) {
        findSubjectModifier(index).ifPresent(modifiers::add);
        findFinalModifier(index).ifPresent(modifiers::add);
      } else if (tokens.get(index).text().matches("--|[—–]")) {
        findFinalModifier(index).ifPresent(modifiers::add);
      }
    }
    return modifiers;
  }

  /** Finds the modifier in "Ann Lee, a pilot, landed" that ends at the index {@code closing}. */
  private Optional<Deletion> findSubjectModifier(int closing) {
    int verb = tokens.get(closing + 1).tag().equals("RB") ? closing + 2 : closing + 1;
    int subject = tokens.get(verb).isFiniteVerb() ? findSubject(verb) : -1;
    if (tokens.get(verb).isFiniteVerb() && (subject < 0 || subject > findPreviousComma(closing))) {
      subject = findInitialNoun(findPreviousComma(closing));
    }
    if (subject < 0 || subject >= closing || !tokens.get(subject).isNoun()) {
      return Optional.empty();
    }
    int opening = findNext(subject, ParsedToken::isComma);
    if (opening >= closing - 1
        || containsToken(subject, opening, ParsedToken::isFiniteVerb)
        || isReportingVerb(tokens.get(verb))
        || hasCommaBefore(verb, tokens.size(), ParsedToken::isFiniteVerb)
        || isBareName(subject, opening)) {
      return Optional.empty();
    }
    return classifyModifier(opening + 1, closing)
        .or(() -> classifyInsertion(opening + 1, closing))
        .map(kind -> new Deletion(tokens.get(opening - 1).end(), tokens.get(closing).end(), kind));
  }

  /** Returns the last index before {@code end} if only a noun phrase precedes it, and else -1. */
  private int findInitialNoun(int end) {
    boolean isNounPhrase =
        end > 0
            && tokens.getFirst().tag().matches("NN.*|DT|JJ|CD|PRP\\$")
            && !containsToken(0, end, token -> token.isComma() || token.isFiniteVerb());
    return isNounPhrase ? end - 1 : -1;
  }

  /**
   * Finds the modifier from the delimiter at {@code opening} to the period or a final attribution.
   */
  private Optional<Deletion> findFinalModifier(int opening) {
    int end = findClauseEnd();
    int root = findNext(0, token -> token.head() < 0 && !token.relation().equals("punct"));
    boolean hasAttribution = end < tokens.size() - 1;
    if (end <= opening + 1
        || (root >= opening && !(hasAttribution && root > end))
        || !isCompleteClause(opening)
        || hasCommaBefore(opening + 1, end, SyntaxRules::mayResumeMainClause)
        // The period of an abbreviation would be doubled.
        || (!hasAttribution && getWord(opening - 1).endsWith("."))
        || isAfterSpeaker(opening)
        || isComparativeCorrelative(opening)
        || (isBareName(opening - 1, opening) && tokens.get(opening + 1).tag().equals("DT"))) {
      return Optional.empty();
    }
    // The parser often attaches the rest of the main clause to a modifier that a comma has closed.
    boolean isSingleSegment = !containsToken(opening + 1, end, ParsedToken::isComma);
    return classifyModifier(opening + 1, end)
        .filter(_ -> isSingleSegment)
        .or(() -> classifyFinalAdjunct(opening + 1, end))
        .or(() -> classifyFinalDescription(opening + 1, end))
        .map(kind ->
            new Deletion(
                /* begin= */ tokens.get(opening - 1).end(),
                /* end= */ tokens.get(end).begin(),
                kind));
  }

  /** Returns the index of the comma before ", police said.", else of the period, else -1. */
  private int findClauseEnd() {
    int last = tokens.size() - 1;
    if (!tokens.get(last).text().equals(".")) {
      return -1;
    }
    int comma = findPreviousComma(last);
    boolean isAttribution =
        comma > 0
            && last - comma <= MAX_ATTRIBUTION_LENGTH
            && !RELATIVE_WORDS.contains(getWord(comma + 1))
            && containsToken(comma, last, SyntaxRules::isReportingVerb);
    return isAttribution ? comma : last;
  }

  /** Tests whether the tokens before {@code end} have a subject and end in its predicate. */
  private boolean isCompleteClause(int end) {
    int segmentBegin = findPreviousComma(end) + 1;
    boolean followsSubjectModifier = segmentBegin > 0 && tokens.get(segmentBegin).isFiniteVerb();
    return (followsSubjectModifier || !tokens.get(segmentBegin).tag().matches("W.*|IN"))
        && !containsToken(
            segmentBegin,
            Math.min(end, segmentBegin + 2),
            token -> SUBORDINATORS.contains(token.text().toLowerCase(Locale.ROOT)))
        && !containsToken(0, end, token -> token.text().matches("[:;]|--|[—–]"))
        && IntStream.range(segmentBegin, end - 1)
            .anyMatch(index -> tokens.get(index).isFiniteVerb() && findSubject(index) >= 0);
  }

  /** Tests for "the longer the trial, the higher the cost", which has no apposition. */
  private boolean isComparativeCorrelative(int comma) {
    return startsComparative(comma + 1)
        && IntStream.range(0, comma).anyMatch(this::startsComparative);
  }

  private boolean startsComparative(int index) {
    return getWord(index).equalsIgnoreCase("the")
        && getWord(index + 1).matches("\\p{Ll}+er|more|less|worse");
  }

  /** In "said Ann Lee, a pilot", the modifier is a part of the attribution. */
  private boolean isAfterSpeaker(int opening) {
    for (int index = opening - 1; index >= 0 && !tokens.get(index).isComma(); index--) {
      if (isReportingVerb(tokens.get(index))) {
        return true;
      }
      if (tokens.get(index).tag().startsWith("VB")) {
        return false;
      }
    }
    return false;
  }

  /** A modifier of a single name, as in "Lee, a pilot," may be all that introduces it. */
  private boolean isBareName(int subject, int opening) {
    return tokens.get(subject).isProperNoun()
        && subject == opening - 1
        && (subject == 0 || !tokens.get(subject - 1).tag().matches("NN.*|DT|JJ"))
        && !RELATIVE_WORDS.contains(getWord(opening + 1));
  }

  /** Classifies the tokens from {@code begin} to {@code end} as a modifier of a preceding noun. */
  private Optional<Kind> classifyModifier(int begin, int end) {
    ParsedToken first = tokens.get(begin);
    if (!hasBalancedBrackets(begin, end)) {
      return Optional.empty();
    }
    if (RELATIVE_WORDS.contains(getWord(begin))) {
      boolean isSingleClause =
          !containsToken(begin, end, ParsedToken::isComma) || findOnlyHead(begin, end) >= 0;
      return isSingleClause && containsToken(begin, end, ParsedToken::isFiniteVerb)
          ? Optional.of(Kind.CLAUSE)
          : Optional.empty();
    }
    int head = findOnlyHead(begin, end);
    if (head < 0 || tokens.get(head).head() >= begin) {
      return Optional.empty();
    }
    String relation = tokens.get(head).relation();
    if (relation.equals("acl") && first.tag().equals("VBN")) {
      return Optional.of(Kind.CLAUSE);
    }
    // A determiner or a possessive distinguishes a description from a name, a place or a list item.
    boolean isDescription =
        (first.tag().matches("DT|PRP\\$")
                || getWord(begin).equals("one")
                || containsToken(begin, head, token -> token.tag().equals("POS")))
            && !getWord(begin).matches("all|both|each|either|any|some");
    boolean isApposition =
        relation.equals("appos")
            && isDescription
            && tokens.get(begin - 2).isNoun()
            && !containsToken(begin, end, token -> token.isComma() || token.tag().equals("CC"))
            && !containsToken(
                Math.max(0, begin - 5), begin, token -> CATAPHORIC_WORDS.contains(token.text()));
    return isApposition ? Optional.of(Kind.APPOSITION) : Optional.empty();
  }

  /** Between a subject and its verb, the commas suffice to delimit a verbless modifier. */
  private Optional<Kind> classifyInsertion(int begin, int end) {
    if (!hasBalancedBrackets(begin, end)
        || containsToken(begin, end, token -> token.isComma() || token.isFiniteVerb())) {
      return Optional.empty();
    }
    if (startsWithParticiple(begin)) {
      return Optional.of(Kind.CLAUSE);
    }
    return getWord(begin).matches("an?|the|one|his|her|its|their|of|from|aged|now|also|formerly")
        ? Optional.of(Kind.APPOSITION)
        : Optional.empty();
  }

  private boolean startsWithParticiple(int begin) {
    int verb = tokens.get(begin).tag().matches("RBS?|JJS") ? begin + 1 : begin;
    return tokens.get(verb).tag().matches("VB[GN]");
  }

  /** Recognizes a last segment such as ", a record" or ", up from six", whatever its head. */
  private Optional<Kind> classifyFinalDescription(int begin, int end) {
    int segmentBegin = findPreviousComma(begin - 1) + 1;
    boolean isNounPhrase =
        getWord(begin).matches("an?|the|his|her|its|their")
            && !containsToken(
                begin,
                Math.min(end, findNext(begin, token -> token.tag().startsWith("W"))),
                ParsedToken::isFiniteVerb)
            && !containsToken(begin, end, token -> token.tag().equals("CC") || token.head() < 0);
    boolean isDescription =
        (isNounPhrase || (getWord(begin) + " " + getWord(begin + 1)).matches("(?:up|down) from"))
            && hasBalancedBrackets(begin, end)
            && !containsToken(begin, end, ParsedToken::isComma)
            && !containsToken(
                segmentBegin, begin, token -> CATAPHORIC_WORDS.contains(token.text()));
    return isDescription ? Optional.of(Kind.APPOSITION) : Optional.empty();
  }

  /** Recognizes examples, a participial clause, or the circumstances of a past event. */
  private Optional<Kind> classifyFinalAdjunct(int begin, int end) {
    int head = findOnlyHead(begin, end);
    boolean isSubtree = head >= 0 && !tokens.get(head).relation().equals("conj");
    boolean isSingleSegment = !containsToken(begin, end, ParsedToken::isComma);
    boolean isAdjunct;
    if (getWord(begin).matches("including|such")) {
      // In "costs 5 euros, including tax", the phrase defines what is measured.
      boolean mayDefineMeasure =
          getWord(begin).equals("including")
              && !tokens.get(begin + 1).tag().equals("CD")
              && containsToken(
                  0,
                  begin,
                  token ->
                      token.tag().matches("CD|JJ[RS]|RB[RS]")
                          || token.text().matches(".*(?:\\d|-\\p{L}+est).*"));
      isAdjunct =
          isSubtree
              && !mayDefineMeasure
              && (!getWord(begin).equals("such") || getWord(begin + 1).equals("as"));
    } else if (tokens.get(begin).tag().equals("VBG")) {
      // In "likes rowing, sailing and diving", the gerund is a conjunct.
      boolean mayBeConjunct =
          containsToken(begin, end, token -> token.tag().equals("CC"))
              && containsToken(0, begin, token -> token.text().endsWith("ing"));
      isAdjunct = isSingleSegment && !mayBeConjunct;
    } else {
      isAdjunct =
          getWord(begin).matches("after|amid|as|with|following")
              && !getWord(begin + 1).matches("well|much|many|far|long|soon")
              && isSingleSegment
              && containsToken(0, begin, token -> token.tag().equals("VBD"));
    }
    return isAdjunct && hasBalancedBrackets(begin, end)
        ? Optional.of(Kind.CLAUSE)
        : Optional.empty();
  }

  /** Returns the head of the range if it is exactly one subtree, apart from punctuation, or -1. */
  private int findOnlyHead(int begin, int end) {
    int head = -1;
    for (int index = 0; index < tokens.size(); index++) {
      ParsedToken token = tokens.get(index);
      boolean isInside = index >= begin && index < end;
      boolean isHeadInside = token.head() >= begin && token.head() < end;
      if (isInside != isHeadInside && !token.relation().equals("punct")) {
        if (!isInside || head >= 0) {
          return -1;
        }
        head = index;
      }
    }
    return head;
  }

  /** Returns the index of the subject of the verb or auxiliary at {@code verb}, or -1. */
  private int findSubject(int verb) {
    ParsedToken token = tokens.get(verb);
    int predicate = token.relation().matches("aux.*|cop") ? token.head() : verb;
    int subject =
        findNext(0, other -> other.head() == predicate && other.relation().startsWith("nsubj"));
    return subject < tokens.size() ? subject : -1;
  }

  private boolean hasBalancedBrackets(int begin, int end) {
    int depth = 0;
    for (int index = begin; index < end && depth >= 0; index++) {
      String text = tokens.get(index).text();
      depth += text.matches("[(\\[]") ? 1 : text.matches("[)\\]]") ? -1 : 0;
    }
    return depth == 0 && !containsToken(begin, end, token -> token.text().matches("[;:]|--|[—–]"));
  }

  /** Tests whether a comma in the range is followed by a token that matches {@code predicate}. */
  private boolean hasCommaBefore(int begin, int end, Predicate<ParsedToken> predicate) {
    return IntStream.range(begin + 1, end)
        .anyMatch(index -> tokens.get(index - 1).isComma() && predicate.test(tokens.get(index)));
  }

  private static boolean mayResumeMainClause(ParsedToken token) {
    return token.isFiniteVerb() || token.tag().matches("IN|TO|NNS");
  }

  private static boolean isReportingVerb(ParsedToken token) {
    return REPORTING_VERBS.contains(token.text().toLowerCase(Locale.ROOT));
  }

  private String getWord(int index) {
    return tokens.get(index).text();
  }

  private int findPreviousComma(int end) {
    int index = end - 1;
    while (index >= 0 && !tokens.get(index).isComma()) {
      index--;
    }
    return index;
  }

  /** Returns the first matching index from {@code begin}, or the token count. */
  private int findNext(int begin, Predicate<ParsedToken> predicate) {
    int index = begin;
    while (index < tokens.size() && !predicate.test(tokens.get(index))) {
      index++;
    }
    return index;
  }

  private boolean containsToken(int begin, int end, Predicate<ParsedToken> predicate) {
    return findNext(begin, predicate) < end;
  }
}
