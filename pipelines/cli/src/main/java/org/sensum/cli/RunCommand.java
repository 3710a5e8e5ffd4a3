package org.sensum.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.apache.uima.analysis_engine.AnalysisEngineDescription;
import org.apache.uima.collection.metadata.CpeDescription;
import org.apache.uima.resource.ResourceManager;
import org.sensum.core.SensumException;
import org.sensum.io.bookmarks.SocialContextWriter;
import org.sensum.io.read.Inputs;
import org.sensum.io.read.PendingInput;
import org.sensum.io.read.ReadOptions;
import org.sensum.io.read.TaskReader;
import org.sensum.io.write.NoticeResourceManager;
import org.sensum.io.write.SummaryWriter;
import org.sensum.runner.Descriptors;
import org.sensum.runner.Pipeline;
import org.sensum.runner.PipelineCapabilities;
import org.sensum.runner.cpe.CpeRun;
import org.xml.sax.SAXException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code sensum run}. */
@Command(
    name = "run",
    description = "Run a UIMA aggregate or CPE descriptor.",
    sortOptions = false,
    abbreviateSynopsis = true,
    footer = {
      "%nExamples:",
      "  sensum run descriptors/methods/lexrank.xml article.txt --set words=60",
      "  sensum run org.sensum.methods.quick articles --together --query \"Who pays?\"",
      "  sensum run descriptors/cpe/documents.xml articles --output summaries",
      "  sensum run mine.xml articles --jar mine.jar --set MyScorer.weight=2"
    })
final class RunCommand implements Callable<Integer> {
  @Spec private CommandSpec command;

  @Parameters(
      index = "0",
      paramLabel = "DESCRIPTOR",
      description = "A file, or an import name such as org.sensum.methods.fusion.")
  private String descriptor;

  @Parameters(
      index = "1..*",
      paramLabel = "INPUT",
      description =
          "The inputs of an aggregate. For a CPE, they replace its reader's sourceLocation.")
  private List<String> inputs = new ArrayList<>();

  @Option(
      names = "--set",
      paramLabel = "Engine.parameter=VALUE",
      description = "Set a parameter of a delegate, of a CPE's processor or of its Reader.")
  private Map<String, String> overrides = new LinkedHashMap<>();

  @Option(
      names = "--jar",
      paramLabel = "PATH",
      description = "A jar or directory with your own classes and descriptors. Repeatable.")
  private List<Path> jars = new ArrayList<>();

  @Mixin private TaskOptions task;
  @Mixin private InputOptions input;
  @Mixin private OutputOptions output;
  @Mixin private ThreadOptions threads;

  @Override
  public Integer call() {
    try (ExtraJars extraJars = new ExtraJars(jars)) {
      ResourceManager resourceManager = extraJars.createResourceManager();
      return switch (Descriptors.read(descriptor, resourceManager)) {
        case AnalysisEngineDescription engine -> runEngine(engine, resourceManager);
        case CpeDescription cpe -> runCpe(new CpeRun(cpe, resourceManager));
        default ->
            throw new SensumException(
                descriptor + " describes neither an analysis engine nor a CPE");
      };
    }
  }

  private int runEngine(AnalysisEngineDescription engine, ResourceManager resourceManager) {
    if (inputs.isEmpty()) {
      throw new SensumException("an analysis engine needs an INPUT; - is standard input");
    }
    overrides.forEach(org.sensum.runner.Parameters.of(engine)::set);
    PipelineCapabilities capabilities = PipelineCapabilities.of(engine);
    try (BatchJob job = new BatchJob(command.commandLine(), output, inputs, task.getSeenPaths());
        Pipeline pipeline =
            Pipeline.of(engine, new NoticeResourceManager(resourceManager, this::printMessage))) {
      if (!capabilities.needsSummaryWriter()) {
        if (!output.writesFiles() && !capabilities.singleInstance()) {
          throw new SensumException(
              "no engine declares the output org.sensum.type.Summary;"
                  + " give --output DIR to save the annotations as XMI");
        }
        output.disableSummaries();
      }
      String settings =
          output.writesFiles() ? OptionsFingerprint.of(command, null) + toXml(engine) : "";
      ReadOptions readOptions = input.applyTo(task.createReadOptions(threads.getThreadCount()));
      try (Stream<PendingInput> pending = Inputs.open(inputs, readOptions)) {
        int threadCount = capabilities.singleInstance() ? 1 : threads.getThreadCount();
        return job.run(pending, readOptions, pipeline::process, threadCount, settings);
      }
    }
  }

  private int runCpe(CpeRun cpe) {
    if (!inputs.isEmpty()) {
      cpe.setInputs(inputs);
    }
    for (OptionSpec option : command.commandLine().getParseResult().matchedOptions()) {
      String value = String.valueOf(option.<Object>getValue());
      switch (option.longestName()) {
        case "--output" -> cpe.setOnLastComponent(SummaryWriter.PARAM_TARGET_LOCATION, value);
        case "--format" -> cpe.setOnLastComponent(SummaryWriter.PARAM_FORMAT, value);
        case "--query" -> setOnReader(cpe, TaskReader.PARAM_QUERY, value);
        case "--together" -> setOnReader(cpe, TaskReader.PARAM_TOGETHER, value);
        case "--language" -> setOnReader(cpe, TaskReader.PARAM_LANGUAGE, value);
        case "--encoding" -> setOnReader(cpe, TaskReader.PARAM_ENCODING, value);
        case "--text-column" -> setOnReader(cpe, TaskReader.PARAM_TEXT_COLUMN, value);
        case "--seen" -> cpe.setReaderPaths(TaskReader.PARAM_SEEN_LOCATION, task.getSeenPaths());
        case "--threads" -> cpe.setThreadCount(threads.getThreadCount());
        case "--xmi", "--resume" ->
            throw new SensumException(
                option.longestName() + " is for aggregates; a CPE has its own consumers");
        default -> {}
      }
    }
    overrides.forEach(cpe.getParameters()::set);
    if (inputs.isEmpty()) {
      cpe.requireExistingPath(
          TaskReader.PARAM_SOURCE_LOCATION,
          "name the inputs: sensum run " + descriptor + " INPUT...");
    }
    cpe.requireExistingPath(
        SocialContextWriter.PARAM_BOOKMARKS_LOCATION, "name the bookmarks file with --set");
    // Fetched first, because picocli creates the writer lazily from System.err.
    PrintWriter err = command.commandLine().getErr();
    // The CPE prints a stack trace for each error, in addition to the status callback.
    PrintStream systemErr = System.err;
    System.setErr(new PrintStream(OutputStream.nullOutputStream(), false, UTF_8));
    try {
      return cpe.run(message -> Main.printMessage(err, message))
          ? Main.EXIT_SUCCESS
          : Main.EXIT_FAILURE;
    } finally {
      System.setErr(systemErr);
    }
  }

  private static void setOnReader(CpeRun cpe, String parameter, String value) {
    cpe.getParameters().set(CpeRun.READER + "." + parameter, value);
  }

  private void printMessage(String message) {
    Main.printMessage(command.commandLine().getErr(), message);
  }

  private static String toXml(AnalysisEngineDescription engine) {
    StringWriter xml = new StringWriter();
    try {
      engine.toXML(xml);
    } catch (SAXException | IOException e) {
      throw new SensumException(SensumException.findMessage(e), e);
    }
    return xml.toString();
  }
}
