package org.sensum.io.write;

import org.apache.uima.jcas.JCas;
import org.sensum.core.task.ChosenSentence;
import org.sensum.core.task.Failure;
import org.sensum.core.task.Result;
import org.sensum.core.text.Whitespace;
import org.sensum.io.directory.TaskOutputMetadata;
import org.sensum.io.write.render.Citations;
import org.sensum.io.write.render.Renderer;

/**
 * One sentence per line. It cites sources for multiple documents, and speakers and times for a
 * transcript. Multiple tasks get headers.
 */
final class TextRenderer implements Renderer {
  @Override
  public String renderBody(Result result, JCas jcas) {
    boolean citesSources = Citations.of(jcas).sources().size() > 1;
    StringBuilder text = new StringBuilder();
    for (ChosenSentence sentence : result.sentences()) {
      text.append(sentence.text());
      String citation =
          citesSources
              ? Citations.formatLocation(sentence)
              : Citations.formatCue(sentence.speaker(), sentence.time());
      if (!citation.isEmpty()) {
        text.append(" [").append(citation).append(']');
      }
      text.append('\n');
    }
    return text.toString();
  }

  @Override
  public String renderBody(Failure failure) {
    return "";
  }

  @Override
  public String renderSeparator(TaskOutputMetadata metadata, int number) {
    return (number == 1 ? "" : "\n")
        + "==> "
        + Whitespace.normalizeWhitespace(metadata.id())
        + " <==\n";
  }
}
