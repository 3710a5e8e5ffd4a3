package org.sensum.engines.cas;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.function.IntUnaryOperator;
import org.apache.uima.cas.CAS;
import org.apache.uima.cas.TypeSystem;
import org.apache.uima.cas.impl.XmiCasDeserializer;
import org.apache.uima.cas.impl.XmiSerializationSharedData;
import org.apache.uima.internal.util.XMLUtils;
import org.apache.uima.jcas.JCas;
import org.apache.uima.resource.ResourceInitializationException;
import org.apache.uima.util.CasCreationUtils;
import org.sensum.core.SensumException;
import org.sensum.core.task.Document;
import org.sensum.core.task.DocumentAnnotations;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.XMLReader;
import org.xml.sax.helpers.DefaultHandler;

/** Moves the annotations of one document between a CAS and {@link Document#annotations}. */
public final class XmiAnnotations {
  private XmiAnnotations() {}

  /**
   * Parses XMI. A document type declaration, and thus any entity, is rejected.
   *
   * @param xmi the serialized CAS
   * @param types the type system of the result
   * @param unknownElements receives the elements whose type is not in {@code types}
   * @return the CAS
   * @throws SensumException if {@code xmi} is invalid or has no document text
   */
  public static CAS parse(
      byte[] xmi, TypeSystem types, XmiSerializationSharedData unknownElements) {
    CAS cas = createCas(types);
    try {
      XMLReader xml = XMLUtils.createXMLReader();
      xml.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
      xml.setContentHandler(
          new XmiCasDeserializer(types).getXmiCasHandler(cas, true, unknownElements));
      // Without a handler, the parser prints each error in addition to throwing it.
      xml.setErrorHandler(new DefaultHandler());
      xml.parse(new InputSource(new ByteArrayInputStream(xmi)));
    } catch (SAXException | IOException | RuntimeException e) {
      throw new SensumException("invalid XMI: " + SensumException.findMessage(e), e);
    }
    if (cas.getDocumentText() == null) {
      throw new SensumException("the XMI has no document text");
    }
    return cas;
  }

  /**
   * Extracts one document.
   *
   * @param cas an annotated CAS, which the result refers to and which must not change afterwards
   * @param source one of its documents
   * @return the document, with the annotations that it covers
   */
  public static Document extractDocument(CAS cas, Source source) {
    CasSlice slice = new CasSlice(cas, source.begin(), source.end());
    return new Document(source.id(), source.title(), source.date(), source.url(), slice.getText())
        .withAnnotations(slice);
  }

  /** Ignores annotations that were made for another text, such as the text before an edit. */
  static void copyToTask(Document document, JCas task, IntUnaryOperator toCasOffset) {
    DocumentAnnotations annotations = document.annotations();
    if (annotations == null) {
      return;
    }
    CasSlice slice =
        annotations instanceof CasSlice parsed
            ? parsed
            : parseSlice(annotations.toXmi(), task.getTypeSystem());
    if (slice.getText().equals(document.text())) {
      slice.copyAnnotations(task.getCas(), toCasOffset);
    }
  }

  private static CasSlice parseSlice(String xmi, TypeSystem types) {
    CAS cas = parse(xmi.getBytes(UTF_8), types, new XmiSerializationSharedData());
    return new CasSlice(cas, 0, cas.getDocumentText().length());
  }

  static CAS createCas(TypeSystem types) {
    try {
      return CasCreationUtils.createCas(types, null, null, null);
    } catch (ResourceInitializationException e) {
      throw new IllegalStateException(e);
    }
  }
}
