package org.sensum.spark;

import java.io.IOException;
import java.util.List;
import org.apache.hadoop.fs.Path;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.sql.SparkSession;
import org.jspecify.annotations.Nullable;
import org.sensum.core.SensumException;

/** Reads the input files as indexed records, in input order across the partitions. */
final class InputRecords {
  private static final int PARTITIONS_PER_CORE = 4;

  /** Indexed records, and the exclusive upper bound of their indices. */
  record Indexed(JavaRDD<InputRecord> records, long count) {}

  private InputRecords() {}

  static JavaRDD<InputRecord> read(
      SparkSession session, List<String> inputs, @Nullable Integer requestedPartitions)
      throws IOException {
    JavaSparkContext spark = JavaSparkContext.fromSparkContext(session.sparkContext());
    List<Path> files = InputFiles.find(inputs, spark.hadoopConfiguration());
    boolean isParquet = InputFiles.isParquet(files.getFirst());
    if (files.stream().anyMatch(file -> InputFiles.isParquet(file) != isParquet)) {
      throw new SensumException(inputs + " mixes Parquet and JSON Lines; run a job for each");
    }
    Indexed input =
        isParquet ? ParquetRecords.read(session, files) : JsonLinesRecords.read(spark, files);
    int splitCount = input.records().getNumPartitions();
    int partitionCount =
        requestedPartitions != null
            ? requestedPartitions
            : Math.max(splitCount, PARTITIONS_PER_CORE * spark.defaultParallelism());
    // Spark orders Parquet splits by size, so they always need sorting.
    return !isParquet && partitionCount == splitCount
        ? input.records()
        : input
            .records()
            .keyBy(InputRecord::index)
            .repartitionAndSortWithinPartitions(
                new IndexRangePartitioner(partitionCount, input.count()))
            .values();
  }
}
