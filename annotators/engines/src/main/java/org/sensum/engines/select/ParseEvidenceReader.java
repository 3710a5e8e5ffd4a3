package org.sensum.engines.select;

import de.tudarmstadt.ukp.dkpro.core.api.ner.type.NamedEntity;
import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Token;
import de.tudarmstadt.ukp.dkpro.core.api.syntax.type.dependency.Dependency;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.apache.uima.fit.util.JCasUtil;
import org.apache.uima.jcas.JCas;
import org.sensum.core.ngram.SentenceWords;
import org.sensum.core.readability.ParseEvidence;
import org.sensum.core.senses.PartOfSpeech;
import org.sensum.engines.cas.MainClause;
import org.sensum.engines.cas.Passage;
import org.sensum.engines.cas.Words;

/** Reads {@link ParseEvidence} from DKPro's tags, dependencies and named entities. */
final class ParseEvidenceReader {
  /** A clause with one of these may have an expletive subject, as in "it is hard to say". */
  private static final Set<String> CLAUSAL_LABELS = Set.of("ccomp", "xcomp", "csubj", "expl");

  /** A root noun that governs only these heads a noun phrase, not a clause. */
  private static final Set<String> NOUN_PHRASE_LABELS =
      Set.of("root", "ROOT", "det", "amod", "compound", "nmod", "acl", "acl:relcl", "punct");

  private static final Set<String> FINITE_TAGS = Set.of("VBZ", "VBD", "VBP", "MD");

  /** The pronouns open a relative clause in "Data we collect". */
  private static final Set<String> SUBORDINATORS = Set.of("that", "if", "because", "you", "we");

  private static final int MAX_OPENING_INDEX = 2;
  private static final int MAX_LABEL_TOKEN_COUNT = 4;

  private ParseEvidenceReader() {}

  static boolean hasParse(JCas jcas) {
    return !jcas.select(Dependency.class).isEmpty();
  }

  /** Returns the evidence, or nothing if {@code passage} is not parsed. */
  static Optional<ParseEvidence> readEvidence(Passage passage) {
    List<Dependency> edges = JCasUtil.selectCovered(Dependency.class, passage.sentence());
    if (edges.isEmpty()) {
      return Optional.empty();
    }
    List<Dependency> mainClause =
        startsWithLabel(passage) ? List.of() : MainClause.of(passage).edges();
    ParseEvidence evidence =
        new ParseEvidence(
            new HashSet<>(),
            new HashSet<>(),
            new HashSet<>(),
            new HashSet<>(),
            new HashSet<>(),
            new HashSet<>(),
            lacksSubject(passage, edges, mainClause),
            lacksMainClause(passage, mainClause));
    for (NamedEntity entity : JCasUtil.selectCovered(NamedEntity.class, passage.sentence())) {
      boolean isPerson =
          String.valueOf(entity.getValue()).toUpperCase(Locale.ROOT).startsWith("PER");
      SentenceWords words = new SentenceWords(entity.getCoveredText());
      for (int i = 0; i < words.size(); i++) {
        (isPerson ? evidence.personWords() : evidence.otherNameWords()).add(words.getWord(i));
      }
    }
    for (Dependency edge : edges) {
      Token token = edge.getDependent();
      PartOfSpeech partOfSpeech = Words.getPartOfSpeech(token);
      if (partOfSpeech == PartOfSpeech.COMMON_NOUN) {
        evidence.nouns().add(token.getCoveredText());
      }
      if (getLabel(edge).startsWith("nsubj")) {
        addSubject(evidence, edge, partOfSpeech, edges);
      }
    }
    return Optional.of(evidence);
  }

  /**
   * The parser often takes a wrong root in a long sentence, so a subject of any verb counts unless
   * the root opens the sentence.
   */
  private static boolean lacksSubject(
      Passage passage, List<Dependency> edges, List<Dependency> mainClause) {
    if (!mainClause.isEmpty()
        && "NN".equals(mainClause.getFirst().getGovernor().getPosValue())
        && mainClause.stream()
            .map(ParseEvidenceReader::getLabel)
            .allMatch(NOUN_PHRASE_LABELS::contains)) {
      return true;
    }
    if (MainClause.startsWithArticle(passage)) {
      return false;
    }
    boolean opensWithRoot =
        !mainClause.isEmpty()
            && passage.tokens().indexOf(mainClause.getFirst().getGovernor()) <= MAX_OPENING_INDEX;
    return !hasSubject(opensWithRoot ? mainClause : edges)
        && passage.tokens().stream()
            .skip(1)
            .limit(opensWithRoot ? MAX_OPENING_INDEX : Long.MAX_VALUE)
            .noneMatch(token -> FINITE_TAGS.contains(String.valueOf(token.getPosValue())));
  }

  /** In a transcript's "Professor C: We agree", the parser takes the speaker as the root. */
  private static boolean startsWithLabel(Passage passage) {
    return passage.tokens().stream()
        .limit(MAX_LABEL_TOKEN_COUNT)
        .anyMatch(token -> token.getCoveredText().equals(":"));
  }

  /**
   * In "A list of the modules provided by the host", the parser takes the participle as the root.
   */
  private static boolean lacksMainClause(Passage passage, List<Dependency> mainClause) {
    if (!hasSubject(mainClause)) {
      return !hasIndependentVerb(passage);
    }
    Token root = mainClause.getFirst().getGovernor();
    String tag = String.valueOf(root.getPosValue());
    boolean isParticiple =
        tag.equals("VBN")
            || tag.equals("VBG")
            || (root.getCoveredText().endsWith("ed")
                && root.getCAS().getDocumentText().startsWith(" by ", root.getEnd()));
    return isParticiple
        && mainClause.stream()
            .map(ParseEvidenceReader::getLabel)
            .noneMatch(label -> label.startsWith("aux") || label.equals("cop"));
  }

  private static boolean hasSubject(List<Dependency> edges) {
    return edges.stream()
        .map(ParseEvidenceReader::getLabel)
        .anyMatch(label -> label.contains("subj") || label.equals("expl"));
  }

  /** Returns whether the finite verbs outnumber the words that open a dependent clause. */
  private static boolean hasIndependentVerb(Passage passage) {
    int surplus = 0;
    for (Token token : passage.tokens()) {
      String tag = String.valueOf(token.getPosValue());
      if (FINITE_TAGS.contains(tag)) {
        surplus++;
      } else if (tag.startsWith("W") || SUBORDINATORS.contains(token.getCoveredText())) {
        surplus--;
      }
    }
    return surplus > 0;
  }

  private static void addSubject(
      ParseEvidence evidence, Dependency edge, PartOfSpeech partOfSpeech, List<Dependency> edges) {
    String word = edge.getDependent().getCoveredText();
    List<Dependency> clause = findGovernedEdges(edges, edge.getGovernor());
    boolean isMainClause =
        clause.stream().anyMatch(each -> getLabel(each).equalsIgnoreCase("root"));
    if (partOfSpeech == PartOfSpeech.COMMON_NOUN || partOfSpeech == PartOfSpeech.PROPER_NOUN) {
      evidence.subjects().add(word);
      List<Dependency> modifiers = findGovernedEdges(edges, edge.getDependent());
      if (isMainClause
          && partOfSpeech == PartOfSpeech.COMMON_NOUN
          && modifiers.size() == 1
          && modifiers.getFirst().getDependent().getCoveredText().equalsIgnoreCase("the")) {
        evidence.definiteSubjects().add(word);
      }
    } else if (isMainClause
        && clause.stream().noneMatch(each -> CLAUSAL_LABELS.contains(getLabel(each)))) {
      evidence.subjectPronouns().add(word);
    }
  }

  private static List<Dependency> findGovernedEdges(List<Dependency> edges, Token governor) {
    return edges.stream().filter(edge -> governor.equals(edge.getGovernor())).toList();
  }

  private static String getLabel(Dependency edge) {
    return Objects.requireNonNullElse(edge.getDependencyType(), "");
  }
}
