// SPDX-License-Identifier: GPL-3.0-or-later
package org.sensum.corenlp;

import static java.util.stream.Collectors.toSet;

import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Token;
import java.util.List;
import java.util.Set;
import org.apache.uima.jcas.JCas;
import org.apache.uima.jcas.tcas.Annotation;
import org.sensum.engines.cas.Passage;
import org.sensum.engines.cas.TaskView;
import org.sensum.type.Finalist;

/** Finds the sentences that lack an annotation layer. */
final class UnannotatedSentences {
  private UnannotatedSentences() {}

  static List<Passage> findPassages(
      TaskView view, Class<? extends Annotation> layer, boolean finalistsOnly) {
    JCas jcas = view.jcas();
    Set<Integer> annotatedOffsets = collectBeginOffsets(jcas, layer);
    Set<Integer> finalistOffsets = collectBeginOffsets(jcas, Finalist.class);
    return view.passages().stream()
        .filter(
            passage -> !finalistsOnly || finalistOffsets.contains(passage.sentence().getBegin()))
        .filter(passage ->
            annotatedOffsets.isEmpty()
                || passage.tokens().stream()
                    .noneMatch(t -> annotatedOffsets.contains(t.getBegin())))
        .toList();
  }

  static boolean areTagged(List<Token> tokens) {
    for (Token token : tokens) {
      if (token.getPosValue() == null) {
        return false;
      }
    }
    return true;
  }

  static String[] getTokenTexts(List<Token> tokens) {
    String[] words = new String[tokens.size()];
    for (int i = 0; i < words.length; i++) {
      words[i] = tokens.get(i).getText();
    }
    return words;
  }

  private static Set<Integer> collectBeginOffsets(JCas jcas, Class<? extends Annotation> type) {
    return jcas.getAnnotationIndex(type).stream().map(Annotation::getBegin).collect(toSet());
  }
}
