package org.sensum.engines.select;

import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Sentence;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.sensum.core.ngram.RankingInput.InputSentence;
import org.sensum.core.novelty.NoveltyStatus;
import org.sensum.core.query.AnswerSelection;
import org.sensum.core.selection.Budget;
import org.sensum.core.selection.DecisionReason;
import org.sensum.core.selection.SentenceQualityFilter;
import org.sensum.core.task.Limit;
import org.sensum.engines.cas.Notices;
import org.sensum.engines.cas.Novelties;
import org.sensum.engines.cas.Passage;
import org.sensum.engines.cas.Passage.Role;
import org.sensum.engines.cas.RankingInputReader;
import org.sensum.engines.cas.Scores;
import org.sensum.engines.cas.TaskView;
import org.sensum.engines.query.AnswerLayout;
import org.sensum.engines.query.Answers;
import org.sensum.type.AnswerScore;
import org.sensum.type.SentenceNovelty;

/**
 * The part of {@link CoverageSelector} that turns the {@link AnswerScore}s of a task into a
 * summary.
 */
final class AnswerSelector {

  /** Below this relevance and this similarity, the best candidates are unlikely to be answers. */
  private static final double MIN_CONFIDENT_RELEVANCE = 0.45;

  private static final double MIN_CONFIDENT_SIMILARITY = 0.35;
  private static final int CONFIDENCE_CANDIDATE_COUNT = 5;

  /** Without the reranker, probabilities are overconfident on text unlike the training sets. */
  private static final double FIRST_STAGE_EXPONENT = 0.7;

  /** With this probability, an answer is part of the summary for a broad query too. */
  private static final double MIN_CLEAR_PROBABILITY = 0.5;

  private final TaskView view;

  private final List<Passage> passages;
  private final IdentityHashMap<Sentence, Integer> indexBySentence = new IdentityHashMap<>();
  private final Budget budget;
  private final List<AnswerScore> ranking;
  private final IdentityHashMap<Sentence, SentenceNovelty> novelties;
  private final IdentityHashMap<Sentence, Sentence> repeated = new IdentityHashMap<>();
  private final IdentityHashMap<Sentence, Sentence> requiredBy = new IdentityHashMap<>();
  private final double bestSimilarity;

  AnswerSelector(TaskView view, Limit limit) {
    this.view = view;

    passages = view.passages(Role.BODY, Role.HEADING, Role.ASIDE);
    passages.forEach(passage -> indexBySentence.put(passage.sentence(), indexBySentence.size()));
    budget =
        Selector.createBudget(view, limit)
            .withSentences(
                passages.stream().mapToInt(Passage::countWords).toArray(),
                i -> passages.get(i).text());
    novelties = Novelties.readOrAnnotate(view);
    ranking = removeRepeats(Answers.readRanking(view.jcas()));
    bestSimilarity = Answers.findBestSimilarity(view.jcas());
  }

  /** Removes each answer that repeats a better one, or rewords one in another document. */
  private List<AnswerScore> removeRepeats(List<AnswerScore> answers) {
    IdentityHashMap<Sentence, List<Integer>> paraphrases = new IdentityHashMap<>();
    if (view.sources().size() > 1) {
      List<InputSentence> sentences = RankingInputReader.readInput(view).sentences();
      view.candidates()
          .forEach(passage ->
              paraphrases.put(passage.sentence(), sentences.get(paraphrases.size()).paraphrases()));
    }
    Map<List<String>, Sentence> sentenceByText = new HashMap<>();
    List<AnswerScore> distinct = new ArrayList<>();
    for (AnswerScore answer : answers) {
      String leadIn = answer.getLeadIn() == null ? "" : answer.getLeadIn().getCoveredText();
      Sentence original =
          paraphrases.getOrDefault(answer.getSentence(), List.of()).stream()
              .map(index -> view.candidates().get(index).sentence())
              .filter(
                  other -> distinct.stream().map(AnswerScore::getSentence).anyMatch(other::equals))
              .findFirst()
              .orElseGet(() ->
                  sentenceByText.putIfAbsent(
                      List.of(leadIn, getPassage(answer).text()), answer.getSentence()));
      if (original == null) {
        distinct.add(answer);
      } else {
        repeated.put(answer.getSentence(), original);
      }
    }
    return distinct;
  }

  /** Returns the best answer, if it is clearly the best and needs no other text. */
  Optional<ScoredPassage> findClearAnswer() {
    return ranking.stream()
        .findFirst()
        .filter(answer ->
            answer.getValue() >= MIN_CLEAR_PROBABILITY
                && answer.getLeadIn() == null
                && isConfident()
                && !isSeen(answer))
        .map(answer -> new ScoredPassage(getPassage(answer), answer.getValue()));
  }

  /** Selects the answers, best first, then the text that they need. Adds notices to the CAS. */
  List<ScoredPassage> selectAnswers() {
    boolean isReranked = !Scores.getScoresBySentence(view.jcas(), Scores.SIMILARITY).isEmpty();
    List<AnswerSelection.Candidate> candidates = ranking.stream().map(this::toCandidate).toList();
    List<AnswerScore> answers =
        AnswerSelection.selectCandidates(
                candidates, budget.getCapacity(), isReranked ? 1 : FIRST_STAGE_EXPONENT)
            .stream()
            .map(ranking::get)
            .toList();
    Map<Integer, Double> scoreByIndex = new LinkedHashMap<>();
    answers.forEach(answer -> scoreByIndex.put(getIndex(answer.getSentence()), answer.getValue()));
    for (AnswerScore answer : answers) {
      Arrays.stream(getRequiredIndexes(answer))
          .forEach(index -> addContext(scoreByIndex, index, answer));
    }
    for (AnswerScore answer : answers) {
      int previous = getIndex(answer.getSentence()) - 1;
      if (requiresPrevious(previous + 1)
          && budget.fits(
              previous, scoreByIndex.keySet().stream().mapToInt(budget::getCost).sum())) {
        addContext(scoreByIndex, previous, answer);
      }
    }
    if (!isConfident() && !answers.isEmpty()) {
      Notices.add(view.jcas(), "the text may not answer the query: these are the closest passages");
    }
    if (isSeen(ranking.getFirst())) {
      Notices.add(view.jcas(), "the best answer to the query was already seen");
    } else if (candidates.getFirst().cost() > budget.getCapacity()) {
      Notices.add(
          view.jcas(),
          "the best answer does not fit: it needs %s %d"
              .formatted(
                  "--" + budget.getUnit().label(),
                  budget.toLimitAmount(candidates.getFirst().cost())));
    }
    return scoreByIndex.entrySet().stream()
        .map(entry -> new ScoredPassage(passages.get(entry.getKey()), entry.getValue()))
        .toList();
  }

  private void addContext(Map<Integer, Double> scoreByIndex, int index, AnswerScore answer) {
    if (scoreByIndex.putIfAbsent(index, 0.0) == null) {
      requiredBy.put(passages.get(index).sentence(), answer.getSentence());
    }
  }

  /** Records the decisions behind {@code selection}, the result of {@link #selectAnswers}. */
  void explainDecisions(List<ScoredPassage> selection) {
    DecisionWriter writer = new DecisionWriter(view);
    for (AnswerLayout.Entry entry : AnswerLayout.readEntries(view)) {
      Sentence original = repeated.get(entry.passage().sentence());
      writer.putDecision(
          entry.passage(),
          original == null ? DecisionReason.OFF_QUERY : DecisionReason.REPEATS,
          original);
    }
    for (Passage passage : view.passages(Role.BODY)) {
      if (!writer.hasDecision(passage)) {
        // A question or a lead-in is only context for the passages after it.
        boolean isQuestion = passage.text().endsWith("?");
        writer.putDecision(
            passage, isQuestion ? DecisionReason.QUESTION : DecisionReason.FRAGMENT, null);
      }
    }
    for (AnswerScore answer : ranking) {
      AnswerSelection.Candidate candidate = toCandidate(answer);
      if (!candidate.isSelectable()) {
        writer.putDecision(getPassage(answer), DecisionReason.ALREADY_SEEN, null);
      } else if (AnswerSelection.isRelated(candidate, toCandidate(ranking.getFirst()))) {
        boolean exceedsLimit =
            budget.getCost(getIndex(answer.getSentence())) > budget.getCapacity();
        writer.putDecision(
            getPassage(answer),
            exceedsLimit ? DecisionReason.EXCEEDS_LIMIT : DecisionReason.DID_NOT_FIT,
            null);
      } else if (candidate.relevance() >= MIN_CONFIDENT_RELEVANCE) {
        writer.putDecision(
            getPassage(answer), DecisionReason.OUTSCORED, ranking.getFirst().getSentence());
      }
    }
    for (ScoredPassage selected : selection) {
      Sentence answer = requiredBy.get(selected.passage().sentence());
      writer.putDecision(
          selected.passage(),
          answer == null ? DecisionReason.ANSWERS_QUERY : DecisionReason.GIVES_CONTEXT,
          answer);
    }
  }

  private AnswerSelection.Candidate toCandidate(AnswerScore answer) {
    // A sentence that starts in mid-word or mid-clause is selected only as a possible answer.
    boolean isCut =
        answer.getLeadIn() == null
            && Character.isLowerCase(getPassage(answer).text().codePointAt(0));
    return new AnswerSelection.Candidate(
        answer.getValue(), isCut ? 0 : answer.getRelevance(), computeCost(answer), !isSeen(answer));
  }

  private boolean isSeen(AnswerScore answer) {
    SentenceNovelty novelty = novelties.get(answer.getSentence());
    return novelty != null && Novelties.getStatus(novelty) == NoveltyStatus.SEEN;
  }

  private Passage getPassage(AnswerScore answer) {
    return passages.get(getIndex(answer.getSentence()));
  }

  private boolean isConfident() {
    return bestSimilarity >= MIN_CONFIDENT_SIMILARITY
        || ranking.stream()
            .limit(CONFIDENCE_CANDIDATE_COUNT)
            .anyMatch(answer -> answer.getRelevance() >= MIN_CONFIDENT_RELEVANCE);
  }

  /** Returns whether the passage at {@code index} opens with a reference to the one before it. */
  private boolean requiresPrevious(int index) {
    return index > 0
        && view.language().isEnglish()
        && passages.get(index - 1).role() == Role.BODY
        && passages.get(index - 1).source() == passages.get(index).source()
        && SentenceQualityFilter.requiresPreviousSentence(passages.get(index).text());
  }

  private int computeCost(AnswerScore answer) {
    return Arrays.stream(getRequiredIndexes(answer)).map(budget::getCost).sum();
  }

  private int[] getRequiredIndexes(AnswerScore answer) {
    int index = getIndex(answer.getSentence());
    return answer.getLeadIn() == null
        ? new int[] {index}
        : new int[] {index, getIndex(answer.getLeadIn())};
  }

  private int getIndex(Sentence sentence) {
    return Objects.requireNonNull(indexBySentence.get(sentence));
  }
}
