package org.sensum.io.xmi;

import java.io.IOException;
import java.io.OutputStream;
import javax.xml.transform.TransformerConfigurationException;
import javax.xml.transform.TransformerFactory;
import javax.xml.transform.sax.SAXTransformerFactory;
import javax.xml.transform.sax.TransformerHandler;
import javax.xml.transform.stream.StreamResult;
import org.apache.uima.cas.CAS;
import org.apache.uima.cas.impl.XmiCasSerializer;
import org.apache.uima.resource.metadata.TypeSystemDescription;
import org.sensum.core.text.Whitespace;
import org.xml.sax.Attributes;
import org.xml.sax.ContentHandler;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.AttributesImpl;
import org.xml.sax.helpers.XMLFilterImpl;

/** Serializes a CAS or a type system as well-formed XML 1.0, for any text. */
public final class XmiSerializer {
  @FunctionalInterface
  private interface SaxEventSource {
    void sendTo(ContentHandler handler) throws SAXException;
  }

  private XmiSerializer() {}

  /**
   * Writes a CAS as XMI.
   *
   * @param cas the CAS
   * @param out the target, which is left open
   * @throws IOException if {@code out} fails
   */
  public static void write(CAS cas, OutputStream out) throws IOException {
    write(handler -> new XmiCasSerializer(null).serialize(cas, handler), out);
  }

  /**
   * Writes a type system descriptor.
   *
   * @param types the types
   * @param out the target, which is left open
   * @throws IOException if {@code out} fails
   */
  public static void write(TypeSystemDescription types, OutputStream out) throws IOException {
    write(
        handler -> {
          handler.startDocument();
          types.toXML(handler, true);
          handler.endDocument();
        },
        out);
  }

  private static void write(SaxEventSource events, OutputStream out) throws IOException {
    try {
      // The JDK's own serializer: Xalan's, if on the class path, splits surrogate pairs.
      TransformerHandler serializer =
          ((SAXTransformerFactory) TransformerFactory.newDefaultInstance()).newTransformerHandler();
      serializer.setResult(new StreamResult(out));
      XMLFilterImpl filter = new InvalidCharacterFilter();
      filter.setContentHandler(serializer);
      events.sendTo(filter);
    } catch (SAXException | TransformerConfigurationException e) {
      throw new IOException(e);
    }
  }

  /** Replaces by a space each character that XML 1.0 forbids, as a third-party reader can yield. */
  private static final class InvalidCharacterFilter extends XMLFilterImpl {
    @Override
    public void startElement(String uri, String name, String qualifiedName, Attributes attributes)
        throws SAXException {
      AttributesImpl safe = new AttributesImpl(attributes);
      for (int i = 0; i < safe.getLength(); i++) {
        safe.setValue(i, Whitespace.replaceInvalidXmlCharacters(safe.getValue(i)));
      }
      super.startElement(uri, name, qualifiedName, safe);
    }

    @Override
    public void characters(char[] text, int start, int length) throws SAXException {
      super.characters(
          Whitespace.replaceInvalidXmlCharacters(new String(text, start, length)).toCharArray(),
          0,
          length);
    }
  }
}
