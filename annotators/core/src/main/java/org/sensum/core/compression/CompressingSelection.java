package org.sensum.core.compression;

import static java.util.Comparator.comparingInt;
import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import org.sensum.core.ngram.StemmedText;
import org.sensum.core.selection.Budget;
import org.sensum.core.selection.Candidate;
import org.sensum.core.selection.Coverage;
import org.sensum.core.selection.ScoredSentence;
import org.sensum.core.selection.Variant;
import org.sensum.core.task.Limit;
import org.sensum.core.text.Whitespace;

/**
 * Selects sentences and deletions jointly: each combination of a finalist's deletions is a {@link
 * Variant} that competes for the budget. If a selected deletion removes an introduction that the
 * summary needs, it is forbidden and the selection is repeated.
 */
public final class CompressingSelection {
  /** Only the longest modifiers of a sentence may be deleted, which bounds its variants at 16. */
  private static final int MAX_OPTIONAL_DELETIONS = 4;

  /** After this many selections, only datelines and citations remain deletable. */
  private static final int MAX_ITERATIONS = 8;

  private final StemmedText text;
  private final Budget budget;
  private final Map<Integer, DeletableSentence> deletables;
  private final Map<Integer, List<CompressedSentence>> formsBySentence = new HashMap<>();
  private final NavigableMap<Integer, CompressedSentence> summary = new TreeMap<>();

  /**
   * A sentence with every deletion that it allows.
   *
   * @param text the whole sentence, as it is in its document
   * @param deletions they may overlap
   */
  public record DeletableSentence(String text, List<Deletion> deletions) {}

  private record SentenceDeletion(int sentence, Deletion deletion) {}

  /** Prepares a selection with the {@code deletables} of some finalists, by sentence index. */
  public CompressingSelection(
      StemmedText text, Budget budget, Map<Integer, DeletableSentence> deletables) {
    this.text = text;
    this.budget = budget;
    this.deletables = new HashMap<>(deletables);
  }

  /** Returns the last result of {@code solver}, which gets {@code finalists} with variants. */
  public Coverage solveCoverage(
      List<Candidate> finalists, Function<List<Candidate>, Coverage> solver) {
    for (int iteration = 1; ; iteration++) {
      Coverage coverage =
          solver.apply(
              finalists.stream().map(this::addVariants).filter(this::hasFittingForm).toList());
      List<ScoredSentence> selection = coverage.getSelection();
      summary.clear();
      selection.forEach(selected -> summary.put(selected.sentence(), getForm(selected)));
      List<SentenceDeletion> harmful = findHarmfulDeletions();
      if (harmful.isEmpty()) {
        int usedCapacity =
            selection.stream().mapToInt(selected -> getSelectedCost(selected.sentence())).sum();
        restoreDeletions(budget.getCapacity() - usedCapacity);
        return coverage;
      }
      harmful.forEach(this::forbidDeletion);
      if (iteration == MAX_ITERATIONS) {
        deletables.replaceAll(
            (_, sentence) -> retainDeletions(sentence, each -> each.kind().isMetadata()));
      }
    }
  }

  /** Returns the selected form of the sentence at index {@code sentence}, if it is compressed. */
  public Optional<CompressedSentence> findCompression(int sentence) {
    return Optional.ofNullable(summary.get(sentence)).filter(form -> !form.deletions().isEmpty());
  }

  private boolean hasFittingForm(Candidate finalist) {
    return budget.fits(finalist.sentence(), 0)
        || finalist.variants().stream().anyMatch(variant -> variant.cost() <= budget.getCapacity());
  }

  private Candidate addVariants(Candidate finalist) {
    DeletableSentence sentence = deletables.get(finalist.sentence());
    if (sentence == null) {
      return finalist;
    }
    List<CompressedSentence> forms = enumerateForms(sentence);
    formsBySentence.put(finalist.sentence(), forms);
    return finalist.withVariants(forms.stream().map(this::createVariant).toList());
  }

  /** Datelines and citations are deleted from every form. */
  private static List<CompressedSentence> enumerateForms(DeletableSentence sentence) {
    List<Deletion> optional =
        sentence.deletions().stream()
            .filter(deletion -> !deletion.kind().isMetadata())
            .sorted(comparingInt(Deletion::getLength).reversed())
            .limit(MAX_OPTIONAL_DELETIONS)
            .toList();
    List<Deletion> metadata =
        sentence.deletions().stream().filter(deletion -> deletion.kind().isMetadata()).toList();
    List<CompressedSentence> forms = new ArrayList<>();
    for (int subset = 0; subset < 1 << optional.size(); subset++) {
      List<Deletion> deletions = new ArrayList<>();
      for (int index = 0; index < optional.size(); index++) {
        if ((subset >> index & 1) == 1) {
          addIfDisjoint(deletions, optional.get(index));
        }
      }
      metadata.forEach(deletion -> addIfDisjoint(deletions, deletion));
      deletions.sort(comparingInt(Deletion::begin));
      forms.add(new CompressedSentence(sentence.text(), List.copyOf(deletions)));
    }
    return forms.stream()
        .distinct()
        .filter(form -> !form.deletions().isEmpty() && DeletionFinder.hasEnoughWords(form))
        .toList();
  }

  private static void addIfDisjoint(List<Deletion> deletions, Deletion deletion) {
    if (deletions.stream().noneMatch(deletion::overlaps)) {
      deletions.add(deletion);
    }
  }

  /** A bigram that arises only across a deletion has no weight, and is left out. */
  private Variant createVariant(CompressedSentence form) {
    String keptText = form.getKeptText();
    int[] ngrams =
        Arrays.stream(text.encodeText(keptText).getNgrams())
            .filter(ngram -> ngram < text.getNgramCount())
            .toArray();
    return new Variant(
        ngrams,
        Whitespace.countWords(keptText),
        computeCost(form),
        form.deletions().stream().allMatch(deletion -> deletion.kind().isMetadata()));
  }

  private int computeCost(CompressedSentence form) {
    String keptText = form.getKeptText();
    return budget
        .withSentences(new int[] {Whitespace.countWords(keptText)}, _ -> keptText)
        .getCost(0);
  }

  private int getSelectedCost(int sentence) {
    return findCompression(sentence).map(this::computeCost).orElse(budget.getCost(sentence));
  }

  /** A list's lead-in may be outside the body text, and has no text here. */
  private CompressedSentence getForm(ScoredSentence selected) {
    int sentence = selected.sentence();
    if (selected.variant() != ScoredSentence.WHOLE) {
      return requireNonNull(formsBySentence.get(sentence)).get(selected.variant());
    }
    return new CompressedSentence(
        sentence < text.size() ? text.input.sentences().get(sentence).text() : "", List.of());
  }

  /** Returns the selected deletions that remove an introduction which {@link #summary} needs. */
  private List<SentenceDeletion> findHarmfulDeletions() {
    List<Integer> sentences = List.copyOf(summary.keySet());
    List<CompressedSentence> forms = List.copyOf(summary.values());
    List<SentenceDeletion> harmful = new ArrayList<>();
    for (int index = 0; index < forms.size(); index++) {
      int sentence = sentences.get(index);
      for (Deletion deletion : forms.get(index).deletions()) {
        if (Introductions.isNeeded(forms, index, deletion, summary.containsKey(sentence + 1))) {
          harmful.add(new SentenceDeletion(sentence, deletion));
        }
      }
    }
    return harmful;
  }

  private void forbidDeletion(SentenceDeletion harmful) {
    deletables.computeIfPresent(
        harmful.sentence(),
        (_, sentence) -> retainDeletions(sentence, each -> !each.equals(harmful.deletion())));
  }

  private static DeletableSentence retainDeletions(
      DeletableSentence sentence, Predicate<Deletion> filter) {
    return new DeletableSentence(
        sentence.text(), sentence.deletions().stream().filter(filter).toList());
  }

  /**
   * The greedy search prefers dense forms even if nothing else uses the space, so deleted content
   * is restored, in text order, while it fits {@code freeCapacity}.
   */
  private void restoreDeletions(int freeCapacity) {
    if (budget.getUnit() == Limit.Unit.SENTENCES) {
      return;
    }
    for (int sentence : List.copyOf(summary.keySet())) {
      for (Deletion deletion : requireNonNull(summary.get(sentence)).deletions()) {
        CompressedSentence current = requireNonNull(summary.get(sentence));
        CompressedSentence restored = current.restoreDeletion(deletion);
        int extraCost = computeCost(restored) - computeCost(current);
        if (!deletion.kind().isMetadata() && extraCost <= freeCapacity) {
          summary.put(sentence, restored);
          if (!findHarmfulDeletions().isEmpty()) {
            summary.put(sentence, current);
          } else {
            freeCapacity -= extraCost;
          }
        }
      }
    }
  }
}
