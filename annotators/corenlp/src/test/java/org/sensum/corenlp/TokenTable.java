package org.sensum.corenlp;

import de.tudarmstadt.ukp.dkpro.core.api.ner.type.NamedEntity;
import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Token;
import de.tudarmstadt.ukp.dkpro.core.api.syntax.type.dependency.Dependency;
import edu.stanford.nlp.ling.CoreAnnotations.SentencesAnnotation;
import edu.stanford.nlp.ling.CoreAnnotations.TokensAnnotation;
import edu.stanford.nlp.ling.CoreLabel;
import edu.stanford.nlp.ling.IndexedWord;
import edu.stanford.nlp.pipeline.Annotation;
import edu.stanford.nlp.semgraph.SemanticGraph;
import edu.stanford.nlp.semgraph.SemanticGraphCoreAnnotations.BasicDependenciesAnnotation;
import edu.stanford.nlp.util.CoreMap;
import java.util.HashMap;
import java.util.Map;
import org.apache.uima.jcas.JCas;

/** Formats annotations as one row per token: POS tag, lemma, entity label and dependency arc. */
final class TokenTable {
  private TokenTable() {}

  static String format(JCas jcas) {
    Map<Integer, String> entities = new HashMap<>();
    for (NamedEntity entity : jcas.select(NamedEntity.class)) {
      for (Token token : jcas.select(Token.class).coveredBy(entity)) {
        entities.put(token.getBegin(), entity.getValue());
      }
    }
    StringBuilder rows = new StringBuilder();
    for (Dependency arc : jcas.select(Dependency.class)) {
      Token token = arc.getDependent();
      rows.append(
          formatRow(
              token.getPosValue() + " " + token.getLemmaValue(),
              entities.getOrDefault(token.getBegin(), "O"),
              arc.getDependencyType() + " " + arc.getGovernor().getBegin()));
    }
    return rows.toString();
  }

  static String format(Annotation document) {
    StringBuilder rows = new StringBuilder();
    for (CoreMap sentence : document.get(SentencesAnnotation.class)) {
      SemanticGraph graph = sentence.get(BasicDependenciesAnnotation.class);
      for (CoreLabel token : sentence.get(TokensAnnotation.class)) {
        IndexedWord word = graph.getNodeByIndex(token.index());
        IndexedWord head = graph.getParent(word);
        String arc =
            head == null
                ? "root " + token.beginPosition()
                : graph.reln(head, word) + " " + head.beginPosition();
        rows.append(formatRow(token.tag() + " " + token.lemma(), token.ner(), arc));
      }
    }
    return rows.toString();
  }

  private static String formatRow(String tagAndLemma, String entity, String arc) {
    return String.join("\t", tagAndLemma, entity, arc) + "\n";
  }
}
