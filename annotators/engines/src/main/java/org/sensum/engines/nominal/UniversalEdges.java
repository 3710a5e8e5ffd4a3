package org.sensum.engines.nominal;

import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Token;
import de.tudarmstadt.ukp.dkpro.core.api.syntax.type.dependency.Dependency;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.sensum.core.senses.PartOfSpeech;
import org.sensum.engines.cas.Words;

/**
 * Converts the nominal edges of a Stanford (basic or collapsed) or CoNLL 2007-2009 parse to
 * Universal Dependencies. In these schemes a preposition heads its noun, and a copula may head its
 * adjective. CoNLL labels are upper case, and its NMOD is any modifier of a noun.
 */
final class UniversalEdges {
  record Edge(String label, Token head, Token dependent) {}

  private static final Set<String> COPULAS =
      Set.of("be", "am", "is", "are", "was", "were", "been", "being", "'s", "'re", "'m");

  /** Frequent labels, of which any parse of several sentences in a supported scheme has one. */
  private static final Set<String> FREQUENT_LABELS =
      Set.of("nsubj", "amod", "nmod", "compound", "nn", "pobj", "NMOD", "PMOD");

  private final Map<Token, Token> headsByDependent = new HashMap<>();
  private final Set<Token> possessors = new HashSet<>();

  /** Indexes {@code edges}, the basic dependencies of one sentence. */
  UniversalEdges(List<Dependency> edges) {
    for (Dependency edge : edges) {
      headsByDependent.putIfAbsent(edge.getDependent(), edge.getGovernor());
      if (edge.getDependencyType().equals("SUFFIX")) {
        possessors.add(edge.getGovernor());
      }
    }
  }

  static boolean hasSupportedLabel(Dependency edge) {
    return edge.getDependencyType() != null && FREQUENT_LABELS.contains(edge.getDependencyType());
  }

  /** Returns the UD equivalent of {@code edge}, or its own label and tokens if it needs none. */
  Edge convert(Dependency edge) {
    String label = edge.getDependencyType();
    Token head = edge.getGovernor();
    Token dependent = edge.getDependent();
    boolean isAdjective = Words.getPartOfSpeech(dependent) == PartOfSpeech.ADJECTIVE;
    return switch (label) {
      case "pobj", "PMOD" -> new Edge("nmod", headsByDependent.getOrDefault(head, head), dependent);
      case "acomp", "PRD", "VMOD" ->
          isAdjective && isCopula(head)
              ? new Edge("cop", dependent, head)
              : new Edge(label, head, dependent);
      case "npadvmod", "AMOD", "HMOD" -> new Edge("obl:npmod", head, dependent);
      case "NMOD", "APPO" -> {
        if (isAdjective && Words.getPartOfSpeech(head).isNoun()) {
          yield new Edge("amod", head, dependent);
        }
        // CoNLL 2008 attaches 's to the possessor, and CoNLL 2007 the possessor to 's.
        if (possessors.contains(dependent) || "POS".equals(head.getPosValue())) {
          yield new Edge("nmod:poss", head, dependent);
        }
        yield new Edge(
            dependent.getBegin() < head.getBegin() ? "compound" : label, head, dependent);
      }
      default -> new Edge(label.startsWith("prep_") ? "nmod" : label, head, dependent);
    };
  }

  private static boolean isCopula(Token token) {
    return COPULAS.contains(token.getText().toLowerCase(Locale.ROOT).replace('’', '\''));
  }
}
