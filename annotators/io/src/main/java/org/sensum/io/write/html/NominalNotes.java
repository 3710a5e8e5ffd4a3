package org.sensum.io.write.html;

import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Sentence;
import de.tudarmstadt.ukp.dkpro.core.api.syntax.type.dependency.Dependency;
import java.util.List;
import org.apache.uima.jcas.tcas.Annotation;
import org.sensum.core.text.Whitespace;
import org.sensum.engines.nominal.NominalDependencyScorer;
import org.sensum.io.write.html.Note.Section;

/** Lists the phrases that the nominal dependency score counts. */
final class NominalNotes {
  private static final int MAX_PHRASE_WORDS = 6;

  private NominalNotes() {}

  static List<Note> createNotes(Sentence sentence) {
    return NominalDependencyScorer.nominalDependencies(sentence).entrySet().stream()
        .map(entry ->
            Note.of(
                Section.NOMINALS,
                formatPhrase(entry.getKey()),
                DisplayFormats.formatLabel(entry.getValue().name())))
        .toList();
  }

  private static String formatPhrase(Dependency dependency) {
    String text = dependency.getCAS().getDocumentText();
    boolean headFirst = dependency.getGovernor().getBegin() < dependency.getDependent().getBegin();
    Annotation first = headFirst ? dependency.getGovernor() : dependency.getDependent();
    Annotation last = headFirst ? dependency.getDependent() : dependency.getGovernor();
    return Whitespace.countWords(text, first.getBegin(), last.getEnd()) > MAX_PHRASE_WORDS
        ? first.getCoveredText() + " … " + last.getCoveredText()
        : text.substring(first.getBegin(), last.getEnd());
  }
}
