package org.sensum.io.write;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.OutputStreamWriter;
import java.nio.file.Path;
import org.apache.uima.UimaContext;
import org.apache.uima.fit.descriptor.ConfigurationParameter;
import org.apache.uima.fit.descriptor.LanguageCapability;
import org.apache.uima.fit.descriptor.OperationalProperties;
import org.apache.uima.fit.descriptor.TypeCapability;
import org.apache.uima.jcas.JCas;
import org.apache.uima.resource.ResourceInitializationException;
import org.jspecify.annotations.Nullable;

/** Writes each summary as {@code sensum summarize} does. */
@OperationalProperties(multipleDeploymentAllowed = false, modifiesCas = false)
@LanguageCapability("x-unspecified")
@TypeCapability(
    inputs = {
      "de.tudarmstadt.ukp.dkpro.core.api.metadata.type.DocumentMetaData",
      "de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Div",
      "de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Sentence",
      "de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Token",
      "org.sensum.type.InputOrder",
      "org.sensum.type.Notice",
      "org.sensum.type.Page",
      "org.sensum.type.RemovedText",
      "org.sensum.type.SeenSentences",
      "org.sensum.type.SentenceNovelty",
      "org.sensum.type.SentenceScore",
      "org.sensum.type.Summary",
      "org.sensum.type.SummarySentence",
      "org.sensum.type.TranscriptCue"
    })
public final class SummaryWriter extends AbstractSinkWriter {
  /** The output format: text, jsonl, markdown or html. */
  public static final String PARAM_FORMAT = "format";

  @ConfigurationParameter(name = PARAM_FORMAT, defaultValue = "text")
  private String formatName;

  /** The output directory, for one file per CAS. Default: standard output. */
  public static final String PARAM_TARGET_LOCATION = "targetLocation";

  @ConfigurationParameter(name = PARAM_TARGET_LOCATION, mandatory = false)
  private @Nullable String targetLocation;

  private Format format;

  @Override
  public void initialize(UimaContext context) throws ResourceInitializationException {
    super.initialize(context);
    format = Format.of(formatName);
  }

  @Override
  OutputSink openSink() {
    return targetLocation == null
        ? new SummaryStreamSink(format, new OutputStreamWriter(System.out, UTF_8))
        : new SummaryDirectorySink(format, Path.of(targetLocation), this::reportSinkNotice);
  }

  @Override
  AnnotatedTask readTask(JCas jcas) {
    AnnotatedTask task = AnnotatedTask.readSummary(jcas, AnnotatedTask.identify(jcas));
    task.metadata().notices().forEach(notice -> logNotice(task.metadata().title() + ": " + notice));
    return task;
  }
}
