package org.sensum.io.read.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.apache.uima.cas.CAS;
import org.apache.uima.cas.CASException;
import org.apache.uima.cas.TypeSystem;
import org.apache.uima.cas.impl.XmiSerializationSharedData;
import org.apache.uima.fit.factory.CasFactory;
import org.apache.uima.jcas.JCas;
import org.apache.uima.resource.ResourceInitializationException;
import org.jspecify.annotations.Nullable;
import org.sensum.core.SensumException;
import org.sensum.core.task.Document;
import org.sensum.core.task.Task;
import org.sensum.core.text.Language;
import org.sensum.engines.cas.Comments;
import org.sensum.engines.cas.Source;
import org.sensum.engines.cas.XmiAnnotations;
import org.sensum.io.read.DocumentParser;
import org.sensum.io.read.InputFormat;
import org.sensum.io.read.InputSource;
import org.sensum.io.read.Limits;
import org.sensum.io.read.PendingInput;
import org.sensum.type.SourceDocument;
import org.sensum.type.TopicStatement;

/** Parses a UIMA CAS in XMI as a task whose documents keep their annotations. */
@InputFormat(extensions = "xmi", signature = "\\s*+(?:<\\?xml[^>]*+>\\s*+)?<xmi:XMI\\s")
public final class XmiParser implements DocumentParser {
  /** The types on the class path. */
  private static final TypeSystem TYPES = createTypeSystem();

  @Override
  public Stream<PendingInput> parse(InputSource source) throws IOException {
    return source.deferBytes(bytes -> {
      Limits.checkTagCount(new String(bytes, ISO_8859_1));
      XmiSerializationSharedData unknown = new XmiSerializationSharedData();
      CAS cas = XmiAnnotations.parse(bytes, TYPES, unknown);
      int unknownCount = unknown.getOutOfTypeSystemElements().size();
      String notice =
          "annotations whose types are not on the class path were dropped: " + unknownCount;
      try {
        return readTask(cas.getJCas(), source.id())
            .withNotices(unknownCount == 0 ? List.of() : List.of(notice));
      } catch (CASException | IndexOutOfBoundsException e) {
        throw new SensumException("invalid XMI: " + SensumException.findMessage(e), e);
      }
    });
  }

  private static Task readTask(JCas jcas, String id) {
    List<Source> sources = Source.readAll(jcas);
    if (jcas.select(SourceDocument.class).isEmpty()) {
      Source only = sources.getFirst();
      sources =
          List.of(
              new Source(
                  id, only.title(), null, null, only.language(), false, only.begin(), only.end()));
    }
    return Task.of(id, extractDocuments(jcas, sources, false))
        .withBackground(extractDocuments(jcas, sources, true))
        .withComments(Comments.readThread(jcas, null))
        .withQuery(
            jcas.select(TopicStatement.class)
                .findFirst()
                .map(TopicStatement::getCoveredText)
                .orElse(null))
        .withLanguage(readLanguage(jcas));
  }

  private static List<Document> extractDocuments(JCas jcas, List<Source> sources, boolean seen) {
    return sources.stream()
        .filter(source -> source.seen() == seen)
        .map(source ->
            XmiAnnotations.extractDocument(jcas.getCas(), source)
                .withComments(Comments.readThread(jcas, source)))
        .toList();
  }

  private static @Nullable String readLanguage(JCas jcas) {
    String language = jcas.getDocumentLanguage();
    return language == null || language.isBlank() || !Language.isSpecified(language)
        ? null
        : language;
  }

  private static TypeSystem createTypeSystem() {
    try {
      return CasFactory.createCas().getTypeSystem();
    } catch (ResourceInitializationException e) {
      throw new IllegalStateException(e);
    }
  }
}
