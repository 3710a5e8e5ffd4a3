package org.sensum.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Frame;
import java.awt.event.WindowEvent;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import javax.swing.JCheckBox;
import javax.swing.SwingUtilities;
import org.apache.uima.cas.CAS;
import org.apache.uima.cas.Type;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sensum.io.xmi.XmiLoader;

class ViewCommandTest {
  @TempDir static Path directory;
  private static Path xmi;

  @BeforeAll
  static void saveACas() {
    CommandResult.runSensum(
        "summarize",
        TestFiles.CASES.resolve("abbreviations.txt"),
        "--method=senses-nominal",
        "--xmi",
        directory);
    xmi = directory.resolve("abbreviations.txt.xmi");
  }

  @Test
  void legendOmitsTagAndLabelTypes() {
    assertThat(CasViewers.getLegendTypes(XmiLoader.load(xmi)))
        .map(name -> name.substring(name.lastIndexOf('.') + 1))
        .contains("Sentence", "Token", "SenseRelevance", "SummarySentence")
        .doesNotContain("POS_NOUN", "Lemma", "ROOT", "DocumentMetaData");
  }

  @ParameterizedTest
  @CsvSource({
    "formatVersion=\"1\", formatVersion=\"2\", was written by a newer version of Sensum",
    "</xmi:XMI>, '', is not valid XMI",
    "begin=\"0\", begin=\"x\", is not valid XMI"
  })
  void newerOrCorruptFileIsUsageError(String old, String changed, String message) throws Exception {
    Path file =
        TestFiles.write(directory.resolve("bad.xmi"), Files.readString(xmi).replace(old, changed));
    CommandResult call = CommandResult.runSensum("view", file);
    assertThat(call.status()).isEqualTo(2);
    assertThat(call.err()).hasLineCount(1).contains(file + " " + message);
  }

  @Test
  void reportsMissingDisplay() throws Exception {
    assertThat(runViewer(xmi, List.of(), "-Djava.awt.headless=true"))
        .startsWith("2 sensum: no display is available")
        .hasLineCount(1);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void opensWithAnUncutLegendAndExitsOnClose(boolean isDirectory) throws Exception {
    Path path = isDirectory ? directory : xmi;
    assertThat(
            runViewer(
                path,
                List.of(ExternalPrograms.requireOnPath("xvfb-run"), "-a"),
                "-Djava.awt.headless=false"))
        .isEqualTo(path.getFileName() + " - Sensum\n0 ");
  }

  @Test
  void directoryWithoutXmiIsUsageError(@TempDir Path empty) {
    CommandResult call = CommandResult.runSensum("view", empty);
    assertThat(call.status()).isEqualTo(2);
    assertThat(call.err()).contains(empty + " has no .xmi file");
  }

  /** The stock viewers check each type that has no rule, which paints over the summary. */
  @Test
  void styleMapChecksOnlyTheSummary() throws Exception {
    String styleMap = Files.readString(Path.of("../../descriptors/viewer/summaryStyleMap.xml"));
    CAS cas = XmiLoader.load(xmi);
    Set<Type> types = new HashSet<>();
    cas.getAnnotationIndex().forEach(annotation -> types.add(annotation.getType()));
    cas.getTypeSystem().getProperlySubsumedTypes(cas.getAnnotationType()).stream()
        .filter(type -> type.getName().startsWith("org.sensum."))
        .forEach(types::add);
    assertThat(types)
        .map(Type::getName)
        .filteredOn(name -> !styleMap.contains("<pattern>" + name + "</pattern>"))
        .as("annotation types without a rule in summaryStyleMap.xml")
        .isEmpty();
    assertThat(styleMap.lines().filter(line -> line.contains("checked:true")))
        .singleElement()
        .asString()
        .contains("SummarySentence");
  }

  private static String runViewer(Path path, List<String> wrapper, String option) throws Exception {
    List<String> command = new ArrayList<>(wrapper);
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of(option, "-cp", System.getProperty("java.class.path")));
    command.addAll(List.of(WindowCloser.class.getName(), path.toString()));
    return ExternalPrograms.runAndReadOutput(directory, command);
  }

  /**
   * Closes the window once its legend is uncut. Needs its own JVM, because AWT initializes only
   * once.
   */
  static final class WindowCloser {
    private WindowCloser() {}

    public static void main(String[] args) throws Exception {
      CompletableFuture<CommandResult> call =
          CompletableFuture.supplyAsync(() -> CommandResult.runSensum("view", args[0]));
      while (!call.isDone()) {
        Thread.sleep(50);
        for (Frame frame : Frame.getFrames()) {
          if (frame.isShowing()
              && frame.getWindowListeners().length > 0
              && !frame.getTitle().isEmpty()
              && CompletableFuture.supplyAsync(
                      () -> isLegendUncut(frame), SwingUtilities::invokeLater)
                  .join()) {
            System.out.println(frame.getTitle());
            frame.dispatchEvent(new WindowEvent(frame, WindowEvent.WINDOW_CLOSING));
            call.join();
          }
        }
      }
      System.out.print(call.join().status() + " " + call.join().err());
      System.exit(0);
    }

    private static boolean isLegendUncut(Frame frame) {
      List<JCheckBox> checkBoxes =
          CasViewers.listDescendants(frame)
              .filter(JCheckBox.class::isInstance)
              .map(JCheckBox.class::cast)
              .toList();
      return checkBoxes.stream().anyMatch(box -> box.getText().equals("NominalDependencyCount"))
          && checkBoxes.stream()
              .allMatch(box ->
                  box.getVisibleRect().width >= box.getPreferredSize().width
                      && box.getVisibleRect().height >= box.getPreferredSize().height);
    }
  }
}
