package org.sensum.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.StringWriter;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.jetty.http.HttpStatus;
import org.jspecify.annotations.Nullable;
import org.sensum.core.SensumException;
import org.sensum.core.task.Limit;
import org.sensum.engines.resources.ModelResource;
import org.sensum.io.directory.TaskOutputMetadata;
import org.sensum.io.read.PendingInput;
import org.sensum.io.write.SummaryStreamSink;
import org.sensum.runner.Summarizer;
import org.sensum.runner.batch.BatchRunner;

/**
 * Answers a request with the readers, the batch runner and the renderers of the command.
 * Thread-safe.
 */
final class SummaryService implements AutoCloseable {
  private static final int MAX_RESPONSE_CHARACTERS = 100_000_000;
  private static final int MAX_HEADER_CHARACTERS = 4000;
  private static final int MAX_LISTED_FAILURES = 10;

  /**
   * The options that need a pipeline of their own.
   *
   * @param compress null for the default of the server
   */
  private record Variant(boolean annotatesEverything, @Nullable Boolean compress) {}

  private final Supplier<Summarizer.Builder> builderFactory;
  private final ModelResource models = new ModelResource();
  private final Map<Variant, Summarizer> summarizers = new ConcurrentHashMap<>();

  /**
   * Loads the default method's models, so that an invalid option fails before the server starts.
   */
  SummaryService(Supplier<Summarizer.Builder> builderFactory) {
    this.builderFactory = builderFactory;
    getSummarizer(new Variant(false, null))
        .summarize(
            "The server starts. It loads the models of the default method before the first request.");
  }

  Reply summarize(SummarizeRequest request) {
    RequestParameters parameters = request.getParameters();
    ResponseFormat format = parameters.getFormat();
    String method = parameters.getMethodLabel();
    Limit limit = parameters.getLimit();
    Boolean compress = parameters.hasValue("compress") ? parameters.getFlag("compress") : null;
    Summarizer summarizer =
        getSummarizer(new Variant(format.format().showsEverySentence(), compress));
    StringWriter body = new StringWriter();
    List<TaskOutputMetadata> outcomes = new ArrayList<>();
    BatchRunner runner =
        new BatchRunner(
            (task, stage) ->
                summarizer.processSummary(
                    task.withMethod(task.method() != null ? task.method() : method)
                        .withLimit(task.limit() != null ? task.limit() : limit),
                    stage),
            List.of(new SummaryStreamSink(format.format(), body)),
            "",
            false);
    try (Stream<PendingInput> inputs = request.openInputs()) {
      runner.run(
          inputs,
          1,
          Runnable::run,
          outcome -> {
            outcomes.add(outcome);
            checkProgress(format, outcomes, body.getBuffer().length());
          });
    }
    if (outcomes.stream().allMatch(outcome -> outcome.error() != null)) {
      throw createInputError(outcomes);
    }
    Reply reply = Reply.of(HttpStatus.OK_200, format.getContentType(), body.toString());
    String notices = encodeNotices(outcomes);
    return notices.isEmpty() ? reply : reply.withHeader("Sensum-Notices", notices);
  }

  @Override
  public void close() {
    summarizers.values().forEach(Summarizer::close);
    models.destroy();
  }

  private Summarizer getSummarizer(Variant variant) {
    return summarizers.computeIfAbsent(variant, this::createSummarizer);
  }

  private Summarizer createSummarizer(Variant variant) {
    Summarizer.Builder builder =
        builderFactory.get().sharedModels(models).annotateEverything(variant.annotatesEverything());
    if (variant.compress() != null) {
      builder.compress(variant.compress());
    }
    return builder.build();
  }

  private static void checkProgress(
      ResponseFormat format, List<TaskOutputMetadata> outcomes, int bodyLength) {
    if (outcomes.getLast().error() != null && !format.canReportFailures()) {
      throw createInputError(List.of(outcomes.getLast()));
    }
    if (format.isSingleResult() && outcomes.size() > 1) {
      throw new SensumException(
          "format=json holds one result, but the request has several tasks; use format=jsonl or together=true");
    }
    if (bodyLength > MAX_RESPONSE_CHARACTERS) {
      throw new HttpError(
          HttpStatus.PAYLOAD_TOO_LARGE_413,
          "the response exceeds %d characters after %d tasks; split the request"
              .formatted(MAX_RESPONSE_CHARACTERS, outcomes.size()));
    }
  }

  private static HttpError createInputError(List<TaskOutputMetadata> failures) {
    return new HttpError(
        HttpStatus.UNPROCESSABLE_ENTITY_422,
        failures.isEmpty()
            ? "the request contains no task"
            : failures.stream()
                .limit(MAX_LISTED_FAILURES)
                .map(failure -> failure.id() + ": " + failure.error())
                .collect(joining("; ")));
  }

  /** Returns the percent-encoded notices that fit in a header, separated by commas. */
  private static String encodeNotices(List<TaskOutputMetadata> outcomes) {
    StringBuilder header = new StringBuilder();
    for (TaskOutputMetadata outcome : outcomes) {
      for (String notice : outcome.notices()) {
        String encoded = URLEncoder.encode(outcome.id() + ": " + notice, UTF_8).replace("+", "%20");
        if (header.length() + encoded.length() < MAX_HEADER_CHARACTERS) {
          header.append(header.isEmpty() ? "" : ",").append(encoded);
        }
      }
    }
    return header.toString();
  }
}
