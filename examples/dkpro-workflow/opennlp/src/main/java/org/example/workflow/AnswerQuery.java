package org.example.workflow;

import static org.apache.uima.fit.factory.AnalysisEngineFactory.createEngineDescription;
import static org.apache.uima.fit.pipeline.SimplePipeline.runPipeline;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.uima.UIMAException;
import org.apache.uima.fit.factory.JCasFactory;
import org.apache.uima.jcas.JCas;
import org.sensum.core.task.Document;
import org.sensum.core.task.Task;
import org.sensum.engines.cas.Results;
import org.sensum.engines.cas.TaskCas;
import org.sensum.engines.fusion.ShortListScorer;
import org.sensum.engines.layout.LayoutAnnotator;
import org.sensum.engines.query.AnswerScorer;
import org.sensum.engines.select.CoverageSelector;

/** Prints the sentences of a text file that answer a query. Arguments: FILE QUERY. */
public final class AnswerQuery {
  private AnswerQuery() {}

  public static void main(String[] args) throws UIMAException, IOException {
    System.out.println(findAnswer(Files.readString(Path.of(args[0])), args[1]));
  }

  static String findAnswer(String text, String query) throws UIMAException {
    JCas jcas = JCasFactory.createJCas();
    TaskCas.fill(jcas, Task.of(Document.of("article", text)).withQuery(query));
    runPipeline(
        jcas,
        createEngineDescription(LayoutAnnotator.class),
        OpenNlp.createSegmenter(),
        createEngineDescription(AnswerScorer.class),
        createEngineDescription(ShortListScorer.class, "words", 30),
        createEngineDescription(CoverageSelector.class));
    return Results.read(jcas).text();
  }
}
