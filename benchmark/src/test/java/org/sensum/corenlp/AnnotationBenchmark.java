package org.sensum.corenlp;

import static java.util.stream.Collectors.joining;

import edu.stanford.nlp.pipeline.StanfordCoreNLP;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.apache.uima.UIMAException;
import org.apache.uima.UIMAFramework;
import org.apache.uima.analysis_component.AnalysisComponent;
import org.apache.uima.analysis_engine.AnalysisEngine;
import org.apache.uima.fit.factory.AggregateBuilder;
import org.apache.uima.fit.factory.AnalysisEngineFactory;
import org.apache.uima.jcas.JCas;
import org.sensum.engines.resources.ModelResource;

/**
 * {@code AnnotationBenchmark sensum|stock|stock-on-our-tokens DIRECTORY} annotates each text on all
 * processors, and prints each token's tag, entity and arc.
 */
public final class AnnotationBenchmark {
  private AnnotationBenchmark() {}

  public static void main(String[] args) throws IOException {
    UnaryOperator<String> annotate =
        switch (args[0]) {
          case "sensum" -> {
            var layers = createWorkers(TestPipeline.ENGINES);
            yield text -> TokenTable.format(layers.get().annotate(text));
          }
          case "stock" -> {
            StanfordCoreNLP stock = StockCoreNlp.createPipeline("tokenize," + StockCoreNlp.LAYERS);
            yield text -> TokenTable.format(stock.process(text));
          }
          default -> {
            var segmenter = createWorkers(List.of(CoreNlpSegmenter.class));
            StanfordCoreNLP stock = StockCoreNlp.createPipeline(StockCoreNlp.LAYERS);
            yield text ->
                TokenTable.format(StockCoreNlp.annotate(stock, segmenter.get().annotate(text)));
          }
        };
    List<String> texts = new ArrayList<>();
    try (Stream<Path> files = Files.list(Path.of(args[1]))) {
      for (Path file : files.sorted().toList()) {
        texts.add(Files.readString(file));
      }
    }
    System.out.print(texts.parallelStream().map(annotate).collect(joining()));
  }

  private record Worker(AnalysisEngine engine, JCas jcas) {
    JCas annotate(String text) {
      try {
        jcas.reset();
        jcas.setDocumentText(text);
        engine.process(jcas);
        return jcas;
      } catch (UIMAException e) {
        throw new IllegalStateException(e);
      }
    }
  }

  private static ThreadLocal<Worker> createWorkers(
      List<Class<? extends AnalysisComponent>> classes) {
    ModelResource models = new ModelResource();
    return ThreadLocal.withInitial(() -> {
      try {
        AggregateBuilder aggregate = new AggregateBuilder();
        for (Class<? extends AnalysisComponent> engine : classes) {
          aggregate.add(AnalysisEngineFactory.createEngineDescription(engine));
        }
        AnalysisEngine engine =
            UIMAFramework.produceAnalysisEngine(
                aggregate.createAggregateDescription(), models.createResourceManager(), null);
        return new Worker(engine, engine.newJCas());
      } catch (UIMAException e) {
        throw new IllegalStateException(e);
      }
    });
  }
}
