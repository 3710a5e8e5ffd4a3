package org.sensum.core.layout;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sensum.core.task.Block;
import org.sensum.core.text.Whitespace;

class PlainLayoutTest {
  private static final String PROSE =
      "The weir was rebuilt after the flood, and it has held since.";
  private static final String PAGE = (PROSE + " ").repeat(15).strip();
  private static final String ENTRIES =
      "1. Quill, A. B. & Fenn, C. Silt in weirs. J. Riv. Eng. 12, 101-109 (1999)."
          + " 2. Orlen, D. Pumps of the vale. Water 3, 7-19 (2004).";

  @ParameterizedTest
  @ValueSource(strings = {"\n", "\r\n", "\r", "\r\r\n"})
  void joinsWrappedLinesWithAnyLineSeparator(String lineSeparator) {
    String text =
        """
        The water board voted on Monday to let Dr.
        Quill replace the pumping station at Heron
        Weir before next winter. The station fails
        often, and leaves the town without water.

        Engineers told the board that the pumps are
        too old for spare parts to be found.
        """;
    assertThat(formatBlocks(text.replace("\n", lineSeparator)))
        .containsExactly(
            "PARAGRAPH The water board voted on Monday to let Dr. Quill replace the pumping station"
                + " at Heron Weir before next winter. The station fails often, and leaves the town"
                + " without water.",
            "PARAGRAPH Engineers told the board that the pumps are too old for spare parts to be"
                + " found.");
  }

  @Test
  void classifiesAShortLineBetweenLongLinesAsAHeading() {
    assertThat(formatBlocks(PAGE + "\nWhat comes next\n" + PAGE + "\n" + PAGE))
        .containsExactly(
            "PARAGRAPH " + PAGE,
            "HEADING What comes next",
            "PARAGRAPH " + PAGE,
            "PARAGRAPH " + PAGE);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "The pump failed again on Monday night\nNobody could find the spare valve there\nWe ordered"
            + " two more from the depot",
        "the pump failed again on monday night and the cellar is now full of water\nnobody could find"
            + " the spare valve\nwe ordered two more from the depot this morning"
      })
  void separatesUnpunctuatedSentencesOnTheirOwnLines(String text) {
    assertThat(formatBlocks(text))
        .containsExactlyElementsOf(text.lines().map(line -> "PARAGRAPH " + line).toList());
  }

  @Test
  void joinsWrappedChineseLinesWithoutSpaces() {
    String text = "青岚市议会周二批准修建一座新的游泳馆，工\n程预计耗资一千二百万元。旧游泳馆的屋顶已\n经无法修复。";
    assertThat(formatBlocks(text)).containsExactly("PARAGRAPH " + text.replace("\n", ""));
  }

  @Test
  void joinsWrappedUppercaseLines() {
    assertThat(formatBlocks("THE FERRY WILL NOT SAIL ON MONDAY BECAUSE\nHIGH WINDS ARE EXPECTED."))
        .containsExactly(
            "PARAGRAPH THE FERRY WILL NOT SAIL ON MONDAY BECAUSE HIGH WINDS ARE EXPECTED.");
  }

  @Test
  void listItemsAreFragmentsUnlessTheyAreSentences() {
    assertThat(
            formatBlocks(
                "Planned work\n\n- new liner\n- new filters\n- The ramp is new.\n\n" + PROSE))
        .containsExactly(
            "HEADING Planned work",
            "FRAGMENT -",
            "LIST_FRAGMENT new liner",
            "FRAGMENT -",
            "LIST_FRAGMENT new filters",
            "FRAGMENT -",
            "LIST_ITEM The ramp is new.",
            "PARAGRAPH " + PROSE);
  }

  @Test
  void distinguishesACaptionFromAFigureReference() {
    assertThat(formatBlocks("Figure 2. The weir in flood.\n\nFigure 2 shows the weir in flood."))
        .containsExactly(
            "CAPTION Figure 2. The weir in flood.", "PARAGRAPH Figure 2 shows the weir in flood.");
  }

  @Test
  void recognizesGreekQuestionsAsSentences() {
    assertThat(formatBlocks("Πότε θα ανοίξει ξανά η γέφυρα;\n\n" + PROSE))
        .allMatch(block -> block.startsWith("PARAGRAPH"));
  }

  @Test
  void tablesAndCodeAreMarked() {
    String text = PROSE + "\n\nYear\tDepth\n2029\t4.1\n\nif (high) {\n  open(gate);\n}\n";
    assertThat(formatBlocks(text))
        .containsExactly(
            "PARAGRAPH " + PROSE, "TABLE Year Depth 2029 4.1", "CODE if (high) { open(gate); }");
  }

  @Test
  void classifiesUnterminatedSpeakerTurnsAsParagraphs() {
    assertThat(formatBlocks("Chair: So we begin .\n\nChair: I mean the\n\nChair: Yes ."))
        .allMatch(block -> block.startsWith("PARAGRAPH"));
  }

  @Test
  void promotesUnterminatedNotesToParagraphs() {
    assertThat(formatBlocks("- order the new liner this week\n- ask the school about lessons"))
        .containsExactly(
            "FRAGMENT -",
            "LIST_ITEM order the new liner this week",
            "FRAGMENT -",
            "LIST_ITEM ask the school about lessons");
  }

  @Test
  void promotesACodeBlockOfSentencesIfThereIsNoOtherProse() {
    Map.of(
            "You may copy this work. You must keep this notice in every copy.",
                Block.Kind.PARAGRAPH,
            "// Adds one. Never fails.\nint add_one(int x) { return x + 1; }", Block.Kind.CODE)
        .forEach((content, expectedKind) -> {
          DocumentBuilder builder = new DocumentBuilder();
          builder.add(Block.Kind.HEADING, "Notice for the Tide Table Library");
          builder.addCode(content);
          assertThat(builder.build("notice", null, null, null).blocks().getLast().kind())
              .isEqualTo(expectedKind);
        });
  }

  @Test
  void referencesAreFoundWithoutAHeadingAndProseAfterThemIsKept() {
    assertThat(formatBlocks(ENTRIES + "\n\n" + PROSE))
        .containsExactly("BIBLIOGRAPHY " + ENTRIES, "PARAGRAPH " + PROSE);
  }

  @Test
  void classifiesProseWithManyCitationsAsAParagraph() {
    String citing =
        "Silt is known to gather (Quill, 1999; Fenn, 2001; Orlen, 2004), as J. Heron and"
            + " A. Vale have shown for 1990-1999.";
    assertThat(formatBlocks(citing)).containsExactly("PARAGRAPH " + citing);
  }

  @Test
  void aSectionAboutReferencesIsProse() {
    assertThat(
            formatBlocks("References\n\nA reference is another name for a variable that exists."))
        .last()
        .asString()
        .startsWith("PARAGRAPH");
  }

  @Test
  void marksRunningHeadersAndInterruptedSentences() {
    String text =
        String.join(
            "\n\n",
            "Weir Review 11",
            PAGE + " The gates were",
            "Weir Review 12",
            "opened in March. " + PAGE,
            "Weir Review 13");
    assertThat(formatBlocks(text))
        .containsExactly(
            "RUNNING_HEAD Weir Review 11",
            "PARAGRAPH " + PAGE,
            "FRAGMENT The gates were",
            "RUNNING_HEAD Weir Review 12",
            "FRAGMENT opened in March.",
            "PARAGRAPH " + PAGE,
            "RUNNING_HEAD Weir Review 13");
  }

  @Test
  void marksOnlyTheBoilerplateSentencesOfAParagraph() {
    assertThat(formatBlocks(PROSE + " Copyright 2031 The Bugle. All rights reserved."))
        .containsExactly(
            "PARAGRAPH " + PROSE,
            "BOILERPLATE Copyright 2031 The Bugle.",
            "BOILERPLATE All rights reserved.");
  }

  @Test
  void skipsBackMatterDetectionIfDisabled() {
    assertThat(PlainLayout.of(PROSE + " This work was supported by the vale.", false))
        .extracting(Block::kind)
        .containsExactly(Block.Kind.PARAGRAPH);
  }

  @Test
  void blocksAreOrderedAndCoverAllNonWhitespace() {
    String[] fragments = {
      "\n",
      "\n\n",
      "\r\n",
      " ",
      "\t",
      "\f",
      "- ",
      "1. ",
      "```",
      "|",
      "References",
      "REFERENCES",
      " Acknowledgements We",
      "All rights reserved",
      "Fig. 1. ",
      "A: ",
      "x = 1;",
      "INTRODUCTION The ",
      ".",
      "•",
      "word",
      "©",
      "\u00a0",
      "😀",
      PROSE,
      PAGE,
      ENTRIES,
      "\n\nWeir Review 1\n\n"
    };
    Random random = new Random(4);
    for (int iteration = 0; iteration < 3000; iteration++) {
      StringBuilder builder = new StringBuilder();
      random
          .ints(random.nextInt(30), 0, fragments.length)
          .forEach(i -> builder.append(fragments[i]));
      String text = builder.toString();
      int end = 0;
      for (Block block : PlainLayout.of(text, true)) {
        assertThat(block.begin()).as(text).isBetween(end, block.end() - 1);
        assertThat(Whitespace.countWords(text, end, block.begin())).as(text).isZero();
        end = block.end();
      }
      assertThat(Whitespace.countWords(text, end, text.length())).as(text).isZero();
    }
  }

  private static List<String> formatBlocks(String text) {
    return PlainLayout.of(text, true).stream()
        .map(block ->
            block.kind()
                + " "
                + Whitespace.normalizeWhitespace(text.substring(block.begin(), block.end())))
        .toList();
  }
}
