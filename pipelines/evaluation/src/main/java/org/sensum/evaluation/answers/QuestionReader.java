package org.sensum.evaluation.answers;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.uima.jcas.JCas;
import org.sensum.core.OrderedParallelExecutor;
import org.sensum.core.query.AnswerIndex;
import org.sensum.core.query.WordVectors;
import org.sensum.core.task.Task;
import org.sensum.embeddings.SimilarityFeatures;
import org.sensum.engines.cas.Passage;
import org.sensum.engines.cas.TaskView;
import org.sensum.engines.query.AnswerIndexReader;
import org.sensum.engines.query.AnswerLayout;
import org.sensum.runner.Descriptors;
import org.sensum.runner.Pipeline;

/** Converts tasks with a query to {@link Question}s. Tasks with equal documents share one index. */
final class QuestionReader {
  private QuestionReader() {}

  static List<Question> readQuestions(List<Task> tasks, WordVectors vectors, int threadCount) {
    Map<List<?>, List<Task>> tasksByDocuments =
        tasks.stream()
            .collect(
                Collectors.groupingBy(
                    task -> task.documents().stream().map(document -> document.text()).toList(),
                    LinkedHashMap::new,
                    Collectors.toList()));
    List<List<Task>> groups = List.copyOf(tasksByDocuments.values());
    List<Question> questions = new ArrayList<>();
    try (Pipeline segmenter = Pipeline.of(Descriptors.readByName("org.sensum.parts.sentences"))) {
      OrderedParallelExecutor.run(
          IntStream.range(0, groups.size()).boxed(),
          threadCount,
          group ->
              segmenter.process(
                  groups.get(group).getFirst().withBackground(List.of()),
                  jcas -> readGroup(jcas, groups.get(group), group, vectors)),
          questions::addAll);
    }
    return questions;
  }

  private static List<Question> readGroup(
      JCas jcas, List<Task> tasks, int group, WordVectors vectors) {
    TaskView view = TaskView.of(jcas);
    if (view.candidates().isEmpty()) {
      return List.of();
    }
    List<AnswerLayout.Entry> entries = AnswerLayout.readEntries(view);
    AnswerIndex index =
        AnswerIndexReader.readIndex(
            view, entries, view.language().isEnglish() ? vectors : WordVectors.EMPTY);
    List<String> encoderTexts =
        entries.stream()
            .map(entry ->
                SimilarityFeatures.joinWithContext(entry.context(), entry.passage().text()))
            .toList();
    List<Question> questions = new ArrayList<>();
    for (Task task : tasks) {
      BitSet answers = new BitSet();
      for (int i = 0; i < entries.size(); i++) {
        Passage passage = entries.get(i).passage();
        int offset = view.sources().get(passage.source()).begin();
        int begin = passage.sentence().getBegin() - offset;
        int end = passage.sentence().getEnd() - offset;
        answers.set(
            i,
            task.answers().stream()
                .anyMatch(answer -> answer.begin() < end && begin < answer.end()));
      }
      questions.add(
          new Question(Objects.requireNonNull(task.query()), index, encoderTexts, answers, group));
    }
    return List.copyOf(questions);
  }
}
