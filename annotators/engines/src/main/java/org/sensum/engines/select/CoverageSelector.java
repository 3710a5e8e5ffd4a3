package org.sensum.engines.select;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.apache.uima.UimaContext;
import org.apache.uima.fit.descriptor.ConfigurationParameter;
import org.apache.uima.fit.descriptor.LanguageCapability;
import org.apache.uima.fit.descriptor.TypeCapability;
import org.apache.uima.jcas.JCas;
import org.apache.uima.resource.ResourceInitializationException;
import org.jspecify.annotations.Nullable;
import org.sensum.core.ngram.Novelty;
import org.sensum.core.ngram.StemmedText;
import org.sensum.core.ranking.RankingModel;
import org.sensum.core.ranking.WeightedCoverageSelection;
import org.sensum.core.selection.Budget;
import org.sensum.core.selection.Candidate;
import org.sensum.core.selection.CandidateSelection;
import org.sensum.core.selection.Coverage;
import org.sensum.core.selection.DecisionReason;
import org.sensum.core.selection.ScoredSentence;
import org.sensum.core.task.Limit;
import org.sensum.core.trees.ArrayMath;
import org.sensum.engines.cas.MainClause;
import org.sensum.engines.cas.Notices;
import org.sensum.engines.cas.Scores;
import org.sensum.engines.cas.TaskView;
import org.sensum.engines.query.Answers;
import org.sensum.engines.resources.ModelResource;
import org.sensum.type.DeletableSpan;
import org.sensum.type.FinalistLimit;
import org.sensum.type.FusedScore;
import org.sensum.type.QueryAnalysis;

/**
 * The selector of fusion and quick. It selects finalists by budgeted maximum coverage of n-grams,
 * weighted by their predicted probability of occurring in a summary. It uses the fused score where
 * present, otherwise the first-stage score. For a specific query it selects the best answers of
 * AnswerScorer instead.
 */
@LanguageCapability("x-unspecified")
@TypeCapability(
    inputs = {
      "de.tudarmstadt.ukp.dkpro.core.api.lexmorph.type.pos.POS",
      "de.tudarmstadt.ukp.dkpro.core.api.metadata.type.DocumentMetaData",
      "de.tudarmstadt.ukp.dkpro.core.api.ner.type.NamedEntity",
      "de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Div",
      "de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Lemma",
      "de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Sentence",
      "de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Token",
      "de.tudarmstadt.ukp.dkpro.core.api.syntax.type.dependency.Dependency",
      "org.sensum.type.AnalyzedTerms",
      "org.sensum.type.AnswerScore",
      "org.sensum.type.DeletableSpan",
      "org.sensum.type.DocumentRevision",
      "org.sensum.type.Finalist",
      "org.sensum.type.FinalistLimit",
      "org.sensum.type.LengthLimit",
      "org.sensum.type.QueryAnalysis",
      "org.sensum.type.ReaderTerm",
      "org.sensum.type.SeenSentences",
      "org.sensum.type.SentenceNovelty",
      "org.sensum.type.SentenceParaphrase",
      "org.sensum.type.SentenceScore"
    },
    outputs = {
      "org.sensum.type.AnalyzedTerms",
      "org.sensum.type.DocumentRevision",
      "org.sensum.type.KeptSpan",
      "org.sensum.type.Notice",
      "org.sensum.type.SentenceNovelty",
      "org.sensum.type.Summary",
      "org.sensum.type.SummarySentence",
      "org.sensum.type.SelectionDecision"
    })
public class CoverageSelector extends AbstractCoverageSelector {
  /**
   * The ranking model: the path or file URL of a model from "sensum train", or a "classpath:"
   * location.
   */
  public static final String PARAM_MODEL_LOCATION = "modelLocation";

  @ConfigurationParameter(name = PARAM_MODEL_LOCATION, defaultValue = RankingModel.SHIPPED)
  private String modelLocation;

  /** The method name to report for non-English text that was not reranked. It adds a notice. */
  public static final String PARAM_FALLBACK_METHOD = "fallbackMethod";

  @ConfigurationParameter(name = PARAM_FALLBACK_METHOD, mandatory = false)
  private @Nullable String fallbackMethod;

  private RankingModel model;

  @Override
  public void initialize(UimaContext context) throws ResourceInitializationException {
    super.initialize(context);
    model = ModelResource.of(context).getModel(RankingModel.LOADER, modelLocation);
  }

  @Override
  protected List<ScoredPassage> selectPassages(TaskView view, Limit limit) {
    if (isLanguageFallback(view) && !view.candidates().isEmpty()) {
      Notices.add(
          view.jcas(),
          "the language is %s, so %s is used: fusion reads only English"
              .formatted(view.language().getDisplayName(), fallbackMethod));
    }
    QueryAnalysis analysis = Answers.findAnalysis(view.jcas()).orElse(null);
    if (analysis == null) {
      return super.selectPassages(view, limit);
    }
    AnswerSelector answers = new AnswerSelector(view, limit);
    if (!Answers.hasMatch(analysis)) {
      Notices.add(view.jcas(), Notices.QUERY_MATCHES_NOTHING);
      return super.selectPassages(view, limit);
    }
    if (analysis.getSpecific()) {
      List<ScoredPassage> selection = answers.selectAnswers();
      if (isExplaining()) {
        answers.explainDecisions(selection);
      }
      UpdateNotices.addRevisionNotices(view.jcas());
      return selection;
    }
    List<ScoredPassage> summary = super.selectPassages(view, limit);
    return answers
        .findClearAnswer()
        .map(answer -> includeAnswer(view, limit, summary, answer))
        .orElse(summary);
  }

  /**
   * Returns {@code summary} if it has all of {@code answer}, and otherwise a shorter one after it.
   */
  private List<ScoredPassage> includeAnswer(
      TaskView view, Limit limit, List<ScoredPassage> summary, ScoredPassage answer) {
    Budget budget = createBudget(view, limit);
    int index = view.candidates().indexOf(answer.passage());
    if (index < 0
        || !budget.fits(index, 0)
        || summary.stream()
            .anyMatch(selected ->
                selected.passage().equals(answer.passage()) && selected.keptRanges().isEmpty())) {
      return summary;
    }
    List<ScoredPassage> rest =
        selectByCoverage(new CoverageTask(view, budget, OptionalInt.of(index)));
    if (isExplaining()) {
      new DecisionWriter(view).putDecision(answer.passage(), DecisionReason.ANSWERS_QUERY, null);
    }
    return Stream.concat(
            Stream.of(answer),
            rest.stream().filter(selected -> !selected.passage().equals(answer.passage())))
        .toList();
  }

  @Override
  List<ScoredPassage> selectCompressed(TaskView view, Budget budget) {
    return view.jcas().select(DeletableSpan.class).isEmpty()
        ? List.of()
        : selectByCoverage(new CoverageTask(view, budget));
  }

  @Override
  CoverageTask.Outcome solveCoverage(CoverageTask task) {
    TaskView view = task.view;
    double[] firstStage = Scores.getRequiredValues(view, Scores.FIRST_PASS);
    double[] scores = Scores.getValuesOrDefault(view, Scores.FUSED, firstStage);
    List<Candidate> finalists = new ArrayList<>();
    for (Candidate candidate : readFinalists(view, task.text, firstStage, task.budget)) {
      boolean isFragment = MainClause.isMissingFrom(view.candidates().get(candidate.sentence()));
      finalists.add(isFragment ? candidate.asFragment() : candidate);
    }
    finalists = task.addConstraints(finalists);
    Coverage coverage =
        task.solveWithDeletions(
            finalists,
            forms -> WeightedCoverageSelection.solve(task.text, model, forms, scores, task.budget));
    List<ScoredSentence> selection = new ArrayList<>();
    for (ScoredSentence selected : coverage.getSelection()) {
      int sentence = selected.sentence();
      double score = sentence < scores.length ? scores[sentence] : 0;
      selection.add(new ScoredSentence(sentence, score, selected.variant()));
    }
    return new CoverageTask.Outcome(firstStage, finalists, coverage, selection);
  }

  /** Finalists depend on the limit, so they are reselected if this engine has a different one. */
  private List<Candidate> readFinalists(
      TaskView view, StemmedText text, double[] firstStage, Budget budget) {
    BitSet marked = Scores.getFinalistIndexes(view);
    Limit limit = getLimit(view.jcas());
    if (readFinalistLimit(view.jcas()).equals(Optional.of(limit))) {
      if (marked.stream()
          .anyMatch(
              sentence -> text.input.sentences().get(sentence).novelty() == Novelty.PARAPHRASE)) {
        // An engine after the first stage may have demoted these, and other sentences must replace
        // them.
        return CandidateSelection.selectCandidates(text, firstStage, budget);
      }
      return Arrays.stream(ArrayMath.argsortDescending(firstStage))
          .filter(marked::get)
          .mapToObj(sentence -> Candidate.of(text, sentence))
          .toList();
    }
    List<Candidate> finalists = CandidateSelection.selectCandidates(text, firstStage, budget);
    if (isReranked(view)
        && !finalists.stream().allMatch(candidate -> marked.get(candidate.sentence()))) {
      Notices.add(
          view.jcas(),
          "some candidates were not reranked: set the parameter '%s' on ShortListScorer instead of CoverageSelector"
              .formatted(limit.unit().label()));
    }
    return finalists;
  }

  @Override
  protected Limit getDefaultLimit(JCas jcas) {
    return readFinalistLimit(jcas).orElse(Limit.DEFAULT);
  }

  @Override
  protected String getMethodName(TaskView view) {
    return isLanguageFallback(view)
        ? Objects.requireNonNull(fallbackMethod)
        : super.getMethodName(view);
  }

  private boolean isLanguageFallback(TaskView view) {
    return fallbackMethod != null && !view.language().isEnglish() && !isReranked(view);
  }

  private static boolean isReranked(TaskView view) {
    return !view.jcas().select(FusedScore.class).isEmpty();
  }

  private static Optional<Limit> readFinalistLimit(JCas jcas) {
    return jcas.select(FinalistLimit.class)
        .findFirst()
        .map(limit -> new Limit(Limit.Unit.ofLabel(limit.getUnit()), limit.getAmount()));
  }
}
