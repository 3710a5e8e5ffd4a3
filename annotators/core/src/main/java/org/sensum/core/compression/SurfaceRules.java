package org.sensum.core.compression;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.sensum.core.compression.Deletion.Kind;

/** The deletion rules that need only punctuation. The only whitespace in their input is U+0020. */
final class SurfaceRules {
  private static final String DASH = "(?:--|[—–-])";
  private static final String LOCATION = "(?:\\p{Lu}[\\p{L}.'’-]*,? +(?:(?:de|del|es|al) )?){0,5}";
  private static final String NEWS_AGENCY =
      "\\((?:CNN[\\w ]{0,12}|AP|AFP|UPI|PTI|ANI|IANS|AAP|dpa|Reuters|Bloomberg|Xinhua|BUSINESS WIRE"
          + "|GLOBE NEWSWIRE|\\p{Lu}\\w*\\.com)\\)";

  /** "Oslo (Reuters) - ", or "OSLO, Norway -- ". A label such as "WARNING -- " is neither. */
  private static final Pattern DATELINE =
      Pattern.compile(
          "(?:%s(?:\\d{1,2},? +(?:\\d{4} +)?)?%s *%s? *|\\p{Lu}[\\p{Lu} .]{2,30}, \\p{Lu}\\p{Ll}[\\p{L} .]{0,30}? %s +)(?=[\"“'‘]?[\\p{Lu}\\d])"
              .formatted(LOCATION, NEWS_AGENCY, DASH, DASH));

  /** "(Harbour Times) -- ". A label such as "(Opinion) -- " qualifies the text, and is none. */
  private static final Pattern PUBLISHER_DATELINE =
      Pattern.compile(
          "\\((?!(?i:.{0,40}?(?:opinion|editorial|comment|satire|parody|humou?r|fiction|sponsor|advert|paid"
              + "|draft|update|correct|retract|rumou?r|option|note|warning|confirm|verif)))"
              + "\\p{Lu}[\\p{L}.]*(?: [\\p{Lu}&+][\\p{L}.]*){0,3}\\) +-- +(?=[\"“'‘]?[\\p{Lu}\\d])");

  private static final Pattern REFERENCE_TO_DATELINE = Pattern.compile("\\b[Hh]ere\\b");

  private static final String MARKER = "\\[[1-9]\\d{0,2}(?: ?[,;–-] ?[1-9]\\d{0,2})*\\]";
  private static final String MARKERS = MARKER + "(?:[,–-]? ?" + MARKER + ")*";
  private static final Pattern MARKERS_AFTER_PUNCTUATION =
      Pattern.compile("(?<=\\p{L}[.,;])" + MARKERS + "(?= |$)");
  private static final String AUTHOR_YEAR =
      "(?:(?:van|von|de|der) )*\\p{Lu}[\\p{L}'’-]+(?:,? +(?:\\p{Lu}[\\p{L}'’-]+|and|&|van|von|de|der|et +al\\.?)){0,6}"
          + ",? +(?:19|20)\\d\\d[a-z]?(?:[,;] *(?:19|20)\\d\\d[a-z]?)*";
  private static final Pattern CITATION =
      Pattern.compile(
          " +(?:%s|[(\\[] ?%s(?: ?[;,] *%2$s)* ?[)\\]])(?=[ .,;:]|$)"
              .formatted(MARKERS, AUTHOR_YEAR));
  private static final Pattern MONTH =
      Pattern.compile(
          "\\b(?:Jan(?:uary)?|Feb(?:ruary)?|March|April|May|June|July|Aug(?:ust)?"
              + "|Sept(?:ember)?|Oct(?:ober)?|Nov(?:ember)?|Dec(?:ember)?)\\b");

  /** After these, a bracketed span is a constituent of the sentence, as in "shown in [3]". */
  private static final Pattern INCOMPLETE_PREFIX =
      Pattern.compile(
          "(?i)(?:^|[,;:=(+*/-]|\\b(?:an?|the|of|in|on|at|by|to|for|from|with|as|and|or|but|than|that"
              + "|is|are|was|were|be|see|like|unlike|following|follows?|using|uses?|used|extends?|into"
              + "|about|between|while|whereas|although|e\\.g\\.|i\\.e\\.|cf\\.|al\\.?|refs?\\.?|references?|interval|range"
              + "|vector|array|list|tuple|pair|returns?|equations?|eq\\.|formula|examples?|sentence))$");

  /** Before a capitalized word, a parenthesis may be all that ends a dateline or a label. */
  private static final Pattern PARENTHESIS =
      Pattern.compile(" +\\(([^()]+)\\)(?= +(?!\\p{Lu}\\p{Ll}*\\b)\\S|[.,;:]|$)");

  /**
   * An enumerator, a formula, a defined term, a unit, or a phrase that may restrict or extend the
   * statement, such as "(for members)".
   */
  private static final Pattern ESSENTIAL_CONTENT =
      Pattern.compile(
          "^ *(?:\\w|\\d{1,3}\\w?|[ivx]+|\\p{Ll}{1,3}|%|\\w(?:, ?\\w)+)\\.? *$|[\"“”=_{}\\\\|]"
              + "|^ *(?:and|or|for|in|on|at|to|by|of|with|within|under|over|above|below|after|before|from"
              + "|since|during|while|where|as|because|each|every|plus|minus|even|including|hereinafter|collectively)\\b");

  /** One word before a noun may restrict it, as in "the French (new) franc". */
  private static final Pattern PREMODIFIER =
      Pattern.compile(" +\\(\\p{Ll}+\\) +(?!(?:and|or|is|was|are|were|of|in|to)\\b)\\p{L}");

  private static final Pattern DASH_DELIMITER = Pattern.compile(" +(?:--|[—–]) +| ?— ?");

  /**
   * Before a new clause or a participle, the dashes are needed, and before "said" their content.
   */
  private static final Pattern CLAUSE_START =
      Pattern.compile(
          "(?i)(?:an?|the|this|that|it|they|we|he|she|i|you|one|which|who|said|says|told|\\p{L}+ing)\\b|\\p{Punct}");

  /** The age after a name. The closing comma stays if another modifier needs it. */
  private static final Pattern AGE =
      Pattern.compile(
          "(?<=\\p{Lu}\\p{Ll}{1,20} \\p{Lu}\\p{Ll}{1,20}), +[1-9]\\d?(?:(?=, +(?:who|whose|an?|of|from) )"
              + "|,(?= +(?:was|is|has|had|will|said|says|told|to|for|in|on|at|with|\\p{Ll}+ed) ))");

  private SurfaceRules() {}

  static Optional<Deletion> findDateline(String text) {
    boolean needsLocation = !text.startsWith("(") && REFERENCE_TO_DATELINE.matcher(text).find();
    return Stream.of(DATELINE, PUBLISHER_DATELINE)
        .map(pattern -> pattern.matcher(text))
        .filter(matcher -> !needsLocation && matcher.lookingAt())
        .findFirst()
        .map(matcher -> toDeletion(matcher, Kind.DATELINE));
  }

  static List<Deletion> findMarkersAfterPunctuation(String text) {
    return MARKERS_AFTER_PUNCTUATION
        .matcher(text)
        .results()
        .map(match -> toDeletion(match, Kind.CITATION))
        .toList();
  }

  static List<Deletion> findCitations(String text) {
    List<Deletion> citations = new ArrayList<>(findMarkersAfterPunctuation(text));
    CITATION
        .matcher(text)
        .results()
        .filter(match -> isAdjunct(text, match) && !MONTH.matcher(match.group()).find())
        .forEach(match -> citations.add(toDeletion(match, Kind.CITATION)));
    return citations;
  }

  /** Finds parentheses, ages and a pair of dashes after the offset {@code start}. */
  static List<Deletion> findModifiers(String text, int start) {
    List<Deletion> modifiers = new ArrayList<>();
    PARENTHESIS
        .matcher(text)
        .results()
        .filter(match -> isAdjunct(text, match) && !isEssential(match.group(1)))
        .filter(
            match -> !PREMODIFIER.matcher(text).region(match.start(), text.length()).lookingAt())
        .filter(match -> !match.group().strip().matches(NEWS_AGENCY))
        .forEach(match -> modifiers.add(toDeletion(match, Kind.PARENTHESIS)));
    AGE.matcher(text).results().forEach(match -> modifiers.add(toDeletion(match, Kind.APPOSITION)));
    List<MatchResult> dashes =
        DASH_DELIMITER.matcher(text).region(start, text.length()).results().toList();
    if (dashes.size() == 2) {
      findDashedSpan(text, dashes.getFirst(), dashes.getLast()).ifPresent(modifiers::add);
    }
    return modifiers;
  }

  private static Optional<Deletion> findDashedSpan(
      String text, MatchResult opening, MatchResult closing) {
    // One space must remain between the neighbouring words.
    boolean keepsTrailingSpace = text.charAt(closing.end() - 1) == ' ';
    boolean isDeletable =
        keepsTrailingSpace
            && closing.end() < text.length()
            && Character.isLowerCase(text.charAt(closing.end()))
            && !CLAUSE_START.matcher(text).region(closing.end(), text.length()).lookingAt()
            // In "Ann Lee, 38 -- a pilot -- won", the dashes also close the age.
            && !text.substring(0, opening.start()).matches(".*, +\\d+")
            && isAdjunct(text, opening)
            && !isEssential(text.substring(opening.end(), closing.start()));
    return isDeletable
        ? Optional.of(new Deletion(opening.start(), closing.end() - 1, Kind.PARENTHESIS))
        : Optional.empty();
  }

  private static boolean isEssential(String content) {
    return ESSENTIAL_CONTENT.matcher(content).find();
  }

  private static boolean isAdjunct(String text, MatchResult match) {
    return !INCOMPLETE_PREFIX.matcher(text.substring(0, match.start())).find();
  }

  private static Deletion toDeletion(MatchResult match, Kind kind) {
    return new Deletion(match.start(), match.end(), kind);
  }
}
