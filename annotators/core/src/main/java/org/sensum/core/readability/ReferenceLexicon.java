package org.sensum.core.readability;

import java.util.Set;

/** The English word classes of the readability rules, in lowercase unless stated. */
final class ReferenceLexicon {
  static final Set<String> SINGULAR_PRONOUNS = toSet("he him his she her");
  static final Set<String> PLURAL_PRONOUNS = toSet("they them their");
  static final Set<String> DEMONSTRATIVES = toSet("this these such");
  static final Set<String> GROUP_MODIFIERS = toSet("two three four five other remaining");
  static final Set<String> SPEECH_VERBS =
      toSet("said says told added adds wrote explained explains recalled recalls continued asked");
  static final Set<String> PLURAL_NOUNS =
      toSet("people police children men women staff who anyone");

  /** Nouns that denote the document, its work or its time, and so need no antecedent. */
  static final Set<String> DEICTIC_NOUNS =
      toSet(
          "paper article study work report review chapter essay post guide document book manual page"
              + " research project story week month year morning afternoon evening weekend season"
              + " spring summer autumn fall winter century time country world site website policy"
              + " notice statement agreement license licence terms contract software program package"
              + " module library command tool release version email message letter days blog"
              + " tutorial sites service services as that authors author user users reader default result results");

  /** Nouns that journalists and scientists use in place of a name or a longer description. */
  static final Set<String> ANAPHORIC_NOUNS =
      toSet(
          "agency company firm group organization organisation charity club retailer airline"
              + " suspect suspects victim man woman boy girl teen teenager couple pair duo trio"
              + " youngster toddler actor actress singer star striker midfielder defender forward"
              + " incident attack accident crash shooting blast move decision deal ruling bill"
              + " announcement comments remarks allegations charges lawsuit proposal findings"
              + " film device latter");

  /** The {@link #ANAPHORIC_NOUNS} that cannot refer to a person or organization. */
  static final Set<String> EVENT_NOUNS =
      toSet("incident attack accident crash shooting blast move deal ruling announcement comments");

  /** Words that start a restrictive modifier after a noun. */
  static final Set<String> POSTMODIFIERS =
      toSet("of that who which whose to for in on at from with by between against behind where");

  /** Other words after which a definite noun phrase is usually complete in itself. */
  static final Set<String> MODIFIER_STARTS = toSet("we you and presented described proposed used");

  static final Set<String> TITLES =
      toSet("mr mrs ms miss dr prof professor sir lord lady sen rep gov gen lt sgt col judge");

  /** Before one of these, a capitalized word is not a person. */
  static final Set<String> NON_PERSON_PREDECESSORS = toSet("the a an in at this");

  static final Set<String> SINGULAR_DETERMINERS = toSet("a an the one each every");

  static final Set<String> FIRST_PERSON_PRONOUNS = toSet("i me my we us our");
  static final Set<String> CARDINALS = toSet("two three four five six seven eight nine ten");
  static final Set<String> COORDINATORS = toSet("and or but");

  /** Nouns that take "the" without an antecedent. */
  static final Set<String> UNIQUE_NOUNS =
      toSet(
          "government public police internet web economy future past present end fact way day night"
              + " moment sun moon earth sky air ground environment weather law state nation media"
              + " press military right ability literature art beginning rest top bottom lack need"
              + " best most hospital street streets market industry number amount use purpose");

  /** Acronyms that a reader of their genre knows, in their usual case. */
  static final Set<String> COMMON_ACRONYMS =
      toSet(
          "US USA UK EU UN NATO NASA FBI CIA CNN BBC NBC CBS ABC AP AFP TV CEO MP NHS GOP GDP NFL NBA"
              + " FIFA UEFA FA BMW IBM DNA RNA HIV AIDS GPS DVD CD PC ID OK AI IT PM AM GMT UTC II III"
              + " IV API URL URI HTTP HTTPS HTML CSS XML JSON YAML SQL PDF CPU GPU RAM OS IP TCP UDP"
              + " DNS SSL TLS SSH CLI GUI UI SDK ASCII UTF USB FAQ GNU MIT BSD GPL NLP");

  private ReferenceLexicon() {}

  static Set<String> toSet(String words) {
    return Set.of(words.split(" "));
  }
}
