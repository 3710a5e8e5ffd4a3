package org.sensum.cli;

import java.io.File;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sensum.core.social.SocialCollector.Fitted;
import org.sensum.core.social.SocialModel;
import org.sensum.core.task.Input;
import org.sensum.io.bookmarks.importers.BookmarkFiles;
import org.sensum.io.read.Inputs;
import org.sensum.io.read.PendingInput;
import org.sensum.io.read.ReadOptions;
import org.sensum.runner.Method;
import org.sensum.runner.Summarizer;
import org.sensum.runner.social.SocialPass;
import org.sensum.runner.social.SocialPassSettings;
import picocli.CommandLine.Option;

/** The bookmark options, and the first pass over the inputs that bookmarks require. */
final class BookmarkOptions {
  static final String INCLUDE_PRIVATE_HELP =
      "Use private bookmarks and tags too. They can then appear in the output.";

  @Option(
      names = "--bookmarks",
      paramLabel = "FILE",
      arity = "1..*",
      description = "Who tagged which document with what: tables, or exports of bookmark tools.")
  private List<Path> files = new ArrayList<>();

  @Option(names = "--include-private", description = INCLUDE_PRIVATE_HELP)
  private boolean includePrivate;

  /**
   * The input of the second pass.
   *
   * @param socialModel null if there was no first pass
   */
  record FirstPass(@Nullable SocialModel socialModel, Supplier<Stream<PendingInput>> source) {
    Stream<PendingInput> openInputs() {
      return source.get();
    }

    Summarizer.Builder addModelTo(Summarizer.Builder builder) {
      return socialModel == null ? builder : builder.inMemorySocialModel(socialModel);
    }
  }

  List<Path> getFiles() {
    return files;
  }

  /** Builds the social model if there are bookmarks and a method reads them, and prints notices. */
  FirstPass runFirstPass(
      List<String> inputs,
      ReadOptions readOptions,
      PipelineOptions pipeline,
      List<Method> methods,
      PrintWriter err) {
    Supplier<Stream<PendingInput>> source = () -> Inputs.open(inputs, readOptions);
    if (files.isEmpty()) {
      return new FirstPass(null, source);
    }
    pipeline.claimOverrides(SocialPass.ENGINE);
    if (methods.stream().noneMatch(Method::readsBookmarks)) {
      BookmarkFiles.read(files, includePrivate);
      Main.printMessage(
          err,
          "--bookmarks is ignored; the methods that use it are "
              + Stream.of(Method.values()).filter(Method::readsBookmarks).toList());
      return new FirstPass(null, source);
    }
    if (readOptions.together()
        || Stream.concat(inputs.stream(), readOptions.seen().stream())
            .anyMatch(BookmarkOptions::isPipe)) {
      source = bufferInputs(source);
    }
    var settings =
        SocialPassSettings.of(pipeline.getOverrides(), pipeline.getSeed(), includePrivate);
    try (Stream<PendingInput> pendingInputs = source.get();
        Progress progress = Progress.start(err, "Matching bookmarks")) {
      Fitted fitted =
          new SocialPass(files, settings.overrides(), pipeline.getThreadCount())
              .buildModel(pendingInputs.peek(_ -> progress.completeStep()));
      fitted.notices().forEach(progress::printMessage);
      return new FirstPass(fitted.model(), source);
    }
  }

  static boolean isPipe(String input) {
    File file = new File(input);
    return input.equals("-") || (file.exists() && !file.isFile() && !file.isDirectory());
  }

  private static Supplier<Stream<PendingInput>> bufferInputs(
      Supplier<Stream<PendingInput>> source) {
    try (Stream<PendingInput> pendingInputs = source.get()) {
      List<Input> inputs = pendingInputs.map(PendingInput::read).toList();
      return () -> inputs.stream().map(input -> () -> input);
    }
  }
}
