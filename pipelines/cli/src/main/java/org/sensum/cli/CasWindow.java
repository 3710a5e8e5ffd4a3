package org.sensum.cli;

import java.awt.AWTError;
import java.awt.GraphicsEnvironment;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.function.Supplier;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.SwingUtilities;
import javax.swing.WindowConstants;
import org.apache.uima.cas.CAS;
import org.apache.uima.tools.cvd.CVD;
import org.apache.uima.tools.cvd.MainFrame;
import org.sensum.core.SensumException;

/** Shows a CAS in one of UIMA's own tools, until the window is closed. */
final class CasWindow {
  private CasWindow() {}

  static void requireDisplay() {
    try {
      if (!GraphicsEnvironment.isHeadless()
          && GraphicsEnvironment.getLocalGraphicsEnvironment().getScreenDevices().length > 0) {
        return;
      }
    } catch (AWTError | LinkageError e) {
      throw createNoDisplayException(String.valueOf(e.getMessage()));
    }
    throw createNoDisplayException("DISPLAY is not set, or this Java is headless");
  }

  static void showViewer(CAS cas, Path file) throws InterruptedException {
    showUntilClosed(() -> createFrame(CasViewers.createViewer(cas)), file);
  }

  static void showDirectory(List<Path> files, Path directory) throws InterruptedException {
    showUntilClosed(
        () -> createFrame(XmiBrowser.createBrowser(files)), directory.toAbsolutePath().normalize());
  }

  static void showDebugger(CAS cas, Path file) throws InterruptedException {
    // This call waits for the Swing thread, so it cannot be made on it.
    MainFrame debugger = CVD.createMainFrame();
    showUntilClosed(
        () -> {
          debugger.setCas(cas);
          debugger.handleSofas();
          debugger.updateIndexTree(true);
          debugger.setEnableCasFileReadingAndWriting();
          return debugger;
        },
        file);
  }

  private static JFrame createFrame(JComponent content) {
    JFrame frame = new JFrame();
    frame.setContentPane(content);
    frame.pack();
    frame.setVisible(true);
    return frame;
  }

  private static void showUntilClosed(Supplier<JFrame> window, Path file)
      throws InterruptedException {
    CountDownLatch closed = new CountDownLatch(1);
    Runnable openWindow =
        () -> {
          JFrame frame = window.get();
          frame.setTitle(file.getFileName() + " - Sensum");
          frame.setDefaultCloseOperation(WindowConstants.DISPOSE_ON_CLOSE);
          frame.addWindowListener(
              new WindowAdapter() {
                @Override
                public void windowClosed(WindowEvent event) {
                  closed.countDown();
                }
              });
        };
    CompletableFuture.runAsync(openWindow, SwingUtilities::invokeLater).join();
    closed.await();
  }

  private static SensumException createNoDisplayException(String cause) {
    return new SensumException(
        "no display is available (%s); 'sensum summarize --format html' shows the scores without one"
            .formatted(cause));
  }
}
