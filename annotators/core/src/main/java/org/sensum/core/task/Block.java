package org.sensum.core.task;

/**
 * A span of a document that no sentence crosses. Blocks do not overlap.
 *
 * @param kind the type of its content
 * @param begin UTF-16 offset of the first character
 * @param end offset after the last character
 */
public record Block(Kind kind, int begin, int end) {
  /** The type of a block. General summaries select sentences from the prose types only. */
  public enum Kind {
    PARAGRAPH,
    HEADING,
    FRAGMENT,
    CAPTION,
    CODE,
    TABLE,
    RUNNING_HEAD,
    BIBLIOGRAPHY,
    BOILERPLATE,
    /** A list item without its marker. In a built document, an item that is prose. */
    LIST_ITEM,
    /**
     * A list item that is not prose. {@code DocumentBuilder} derives it from {@link #LIST_ITEM}.
     */
    LIST_FRAGMENT;

    /**
     * Tests whether blocks of this type are body text.
     *
     * @return true for a paragraph and for a list item that is prose
     */
    public boolean isProse() {
      return this == PARAGRAPH || this == LIST_ITEM;
    }

    /**
     * Tests whether blocks of this type are list items.
     *
     * @return true for a list item, whether or not it is prose
     */
    public boolean isListItem() {
      return this == LIST_ITEM || this == LIST_FRAGMENT;
    }
  }
}
