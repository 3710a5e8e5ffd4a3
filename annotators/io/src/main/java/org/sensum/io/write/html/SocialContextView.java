package org.sensum.io.write.html;

import java.util.List;
import org.apache.uima.jcas.JCas;
import org.jspecify.annotations.Nullable;
import org.sensum.core.text.Whitespace;
import org.sensum.engines.cas.Source;
import org.sensum.type.ReaderTag;
import org.sensum.type.SocialContext;

/**
 * The template model of a document's social context.
 *
 * @param neighbours the other documents of its cluster
 */
record SocialContextView(String count, List<Tag> tags, String neighbours) {
  private static final int MAX_TAG_COUNT = 24;

  /**
   * @param taggers 0 for a tag that was propagated from a cluster or a community
   */
  record Tag(String label, int taggers, String weight) {}

  /** Returns null if {@code source} has no bookmarks. */
  static @Nullable SocialContextView of(Source source, JCas jcas) {
    return jcas.select(SocialContext.class)
        .coveredBy(source.begin(), source.end())
        .filter(context -> context.getReaders() > 0)
        .findFirst()
        .map(SocialContextView::of)
        .orElse(null);
  }

  private static SocialContextView of(SocialContext context) {
    return new SocialContextView(
        DisplayFormats.formatCount(context.getReaders(), "reader"),
        context.getTags() == null
            ? List.of()
            : context.getTags().stream()
                .limit(MAX_TAG_COUNT)
                .map(SocialContextView::toTag)
                .toList(),
        context.getNeighbours() == null
            ? ""
            : DisplayFormats.formatList(List.of(context.getNeighbours().toArray())));
  }

  private static Tag toTag(ReaderTag tag) {
    return new Tag(
        Whitespace.normalizeWhitespace(tag.getLabel()),
        tag.getTaggers(),
        DisplayFormats.formatScore(tag.getWeight()));
  }
}
