// SPDX-License-Identifier: GPL-3.0-or-later
package org.sensum.corenlp;

import edu.stanford.nlp.ie.crf.CRFClassifier;
import edu.stanford.nlp.tagger.maxent.MaxentTagger;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.sensum.core.serialization.AtomicFileWriter;
import org.sensum.corenlp.entity.EntityWeights;
import org.sensum.corenlp.model.Fields;
import org.sensum.corenlp.model.FlatOutput;
import org.sensum.corenlp.parse.ParserWeights;
import org.sensum.corenlp.tag.StockTaggerWeights;

/**
 * A build step that converts CoreNLP's three English models to flat arrays. These load much faster,
 * and users do not need the 474 MB models jar at run time.
 */
public final class ModelConverter {
  private static final String MODEL_DIRECTORY = "edu/stanford/nlp/models/";
  static final String TAGGER = MODEL_DIRECTORY + "pos-tagger/english-left3words-distsim.tagger";
  static final String PARSER = MODEL_DIRECTORY + "parser/nndep/english_UD.gz";
  static final String ENTITIES = MODEL_DIRECTORY + "ner/english.all.3class.distsim.crf.ser.gz";

  private interface ModelWriter {
    void write(FlatOutput out) throws IOException;
  }

  private ModelConverter() {}

  /**
   * Converts the models, unless the stamp file shows that they are up to date.
   *
   * @param arguments the output directory, which is the model package's class directory, and the
   *     CoreNLP version
   */
  public static void main(String[] arguments) throws IOException, ReflectiveOperationException {
    Path outputDirectory = Path.of(arguments[0]);
    Path stampFile = outputDirectory.resolve("converted-from.txt");
    String stamp = computeStamp(outputDirectory.resolve(".."), arguments[1]);
    if (Files.exists(stampFile) && Files.readString(stampFile).equals(stamp)) {
      return;
    }
    Files.deleteIfExists(stampFile);
    MaxentTagger tagger = new MaxentTagger(TAGGER);
    FeatureTemplateCheck.checkTagger(tagger);
    write(outputDirectory, "tagger", StockTaggerWeights.of(tagger)::write);
    CRFClassifier<?> classifier = CRFClassifier.getClassifier(ENTITIES);
    FeatureTemplateCheck.checkEntityFeatures(Fields.read(classifier, "featureIndex"));
    write(outputDirectory, "entity", EntityWeights.fromStock(classifier)::write);
    try (InputStream in = ModelConverter.class.getResourceAsStream("/" + PARSER)) {
      write(outputDirectory, "parser", ParserWeights.fromStock(in)::write);
    }
    Files.writeString(stampFile, stamp);
  }

  /** Identifies a conversion by the CoreNLP version and a checksum of the converter's bytecode. */
  static String computeStamp(Path classDirectory, String coreNlpVersion) throws IOException {
    PathMatcher converterClasses =
        classDirectory
            .getFileSystem()
            .getPathMatcher(
                "glob:{ModelConverter,FeatureTemplateCheck,model/,tag/,entity/,parse/}*.class");
    CRC32 checksum = new CRC32();
    try (Stream<Path> files = Files.walk(classDirectory)) {
      for (Path file : files.sorted().toList()) {
        if (converterClasses.matches(classDirectory.relativize(file))) {
          checksum.update(Files.readAllBytes(file));
        }
      }
    }
    return "Stanford CoreNLP %s, converter %08x\n".formatted(coreNlpVersion, checksum.getValue());
  }

  private static void write(Path outputDirectory, String name, ModelWriter writer) {
    AtomicFileWriter.write(
        outputDirectory.resolve(name + ".flat"),
        bytes -> {
          FlatOutput out = new FlatOutput(bytes);
          writer.write(out);
          out.finish();
        });
  }
}
