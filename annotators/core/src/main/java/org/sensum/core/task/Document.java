package org.sensum.core.task;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A text with its metadata and layout.
 *
 * @param id names the document in citations
 * @param title the title; null if unknown
 * @param date in ISO 8601 form, so that dates sort as text; null if unknown. An ambiguous date has
 *     both readings, day-first and then month-first: {@code 2031-05-07 or 2031-07-05}
 * @param url the URL; null if unknown
 * @param text the content, which all offsets refer to
 * @param blocks the layout from the file's format, in text order; empty for plain text
 * @param pageStarts the offset at which each page begins; empty if there are no pages
 * @param pageLabels the label of each page, such as {@code xii}; an empty or missing label stands
 *     for the page number
 * @param cues the speakers and times of a transcript, in text order; empty for other documents
 * @param annotations the UIMA annotations of {@code text}; null for none
 * @param comments readers' comments, which steer the summary and are never part of it
 */
public record Document(
    String id,
    @Nullable String title,
    @Nullable String date,
    @Nullable String url,
    String text,
    List<Block> blocks,
    List<Integer> pageStarts,
    List<String> pageLabels,
    List<Cue> cues,
    @Nullable DocumentAnnotations annotations,
    List<Comment> comments) {

  /** Copies the lists. */
  public Document {
    blocks = List.copyOf(blocks);
    pageStarts = List.copyOf(pageStarts);
    pageLabels = List.copyOf(pageLabels);
    cues = List.copyOf(cues);
    comments = List.copyOf(comments);
  }

  /**
   * Creates a document with a layout.
   *
   * @param id names the document in citations
   * @param title the title; null if unknown
   * @param date in ISO 8601 form; null if unknown
   * @param url the URL; null if unknown
   * @param text the content
   * @param blocks the layout, in text order
   * @param pageStarts the offset at which each page begins
   */
  public Document(
      String id,
      @Nullable String title,
      @Nullable String date,
      @Nullable String url,
      String text,
      List<Block> blocks,
      List<Integer> pageStarts) {
    this(id, title, date, url, text, blocks, pageStarts, List.of(), List.of(), null, List.of());
  }

  /**
   * Creates a plain-text document.
   *
   * @param id names the document in citations
   * @param title the title; null if unknown
   * @param date in ISO 8601 form; null if unknown
   * @param url the URL; null if unknown
   * @param text the content
   */
  public Document(
      String id, @Nullable String title, @Nullable String date, @Nullable String url, String text) {
    this(id, title, date, url, text, List.of(), List.of());
  }

  /**
   * Replaces the date.
   *
   * @param date the new date; null if unknown
   * @return a modified copy of this document
   */
  public Document withDate(@Nullable String date) {
    return new Document(
        id, title, date, url, text, blocks, pageStarts, pageLabels, cues, annotations, comments);
  }

  /**
   * Replaces the page labels.
   *
   * @param pageLabels the label of each page; empty where it is the page number
   * @return a modified copy of this document
   */
  public Document withPageLabels(List<String> pageLabels) {
    return new Document(
        id, title, date, url, text, blocks, pageStarts, pageLabels, cues, annotations, comments);
  }

  /**
   * Replaces the cues.
   *
   * @param cues the speakers and times, in text order
   * @return a modified copy of this document
   */
  public Document withCues(List<Cue> cues) {
    return new Document(
        id, title, date, url, text, blocks, pageStarts, pageLabels, cues, annotations, comments);
  }

  /**
   * Replaces the annotations.
   *
   * @param annotations the annotations of this document's text; null for none
   * @return a modified copy of this document
   */
  public Document withAnnotations(@Nullable DocumentAnnotations annotations) {
    return new Document(
        id, title, date, url, text, blocks, pageStarts, pageLabels, cues, annotations, comments);
  }

  /**
   * Replaces the comments.
   *
   * @param comments readers' comments on this document
   * @return a modified copy of this document
   */
  public Document withComments(List<Comment> comments) {
    return new Document(
        id, title, date, url, text, blocks, pageStarts, pageLabels, cues, annotations, comments);
  }

  /**
   * Creates a plain-text document without metadata.
   *
   * @param id names the document in citations
   * @param text the content
   * @return the document
   */
  public static Document of(String id, String text) {
    return new Document(id, null, null, null, text);
  }
}
