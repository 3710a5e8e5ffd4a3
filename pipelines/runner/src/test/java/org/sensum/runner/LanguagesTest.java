package org.sensum.runner;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sensum.core.task.ChosenSentence;
import org.sensum.core.task.Document;
import org.sensum.core.task.Limit;
import org.sensum.core.task.Task;
import org.sensum.engines.cas.RankingInputReader;
import org.sensum.engines.cas.TaskView;
import org.sensum.type.AnalyzedTerms;

/** Summaries through the Java API, without a declared language. */
class LanguagesTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          市议会周二批准修建一座新的游泳馆。|旧游泳馆的屋顶已经无法修复。
          市議会は新しいプールの建設を承認した。|古いプールの屋根はもう修理できない。
          Rada miasta zatwierdziła 3. etap budowy nowego basenu.|Dachu starego basenu nie da się już naprawić.
          """)
  void selectsOneWholeSentenceWithinTheWordLimit(String first, String second) {
    String separator = first.endsWith(".") ? " " : "";
    try (Summarizer summarizer =
        Summarizer.builder().method(Method.QUICK).limit(Limit.words(13)).build()) {
      assertThat(summarizer.summarize(first + separator + second).text()).isIn(first, second);
    }
  }

  @Test
  void segmentsAndStemsEachDocumentInItsOwnLanguage() {
    List<String> english =
        List.of(
            "The council voted on the new pool, and the result was 9 to 3.",
            "Builders said that they would start the work in the spring of next year.");
    List<String> german =
        List.of("Der Stadtrat hat am 3. Oktober den Bau beschlossen.", "Das Bad öffnet im Mai.");
    Task task =
        Task.of(
            "pool",
            List.of(
                Document.of("en", String.join(" ", english)),
                Document.of("de", String.join(" ", german))));
    try (Summarizer summarizer =
        Summarizer.builder().method(Method.LEAD).limit(Limit.words(100)).build()) {
      assertThat(summarizer.summarize(task).sentences())
          .extracting(ChosenSentence::text)
          .containsExactlyInAnyOrder(
              english.getFirst(), english.getLast(), german.getFirst(), german.getLast());
      String[] stems =
          summarizer.process(
              task,
              jcas -> {
                RankingInputReader.readStemmedText(TaskView.of(jcas));
                return jcas.select(AnalyzedTerms.class).single().getStems().toArray();
              });
      assertThat(stems).contains("vote", "beschloss");
    }
  }
}
