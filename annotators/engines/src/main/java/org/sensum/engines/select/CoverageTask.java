package org.sensum.engines.select;

import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Sentence;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.sensum.core.compression.CompressedSentence;
import org.sensum.core.compression.CompressingSelection;
import org.sensum.core.compression.CompressingSelection.DeletableSentence;
import org.sensum.core.compression.Deletion;
import org.sensum.core.ngram.Novelty;
import org.sensum.core.ngram.StemmedText;
import org.sensum.core.readability.ContextAnalyzer;
import org.sensum.core.readability.ParseEvidence;
import org.sensum.core.selection.Budget;
import org.sensum.core.selection.Candidate;
import org.sensum.core.selection.Coverage;
import org.sensum.core.selection.ScoredSentence;
import org.sensum.engines.cas.Passage;
import org.sensum.engines.cas.RankingInputReader;
import org.sensum.engines.cas.Scores;
import org.sensum.engines.cas.TaskView;
import org.sensum.engines.compression.DeletableSpans;
import org.sensum.engines.layout.LeadIns;
import org.sensum.type.DeletableSpan;

/** A task as the input of {@link Coverage}, with the context that its layout and parse imply. */
final class CoverageTask {
  /**
   * The result of a coverage selector.
   *
   * @param firstStageScores by sentence: the scores by which the finalists were selected
   * @param selection the selection of {@code coverage}, with the scores to report
   */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  record Outcome(
      double[] firstStageScores,
      List<Candidate> finalists,
      Coverage coverage,
      List<ScoredSentence> selection) {}

  final TaskView view;
  final StemmedText text;

  /** The candidates, followed by those of their lead-ins that are not candidates. */
  final List<Passage> passages;

  /** The budget for {@link #passages}. */
  final Budget budget;

  private final Map<Integer, Integer> leadInIndexes = new HashMap<>();
  private @Nullable CompressingSelection compression;

  private final OptionalInt requiredSentence;

  CoverageTask(TaskView view, Budget candidateBudget) {
    this(view, candidateBudget, OptionalInt.empty());
  }

  /** Creates a task whose summary must contain the candidate at {@code requiredSentence}. */
  CoverageTask(TaskView view, Budget candidateBudget, OptionalInt requiredSentence) {
    this.requiredSentence = requiredSentence;
    this.view = view;
    text = RankingInputReader.readStemmedText(view);
    passages = new ArrayList<>(view.candidates());
    LeadIns leadIns = new LeadIns(view);
    IdentityHashMap<Sentence, Integer> indexes = new IdentityHashMap<>();
    for (int i = 0; i < text.size(); i++) {
      if (leadIns.isLeadIn(passages.get(i))) {
        indexes.put(passages.get(i).sentence(), i);
      }
      Passage leadIn = leadIns.findLeadIn(passages.get(i));
      if (leadIn != null) {
        if (indexes.putIfAbsent(leadIn.sentence(), passages.size()) == null) {
          passages.add(leadIn);
        }
        leadInIndexes.put(i, indexes.get(leadIn.sentence()));
      }
    }
    budget =
        passages.size() == text.size()
            ? candidateBudget
            : candidateBudget.withSentences(
                IntStream.range(0, passages.size())
                    .map(i -> passages.get(i).countWords())
                    .toArray(),
                i -> passages.get(i).text());
  }

  /**
   * Adds the context that {@code finalists} require. Only the parse of a marked finalist is read,
   * so that the summary does not depend on whether the other sentences are parsed.
   */
  List<Candidate> addConstraints(List<Candidate> finalists) {
    Map<Integer, ParseEvidence> parses = new HashMap<>();
    if (view.language().isEnglish() && ParseEvidenceReader.hasParse(view.jcas())) {
      BitSet marked = Scores.getFinalistIndexes(view);
      marked.stream()
          .forEach(i ->
              ParseEvidenceReader.readEvidence(passages.get(i))
                  .ifPresent(evidence -> parses.put(i, evidence)));
    }
    List<Candidate> constrained =
        new ArrayList<>(new ContextAnalyzer(text, leadInIndexes, parses).addConstraints(finalists));
    requiredSentence.ifPresent(sentence -> {
      constrained.removeIf(candidate -> candidate.sentence() == sentence);
      constrained.add(Candidate.of(text, sentence).withPriority(Candidate.Priority.REQUIRED));
    });
    return constrained;
  }

  /** Calls {@code solver} on {@code finalists}, with variants if the CAS has deletable spans. */
  Coverage solveWithDeletions(
      List<Candidate> finalists, Function<List<Candidate>, Coverage> solver) {
    if (view.jcas().select(DeletableSpan.class).isEmpty()) {
      return solver.apply(
          finalists.stream().filter(finalist -> budget.fits(finalist.sentence(), 0)).toList());
    }
    Map<Integer, DeletableSentence> deletables = new HashMap<>();
    for (Candidate finalist : finalists) {
      int sentence = finalist.sentence();
      Passage passage = passages.get(sentence);
      // In an obligation or a list, a modifier may define the scope.
      boolean keepsModifiers =
          finalist.isObligation()
              || leadInIndexes.containsKey(sentence)
              || leadInIndexes.containsValue(sentence);
      List<Deletion> deletions =
          DeletableSpans.readDeletions(passage).stream()
              .filter(deletion -> !keepsModifiers || deletion.kind().isMetadata())
              .toList();
      if (text.input.sentences().get(sentence).novelty() != Novelty.FACT_CHANGE) {
        deletables.put(
            sentence, new DeletableSentence(passage.sentence().getCoveredText(), deletions));
      }
    }
    compression = new CompressingSelection(text, budget, deletables);
    return compression.solveCoverage(finalists, solver);
  }

  /** Returns the passages of {@code selection}, with the result of {@link #solveWithDeletions}. */
  List<ScoredPassage> toPassages(List<ScoredSentence> selection) {
    return selection.stream()
        .map(selected ->
            new ScoredPassage(
                passages.get(selected.sentence()),
                selected.score(),
                Optional.ofNullable(compression)
                    .flatMap(result -> result.findCompression(selected.sentence()))
                    .map(CompressedSentence::getKeptRanges)
                    .orElse(List.of())))
        .toList();
  }

  /** Returns the elements of {@code selection} that are among the view's candidates. */
  List<ScoredSentence> keepCandidates(List<ScoredSentence> selection) {
    return selection.stream().filter(selected -> selected.sentence() < text.size()).toList();
  }
}
