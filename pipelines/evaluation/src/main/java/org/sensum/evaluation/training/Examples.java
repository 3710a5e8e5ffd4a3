package org.sensum.evaluation.training;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sensum.core.ngram.RankingInput;
import org.sensum.core.ngram.TermSequences;
import org.sensum.core.task.Document;
import org.sensum.core.task.Task;

/** Converts task sets to weighted, grouped training examples. */
final class Examples {
  /** A set's total weight is its size to this power, so that large sets do not dominate. */
  private static final double SET_SIZE_EXPONENT = 0.4;

  private static final double TITLE_DROPOUT_RATE = 0.5;
  private static final double SYNTHETIC_QUERY_RATE = 0.12;
  private static final int MAX_QUERY_WORDS = 4;

  /** A task with its sentences. */
  record SegmentedTask(Task task, RankingInput input, TermSequences terms) {}

  /**
   * A random sample of one set.
   *
   * @param setWeight the total weight of the whole set
   */
  record Sample(List<Example> examples, double setWeight) {}

  private Examples() {}

  static List<Example> of(List<List<SegmentedTask>> sets, long seed) {
    int[] groups =
        assignGroups(sets.stream().flatMap(List::stream).map(SegmentedTask::task).toList());
    double totalWeight =
        sets.stream().mapToDouble(set -> Math.pow(set.size(), SET_SIZE_EXPONENT)).sum();
    Random random = new Random(seed);
    List<Example> examples = new ArrayList<>();
    int taskIndex = 0;
    for (int setIndex = 0; setIndex < sets.size(); setIndex++) {
      List<SegmentedTask> set = sets.get(setIndex);
      double weight = Math.pow(set.size(), SET_SIZE_EXPONENT - 1) * groups.length / totalWeight;
      for (SegmentedTask segmented : set) {
        // Many inputs have no title, so the model must learn every genre without one.
        RankingInput input =
            random.nextDouble() < TITLE_DROPOUT_RATE
                ? segmented.input().withoutTitles()
                : segmented.input();
        Example example =
            new Example(
                segmented.task(),
                input,
                segmented.terms(),
                segmented.task().references(),
                setIndex,
                false,
                groups[taskIndex++],
                weight);
        examples.add(example);
        if (input.query().isEmpty() && random.nextDouble() < SYNTHETIC_QUERY_RATE) {
          createSyntheticQueryExample(example, random).ifPresent(examples::add);
        }
      }
    }
    return examples;
  }

  /**
   * Samples each set, up to an equal part of {@code maxWordCount}. A sample has at least one
   * example, and exceeds its part by less than one example.
   */
  static List<Sample> sampleSets(List<Example> examples, long maxWordCount, long seed) {
    Map<Integer, List<Example>> sets =
        examples.stream()
            .collect(Collectors.groupingBy(Example::setIndex, TreeMap::new, Collectors.toList()));
    List<Sample> samples = new ArrayList<>();
    for (List<Example> set : sets.values()) {
      List<Example> shuffled = new ArrayList<>(set);
      Collections.shuffle(shuffled, new Random(seed));
      int count = 0;
      for (long wordCount = 0;
          count < set.size() && wordCount * sets.size() < maxWordCount;
          count++) {
        wordCount += shuffled.get(count).terms().termIds().length;
      }
      samples.add(
          new Sample(shuffled.subList(0, count), set.stream().mapToDouble(Example::weight).sum()));
    }
    return samples;
  }

  /**
   * Creates an example whose query is sampled from one reference line, with that line as its
   * reference. Without these, the model would ignore queries in genres whose training sets have
   * none.
   */
  private static Optional<Example> createSyntheticQueryExample(Example example, Random random) {
    RankingInput input = example.input();
    List<String> lines = example.references().get(0).lines().toList();
    String answer = lines.get(random.nextInt(lines.size()));
    Set<String> textStems = new HashSet<>(Arrays.asList(example.terms().stems()));
    List<String> words =
        Arrays.stream(answer.split("\\P{L}+", -1))
            .filter(word ->
                input.language().analyzeToken(word).isContent()
                    && textStems.contains(input.language().analyzeToken(word).stem()))
            .distinct()
            .collect(Collectors.toCollection(ArrayList::new));
    if (words.size() < MAX_QUERY_WORDS) {
      return Optional.empty();
    }
    Collections.shuffle(words, random);
    String query = String.join(" ", words.subList(0, 1 + random.nextInt(MAX_QUERY_WORDS)));
    return Optional.of(
        new Example(
            example.task().withQuery(query),
            input.withQuery(query),
            example.terms(),
            List.of(answer),
            example.setIndex(),
            true,
            example.group(),
            example.weight()));
  }

  /**
   * Returns a group ID from 0 for each task. Tasks that share a document, seen or not, share a
   * group.
   */
  static int[] assignGroups(List<Task> tasks) {
    int[] parents = new int[tasks.size()];
    Arrays.setAll(parents, task -> task);
    Map<String, Integer> firstTaskByText = new HashMap<>();
    for (int task = 0; task < parents.length; task++) {
      for (Document document :
          Stream.concat(tasks.get(task).documents().stream(), tasks.get(task).background().stream())
              .toList()) {
        Integer firstTask = firstTaskByText.putIfAbsent(document.text(), task);
        if (firstTask != null) {
          parents[findRoot(parents, task)] = findRoot(parents, firstTask);
        }
      }
    }
    Map<Integer, Integer> groupByRoot = new HashMap<>();
    int[] groups = new int[parents.length];
    for (int task = 0; task < parents.length; task++) {
      groupByRoot.putIfAbsent(findRoot(parents, task), groupByRoot.size());
      groups[task] = groupByRoot.getOrDefault(findRoot(parents, task), 0);
    }
    return groups;
  }

  private static int findRoot(int[] parents, int task) {
    int root = task;
    while (parents[root] != root) {
      root = parents[root] = parents[parents[root]];
    }
    return root;
  }
}
