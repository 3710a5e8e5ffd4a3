package org.sensum.io.write;

import org.apache.uima.jcas.JCas;
import org.sensum.core.task.Failure;
import org.sensum.core.task.Result;
import org.sensum.io.write.render.Renderer;

/** One line of {@link ResultJson} for each task. */
final class JsonLinesRenderer implements Renderer {
  @Override
  public String renderBody(Result result, JCas jcas) {
    return ResultJson.of(result) + "\n";
  }

  @Override
  public String renderBody(Failure failure) {
    return ResultJson.of(failure) + "\n";
  }

  @Override
  public boolean isLineOriented() {
    return true;
  }
}
