package org.example.workflow;

import static org.apache.uima.fit.factory.AnalysisEngineFactory.createEngineDescription;
import static org.apache.uima.fit.factory.CollectionReaderFactory.createReaderDescription;
import static org.apache.uima.fit.pipeline.SimplePipeline.iteratePipeline;

import org.apache.uima.UIMAException;
import org.apache.uima.jcas.JCas;
import org.dkpro.core.io.text.TextReader;
import org.sensum.core.task.Result;
import org.sensum.engines.cas.Results;
import org.sensum.engines.fusion.ShortListScorer;
import org.sensum.engines.layout.LayoutAnnotator;
import org.sensum.engines.select.CoverageSelector;

/** Prints a summary of each text file in a directory. */
public final class SummarizeDirectory {
  private SummarizeDirectory() {}

  public static void main(String[] args) throws UIMAException {
    for (JCas jcas :
        iteratePipeline(
            createReaderDescription(
                TextReader.class, "sourceLocation", args[0], "patterns", "*.txt", "language", "en"),
            createEngineDescription(LayoutAnnotator.class),
            OpenNlp.createSegmenter(),
            createEngineDescription(ShortListScorer.class, "words", 60),
            createEngineDescription(CoverageSelector.class))) {
      Result summary = Results.read(jcas);
      System.out.println(summary.id() + "\n" + summary.text() + "\n");
    }
  }
}
