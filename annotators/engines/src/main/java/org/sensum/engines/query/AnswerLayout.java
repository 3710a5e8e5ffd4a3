package org.sensum.engines.query;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sensum.engines.cas.Passage;
import org.sensum.engines.cas.Passage.Role;
import org.sensum.engines.cas.TaskView;
import org.sensum.engines.layout.LeadIns;

/** Finds the passages of a task that can answer a query, and the text that governs each. */
public final class AnswerLayout {
  private static final Set<String> ANSWERING_ASIDES =
      Set.of("fragment", "list_item", "table", "caption", "code");
  private static final int MAX_CONTEXT_WORD_COUNT = 30;

  /** How many passages after a question, as in an FAQ or an interview, have it as context. */
  private static final int QUESTION_SCOPE = 3;

  /**
   * A possible answer.
   *
   * @param passage the sentence, list item or table row
   * @param context the heading, question and lead-in that govern it; may be empty
   * @param leadIn its list's lead-in or its table's header, without which it can mislead
   * @param section an ID shared by the passages under one heading
   */
  public record Entry(Passage passage, String context, @Nullable Passage leadIn, int section) {}

  private final List<Passage> passages;
  private final LeadIns leadIns;

  private AnswerLayout(TaskView view) {
    passages = view.passages(Role.BODY, Role.HEADING, Role.ASIDE);
    leadIns = new LeadIns(view);
  }

  /**
   * Reads the possible answers. Headings, questions, lead-ins and table headers are only context,
   * unless the task has no other text.
   *
   * @param view the task
   * @return the entries in text order
   */
  public static List<Entry> readEntries(TaskView view) {
    List<Entry> entries = new AnswerLayout(view).findEntries();
    return entries.isEmpty()
        ? view.candidates().stream()
            .map(passage -> new Entry(passage, "", null, passage.source()))
            .toList()
        : entries;
  }

  private List<Entry> findEntries() {
    List<Entry> entries = new ArrayList<>();
    int section = 0;
    Passage heading = null;
    Passage question = null;
    int questionIndex = 0;
    for (int i = 0; i < passages.size(); i++) {
      Passage passage = passages.get(i);
      if (passage.role() == Role.HEADING
          || (i > 0 && passages.get(i - 1).source() != passage.source())) {
        section++;
        heading = null;
        question = null;
      }
      if (leadIns.isLeadIn(passage)) {
        continue;
      }
      if (passage.role() == Role.HEADING) {
        heading = passage;
      } else if (passage.text().endsWith("?")) {
        question = passage;
        questionIndex = i;
      } else if (passage.role() == Role.BODY
          || ANSWERING_ASIDES.contains(leadIns.getBlockType(passage))) {
        Passage leadIn = leadIns.findLeadIn(passage);
        String context =
            joinContext(heading, i - questionIndex <= QUESTION_SCOPE ? question : null, leadIn);
        entries.add(new Entry(passage, context, leadIn, section));
      }
    }
    return entries;
  }

  private static String joinContext(@Nullable Passage... parts) {
    return Stream.of(parts)
        .filter(part -> part != null && part.countWords() <= MAX_CONTEXT_WORD_COUNT)
        .map(Passage::text)
        .collect(Collectors.joining(" "));
  }
}
