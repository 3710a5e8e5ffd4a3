package org.sensum.core.task;

/** The UIMA annotations that a document was read with. They are added to the task's CAS. */
public interface DocumentAnnotations {
  /**
   * Serializes the annotations.
   *
   * @return a CAS of the document's text in XMI
   */
  String toXmi();

  /**
   * Annotations that are not parsed yet.
   *
   * @param xmi a CAS of the document's text in XMI
   */
  record Serialized(String xmi) implements DocumentAnnotations {
    @Override
    public String toXmi() {
      return xmi;
    }
  }
}
