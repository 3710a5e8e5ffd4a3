package org.sensum.benchmark.results;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sensum.benchmark.results.Experiment.DataSet;
import org.sensum.benchmark.results.ExperimentVariants.Preprocessing;
import org.sensum.core.SensumException;
import org.sensum.core.serialization.AtomicFileWriter;
import org.sensum.evaluation.Evaluator;
import org.sensum.evaluation.MethodVariant;
import org.sensum.evaluation.SetScores;
import org.sensum.evaluation.TaskSet;
import org.sensum.evaluation.training.Training;
import org.sensum.io.read.ReadOptions;
import org.sensum.runner.Method;
import org.sensum.runner.Summarizer;

/** Runs an experiment on the sets in {@code dataDirectory}. */
record ExperimentRunner(
    Experiment experiment, Path dataDirectory, int threadCount, Consumer<String> progressListener) {
  private static final long TRAINING_SEED = 1;

  ExperimentRunner {
    var _ = experiment.getSocialDataSet();
    var _ = experiment.getPublishedDataSet();
    for (DataSet set : experiment.sets()) {
      if (!Files.exists(dataDirectory.resolve(set.tasks()))) {
        throw new SensumException("no such file: " + dataDirectory.resolve(set.tasks()));
      }
    }
  }

  /** For each held-out group, trains a model on the other sets, unless it exists. */
  void trainHeldOutModels(Path modelDirectory) {
    for (String group :
        experiment.sets().stream()
            .map(DataSet::heldOutGroup)
            .filter(Objects::nonNull)
            .distinct()
            .toList()) {
      Path modelFile = getModelFile(modelDirectory, group);
      if (!Files.exists(modelFile)) {
        progressListener.accept("training without group " + group);
        List<TaskSet> trainingSets = new ArrayList<>();
        for (DataSet set : experiment.sets()) {
          if (!group.equals(set.heldOutGroup()) && set.training() != null) {
            trainingSets.add(
                set.toTaskSet(dataDirectory, set.training(), set.getLimit(), set.trainingSample()));
          }
        }
        Training.Fitted fitted =
            new Training(threadCount, TRAINING_SEED).fit(trainingSets, false, _ -> {});
        AtomicFileWriter.write(modelFile, fitted.model()::write);
      }
    }
  }

  /** Evaluates every variant, including the held-out models unless their directory is null. */
  Measurements evaluateAll(@Nullable Path modelDirectory) {
    Evaluator evaluator =
        new Evaluator(
            method -> Summarizer.builder().method(method),
            ReadOptions.DEFAULT,
            threadCount,
            null,
            progressListener);
    Map<String, SetScores> scoresBySet = new HashMap<>();
    Map<String, SetScores> sampleScoresBySet = new HashMap<>();
    for (DataSet set : experiment.sets()) {
      TaskSet all = set.toTaskSet(dataDirectory, set.tasks(), set.getLimit(), null);
      scoresBySet.put(
          set.name(), evaluateSet(evaluator, all, createMainVariants(set, modelDirectory)));
    }
    for (DataSet set : experiment.getSampledSets()) {
      TaskSet sample = set.toTaskSet(dataDirectory, set.tasks(), set.getLimit(), set.sample());
      sampleScoresBySet.put(set.name(), evaluateSet(evaluator, sample, createAllVariants(set)));
    }
    DataSet social = experiment.getSocialDataSet();
    SetScores socialScores =
        evaluateSet(
            evaluator,
            social.toTaskSet(dataDirectory, social.tasks(), null, null),
            createSocialVariants());
    return new Measurements(
        experiment, scoresBySet, sampleScoresBySet, socialScores, modelDirectory != null);
  }

  private SetScores evaluateSet(Evaluator evaluator, TaskSet set, List<MethodVariant> variants) {
    progressListener.accept("evaluating " + variants.size() + " systems on " + set.name());
    return evaluator.evaluate(List.of(set), variants).getFirst();
  }

  private static List<MethodVariant> createMainVariants(
      DataSet set, @Nullable Path modelDirectory) {
    List<MethodVariant> variants =
        new ArrayList<>(ExperimentVariants.MAIN_METHODS.stream().map(MethodVariant::of).toList());
    if (modelDirectory != null) {
      MethodVariant heldOut = ExperimentVariants.HELD_OUT;
      String group = set.heldOutGroup();
      variants.add(
          group == null ? heldOut : heldOut.withModel(getModelFile(modelDirectory, group)));
    }
    return variants;
  }

  private static List<MethodVariant> createAllVariants(DataSet set) {
    List<MethodVariant> variants =
        new ArrayList<>(Arrays.stream(Method.values()).map(MethodVariant::of).toList());
    variants.add(MethodVariant.ORACLE);
    variants.addAll(ExperimentVariants.TEXT_ABLATIONS);
    if (set.bookmarks() != null) {
      variants.addAll(ExperimentVariants.BOOKMARK_ABLATIONS);
    }
    return variants;
  }

  private List<MethodVariant> createSocialVariants() {
    List<MethodVariant> variants =
        new ArrayList<>(
            List.of(ExperimentVariants.INTRA_DOCUMENT, ExperimentVariants.INTER_DOCUMENT));
    Stream.of(Method.RANDOM, Method.LEXRANK, Method.DOCUMENT_CONTEXT, Method.SOCIAL)
        .map(MethodVariant::of)
        .forEach(variants::add);
    experiment.userContextWeights().stream()
        .map(ExperimentVariants::createSocialVariant)
        .forEach(variants::add);
    return Arrays.stream(Preprocessing.values())
        .flatMap(preprocessing -> variants.stream().map(preprocessing::applyTo))
        .toList();
  }

  private static Path getModelFile(Path modelDirectory, String heldOutGroup) {
    return modelDirectory.resolve("without-" + heldOutGroup + ".ranking");
  }
}
