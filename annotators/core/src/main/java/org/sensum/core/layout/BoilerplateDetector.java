package org.sensum.core.layout;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.sensum.core.task.Block.Kind;

/**
 * Detects publisher boilerplate: copyright notices, acknowledgements, affiliations and submission
 * dates.
 */
final class BoilerplateDetector {
  private static final int MAX_BLOCK_LENGTH = 3000;
  private static final int MAX_SENTENCE_LENGTH = 600;
  private static final int MAX_SECTION_BLOCK_COUNT = 3;
  private static final String SECTION_TITLES =
      "acknowledge?ments?|(?:declaration of )?(?:competing|conflicts? of) (?:financial )?interests?"
          + "(?: statement)?|author(?:s'|s’|'s|’s|s)? (?:contributions?|information|details)"
          + "|supporting (?:online material|information)|grant information|about the authors?"
          + "|supplementary (?:information|materials?|data)|financial disclosure"
          + "|publisher['’]s note|data availability(?: statement)?|abbreviations";
  private static final Pattern SECTION_HEADING =
      Pattern.compile("(?i)(?:#++ |\\d{1,2}\\.? )?(?:" + SECTION_TITLES + ")[:.]?");
  private static final Pattern BLOCK_PREFIX =
      Pattern.compile(
          "[*†‡§\\d\\[ ]{0,4}+(?:(?i:"
              + SECTION_TITLES
              + ")(?:[:.]|\\s++\\p{Lu}| is linked| accompanies)"
              + "|©|Copyright:? (?:©|\\(c\\)|\\d{4})|\\([cC]\\) \\d{4}|Downloaded from "
              + "|(?:Received|Accepted|Submitted|Published online|First published):? "
              + "(?:on |for publication )?(?:\\d{1,2} \\p{Lu}\\p{Ll}++,?|\\p{Lu}\\p{Ll}++ \\d{1,2},) \\d{4}[;,.\\s)]"
              + "(?!\\s?(?!accepted|revised|in |published)\\p{Ll})"
              + "|(?:Key ?[Ww]ords|KEY ?WORDS|Index [Tt]erms|Abbreviations(?: used)?|E-?mail|Tel"
              + "|Citation|Academic Editor|Correspondence(?: to)?|Present address"
              + "|DOI|doi|ISSN|Cite this article as|How to cite this article) ?[:—]"
              + "|Funding: Th(?:is (?:work|study|research)|e authors)"
              + "|Corresponding author|Edited by \\p{Lu}|Communicated by \\p{Lu}"
              + "|Transcriber['’]s [Nn]ote|Updated information and services"
              + "|The following resources related to|Science \\(print ISSN)");
  private static final PhraseSet AFFILIATION_WORDS =
      PhraseSet.of(
          "Department",
          "Institut",
          "Universit",
          "Laborator",
          "School of",
          "Center for",
          "Centre for");

  /**
   * A sentence that contains one of these is boilerplate. Literal search is faster than a regex.
   */
  private static final PhraseSet PHRASES =
      PhraseSet.of(
          "ll rights reserved",
          "ll Rights Reserved",
          "Copyright 20",
          "Copyright 19",
          "Copyright ©",
          "© 20",
          "©20",
          "orrespondence should be addressed",
          "orrespondence and requests for",
          "authors contributed equally",
          "authors declare no",
          "authors declare that they have no",
          "Creative Commons Attribution",
          "The costs of publication of this article",
          "The publication costs of this article",
          "must therefore be hereby marked",
          "Permission to make digital or hard copies",
          "may not be published, broadcast",
          "This work was supported",
          "This work was funded",
          "funders had no role",
          "This research was supported",
          "Distributed Proofreading Team",
          "This eBook is for the use of anyone",
          "Downloaded from http",
          "Downloaded from www",
          "This article cites ",
          "Receive free email alerts",
          "This paper was submitted directly");

  private BoilerplateDetector() {}

  static List<Span> classifyAll(List<Span> spans) {
    List<Span> marked = new ArrayList<>();
    int remainingBlockCount = 0;
    for (Span span : spans) {
      if (span.matcher(SECTION_HEADING).matches()) {
        // A title in a paragraph block covers one following block, a real heading several.
        remainingBlockCount = span.isParagraph() ? 1 : MAX_SECTION_BLOCK_COUNT;
        marked.add(span.withKind(Kind.HEADING));
      } else if (!span.isParagraph()) {
        remainingBlockCount = span.kind() == Kind.HEADING ? 0 : remainingBlockCount;
        marked.add(span);
      } else {
        boolean isBoilerplate =
            remainingBlockCount-- > 0 || span.startsWith(BLOCK_PREFIX) || isAffiliation(span);
        if (isBoilerplate && span.length() <= MAX_BLOCK_LENGTH && spans.size() > 1) {
          marked.add(span.withKind(Kind.BOILERPLATE));
        } else {
          markSentences(span, marked);
        }
      }
    }
    return marked;
  }

  private static boolean isAffiliation(Span span) {
    if (AFFILIATION_WORDS.findFirst(span.text(), span.begin(), span.end()) < 0) {
      return false;
    }
    TokenStatistics statistics = TokenStatistics.of(span);
    return statistics.getLowercaseRatio() < (span.endsSentence() ? 0.25 : 0.35)
        && statistics.wordCount() > 6;
  }

  private static void markSentences(Span span, List<Span> marked) {
    Span remainder = span;
    for (int phraseOffset : findPhraseOffsets(span)) {
      if (phraseOffset >= remainder.begin()) {
        int begin = SentenceBoundaries.findPreviousStart(remainder, phraseOffset);
        int end = SentenceBoundaries.findNextStart(remainder, phraseOffset);
        if (end - begin <= MAX_SENTENCE_LENGTH) {
          Span before = remainder.sliceTo(begin);
          if (!before.isEmpty()) {
            marked.add(
                before.startsWith(BLOCK_PREFIX) ? before.withKind(Kind.BOILERPLATE) : before);
          }
          marked.add(remainder.sliceTo(end).sliceFrom(begin).withKind(Kind.BOILERPLATE));
          remainder = remainder.sliceFrom(end);
        } else {
          break;
        }
      }
    }
    if (!remainder.isEmpty()) {
      marked.add(
          remainder.begin() > span.begin() && remainder.startsWith(BLOCK_PREFIX)
              ? remainder.withKind(Kind.BOILERPLATE)
              : remainder);
    }
  }

  private static List<Integer> findPhraseOffsets(Span span) {
    List<Integer> offsets = new ArrayList<>();
    for (int offset = PHRASES.findFirst(span.text(), span.begin(), span.end());
        offset >= 0;
        offset = PHRASES.findFirst(span.text(), offset + 1, span.end())) {
      offsets.add(offset);
    }
    return offsets;
  }

  /** Splits a paragraph before a run-in acknowledgements section. */
  static List<Span> splitAtAcknowledgements(List<Span> spans) {
    List<Span> split = new ArrayList<>();
    for (Span span : spans) {
      String content = span.isParagraph() ? span.getCoveredText() : "";
      int offset = Math.max(content.indexOf(" Acknowledg"), content.indexOf(" ACKNOWLEDG"));
      if (offset > 0 && span.sliceFrom(span.begin() + offset).startsWith(BLOCK_PREFIX)) {
        split.add(span.sliceTo(span.begin() + offset));
        split.add(span.sliceFrom(span.begin() + offset));
      } else {
        split.add(span);
      }
    }
    return split;
  }
}
