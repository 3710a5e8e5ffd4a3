package org.sensum.io.read.office;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URLDecoder;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.zip.CRC32;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import org.apache.commons.io.FilenameUtils;
import org.jsoup.nodes.Element;
import org.sensum.io.read.Limits;

/** The parts of a ZIP-based document. Only the requested parts are decompressed. */
final class ZipPackage implements Closeable {
  private final ZipFile zip;
  private final Map<String, ZipArchiveEntry> entries = new HashMap<>();
  private final Limits.ZipCounter counter = new Limits.ZipCounter();

  ZipPackage(byte[] bytes) {
    try {
      zip = ZipFile.builder().setSeekableByteChannel(new SeekableInMemoryByteChannel(bytes)).get();
    } catch (IOException _) {
      throw new IllegalArgumentException("the ZIP central directory is missing or corrupt");
    }
    zip.getEntries()
        .asIterator()
        .forEachRemaining(entry -> entries.put(entry.getName().toLowerCase(Locale.ROOT), entry));
  }

  boolean hasPart(String name) {
    return entries.containsKey(name.toLowerCase(Locale.ROOT));
  }

  byte[] readPart(String name) {
    ZipArchiveEntry entry = entries.get(name.toLowerCase(Locale.ROOT));
    if (entry == null) {
      throw new IllegalArgumentException("missing part " + name);
    }
    if (entry.getGeneralPurposeBit().usesEncryption()) {
      throw OfficeParser.createEncryptionError();
    }
    try (InputStream in = zip.getInputStream(entry)) {
      byte[] bytes = counter.readEntry(in);
      CRC32 checksum = new CRC32();
      checksum.update(bytes);
      if (checksum.getValue() != entry.getCrc()) {
        throw new IllegalArgumentException("CRC mismatch in part " + name);
      }
      return bytes;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Returns the root element of the part {@code name}. */
  Element readXml(String name) {
    return XmlTree.parse(name, readPart(name));
  }

  /** Returns the root element of the part {@code name}, or an empty element if it is missing. */
  Element readOptionalXml(String name) {
    return hasPart(name) ? readXml(name) : new Element("missing");
  }

  /** Returns the OOXML relationships of {@code source}, which is empty for the package itself. */
  List<Element> readRelationships(String source) {
    return readOptionalXml(resolve(source, "_rels/" + FilenameUtils.getName(source) + ".rels"))
        .children();
  }

  /** Maps the ID of each OOXML relationship of {@code source} to the name of its target. */
  Map<String, String> readTargets(String source) {
    Map<String, String> targets = new HashMap<>();
    for (Element relationship : readRelationships(source)) {
      if (!relationship.attr("TargetMode").equals("External")) {
        targets.put(relationship.attr("Id"), resolve(source, relationship.attr("Target")));
      }
    }
    return targets;
  }

  /** Finds the target of the relationship whose type URI ends in {@code type}. */
  Optional<String> findRelatedPart(String source, String type) {
    return readRelationships(source).stream()
        .filter(relationship -> relationship.attr("Type").endsWith("/" + type))
        .map(relationship -> resolve(source, relationship.attr("Target")))
        .findFirst();
  }

  /** Resolves a URI reference against the part {@code base}. The result is only an entry name. */
  static String resolve(String base, String reference) {
    String path =
        URLDecoder.decode(
            reference.replace("+", "%2B").replaceAll("%(?!\\p{XDigit}{2})", "%25"), UTF_8);
    String absolute = path.startsWith("/") ? path.substring(1) : FilenameUtils.getPath(base) + path;
    String normalized = FilenameUtils.normalize(absolute, true);
    return normalized == null ? absolute : normalized;
  }

  @Override
  public void close() throws IOException {
    zip.close();
  }
}
