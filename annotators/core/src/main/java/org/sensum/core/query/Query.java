package org.sensum.core.query;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.sensum.core.ngram.QueryInstructions;
import org.sensum.core.ngram.TermSequences;
import org.sensum.core.text.Language;
import org.sensum.core.text.Term;

/**
 * A tokenized query.
 *
 * @param text the query as it was given
 * @param terms its words, in order
 */
public record Query(String text, List<Term> terms) {
  public static Query of(String text, Language language) {
    TermSequences tokens = TermSequences.of(language, List.of(text));
    return new Query(
        text,
        Arrays.stream(tokens.termIds())
            .mapToObj(id ->
                new Term(
                    tokens.stems()[id],
                    tokens.stopWords()[id] ? Term.Kind.STOP : Term.Kind.CONTENT))
            .toList());
  }

  /** Returns the distinct content stems, without instruction verbs such as "describe". */
  public List<String> getContentStems() {
    return terms.stream()
        .filter(Term::isContent)
        .map(Term::stem)
        .filter(stem -> !QueryInstructions.containsStem(stem))
        .distinct()
        .toList();
  }

  AnswerType getAnswerType() {
    return AnswerType.of(text.toLowerCase(Locale.ROOT));
  }
}
