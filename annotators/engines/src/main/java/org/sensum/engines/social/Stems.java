package org.sensum.engines.social;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.sensum.core.bookmarks.DocumentNames;
import org.sensum.core.bookmarks.Fingerprints;
import org.sensum.core.social.StemmedDocument;
import org.sensum.core.text.Term;
import org.sensum.engines.cas.Passage;
import org.sensum.engines.cas.Source;
import org.sensum.engines.cas.TaskView;

/** The paper's preprocessing: stop words removed, and the rest stemmed. */
public final class Stems {
  /** A non-background document of a CAS, with its candidate sentences and their stems. */
  record DocumentPassages(Source source, List<Passage> passages, StemmedDocument stemmed) {}

  private Stems() {}

  /** The non-background documents of a CAS, as the first pass collects them. */
  public static List<StemmedDocument> readStemmedDocuments(TaskView view) {
    return readDocuments(view).stream().map(DocumentPassages::stemmed).toList();
  }

  static List<DocumentPassages> readDocuments(TaskView view) {
    List<Source> sources = view.sources();
    List<List<Passage>> passages = new ArrayList<>();
    sources.forEach(source -> passages.add(new ArrayList<>()));
    view.candidates().forEach(passage -> passages.get(passage.source()).add(passage));
    String taskId = Source.readTaskId(view.jcas());
    boolean isDocumentId = sources.stream().anyMatch(source -> source.id().equals(taskId));
    List<DocumentPassages> documents = new ArrayList<>();
    for (int i = 0; i < sources.size(); i++) {
      Source source = sources.get(i);
      if (!source.seen()) {
        DocumentNames names =
            new DocumentNames(
                computeFingerprint(view, source, passages.get(i).isEmpty()),
                source.id(),
                source.url(),
                isDocumentId ? null : taskId);
        documents.add(
            new DocumentPassages(
                source, passages.get(i), new StemmedDocument(names, of(view, passages.get(i)))));
      }
    }
    return documents;
  }

  /**
   * Hashes the document and the task properties that affect its stems: the language, and whether a
   * document with only headings has candidate sentences.
   */
  private static long computeFingerprint(TaskView view, Source source, boolean noCandidates) {
    return Fingerprints.of(
        source.id(),
        Objects.requireNonNullElse(source.url(), ""),
        noCandidates ? "" : view.language().getCode(),
        view.jcas().getDocumentText().substring(source.begin(), source.end()));
  }

  static List<List<String>> of(TaskView view, List<Passage> passages) {
    List<List<String>> sentences = new ArrayList<>(passages.size());
    for (Passage passage : passages) {
      List<String> stems = new ArrayList<>();
      for (Term term : view.analyzeTokens(passage)) {
        if (term.isContent()) {
          stems.add(term.stem());
        }
      }
      sentences.add(stems);
    }
    return sentences;
  }
}
