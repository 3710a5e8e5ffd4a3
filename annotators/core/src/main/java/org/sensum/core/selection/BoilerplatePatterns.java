package org.sensum.core.selection;

import java.util.regex.Pattern;
import org.sensum.core.layout.PhraseSet;

/** English sentences that are about the document or its publisher instead of its subject. */
final class BoilerplatePatterns {
  private static final Pattern START =
      Pattern.compile(
          "[(\\[]?(?:(?i:(?:please |be sure to |you should )(?:also |carefully )?(?:read|review|see"
              + "|refer to|visit|contact|click|take a moment|let (?:me|us) know|feel free)"
              + "|read (?:more|on|also|next|these|this|the full|our)|click |tap here|scroll down"
              + "|sign up (?:for|to|here|now)|subscribe |follow (?:us|me|him|her|@)|share this"
              + "|e-?mail to a friend|check out |stay tuned|learn more|find out more|see "
              + "|for (?:more|further|additional) (?:information|details|info|on)|to learn more"
              + "|thanks?(?: you)?(?: again| so much| very much)? for|welcome to"
              + "|if you have (?:any )?(?:other |further )?(?:questions|comments)|feel free"
              + "|let (?:me|us) know|editor['’]s note|we (?:would like to |also )?thank"
              + "|(?:the (?:rest|remainder) of )?(?:this|the) (?:paper|article) is (?:organi[sz]ed|structured)"
              + "|(?:last )?(?:updated|modified|revised)(?: on)?:|(?:additional )?reporting by"
              + "|this (?:article|story|post) (?:was (?:originally|first)|originally|first appeared))"
              + "|(?:Written|Posted|Photos?|Photograph|Edited|Story) by \\p{Lu}"
              + "|By (?:\\. |\\p{Lu}\\p{L}++ (?:\\p{Lu}\\. )?\\p{Lu}\\p{L}++(?:,? (?:and |for )?\\p{Lu}[\\p{L}.]*+)*+ ?\\.?$)"
              + "|(?:PUBLISHED|UPDATED|READ(?: MORE)?|WATCH|RELATED|MORE|Read|Watch|Related|Opinion) ?:"
              + "|Watch .*»|Copyright\\b|(?:Best r|Kind r|R)egards\\b|Dear \\p{Lu})");

  private static final PhraseSet PHRASES =
      PhraseSet.of(
          "contributed to this report",
          "contributed to this story",
          "contributed to this article",
          "contributed reporting",
          "opinions expressed in this",
          "views expressed in this",
          "lick here",
          "for more information",
          "for comment.",
          "for further comment",
          "contact us",
          "for more details",
          "please read",
          "please review",
          "please see",
          "please contact",
          "should have received a copy",
          "periodically review",
          "<< File:",
          "our newsletter",
          "ffiliate link",
          "do not hesitate to",
          "terms carefully",
          "TERMS CAREFULLY",
          "distribute verbatim copies of this license",
          "for the intended recipient",
          "opinions expressed here",
          "considered as an offer",
          "received this message in error");

  private BoilerplatePatterns() {}

  static boolean isBoilerplate(String sentence) {
    return PHRASES.containsAny(sentence) || START.matcher(sentence).lookingAt();
  }
}
