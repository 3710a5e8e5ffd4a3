package org.sensum.engines;

import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Sentence;
import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Token;
import java.util.regex.Pattern;
import org.apache.uima.UIMAException;
import org.apache.uima.analysis_component.AnalysisComponent;
import org.apache.uima.fit.factory.AnalysisEngineFactory;
import org.apache.uima.fit.factory.JCasFactory;
import org.apache.uima.jcas.JCas;
import org.sensum.core.task.Document;
import org.sensum.core.task.Task;
import org.sensum.engines.cas.TaskCas;

/** CASes for tests, segmented without CoreNLP: each line is a sentence. */
public final class TestCas {
  private static final Pattern LINE = Pattern.compile("\\S.*");
  private static final Pattern TOKEN = Pattern.compile("[\\p{L}\\p{N}]+|\\S");

  private TestCas() {}

  public static JCas of(String... sentences) throws UIMAException {
    return of(Task.of(Document.of("doc", String.join("\n", sentences))));
  }

  public static JCas of(Task task) throws UIMAException {
    JCas jcas = JCasFactory.createJCas();
    TaskCas.fill(jcas, task);
    String text = jcas.getDocumentText();
    LINE.matcher(text)
        .results()
        .forEach(m -> new Sentence(jcas, m.start(), m.end()).addToIndexes());
    TOKEN.matcher(text).results().forEach(m -> new Token(jcas, m.start(), m.end()).addToIndexes());
    return jcas;
  }

  public static void run(JCas jcas, Class<? extends AnalysisComponent> engine, Object... parameters)
      throws UIMAException {
    AnalysisEngineFactory.createEngine(engine, parameters).process(jcas);
  }
}
