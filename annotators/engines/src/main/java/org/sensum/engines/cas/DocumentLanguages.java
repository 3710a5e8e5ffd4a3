package org.sensum.engines.cas;

import static java.util.stream.Collectors.joining;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.uima.jcas.JCas;
import org.jspecify.annotations.Nullable;
import org.sensum.core.layout.DocumentBuilder;
import org.sensum.core.task.Document;
import org.sensum.core.task.Task;
import org.sensum.core.text.Language;
import org.sensum.core.text.LanguageDetector;
import org.sensum.type.SourceDocument;

/** Detects the language of each document of a task. */
public final class DocumentLanguages {
  private static final String DEFAULT_CODE = "en";
  private static final int PREFIX_LENGTH = 400;

  private DocumentLanguages() {}

  /**
   * Detects the language that documents share.
   *
   * @param documents the documents of a task
   * @return an ISO 639 code; null if the documents differ in language
   */
  public static @Nullable String detectCommonLanguage(List<Document> documents) {
    List<String> codes = detectLanguages(documents);
    return codes.stream().distinct().count() > 1 ? null : selectMainLanguage(documents, codes);
  }

  /**
   * Determines the language that the CAS of a task gets.
   *
   * @param task the task
   * @return its specified language, or else the detected language of most of its text
   */
  public static Language detectMainLanguage(Task task) {
    return Language.of(
        Language.isSpecified(task.language())
            ? task.language()
            : selectMainLanguage(task.documents(), detectLanguages(task.documents())));
  }

  /** Sets the language of the CAS, and of each {@link SourceDocument} that is in another one. */
  static void annotate(JCas jcas, Task task) {
    if (Language.isSpecified(task.language())) {
      jcas.setDocumentLanguage(task.language());
      return;
    }
    List<String> codes = detectLanguages(task.documents());
    String mainCode = selectMainLanguage(task.documents(), codes);
    jcas.setDocumentLanguage(mainCode);
    if (codes.stream().distinct().count() > 1) {
      int index = 0;
      for (SourceDocument source : jcas.select(SourceDocument.class)) {
        String code =
            source.getSeen()
                ? LanguageDetector.detectLanguage(source.getCoveredText(), mainCode)
                : codes.get(index++);
        source.setLanguage(code.equals(mainCode) ? null : code);
      }
    }
  }

  /** A document that is too short to classify gets the language of the whole set. */
  private static List<String> detectLanguages(List<Document> documents) {
    List<String> texts =
        documents.stream().map(DocumentBuilder::removeBackMatter).map(Document::text).toList();
    String prefixes =
        texts.stream()
            .map(text -> text.substring(0, Math.min(text.length(), PREFIX_LENGTH)))
            .collect(joining("\n"));
    String defaultCode =
        texts.size() > 1 ? LanguageDetector.detectLanguage(prefixes, DEFAULT_CODE) : DEFAULT_CODE;
    return texts.stream().map(text -> LanguageDetector.detectLanguage(text, defaultCode)).toList();
  }

  /** Returns the language with the most characters, or the first of several. */
  private static String selectMainLanguage(List<Document> documents, List<String> codes) {
    Map<String, Integer> lengths = new LinkedHashMap<>();
    for (int i = 0; i < codes.size(); i++) {
      lengths.merge(codes.get(i), documents.get(i).text().length(), Integer::sum);
    }
    return lengths.isEmpty()
        ? DEFAULT_CODE
        : Collections.max(lengths.entrySet(), Map.Entry.comparingByValue()).getKey();
  }
}
