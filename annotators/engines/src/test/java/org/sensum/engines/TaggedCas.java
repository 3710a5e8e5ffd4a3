package org.sensum.engines;

import de.tudarmstadt.ukp.dkpro.core.api.lexmorph.type.pos.POS;
import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Lemma;
import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Token;
import java.util.Map;
import org.apache.uima.UIMAException;
import org.apache.uima.jcas.JCas;
import org.sensum.core.task.Task;

/** CASes for tests, tagged without CoreNLP. Each token is its own lemma. */
public final class TaggedCas {
  private TaggedCas() {}

  /** Tokens that the map does not name are nouns. */
  public static JCas of(Task task, Map<String, String> tags) throws UIMAException {
    JCas jcas = TestCas.of(task);
    for (Token token : jcas.select(Token.class).asList()) {
      POS pos = new POS(jcas, token.getBegin(), token.getEnd());
      pos.setPosValue(tags.getOrDefault(token.getText(), "NN"));
      pos.addToIndexes();
      token.setPos(pos);
      Lemma lemma = new Lemma(jcas, token.getBegin(), token.getEnd());
      lemma.setValue(token.getText());
      lemma.addToIndexes();
      token.setLemma(lemma);
    }
    return jcas;
  }
}
