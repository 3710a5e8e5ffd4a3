package org.sensum.cli;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import org.jline.utils.Signals;
import org.sensum.core.task.Limit;
import org.sensum.runner.Method;
import org.sensum.server.SensumServer;
import org.sensum.server.ServerSettings;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code sensum serve}. */
@Command(
    name = "serve",
    description = "Summarize over HTTP, with a web page at the root.",
    sortOptions = false,
    abbreviateSynopsis = true,
    footer = {
      "%nExample:",
      "  sensum serve --port 8080",
      "  curl -F file=@article.pdf 'http://127.0.0.1:8080/summarize?words=60'"
    })
final class ServeCommand implements Callable<Integer> {
  @Spec private CommandSpec command;

  @Option(
      names = "--host",
      paramLabel = "ADDRESS",
      description = "The address to bind to. There is no authentication. Default: 127.0.0.1.")
  private String host = "127.0.0.1";

  @Option(
      names = "--port",
      paramLabel = "N",
      description = "The port; 0 for any free port. Default: 8080.")
  private int port = 8080;

  @Option(
      names = "--allow-host",
      paramLabel = "NAME",
      description = "Also accept this name in the Host header. Repeatable.")
  private List<String> allowedHosts = new ArrayList<>();

  @Option(
      names = "--max-body",
      paramLabel = "MB",
      description = "The maximum size of a request body. Default: 32.")
  private int maxBodyMegabytes = 32;

  @Option(
      names = "--queue",
      paramLabel = "N",
      description = "The number of requests that may wait for a thread. Default: 64.")
  private int queueSize = 64;

  @Option(
      names = "--timeout",
      paramLabel = "SECONDS",
      description = "The maximum time for a request, including the queue. Default: 60.")
  private int timeoutSeconds = 60;

  @Option(
      names = "--method",
      paramLabel = "M",
      description =
          "For requests without a method: one of ${COMPLETION-CANDIDATES}. Default: fusion.")
  private Method method = Method.FUSION;

  @Mixin private LengthOptions length;
  @Mixin private CompressionOptions compression;
  @Mixin private PipelineOptions pipeline;

  @Override
  public Integer call() throws InterruptedException {
    Limit limit = length.getLimit();
    ServerSettings settings =
        new ServerSettings(
            host,
            port,
            allowedHosts,
            pipeline.getThreadCount(),
            queueSize,
            maxBodyMegabytes,
            Duration.ofSeconds(timeoutSeconds));
    CountDownLatch stopSignal = new CountDownLatch(1);
    try (SensumServer server =
        SensumServer.start(
            settings,
            () -> pipeline.createBuilder(method).limit(limit).compress(compression.isEnabled()))) {
      // Not a shutdown hook: ONNX Runtime's hook would release its environment during a request.
      for (String signal : List.of("TERM", "INT")) {
        Signals.register(
            signal,
            () -> {
              Signals.registerDefault(signal);
              stopSignal.countDown();
            });
      }
      command.commandLine().getOut().append("Listening on " + server.getUri() + "\n").flush();
      stopSignal.await();
    }
    return Main.EXIT_SUCCESS;
  }
}
