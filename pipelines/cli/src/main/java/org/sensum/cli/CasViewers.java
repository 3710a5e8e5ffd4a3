package org.sensum.cli;

import de.tudarmstadt.ukp.dkpro.core.api.ner.type.NamedEntity;
import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Div;
import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Sentence;
import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Token;
import java.awt.Component;
import java.awt.Container;
import java.awt.Dimension;
import java.awt.GridLayout;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.util.List;
import java.util.TreeSet;
import java.util.stream.Stream;
import javax.swing.JSplitPane;
import javax.swing.JViewport;
import javax.swing.SwingUtilities;
import org.apache.uima.cas.CAS;
import org.apache.uima.cas.Type;
import org.apache.uima.cas.TypeSystem;
import org.apache.uima.cas.text.AnnotationFS;
import org.apache.uima.tools.viewer.CasAnnotationViewer;
import org.sensum.type.SummarySentence;

/** Configures UIMA's annotation viewer to open on the summary, with a readable legend. */
final class CasViewers {
  static final int WIDTH = 1100;
  static final int HEIGHT = 720;

  private static final String DKPRO_PREFIX = "de.tudarmstadt.ukp.dkpro.";

  /** DKPro's other types are reached through a token, and would fill the legend with tags. */
  private static final List<String> DISPLAYED_DKPRO_TYPES =
      List.of(Sentence._TypeName, Token._TypeName, Div._TypeName, NamedEntity._TypeName);

  private CasViewers() {}

  /** Must be called on the Swing thread. */
  static CasAnnotationViewer createViewer(CAS cas) {
    CasAnnotationViewer viewer = new CasAnnotationViewer();
    viewer.setDisplayedTypes(getLegendTypes(cas).toArray(String[]::new));
    viewer.setInitiallySelectedTypes(new String[] {SummarySentence._TypeName});
    viewer.setHiddenFeatures(new String[] {"sofa"});
    viewer.setPreferredSize(new Dimension(WIDTH, HEIGHT));
    viewer.setCAS(cas);
    for (Component component : listDescendants(viewer).toList()) {
      if (component instanceof Container legend
          && legend.getLayout() instanceof GridLayout grid
          && legend.getParent() instanceof JViewport viewport) {
        viewport.addComponentListener(
            new ComponentAdapter() {
              private int fittedWidth;

              @Override
              public void componentResized(ComponentEvent event) {
                // A change of height alone is the user dragging the divider.
                if (viewport.getParent().getWidth() != fittedWidth) {
                  fittedWidth = viewport.getParent().getWidth();
                  fitLegend(legend, grid, viewport);
                }
              }
            });
      }
    }
    return viewer;
  }

  static Stream<Component> listDescendants(Component root) {
    return root instanceof Container container
        ? Stream.concat(
            Stream.of(root),
            Stream.of(container.getComponents()).flatMap(CasViewers::listDescendants))
        : Stream.of(root);
  }

  /** The stock legend has five columns and a fixed height, which truncate long type names. */
  private static void fitLegend(Container legend, GridLayout grid, JViewport viewport) {
    int cellWidth =
        Stream.of(legend.getComponents())
            .mapToInt(checkBox -> checkBox.getPreferredSize().width)
            .max()
            .orElse(1);
    grid.setColumns(Math.max(1, viewport.getWidth() / cellWidth));
    if (SwingUtilities.getAncestorOfClass(JSplitPane.class, legend) instanceof JSplitPane split) {
      int missingHeight = grid.preferredLayoutSize(legend).height - viewport.getHeight();
      split.setDividerLocation(
          Math.max(split.getHeight() / 2, split.getDividerLocation() - Math.max(0, missingHeight)));
    }
    legend.revalidate();
  }

  /** Returns the annotation types that occur in {@code cas}, without DKPro's minor ones. */
  static List<String> getLegendTypes(CAS cas) {
    TreeSet<Type> usedTypes = new TreeSet<>((a, b) -> a.getName().compareTo(b.getName()));
    for (AnnotationFS annotation : cas.getAnnotationIndex()) {
      usedTypes.add(annotation.getType());
    }
    return usedTypes.stream()
        .filter(type ->
            !type.getName().startsWith(DKPRO_PREFIX) || isDisplayed(type, cas.getTypeSystem()))
        .map(Type::getName)
        .filter(name -> !name.equals(CAS.TYPE_NAME_DOCUMENT_ANNOTATION))
        .toList();
  }

  private static boolean isDisplayed(Type type, TypeSystem types) {
    return DISPLAYED_DKPRO_TYPES.stream()
        .map(types::getType)
        .anyMatch(displayed -> displayed != null && types.subsumes(displayed, type));
  }
}
