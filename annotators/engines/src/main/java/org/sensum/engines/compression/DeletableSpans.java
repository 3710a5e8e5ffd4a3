package org.sensum.engines.compression;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import org.apache.uima.fit.util.JCasUtil;
import org.sensum.core.compression.Deletion;
import org.sensum.engines.cas.Passage;
import org.sensum.type.DeletableSpan;

/** Reads the {@link DeletableSpan} annotations of a sentence. */
public final class DeletableSpans {
  private DeletableSpans() {}

  /** Returns the spans of {@code passage}, with offsets into its covered text. */
  public static List<Deletion> readDeletions(Passage passage) {
    int offset = passage.sentence().getBegin();
    return JCasUtil.selectCovered(DeletableSpan.class, passage.sentence()).stream()
        .map(span ->
            new Deletion(
                span.getBegin() - offset,
                span.getEnd() - offset,
                Deletion.Kind.ofLabel(requireNonNullElse(span.getKind(), ""))))
        .toList();
  }
}
