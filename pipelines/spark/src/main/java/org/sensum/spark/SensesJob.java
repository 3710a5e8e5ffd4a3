package org.sensum.spark;

import java.io.File;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.spark.HashPartitioner;
import org.apache.spark.SparkFiles;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.storage.StorageLevel;
import org.sensum.core.SensumException;
import org.sensum.core.senses.InductionSettings;
import org.sensum.core.senses.LexicalNetwork;
import org.sensum.core.senses.PairRow;
import org.sensum.core.senses.SenseBase;
import org.sensum.core.senses.SenseInduction;
import org.sensum.core.senses.Word;
import org.sensum.core.task.Task;
import org.sensum.core.text.Language;
import org.sensum.engines.cas.DocumentLanguages;
import org.sensum.runner.senses.SenseBuild;
import picocli.CommandLine.Command;
import scala.Tuple2;

/** Sense induction: count in each partition, merge by word, and cluster each word by itself. */
@Command(
    name = "senses",
    description = "Induce word senses into DIR/corpus.senses; bad records go to DIR/errors.",
    sortOptions = false)
final class SensesJob extends Job {
  private static final String SENSE_BASE_FILE = "corpus.senses";

  @Override
  void validateOptions() {
    SenseBuild.createSettings(overrides);
  }

  @Override
  long run(JavaSparkContext spark, JavaRDD<InputRecord> records, JobOutput output)
      throws IOException {
    InductionSettings settings = SenseBuild.createSettings(overrides);
    String forcedLanguage = language;
    String languageCode =
        Language.isSpecified(forcedLanguage)
            ? Language.of(forcedLanguage).getCode()
            : detectFirstLanguage(records);
    JavaRDD<TaggedBatch> corpus =
        records
            .mapPartitions(
                partition -> TaggedBatch.tagPartition(partition, languageCode, forcedLanguage))
            .persist(StorageLevel.DISK_ONLY());
    List<Word> vocabulary = countVocabulary(corpus, settings.minWordCount());
    long failedCount = output.writeErrors(corpus.flatMap(batch -> batch.errors().iterator()));
    List<PairRow> pairs = countPairs(corpus, spark.broadcast(vocabulary), settings);
    LexicalNetwork network = PairRow.createNetwork(languageCode, vocabulary, pairs, settings);
    File local = new File(SparkFiles.getRootDirectory(), SENSE_BASE_FILE);
    induceSenses(spark, network, records.getNumPartitions()).save(local.toPath());
    output.moveFromLocal(local, SENSE_BASE_FILE);
    return failedCount;
  }

  private static String detectFirstLanguage(JavaRDD<InputRecord> records) {
    return records
        .flatMap(record ->
            (record.parse(null, null) instanceof Task task
                    ? List.of(DocumentLanguages.detectMainLanguage(task).getCode())
                    : List.<String>of())
                .iterator())
        .take(1)
        .stream()
        .findFirst()
        .orElseThrow(() -> new SensumException("there is no text to induce senses from"));
  }

  private static List<Word> countVocabulary(JavaRDD<TaggedBatch> corpus, int minWordCount) {
    return corpus
        .flatMapToPair(batch ->
            batch.readCounts().frequencies().entrySet().stream()
                .map(word -> new Tuple2<>(word.getKey(), (long) word.getValue()))
                .iterator())
        .reduceByKey(Long::sum)
        .filter(word -> word._2() >= minWordCount)
        .keys()
        .collect()
        .stream()
        .sorted()
        .toList();
  }

  /** A batch emits each word's row once, so there is nothing to combine before the shuffle. */
  private static List<PairRow> countPairs(
      JavaRDD<TaggedBatch> corpus, Broadcast<List<Word>> vocabulary, InductionSettings settings) {
    return corpus
        .flatMap(
            batch -> PairRow.count(batch.readCounts(), vocabulary.value(), settings).iterator())
        .keyBy(PairRow::word)
        .partitionBy(new HashPartitioner(corpus.getNumPartitions()))
        .reduceByKey(PairRow::plus)
        .map(total -> total._2().filterBySupport(settings))
        .collect();
  }

  private static SenseBase induceSenses(
      JavaSparkContext spark, LexicalNetwork network, int partitions) {
    Broadcast<LexicalNetwork> shared = spark.broadcast(network);
    return SenseInduction.collect(
        network,
        spark
            .parallelize(IntStream.range(0, network.size()).boxed().toList(), partitions)
            .mapToPair(word ->
                new Tuple2<>(
                    shared.value().word(word), SenseInduction.induceSenses(shared.value(), word)))
            .collectAsMap());
  }
}
