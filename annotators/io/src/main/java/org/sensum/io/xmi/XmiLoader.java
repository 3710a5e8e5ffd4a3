package org.sensum.io.xmi;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.uima.UIMAException;
import org.apache.uima.UIMAFramework;
import org.apache.uima.cas.CAS;
import org.apache.uima.cas.Feature;
import org.apache.uima.cas.Type;
import org.apache.uima.cas.impl.XmiCasDeserializer;
import org.apache.uima.fit.factory.TypeSystemDescriptionFactory;
import org.apache.uima.internal.util.XMLUtils;
import org.apache.uima.resource.metadata.Import;
import org.apache.uima.resource.metadata.TypeSystemDescription;
import org.apache.uima.util.CasCreationUtils;
import org.apache.uima.util.XMLInputSource;
import org.sensum.core.SensumException;
import org.sensum.core.serialization.IoErrorMessages;
import org.sensum.engines.select.Selector;
import org.sensum.io.directory.OutputDirectory;
import org.sensum.type.Summary;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.XMLReader;
import org.xml.sax.helpers.DefaultHandler;

/** Loads a CAS that was saved as XMI. */
public final class XmiLoader {
  private XmiLoader() {}

  /**
   * Loads a CAS with the type system descriptor in its directory or, if there is none, the types on
   * the class path.
   *
   * @param file the XMI file
   * @return the CAS
   * @throws SensumException if a file is missing or corrupt, or comes from a newer Sensum
   */
  public static CAS load(Path file) {
    try (InputStream in = new BufferedInputStream(Files.newInputStream(file))) {
      CAS cas = createCas(file);
      XMLReader xml = XMLUtils.createXMLReader();
      xml.setContentHandler(new XmiCasDeserializer(cas.getTypeSystem()).getXmiCasHandler(cas));
      // Without a handler, the parser prints each error in addition to throwing it.
      xml.setErrorHandler(new DefaultHandler());
      xml.parse(new InputSource(in));
      return validate(cas, file);
    } catch (IOException e) {
      throw new SensumException("cannot read " + file + ": " + IoErrorMessages.describe(e), e);
    } catch (SensumException e) {
      throw e;
    } catch (SAXException | UIMAException | RuntimeException e) {
      throw new SensumException(file + " is not valid XMI: " + SensumException.findMessage(e), e);
    }
  }

  /**
   * Reads a type system descriptor, without its imports by location, which can be URLs.
   *
   * @param file the descriptor
   * @return its types
   */
  public static TypeSystemDescription readTypeSystem(Path file) {
    try {
      TypeSystemDescription types =
          UIMAFramework.getXMLParser()
              .parseTypeSystemDescription(new XMLInputSource(file.toFile()));
      types.setImports(
          Stream.of(types.getImports())
              .filter(each -> each.getLocation() == null)
              .toArray(Import[]::new));
      return types;
    } catch (IOException | UIMAException | RuntimeException e) {
      throw new SensumException(
          "cannot read the type system " + file + ": " + SensumException.findMessage(e), e);
    }
  }

  private static CAS createCas(Path file) throws UIMAException {
    // If TypeSystem.xml was taken, Sensum's own descriptor is TypeSystem~N.xml with the largest N.
    Set<String> outputs = OutputDirectory.listOutputFiles(file.toAbsolutePath().resolveSibling(""));
    Stream<String> ownNames =
        outputs.stream()
            .filter(
                name -> name.endsWith(".xml") && outputs.contains(file.getFileName().toString()))
            .sorted(Comparator.reverseOrder());
    // DKPro's writer uses the lower-case name.
    Optional<TypeSystemDescription> types =
        Stream.concat(ownNames, Stream.of("TypeSystem.xml", "typesystem.xml"))
            .map(file::resolveSibling)
            .filter(Files::exists)
            .findFirst()
            .map(XmiLoader::readTypeSystem);
    return CasCreationUtils.createCas(
        types.isPresent()
            ? types.get()
            : TypeSystemDescriptionFactory.createTypeSystemDescription(),
        null,
        null);
  }

  private static CAS validate(CAS cas, Path file) {
    if (cas.getDocumentText() == null) {
      throw new SensumException(file + " has no document text");
    }
    Type summary = cas.getTypeSystem().getType(Summary._TypeName);
    Feature version =
        summary == null ? null : summary.getFeatureByBaseName(Summary._FeatName_formatVersion);
    if (version != null
        && cas.select(summary)
            .anyMatch(each -> each.getIntValue(version) > Selector.FORMAT_VERSION)) {
      throw new SensumException(file + " was written by a newer version of Sensum");
    }
    return cas;
  }
}
