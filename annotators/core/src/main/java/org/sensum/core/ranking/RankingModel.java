package org.sensum.core.ranking;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.sensum.core.query.AnswerModel;
import org.sensum.core.selection.Budget;
import org.sensum.core.serialization.ModelLoader;
import org.sensum.core.serialization.StoredFormat;
import org.sensum.core.task.Limit;
import org.sensum.core.trees.Ensemble;
import org.sensum.core.trees.GradientBoostedTrees;
import org.sensum.core.trees.Perceptron;

/**
 * The learned parameters of {@code fusion} and {@code quick}.
 *
 * @param firstStage scores every sentence from {@link SentenceFeatures}
 * @param reranker predicts the residual of a finalist's score from {@link FinalistFeatures}
 * @param ngramClassifier predicts the log-odds that a summary contains an n-gram, from {@link
 *     NgramFeatures}
 * @param wordLimitWeights the selector's weights under any limit but one in sentences
 * @param sentenceLimitWeights the selector's weights under a limit in sentences
 * @param answerModel ranks the answers to a query; null in a model of version 1
 */
public record RankingModel(
    Lexicon lexicon,
    Ensemble firstStage,
    GradientBoostedTrees reranker,
    Ensemble ngramClassifier,
    SelectionWeights wordLimitWeights,
    SelectionWeights sentenceLimitWeights,
    @Nullable AnswerModel answerModel) {
  public static final String SHIPPED = "classpath:/org/sensum/core/fusion/english.ranking";
  private static final StoredFormat FORMAT = new StoredFormat("sensum-ranking", 2);

  public static final ModelLoader<RankingModel> LOADER =
      new ModelLoader<>("ranking model", RankingModel.class, RankingModel::read);

  public static boolean isSavedAt(Path file) {
    return FORMAT.isSavedAt(file);
  }

  /** Creates a model without a reranker and answer stages, and with default selection weights. */
  public static RankingModel of(Lexicon lexicon, Ensemble firstStage, Ensemble ngramClassifier) {
    return new RankingModel(
        lexicon,
        firstStage,
        GradientBoostedTrees.EMPTY,
        ngramClassifier,
        SelectionWeights.DEFAULT,
        SelectionWeights.DEFAULT,
        null);
  }

  static RankingModel read(InputStream in) throws IOException {
    return FORMAT.read(in, RankingModel::readPayload);
  }

  /** Version 2 appends its fields to the payload of version 1. */
  private static RankingModel readPayload(ByteBuffer in) {
    Lexicon.StoredFields lexicon = Lexicon.StoredFields.read(in);
    GradientBoostedTrees firstStageTrees = GradientBoostedTrees.read(in);
    GradientBoostedTrees reranker = GradientBoostedTrees.read(in);
    GradientBoostedTrees ngramTrees = GradientBoostedTrees.read(in);
    boolean isVersion1 = !in.hasRemaining();
    AnswerModel answerModel = isVersion1 ? null : AnswerModel.read(in);
    return new RankingModel(
        isVersion1 ? lexicon.toLexiconWithoutQueryFields() : lexicon.readQueryFields(in),
        new Ensemble(isVersion1 ? Perceptron.EMPTY : Perceptron.read(in), firstStageTrees),
        reranker,
        new Ensemble(isVersion1 ? Perceptron.EMPTY : Perceptron.read(in), ngramTrees),
        isVersion1 ? SelectionWeights.DEFAULT : SelectionWeights.read(in),
        isVersion1 ? SelectionWeights.DEFAULT : SelectionWeights.read(in),
        answerModel);
  }

  /** Returns the selector's weights for the unit of {@code budget}. */
  public SelectionWeights getSelectionWeights(Budget budget) {
    return budget.getUnit() == Limit.Unit.SENTENCES ? sentenceLimitWeights : wordLimitWeights;
  }

  public RankingModel withReranker(GradientBoostedTrees other) {
    return new RankingModel(
        lexicon,
        firstStage,
        other,
        ngramClassifier,
        wordLimitWeights,
        sentenceLimitWeights,
        answerModel);
  }

  public RankingModel withSelectionWeights(
      SelectionWeights forWords, SelectionWeights forSentences) {
    return new RankingModel(
        lexicon, firstStage, reranker, ngramClassifier, forWords, forSentences, answerModel);
  }

  public RankingModel withAnswerModel(AnswerModel other) {
    return new RankingModel(
        lexicon,
        firstStage,
        reranker,
        ngramClassifier,
        wordLimitWeights,
        sentenceLimitWeights,
        other);
  }

  /** Writes the current version of the format, which requires {@link #answerModel}. */
  public void write(OutputStream out) throws IOException {
    AnswerModel answers = Objects.requireNonNull(answerModel, "answerModel");
    FORMAT.write(
        out,
        fields -> {
          lexicon.write(fields);
          firstStage.trees().write(fields);
          reranker.write(fields);
          ngramClassifier.trees().write(fields);
          answers.write(fields);
          lexicon.writeQueryFields(fields);
          firstStage.perceptron().write(fields);
          ngramClassifier.perceptron().write(fields);
          wordLimitWeights.write(fields);
          sentenceLimitWeights.write(fields);
        });
  }
}
