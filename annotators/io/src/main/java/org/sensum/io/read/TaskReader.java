package org.sensum.io.read;

import com.google.common.base.Strings;
import de.tudarmstadt.ukp.dkpro.core.api.metadata.type.DocumentMetaData;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.uima.UimaContext;
import org.apache.uima.fit.component.JCasCollectionReader_ImplBase;
import org.apache.uima.fit.descriptor.ConfigurationParameter;
import org.apache.uima.fit.descriptor.LanguageCapability;
import org.apache.uima.fit.descriptor.TypeCapability;
import org.apache.uima.jcas.JCas;
import org.apache.uima.resource.ResourceInitializationException;
import org.apache.uima.util.Progress;
import org.apache.uima.util.ProgressImpl;
import org.jspecify.annotations.Nullable;
import org.sensum.core.SensumException;
import org.sensum.core.task.Failure;
import org.sensum.core.task.Task;
import org.sensum.core.text.Whitespace;
import org.sensum.engines.cas.TaskCas;
import org.sensum.type.InputOrder;

/**
 * Reads text, web pages, PDF and Office files, e-mail, transcripts, CSV, JSON Lines, XMI and every
 * other format that has a DocumentParser, one task per CAS. An unreadable input is logged and
 * skipped.
 */
@LanguageCapability("x-unspecified")
@TypeCapability(
    outputs = {
      "de.tudarmstadt.ukp.dkpro.core.api.metadata.type.DocumentMetaData",
      "de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Heading",
      "de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Paragraph",
      "org.sensum.type.Aside",
      "org.sensum.type.DocumentTitle",
      "org.sensum.type.InputOrder",
      "org.sensum.type.LengthLimit",
      "org.sensum.type.Notice",
      "org.sensum.type.Page",
      "org.sensum.type.RemovedText",
      "org.sensum.type.SourceDocument",
      "org.sensum.type.TopicStatement",
      "org.sensum.type.TranscriptCue"
    })
public class TaskReader extends JCasCollectionReader_ImplBase {
  /** The files and directories to read; - is standard input. */
  public static final String PARAM_SOURCE_LOCATION = "sourceLocation";

  @ConfigurationParameter(name = PARAM_SOURCE_LOCATION)
  private String[] sourceLocation;

  /** The topic statement of every task. Without it, each task keeps its own, if it has one. */
  public static final String PARAM_QUERY = "query";

  @ConfigurationParameter(name = PARAM_QUERY, mandatory = false)
  private @Nullable String query;

  /** Whether all inputs go into one CAS, for one summary. */
  public static final String PARAM_TOGETHER = "together";

  @ConfigurationParameter(name = PARAM_TOGETHER, defaultValue = "false")
  private boolean together;

  /**
   * The files and directories that were read before, for an update summary. All must be readable.
   */
  public static final String PARAM_SEEN_LOCATION = "seenLocation";

  @ConfigurationParameter(name = PARAM_SEEN_LOCATION, mandatory = false)
  private @Nullable List<String> seenLocation;

  /** The ISO 639 code of the documents' language. Without it, the language is detected. */
  public static final String PARAM_LANGUAGE = "language";

  @ConfigurationParameter(name = PARAM_LANGUAGE, mandatory = false)
  private @Nullable String language;

  /** The encoding of text files without a byte-order mark. Without it, the encoding is detected. */
  public static final String PARAM_ENCODING = "encoding";

  @ConfigurationParameter(name = PARAM_ENCODING, mandatory = false)
  private @Nullable String encoding;

  /** The column of a CSV or TSV file that has the text. Without it, the column is detected. */
  public static final String PARAM_TEXT_COLUMN = "textColumn";

  @ConfigurationParameter(name = PARAM_TEXT_COLUMN, mandatory = false)
  private @Nullable String textColumn;

  private Stream<PendingInput> inputs = Stream.empty();
  private Iterator<PendingInput> remainingInputs = inputs.iterator();
  private @Nullable Task nextTask;
  private final List<Failure> failures = new ArrayList<>();
  private int taskCount;
  private String commonUriPrefix = "";

  @Override
  public void initialize(UimaContext context) throws ResourceInitializationException {
    List<String> seen = seenLocation == null ? List.of() : seenLocation;
    try {
      inputs =
          Inputs.open(
              List.of(sourceLocation),
              new ReadOptions(query, together, seen, language)
                  .withEncoding(encoding)
                  .withTextColumn(textColumn));
    } catch (SensumException e) {
      throw new ResourceInitializationException(e);
    }
    remainingInputs = inputs.iterator();
    commonUriPrefix =
        Stream.of(sourceLocation)
            .map(location -> InputFile.of(location).resolveOrigin())
            .filter(Objects::nonNull)
            .map(origin -> origin.uri() + "/")
            .reduce(Strings::commonPrefix)
            .orElse("");
  }

  @Override
  public boolean hasNext() {
    while (nextTask == null && remainingInputs.hasNext()) {
      switch (remainingInputs.next().read()) {
        case Task task -> nextTask = task;
        case Failure failure -> {
          getLogger()
              .error("{}: {}", Whitespace.normalizeWhitespace(failure.id()), failure.error());
          failures.add(failure);
        }
      }
    }
    return nextTask != null;
  }

  @Override
  public void getNext(JCas jcas) {
    if (!hasNext() || nextTask == null) {
      throw new NoSuchElementException();
    }
    TaskCas.fill(jcas, nextTask);
    if (nextTask.origin() != null) {
      // Relative to a common ancestor, files of one name in two directories stay distinct.
      String prefix = Strings.commonPrefix(commonUriPrefix, nextTask.origin().uri());
      DocumentMetaData.get(jcas)
          .setDocumentBaseUri(prefix.substring(0, prefix.lastIndexOf('/') + 1));
    }
    nextTask = null;
    InputOrder order = new InputOrder(jcas);
    order.setPosition(taskCount++);
    order.addToIndexes();
  }

  /**
   * Lists the unreadable inputs.
   *
   * @return the failures so far, in input order
   */
  public List<Failure> failures() {
    return List.copyOf(failures);
  }

  @Override
  public Progress[] getProgress() {
    return new Progress[] {new ProgressImpl(taskCount, -1, Progress.ENTITIES)};
  }

  @Override
  public void close() {
    inputs.close();
  }
}
