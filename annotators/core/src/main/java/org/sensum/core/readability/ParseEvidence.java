package org.sensum.core.readability;

import java.util.Set;

/**
 * What the tags, dependencies and named entities of one sentence say about its words.
 *
 * @param personWords the words in the names of persons
 * @param otherNameWords the words in other named entities
 * @param nouns the common nouns
 * @param subjects the nouns that are the subject of a clause
 * @param definiteSubjects the subjects of the main clause whose only modifier is "the"
 * @param subjectPronouns the pronouns that are the subject of the main clause, except expletives
 * @param lacksSubject whether the sentence is a noun phrase, an imperative or another bare
 *     predicate
 * @param lacksMainClause whether the root has no subject; a parse error also causes this
 */
public record ParseEvidence(
    Set<String> personWords,
    Set<String> otherNameWords,
    Set<String> nouns,
    Set<String> subjects,
    Set<String> definiteSubjects,
    Set<String> subjectPronouns,
    boolean lacksSubject,
    boolean lacksMainClause) {}
