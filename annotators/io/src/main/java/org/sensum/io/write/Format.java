package org.sensum.io.write;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.Locale;
import java.util.function.Supplier;
import org.sensum.core.SensumException;
import org.sensum.io.write.html.HtmlRenderer;
import org.sensum.io.write.render.Renderer;

/** The output formats. To add one, implement {@link Renderer} and add a constant. */
public enum Format {
  TEXT("txt", () -> new TextRenderer()),
  JSONL("jsonl", () -> new JsonLinesRenderer()),
  MARKDOWN("md", () -> new MarkdownRenderer()),
  HTML("html", () -> new HtmlRenderer()),
  /** JSON Lines with the selector's decision for each sentence. */
  EXPLANATION("explanation.jsonl", () -> new ExplanationRenderer());

  private final String extension;

  // A lambda, unlike a constructor reference, loads the renderer's class only when it is called.
  @SuppressWarnings("ImmutableEnumChecker") // The lambdas capture nothing.
  private final Supplier<Renderer> renderer;

  Format(String extension, Supplier<Renderer> renderer) {
    this.extension = extension;
    this.renderer = renderer;
  }

  /**
   * Parses a format name.
   *
   * @param name a name such as {@code jsonl}, in any letter case
   * @return the format
   */
  public static Format of(String name) {
    for (Format format : values()) {
      if (format.name().equalsIgnoreCase(name)) {
        return format;
      }
    }
    throw new SensumException(
        "unknown format '"
            + name
            + "': choose from "
            + Arrays.stream(values()).map(Format::toString).collect(joining(", ")));
  }

  /**
   * Tells whether every sentence needs every annotation layer.
   *
   * @return true if the format displays the annotations of sentences outside the summary
   */
  public boolean showsEverySentence() {
    return createRenderer().showsEverySentence();
  }

  /** Returns the end of a summary's file name. */
  String getFileSuffix() {
    return ".summary." + extension;
  }

  Renderer createRenderer() {
    return renderer.get();
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
