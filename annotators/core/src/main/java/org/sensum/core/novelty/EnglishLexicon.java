package org.sensum.core.novelty;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The closed word classes of English that change detection distinguishes. */
final class EnglishLexicon {
  /** A word's kind, and the key that it shares with its synonyms. */
  record Entry(TokenKind kind, String synonymKey) {}

  /** The first words of adverbials that can move to the front without changing the meaning. */
  static final Set<String> ADVERBIAL_STARTS =
      Set.of(
          ("on in at by during after before since until if unless when because although while"
                  + " according yesterday today last")
              .split(" "));

  private static final Map<String, Entry> ENTRIES = createEntries();

  private static Map<String, Entry> createEntries() {
    Map<String, Entry> entries = new HashMap<>();
    addEntries(
        entries, TokenKind.FILLER, "a an the that which also however moreover furthermore indeed");
    addEntries(
        entries, TokenKind.NEGATION, "not|no|never|none|nobody|nothing|neither|nor|without|non");
    addEntries(entries, TokenKind.MODAL, "must|shall may|can|might|could should|ought");
    addEntries(
        entries, TokenKind.CONDITION, "if|provided unless|except|excluding only|solely until|till");
    addEntries(
        entries,
        TokenKind.RELATION,
        "before|prior after more|above less|fewer|below least most all|every|each some always"
            + " sometimes or");
    addEntries(
        entries,
        TokenKind.QUANTITY,
        "hundred thousand million billion trillion half twice percent|% dollar|dollars|$"
            + " euro|euros|€ pound|pounds|£ minute|minutes hour|hours|hourly day|days|daily"
            + " week|weeks|weekly month|months|monthly year|years|yearly|annually"
            + " 0|zero 1|one 2|two 3|three 4|four 5|five 6|six 7|seven 8|eight 9|nine 10|ten"
            + " 11|eleven 12|twelve|dozen 13|thirteen 14|fourteen 15|fifteen 16|sixteen"
            + " 17|seventeen 18|eighteen 19|nineteen 20|twenty 30|thirty 40|forty 50|fifty"
            + " 60|sixty 70|seventy 80|eighty 90|ninety");
    return entries;
  }

  private EnglishLexicon() {}

  /** Returns the entry of a lower-case {@code word}, or null if it is in no closed class. */
  static @Nullable Entry findEntry(String word) {
    return ENTRIES.get(word);
  }

  /**
   * Returns the words that a lower-case {@code word} stands for: two for a negative contraction.
   */
  static List<String> expandContraction(String word) {
    return switch (word) {
      case "cannot", "can't" -> List.of("can", "not");
      case "won't" -> List.of("will", "not");
      case "shan't" -> List.of("shall", "not");
      default ->
          word.endsWith("n't")
              ? List.of(word.substring(0, word.length() - 3), "not")
              : List.of(word);
    };
  }

  /** Adds space-separated {@code synonymGroups}, whose members are separated by "|". */
  private static void addEntries(Map<String, Entry> entries, TokenKind kind, String synonymGroups) {
    for (String group : synonymGroups.split(" ", -1)) {
      String[] synonyms = group.split("\\|", -1);
      for (String word : synonyms) {
        entries.put(word, new Entry(kind, synonyms[0]));
      }
    }
  }
}
