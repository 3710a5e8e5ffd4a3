package org.sensum.io.read.pdf;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.common.PDPageLabels;
import org.sensum.core.text.Whitespace;

/** Determines how a document labels its pages. */
final class PageLabels {
  private static final int MAX_LABEL_LENGTH = 40;
  private static final Pattern NUMBER = Pattern.compile("(?<!\\S)\\d{1,6}(?!\\S)");

  private PageLabels() {}

  /**
   * Returns the declared labels, or the printed page numbers if these contradict them, with ""
   * where a label equals the page number. The list is empty if all do.
   */
  static List<String> extractLabels(PDDocument pdf, List<TextLine> headersAndFooters) {
    List<String> declared = readDeclaredLabels(pdf);
    Map.Entry<Integer, Set<Integer>> printed = findPrintedNumbers(headersAndFooters);
    int offset = printed.getKey();
    int pageCount = pdf.getNumberOfPages();
    boolean usePrinted =
        printed.getValue().size() >= Math.max(2, pageCount / 2)
            && printed.getValue().stream()
                .noneMatch(page ->
                    page <= declared.size()
                        && declared.get(page - 1).equals(String.valueOf(page + offset)));
    List<String> labels = new ArrayList<>();
    for (int page = 1; page <= pageCount; page++) {
      String label = page <= declared.size() ? declared.get(page - 1) : "";
      if (usePrinted) {
        label = page + offset > 0 ? String.valueOf(page + offset) : "";
      }
      labels.add(label.equals(String.valueOf(page)) ? "" : label);
    }
    return labels.stream().allMatch(String::isEmpty) ? List.of() : labels;
  }

  private static List<String> readDeclaredLabels(PDDocument pdf) {
    try {
      PDPageLabels declared = pdf.getDocumentCatalog().getPageLabels();
      List<String> labels = new ArrayList<>();
      for (String raw : declared == null ? new String[0] : declared.getLabelsByPageIndices()) {
        String label = raw == null ? "" : Whitespace.normalizeWhitespace(raw);

        labels.add(label.length() > MAX_LABEL_LENGTH ? "" : label);
      }
      return List.copyOf(labels);
    } catch (IOException | RuntimeException e) {
      // An invalid label tree does not affect the text.
      return List.of();
    }
  }

  /** Returns the most frequent difference between printed and physical numbers, and its pages. */
  private static Map.Entry<Integer, Set<Integer>> findPrintedNumbers(List<TextLine> lines) {
    Map<Integer, Set<Integer>> pagesByOffset = new TreeMap<>();
    for (TextLine line : lines) {
      for (Matcher number = NUMBER.matcher(line.text()); number.find(); ) {
        pagesByOffset
            .computeIfAbsent(Integer.parseInt(number.group()) - line.page(), _ -> new TreeSet<>())
            .add(line.page());
      }
    }
    return pagesByOffset.entrySet().stream()
        .max(Comparator.comparingInt(entry -> entry.getValue().size()))
        .orElse(Map.entry(0, Set.of()));
  }
}
