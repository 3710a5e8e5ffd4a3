package org.sensum.benchmark.results;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sensum.core.SensumException;
import org.sensum.core.task.Limit;
import org.sensum.evaluation.TaskSet;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.json.JsonMapper;

/**
 * The contents of {@code experiment.json}.
 *
 * @param socialSet the name of the set with bookmarks
 * @param publishedSet the name of the set that is compared with published CNN/DailyMail scores
 */
record Experiment(
    List<DataSet> sets,
    String socialSet,
    @Nullable String publishedSet,
    List<Double> userContextWeights) {
  enum TaskKind {
    GENERIC,
    QUERY,
    UPDATE
  }

  /**
   * One data set. Its paths are relative to the data directory.
   *
   * @param words the length limit, unless {@code sentences} is given
   * @param inMean whether the set is included in the means over sets
   * @param sample the number of tasks on which every method and ablation runs; null for none
   * @param trainingSample the number of tasks that train the held-out models; null for all
   * @param heldOutGroup the sets of one group are left out of the same held-out model; null if the
   *     set has no training split
   * @param peers ROUGE-1 and ROUGE-2 F1 by the name of an external summarizer
   */
  record DataSet(
      String name,
      TaskKind kind,
      @Nullable Integer words,
      @Nullable Integer sentences,
      boolean inMean,
      String tasks,
      @Nullable Integer sample,
      @Nullable String training,
      @Nullable Integer trainingSample,
      @Nullable String heldOutGroup,
      @Nullable String bookmarks,
      String about,
      String credit,
      Map<String, List<Double>> peers) {

    Limit getLimit() {
      if (sentences != null) {
        return Limit.sentences(sentences);
      }
      if (words == null) {
        throw new SensumException("set '%s' needs \"words\" or \"sentences\"".formatted(name));
      }
      return Limit.words(words);
    }

    /** Returns the first {@code maxTaskCount} tasks of {@code split}, or all if it is null. */
    TaskSet toTaskSet(
        Path dataDirectory, String split, @Nullable Limit limit, @Nullable Integer maxTaskCount) {
      return new TaskSet(
          name,
          List.of(dataDirectory.resolve(split).toString()),
          limit,
          bookmarks == null ? List.of() : List.of(dataDirectory.resolve(bookmarks)),
          maxTaskCount == null ? Long.MAX_VALUE : maxTaskCount);
    }

    /** Returns NaN if the set has no peers. */
    double getBestPeerRouge2() {
      return peers.values().stream().mapToDouble(List::getLast).max().orElse(Double.NaN);
    }
  }

  static Experiment read(Path file) {
    try {
      return JsonMapper.shared()
          .readerFor(Experiment.class)
          .with(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
          .readValue(file);
    } catch (JacksonException e) {
      throw new SensumException("cannot read --experiment " + file + ": " + e.getOriginalMessage());
    }
  }

  DataSet getSocialDataSet() {
    return findSet("socialSet", socialSet);
  }

  Optional<DataSet> getPublishedDataSet() {
    return Optional.ofNullable(publishedSet).map(name -> findSet("publishedSet", name));
  }

  /** Returns the sets on which every method runs. */
  List<DataSet> getSampledSets() {
    return sets.stream().filter(set -> set.sample() != null).toList();
  }

  private DataSet findSet(String parameter, String name) {
    return sets.stream()
        .filter(set -> set.name().equals(name))
        .findFirst()
        .orElseThrow(() -> new SensumException(parameter + " names no set: '" + name + "'"));
  }
}
