package org.sensum.cli;

import java.awt.BorderLayout;
import java.awt.Dimension;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import javax.swing.DefaultListCellRenderer;
import javax.swing.JComponent;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JSplitPane;
import javax.swing.JTextArea;
import javax.swing.ListSelectionModel;
import javax.swing.SwingUtilities;
import org.sensum.core.SensumException;
import org.sensum.io.xmi.XmiLoader;

/** A list of XMI files beside the annotation viewer of the selected one. */
final class XmiBrowser {
  private static final int LIST_WIDTH = 250;

  private XmiBrowser() {}

  /** Must be called on the Swing thread. Selects the first of {@code files}. */
  static JComponent createBrowser(List<Path> files) {
    JList<Path> list = new JList<>(files.stream().map(Path::getFileName).toArray(Path[]::new));
    list.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
    DefaultListCellRenderer renderer = new DefaultListCellRenderer();
    // Swing would render a file name that starts with <html>.
    renderer.putClientProperty("html.disable", true);
    list.setCellRenderer(renderer);
    JPanel content = new JPanel(new BorderLayout());
    content.setPreferredSize(new Dimension(CasViewers.WIDTH, CasViewers.HEIGHT));
    content.setMinimumSize(new Dimension());
    list.addListSelectionListener(event -> {
      int index = list.getSelectedIndex();
      if (!event.getValueIsAdjusting() && index >= 0) {
        var _ =
            CompletableFuture.supplyAsync(() -> XmiLoader.load(files.get(index)))
                .thenApplyAsync(
                    cas -> (JComponent) CasViewers.createViewer(cas), SwingUtilities::invokeLater)
                .exceptionallyAsync(XmiBrowser::createErrorPane, SwingUtilities::invokeLater)
                .thenAcceptAsync(
                    pane -> {
                      if (list.getSelectedIndex() == index) {
                        content.removeAll();
                        content.add(pane);
                        content.revalidate();
                        content.repaint();
                      }
                    },
                    SwingUtilities::invokeLater);
      }
    });
    list.setSelectedIndex(0);
    JScrollPane listPane = new JScrollPane(list);
    listPane.setPreferredSize(new Dimension(LIST_WIDTH, CasViewers.HEIGHT));
    return new JSplitPane(JSplitPane.HORIZONTAL_SPLIT, listPane, content);
  }

  private static JComponent createErrorPane(Throwable error) {
    JTextArea message = new JTextArea(SensumException.findMessage(error));
    message.setEditable(false);
    message.setLineWrap(true);
    message.setWrapStyleWord(true);
    return message;
  }
}
