package org.sensum.engines.cas;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import org.apache.uima.cas.CAS;
import org.apache.uima.cas.impl.XmiCasSerializer;
import org.apache.uima.jcas.tcas.Annotation;
import org.apache.uima.jcas.tcas.DocumentAnnotation;
import org.apache.uima.util.CasCopier;
import org.sensum.core.SensumException;
import org.sensum.core.task.DocumentAnnotations;
import org.sensum.type.Aside;
import org.sensum.type.Page;
import org.sensum.type.TranscriptCue;
import org.xml.sax.SAXException;

/**
 * The annotations in a span of a parsed CAS. Thread-safe: reading a CAS updates its indexes, so all
 * slices of one CAS lock it.
 */
final class CasSlice implements DocumentAnnotations {
  /** Sensum's other types describe an earlier task or its summary, and are not copied. */
  private static final Set<String> LAYOUT_TYPES =
      Set.of(Aside._TypeName, Page._TypeName, TranscriptCue._TypeName);

  private final CAS cas;
  private final int begin;
  private final String text;

  CasSlice(CAS cas, int begin, int end) {
    this.cas = cas;
    this.begin = begin;
    text = cas.getDocumentText().substring(begin, end);
  }

  String getText() {
    return text;
  }

  /** Skips types that {@code target} lacks. {@code mapOffset} takes offsets into the slice. */
  void copyAnnotations(CAS target, IntUnaryOperator mapOffset) {
    synchronized (cas) {
      CasCopier copier = new CasCopier(cas, target, /* lenient= */ true);
      for (Annotation original :
          cas.select(Annotation.class).coveredBy(begin, begin + text.length())) {
        Annotation copy = isInputAnnotation(original) ? copier.copyFs(original) : null;
        if (copy != null) {
          copy.setBegin(mapOffset.applyAsInt(original.getBegin() - begin));
          copy.setEnd(mapOffset.applyAsInt(original.getEnd() - begin));
          target.addFsToIndexes(copy);
        }
      }
    }
  }

  @Override
  public String toXmi() {
    CAS copy = XmiAnnotations.createCas(cas.getTypeSystem());
    copy.setDocumentText(text);
    copyAnnotations(copy, IntUnaryOperator.identity());
    ByteArrayOutputStream xmi = new ByteArrayOutputStream();
    try {
      XmiCasSerializer.serialize(copy, xmi);
    } catch (SAXException e) {
      throw new SensumException("invalid XMI: " + SensumException.findMessage(e), e);
    }
    return xmi.toString(UTF_8);
  }

  @Override
  public boolean equals(Object other) {
    return this == other
        || (other instanceof CasSlice slice
            && text.equals(slice.text)
            && toXmi().equals(slice.toXmi()));
  }

  @Override
  public int hashCode() {
    return text.hashCode();
  }

  private static boolean isInputAnnotation(Annotation annotation) {
    String type = annotation.getType().getName();
    return !(annotation instanceof DocumentAnnotation)
        && (!type.startsWith("org.sensum.type.") || LAYOUT_TYPES.contains(type));
  }
}
