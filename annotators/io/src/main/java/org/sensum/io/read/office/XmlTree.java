package org.sensum.io.read.office;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParser;
import javax.xml.parsers.SAXParserFactory;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;
import org.jsoup.parser.Tag;
import org.jspecify.annotations.Nullable;
import org.xml.sax.Attributes;
import org.xml.sax.SAXException;
import org.xml.sax.ext.DefaultHandler2;

/**
 * Parses well-formed XML to a jsoup tree of local names, so that namespace prefixes and the strict
 * OOXML namespaces make no difference. The key of a relationship attribute starts with {@code r:}.
 * Entity declarations are rejected, and no external DTD is loaded.
 */
final class XmlTree extends DefaultHandler2 {
  private static final int MAX_DEPTH = 500;

  private final Map<String, Tag> tags = new HashMap<>();
  private final Deque<Element> ancestors = new ArrayDeque<>(List.of(new Element("root")));
  private final StringBuilder text = new StringBuilder();

  private XmlTree() {}

  /** Returns the root element of {@code bytes}. Error messages contain {@code partName}. */
  static Element parse(String partName, byte[] bytes) {
    XmlTree handler = new XmlTree();
    try {
      SAXParserFactory factory = SAXParserFactory.newDefaultNSInstance();
      factory.setFeature("http://apache.org/xml/features/nonvalidating/load-external-dtd", false);
      SAXParser parser = factory.newSAXParser();
      parser.setProperty("http://xml.org/sax/properties/declaration-handler", handler);
      parser.setProperty("jdk.xml.maxElementDepth", MAX_DEPTH);
      // These limits also count predefined entities, of which a long document has many.
      parser.setProperty("jdk.xml.maxGeneralEntitySizeLimit", 0);
      parser.setProperty("jdk.xml.totalEntitySizeLimit", 0);
      parser.parse(new ByteArrayInputStream(bytes), handler);
    } catch (IOException | SAXException | ParserConfigurationException e) {
      throw new IllegalArgumentException(partName + ": " + e.getMessage());
    }
    return handler.ancestors.element().child(0);
  }

  /** Follows {@code path} through child elements. Returns null if a step is missing. */
  static @Nullable Element findChild(Element parent, String... path) {
    Element current = parent;
    for (String name : path) {
      current = current.firstElementChild();
      while (current != null && !current.tagName().equals(name)) {
        current = current.nextElementSibling();
      }
      if (current == null) {
        return null;
      }
    }
    return current;
  }

  /** Returns the {@code val} attribute of the element at {@code path}, or an empty string. */
  static String getValue(Element parent, String... path) {
    Element child = findChild(parent, path);
    return child == null ? "" : child.attr("val");
  }

  /** Returns the text of the element at {@code path}, or an empty string. */
  static String getText(Element parent, String... path) {
    Element child = findChild(parent, path);
    return child == null ? "" : child.text();
  }

  /** Tests an OOXML on/off property, which is on if it is present without a value. */
  static boolean isOn(@Nullable Element property) {
    return property != null && !List.of("0", "false", "off").contains(property.attr("val"));
  }

  @Override
  public void startElement(String uri, String name, String qualifiedName, Attributes attributes) {
    flushText();
    Element element =
        new Element(tags.computeIfAbsent(name, key -> new Tag(key, Parser.NamespaceXml)), null);
    for (int i = 0; i < attributes.getLength(); i++) {
      String prefix = attributes.getURI(i).endsWith("/relationships") ? "r:" : "";
      element.attributes().put(prefix + attributes.getLocalName(i), attributes.getValue(i));
    }
    ancestors.element().appendChild(element);
    ancestors.push(element);
  }

  @Override
  public void endElement(String uri, String name, String qualifiedName) {
    flushText();
    ancestors.pop();
  }

  @Override
  public void characters(char[] characters, int start, int length) {
    text.append(characters, start, length);
  }

  @Override
  public void internalEntityDecl(String name, String value) throws SAXException {
    throw new SAXException("entity declarations are not allowed, found '" + name + "'");
  }

  @Override
  public void externalEntityDecl(String name, String publicId, String systemId)
      throws SAXException {
    internalEntityDecl(name, systemId);
  }

  @Override
  public void skippedEntity(String name) throws SAXException {
    internalEntityDecl(name, "");
  }

  private void flushText() {
    if (!text.isEmpty()) {
      ancestors.element().appendText(text.toString());
      text.setLength(0);
    }
  }
}
