package org.sensum.io.write;

import java.util.List;
import org.apache.uima.jcas.JCas;
import org.jspecify.annotations.Nullable;
import org.sensum.core.task.Failure;
import org.sensum.core.task.Origin;
import org.sensum.core.task.Result;
import org.sensum.core.task.Task;
import org.sensum.core.text.Whitespace;
import org.sensum.engines.cas.Results;
import org.sensum.engines.cas.Source;
import org.sensum.io.directory.Digests;
import org.sensum.io.directory.TaskOutputMetadata;
import org.sensum.io.write.render.Citations;

/**
 * A processed task, read once from its CAS for all sinks.
 *
 * @param jcas the CAS
 * @param result the summary; null if the pipeline produces none
 * @param metadata the identity of the task and its index fields
 */
public record AnnotatedTask(JCas jcas, @Nullable Result result, TaskOutputMetadata metadata) {
  private static final int MAX_EXCERPT_CODE_POINTS = 200;

  /**
   * Reads the summary from a CAS.
   *
   * @param jcas a CAS that has a summary
   * @param key the identity of its task
   * @return the task with its result
   */
  public static AnnotatedTask readSummary(JCas jcas, TaskOutputMetadata key) {
    Result result = Results.read(jcas);
    String excerpt = Whitespace.normalizeWhitespace(result.text());
    if (excerpt.codePointCount(0, excerpt.length()) > MAX_EXCERPT_CODE_POINTS) {
      excerpt = excerpt.substring(0, excerpt.offsetByCodePoints(0, MAX_EXCERPT_CODE_POINTS)) + "…";
    }
    String title = Citations.of(jcas).title();
    return new AnnotatedTask(
        jcas,
        result,
        new TaskOutputMetadata(
            result.id(), key.origin(), key.cacheKey(), title, excerpt, result.notices(), null));
  }

  /**
   * Computes the identity of a task. A task without an origin is identified by its text.
   *
   * @param task the task
   * @param optionsFingerprint everything else on which its output depends
   * @return its ID, origin and cache key
   */
  public static TaskOutputMetadata identify(Task task, String optionsFingerprint) {
    Origin origin = task.origin();
    return TaskOutputMetadata.of(
        Whitespace.replaceInvalidXmlCharacters(task.id()),
        origin != null ? origin.uri() : Digests.of(task.id() + task.documents()),
        Digests.of(optionsFingerprint + "\n" + task.withOrigin(null)));
  }

  /** Computes the identity of a CAS in a UIMA pipeline, which has no cache key. */
  static TaskOutputMetadata identify(JCas jcas) {
    String id = Source.readTaskId(jcas);
    Origin origin = Source.readOrigin(jcas);
    return TaskOutputMetadata.of(
        id, origin != null ? origin.uri() : Digests.of(id + jcas.getDocumentText()), "");
  }

  /**
   * Computes the metadata of a failure.
   *
   * @param failure the failure
   * @return its ID, origin and error
   */
  public static TaskOutputMetadata identify(Failure failure) {
    String id = failure.id();
    Origin origin = failure.origin();
    String uri = origin != null ? origin.uri() : Digests.of(id);
    return new TaskOutputMetadata(
        id, uri, "", Whitespace.normalizeWhitespace(id), "", List.of(), failure.error());
  }

  /** Returns the summary, or throws the exception that names the missing engine. */
  Result requireResult() {
    return result != null ? result : Results.read(jcas);
  }
}
