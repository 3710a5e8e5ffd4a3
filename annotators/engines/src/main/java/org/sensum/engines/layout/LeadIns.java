package org.sensum.engines.layout;

import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Div;
import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Sentence;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.sensum.core.layout.ListMarkers;
import org.sensum.core.text.Whitespace;
import org.sensum.engines.cas.Passage;
import org.sensum.engines.cas.Passage.Role;
import org.sensum.engines.cas.TaskView;

/** Links each list item to its lead-in, and each table row to its header. */
public final class LeadIns {
  /** After a colon, "A." and "(A)" are markers too, and not an initial or a panel of a figure. */
  private static final Pattern LIST_MARKER =
      Pattern.compile("\\s*(?:" + ListMarkers.PLAIN_TEXT + "|\\(?(?:[A-Za-z]|[ivx]{2,4})[.)]\\s)");

  private static final int MAX_MARKER_OFFSET = 12;

  /** Right-aligned markers, such as "(i)" and "(iii)", differ by this much in their indent. */
  private static final int MAX_MARKER_MISALIGNMENT = 2;

  private final TaskView view;
  private final List<Passage> passages;
  private final Map<Integer, String> blockTypes = new HashMap<>();
  private final IdentityHashMap<Sentence, Passage> leadInByItem = new IdentityHashMap<>();
  private final Set<Sentence> leadInSentences = new HashSet<>();

  /**
   * Finds the lead-ins of a task.
   *
   * @param view the task
   */
  public LeadIns(TaskView view) {
    this.view = view;
    passages = view.passages(Role.BODY, Role.HEADING, Role.ASIDE);
    for (Div block : view.jcas().getAnnotationIndex(Div.class)) {
      if (block.getDivType() != null) {
        blockTypes.put(block.getBegin(), block.getDivType());
      }
    }
    Passage leadIn = null;
    int itemIndent = 0;
    for (int i = 0; i < passages.size(); i++) {
      Passage passage = passages.get(i);
      if (leadIn != null
          && (passage.role() == Role.HEADING
              || passage.source() != leadIn.source()
              || (isTableRow(leadIn)
                  ? !isTableRow(passage)
                  : (!isListItem(i)
                      || measureIndent(passage) + MAX_MARKER_MISALIGNMENT < itemIndent)))) {
        leadIn = null;
      }
      if (introducesNextBlock(i, leadIn)) {
        leadIn = passage;
        itemIndent = measureIndent(passages.get(i + 1));
        leadInSentences.add(passage.sentence());
      } else if (leadIn != null) {
        leadInByItem.put(passage.sentence(), leadIn);
      }
    }
  }

  /**
   * Finds the text without which a passage can mislead.
   *
   * @param passage a passage of the task
   * @return its list's lead-in or its table's header, or null
   */
  public @Nullable Passage findLeadIn(Passage passage) {
    return leadInByItem.get(passage.sentence());
  }

  /**
   * Tests whether a passage governs others.
   *
   * @param passage a passage of the task
   * @return true for a list's lead-in or a table's header
   */
  public boolean isLeadIn(Passage passage) {
    return leadInSentences.contains(passage.sentence());
  }

  /** Returns whether the passage at {@code index} is a list's lead-in or a table's header. */
  private boolean introducesNextBlock(int index, @Nullable Passage currentLeadIn) {
    Passage passage = passages.get(index);
    if (index + 1 == passages.size() || passages.get(index + 1).source() != passage.source()) {
      return false;
    }
    // A nested lead-in remains an item, so that the outer one, which may negate it, still governs.
    if (currentLeadIn != null || passages.get(index + 1).block() == passage.block()) {
      return false;
    }
    return isTableRow(passage)
        ? isTableRow(passages.get(index + 1))
            && passage.text().chars().noneMatch(Character::isDigit)
        : endsWithColon(passage) && isListItem(index + 1);
  }

  private boolean isListItem(int index) {
    Passage passage = passages.get(index);
    String type = getBlockType(passage);
    if (type.equals("fragment") || type.equals("list_item")) {
      return true;
    }
    // In plain text the marker precedes the block, or is part of it.
    return LIST_MARKER
        .matcher(view.jcas().getDocumentText())
        .region(findLineBegin(passage), passage.sentence().getEnd())
        .lookingAt();
  }

  /** Returns the start of the line on which the block of {@code passage} begins. */
  private int findLineBegin(Passage passage) {
    String text = view.jcas().getDocumentText();
    int lineBegin = passage.block();
    while (lineBegin > Math.max(0, passage.block() - MAX_MARKER_OFFSET)
        && text.charAt(lineBegin - 1) != '\n') {
      lineBegin--;
    }
    return lineBegin;
  }

  /** In plain text, an item with a smaller indent belongs to an outer list. */
  private int measureIndent(Passage passage) {
    String prefix =
        view.jcas().getDocumentText().substring(findLineBegin(passage), passage.block());
    return prefix.length() - prefix.stripLeading().length();
  }

  private boolean isTableRow(Passage passage) {
    return getBlockType(passage).equals("table");
  }

  private boolean endsWithColon(Passage passage) {
    String text = view.jcas().getDocumentText();
    int end =
        Whitespace.findVisibleEnd(text, passage.sentence().getBegin(), passage.sentence().getEnd());
    return text.charAt(end - 1) == ':';
  }

  /**
   * Returns the type of a passage's block.
   *
   * @param passage a passage of the task
   * @return the {@code divType}, or the empty string
   */
  public String getBlockType(Passage passage) {
    return blockTypes.getOrDefault(passage.block(), "");
  }
}
