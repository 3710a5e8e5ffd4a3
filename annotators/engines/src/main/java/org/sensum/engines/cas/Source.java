package org.sensum.engines.cas;

import de.tudarmstadt.ukp.dkpro.core.api.metadata.type.DocumentMetaData;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.apache.uima.cas.CAS;
import org.apache.uima.jcas.JCas;
import org.jspecify.annotations.Nullable;
import org.sensum.core.SensumException;
import org.sensum.core.task.Origin;
import org.sensum.core.text.Language;
import org.sensum.type.SourceDocument;

/** One document in a CAS, whether or not a {@link SourceDocument} marks it. */
public record Source(
    String id,
    @Nullable String title,
    @Nullable String date,
    @Nullable String url,
    Language language,
    boolean seen,
    int begin,
    int end) {

  /**
   * Lists the documents of a CAS. A CAS from a stock reader is one document.
   *
   * @param jcas a CAS from any reader
   * @return the documents in text order
   * @throws SensumException if the view {@code jcas} has no document text
   */
  public static List<Source> readAll(JCas jcas) {
    requireText(jcas.getCas());
    List<Source> annotated = jcas.select(SourceDocument.class).map(Source::of).toList();
    if (!annotated.isEmpty()) {
      return annotated;
    }
    Optional<DocumentMetaData> metadata = findMetadata(jcas);
    return List.of(
        new Source(
            readTaskId(jcas),
            metadata.map(DocumentMetaData::getDocumentTitle).orElse(null),
            null,
            metadata.map(DocumentMetaData::getDocumentUri).orElse(null),
            Language.of(jcas.getDocumentLanguage()),
            false,
            0,
            jcas.getDocumentText().length()));
  }

  /**
   * Reads the ID of the task.
   *
   * @param jcas a CAS from any reader
   * @return its {@code documentId}, or "document" if it has none
   */
  public static String readTaskId(JCas jcas) {
    return findMetadata(jcas).map(DocumentMetaData::getDocumentId).orElse("document");
  }

  /**
   * Reads where the CAS came from.
   *
   * @param jcas a CAS from any reader
   * @return its {@code documentUri}; null if it has none, or if its task had no origin
   */
  public static @Nullable Origin readOrigin(JCas jcas) {
    return findMetadata(jcas)
        .map(DocumentMetaData::getDocumentUri)
        .filter(uri -> !uri.startsWith(TaskCas.NO_ORIGIN_BASE_URI))
        .map(Origin::new)
        .orElse(null);
  }

  private static void requireText(CAS cas) {
    if (cas.getDocumentText() != null) {
      return;
    }
    List<String> textViewNames = new ArrayList<>();
    cas.getViewIterator()
        .forEachRemaining(view -> {
          if (view.getDocumentText() != null) {
            textViewNames.add(view.getViewName());
          }
        });
    throw new SensumException(
        "the CAS view '%s' has no document text: %s"
            .formatted(
                cas.getViewName(),
                textViewNames.isEmpty()
                    ? "set it upstream, with a reader or setDocumentText"
                    : "add a sofa mapping from the engine's default view to one of "
                        + textViewNames));
  }

  private static Optional<DocumentMetaData> findMetadata(JCas jcas) {
    return jcas.select(DocumentMetaData.class).findFirst();
  }

  private static Source of(SourceDocument span) {
    return new Source(
        Objects.requireNonNullElse(span.getId(), "document@" + span.getBegin()),
        span.getTitle(),
        span.getDate(),
        span.getUrl(),
        Language.of(
            span.getLanguage() != null ? span.getLanguage() : span.getCAS().getDocumentLanguage()),
        span.getSeen(),
        span.getBegin(),
        span.getEnd());
  }
}
