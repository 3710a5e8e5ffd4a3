package org.sensum.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.apache.uima.cas.CAS;
import org.sensum.core.SensumException;
import org.sensum.core.serialization.IoErrorMessages;
import org.sensum.io.xmi.XmiLoader;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code sensum view}. */
@Command(
    name = "view",
    description = "Open saved CASes in the UIMA annotation viewer.",
    footer = {
      "%nExample:",
      "  sensum summarize article.txt --xmi annotated",
      "  sensum view annotated"
    })
final class ViewCommand implements Callable<Integer> {
  @Parameters(
      paramLabel = "PATH",
      description = "An XMI file written by --xmi or by DKPro, or a directory of them.")
  private Path path;

  @Option(
      names = "--cvd",
      description = "Open UIMA's CAS Visual Debugger, which shows every index.")
  private boolean debugger;

  @Override
  public Integer call() throws InterruptedException {
    if (Files.isDirectory(path)) {
      if (debugger) {
        throw new SensumException("--cvd takes one XMI file, got the directory " + path);
      }
      List<Path> files = listXmiFiles();
      CasWindow.requireDisplay();
      CasWindow.showDirectory(files, path);
      return Main.EXIT_SUCCESS;
    }
    CAS cas = XmiLoader.load(path);
    CasWindow.requireDisplay();
    if (debugger) {
      CasWindow.showDebugger(cas, path);
    } else {
      CasWindow.showViewer(cas, path);
    }
    return Main.EXIT_SUCCESS;
  }

  private List<Path> listXmiFiles() {
    try (Stream<Path> entries = Files.list(path)) {
      List<Path> files =
          entries
              .filter(file -> file.toString().toLowerCase(Locale.ROOT).endsWith(".xmi"))
              .filter(Files::isRegularFile)
              .sorted()
              .toList();
      if (files.isEmpty()) {
        throw new SensumException(
            "the directory "
                + path
                + " has no .xmi file; 'sensum summarize --xmi DIR' writes them");
      }
      return files;
    } catch (IOException e) {
      throw new SensumException("cannot read " + path + ": " + IoErrorMessages.describe(e), e);
    }
  }
}
