package org.sensum.io.write;

import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Sentence;
import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Token;
import java.io.StringWriter;
import java.util.regex.Pattern;
import org.apache.uima.UIMAException;
import org.apache.uima.fit.factory.AnalysisEngineFactory;
import org.apache.uima.fit.factory.JCasFactory;
import org.apache.uima.jcas.JCas;
import org.sensum.core.task.Document;
import org.sensum.core.task.Task;
import org.sensum.engines.cas.TaskCas;
import org.sensum.engines.select.PositionScorer;
import org.sensum.engines.select.RankSelector;

/** Creates summarized CASes in which each line is one sentence of one token. */
final class SummaryFixtures {
  private SummaryFixtures() {}

  static JCas createCas(String id, String text) throws UIMAException {
    return createCas(Task.of(Document.of(id, text)));
  }

  static JCas createCas(Task task) throws UIMAException {
    JCas jcas = JCasFactory.createJCas();
    TaskCas.fill(jcas, task);
    Pattern.compile("[^\n]+")
        .matcher(jcas.getDocumentText())
        .results()
        .forEach(line -> {
          new Sentence(jcas, line.start(), line.end()).addToIndexes();
          new Token(jcas, line.start(), line.end()).addToIndexes();
        });
    AnalysisEngineFactory.createEngine(PositionScorer.class).process(jcas);
    AnalysisEngineFactory.createEngine(
            RankSelector.class, "scores", "position", "method", "lead", "words", 100_000)
        .process(jcas);
    return jcas;
  }

  static String render(Format format, JCas... tasks) {
    StringWriter out = new StringWriter();
    SummaryStreamSink sink = new SummaryStreamSink(format, out);
    for (JCas jcas : tasks) {
      sink.stage(AnnotatedTask.readSummary(jcas, AnnotatedTask.identify(jcas))).run();
    }
    sink.finish();
    return out.toString();
  }
}
