package org.sensum.core.readability;

import static org.sensum.core.readability.SoftRequirementDetector.WEAK;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.sensum.core.ngram.StemmedText;
import org.sensum.core.selection.Candidate;
import org.sensum.core.selection.DecisionReason;
import org.sensum.core.selection.Obligations;
import org.sensum.core.selection.Requirement;

/** Determines the context that each finalist needs in a summary, and the sentences that give it. */
public final class ContextAnalyzer {
  /** How far back the noun of a demonstrative or definite phrase is searched, in sentences. */
  private static final int MAX_ANTECEDENT_DISTANCE = 3;

  /** The maximum length of a chain of sentences that each require the next. */
  private static final int MAX_CHAIN_LENGTH = 3;

  /** A sentence this short usually leaves its subject matter to the one before. */
  private static final int MAX_ELLIPTICAL_WORD_COUNT = 7;

  private final StemmedText text;
  private final Map<Integer, Integer> leadIns;
  private final Map<Integer, ParseEvidence> parses;
  private final MentionIndex mentions;
  private final StructurePenalties structure;

  /** A query leaves few relevant sentences, so a penalty would select irrelevant ones. */
  private final boolean hasSoftRequirements;

  private final IntList finalistIndexes = new IntArrayList();
  private final Map<Integer, Candidate> analyzed = new HashMap<>();

  /**
   * Creates an analyzer for one task.
   *
   * @param text the task
   * @param leadIns by sentence index: the index of the lead-in that governs it
   * @param parses by sentence index: the evidence of each parsed finalist
   */
  public ContextAnalyzer(
      StemmedText text, Map<Integer, Integer> leadIns, Map<Integer, ParseEvidence> parses) {
    this.text = text;
    this.leadIns = leadIns;
    this.parses = parses;
    hasSoftRequirements = text.input.language().isEnglish() && text.queryTerms.length == 0;
    mentions = new MentionIndex(text, finalistIndexes);
    structure = new StructurePenalties(text, mentions, leadIns);
  }

  /**
   * Completes the constraints of the finalists.
   *
   * @param finalists results of {@link Candidate#of}
   * @return the same sentences, with their requirements and with obligations marked
   */
  public List<Candidate> addConstraints(List<Candidate> finalists) {
    BitSet obligations = Obligations.findObligations(text);
    finalists.forEach(finalist -> finalistIndexes.add(finalist.sentence()));
    List<Candidate> constrained = new ArrayList<>();
    for (Candidate finalist : finalists) {
      Candidate candidate = addRequirements(finalist, 0);
      constrained.add(
          obligations.get(finalist.sentence())
              ? candidate.withPriority(Candidate.Priority.OBLIGATION)
              : candidate);
    }
    return constrained;
  }

  private Candidate addRequirements(Candidate candidate, int depth) {
    int sentence = candidate.sentence();
    List<Requirement> requirements = new ArrayList<>();
    Integer leadIn = leadIns.get(sentence);
    ParseEvidence parse = parses.get(sentence);
    if (leadIn != null) {
      requirements.add(
          new Requirement(
              DecisionReason.NEEDS_LEAD_IN, "", IntList.of(leadIn), Candidate.ofLeadIn(leadIn)));
    }
    for (Requirement requirement : candidate.requirements()) {
      requirements.add(createRequirement(requirement.reason(), "", requirement.providers(), depth));
    }
    if (text.input.language().isEnglish() && text.positions.indexInDocument[sentence] > 0) {
      // A lead-in is continued by the first sentence of an item, not by a later one.
      if (leadIn == null
          ? text.wordCounts[sentence] <= MAX_ELLIPTICAL_WORD_COUNT && isProse(sentence - 1)
          : text.positions.indexInParagraph[sentence] > 0) {
        requirements.add(
            createRequirement(DecisionReason.NEEDS_PREVIOUS, "", IntList.of(sentence - 1), depth));
      }
      addReferences(sentence, depth, requirements);
    }
    if (hasSoftRequirements) {
      requirements.addAll(structure.findPenalties(sentence, parse));
      // In edited prose, weak evidence is mostly false, and costs important sentences.
      double ignoredFactor =
          switch (mentions.getGenre(sentence)) {
            case PAPER -> SoftRequirementDetector.MEDIUM;
            case REPORT -> WEAK;
            case OTHER -> 1;
          };
      requirements.removeIf(requirement -> requirement.gainFactor() >= ignoredFactor);
    }
    Candidate constrained = candidate.withRequirements(requirements);
    // The subject may be that of a lead-in or, in an opening sentence, the document's topic.
    boolean lacksSubject =
        parse != null
            && parse.lacksSubject()
            && leadIn == null
            && text.positions.indexInDocument[sentence] > 0;
    return lacksSubject ? constrained.asFragment() : constrained;
  }

  private void addReferences(int sentence, int depth, List<Requirement> requirements) {
    AnalyzedSentence words = mentions.getWords(sentence);
    // Under a query, the many definite subjects that a parse finds would exclude relevant
    // sentences.
    ParseEvidence parse = hasSoftRequirements ? parses.get(sentence) : null;
    List<Reference> undefined = new ArrayList<>();
    for (Reference reference : new ReferenceDetector(words, parse).findReferences()) {
      IntList providers = findProviders(sentence, reference);
      if (providers != null && providers.isEmpty()) {
        undefined.add(reference);
      } else if (providers != null) {
        requirements.add(
            createRequirement(
                reference.kind() == Reference.Kind.PRONOUN
                    ? DecisionReason.NEEDS_PREVIOUS
                    : DecisionReason.NEEDS_INTRODUCTION,
                words.getPhrase(reference.first(), reference.head()),
                providers,
                depth));
      }
    }
    if (hasSoftRequirements) {
      requirements.addAll(
          new SoftRequirementDetector(mentions, sentence, parse).findRequirements(undefined));
    }
  }

  /** A heading or fragment cannot be selected as context. */
  private boolean isProse(int sentence) {
    ParseEvidence parse = parses.get(sentence);
    return Candidate.of(text, sentence).defect() == null
        && (parse == null || !parse.lacksSubject());
  }

  private Requirement createRequirement(
      DecisionReason reason, String phrase, IntList providers, int depth) {
    int first = providers.getInt(0);
    Candidate preferred = analyzed.get(first);
    if (preferred == null && depth < MAX_CHAIN_LENGTH) {
      preferred = addRequirements(Candidate.of(text, first), depth + 1);
      analyzed.put(first, preferred);
    }
    return new Requirement(reason, phrase, providers, preferred);
  }

  /** Returns the sentences that explain {@code reference}, best first; null if it needs none. */
  private @Nullable IntList findProviders(int sentence, Reference reference) {
    String head = mentions.getWords(sentence).getWord(reference.head());
    int unigram = text.sentences.get(sentence).unigrams()[reference.head()];
    boolean isKnownToReader = text.seenFrequency[unigram] > 0;
    return switch (reference.kind()) {
      case PRONOUN -> IntList.of(sentence - 1);
      case DEMONSTRATIVE -> findNearbyMentions(sentence, unigram);
      case DEFINITE -> isKnownToReader ? null : findDescriptions(sentence, head, unigram);
      case SHORT_NAME -> {
        ParseEvidence parse = parses.get(sentence);
        boolean isPerson = parse != null && parse.personWords().contains(head);
        yield isKnownToReader
            ? null
            : keepEarlier(mentions.findFullNames(head, unigram, isPerson), sentence);
      }
      case ACRONYM ->
          isKnownToReader
              ? null
              : keepEarlier(
                  mentions.findDefinitions(
                      Objects.requireNonNull(Acronyms.toAcronym(head)), unigram),
                  sentence);
    };
  }

  /** Returns the preceding sentences that have {@code unigram}, or else the previous sentence. */
  private IntList findNearbyMentions(int sentence, int unigram) {
    IntList providers = new IntArrayList();
    int maxDistance = Math.min(MAX_ANTECEDENT_DISTANCE, text.positions.indexInDocument[sentence]);
    for (int other = sentence - 1; other >= sentence - maxDistance; other--) {
      if (text.sentences.get(other).containsUnigram(unigram)) {
        providers.add(other);
      }
    }
    return providers.isEmpty() ? IntList.of(sentence - 1) : providers;
  }

  /**
   * "The agency" follows any mention of an agency or its own previous sentence. The opening of a
   * document also qualifies, because it names the main participants and events.
   */
  private IntList findDescriptions(int sentence, String noun, int unigram) {
    IntList providers = mentions.findEarlierMentions(unigram, sentence);
    providers.add(sentence - 1);
    if (ReferenceLexicon.ANAPHORIC_NOUNS.contains(noun) || noun.equals("old")) {
      providers.add(mentions.getOpening(sentence));
    }
    return providers;
  }

  /** Returns the providers before {@code sentence}; null if it is a provider itself. */
  private static @Nullable IntList keepEarlier(IntList providers, int sentence) {
    return providers.contains(sentence)
        ? null
        : IntArrayList.toList(providers.intStream().filter(provider -> provider < sentence));
  }
}
