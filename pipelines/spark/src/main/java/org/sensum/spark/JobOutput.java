package org.sensum.spark;

import java.io.File;
import java.io.IOException;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.SparkSession;
import org.sensum.core.SensumException;

/** A job's output directory. It is new, so no job replaces a file. */
final class JobOutput {
  /** The Parquet schema. A test checks it against the result records and their JSON. */
  static final String RESULT_SCHEMA =
      """
      id STRING, method STRING, words INT,
      sentences ARRAY<STRUCT<text: STRING, document: STRING, `begin`: INT, `end`: INT,
        codePointBegin: INT, codePointEnd: INT,
        kept: ARRAY<STRUCT<`begin`: INT, `end`: INT, codePointBegin: INT, codePointEnd: INT>>,
        page: INT, pageLabel: STRING, speaker: STRING, `time`: STRING,
        rank: INT, score: DOUBLE, parts: MAP<STRING, DOUBLE>>>,
      notices ARRAY<STRING>\
      """;

  enum Format {
    JSONL,
    PARQUET
  }

  private final Path directory;
  private final FileSystem fileSystem;
  private final SparkSession session;

  private JobOutput(Path directory, SparkSession session) throws IOException {
    this.fileSystem = directory.getFileSystem(session.sparkContext().hadoopConfiguration());
    this.directory = fileSystem.makeQualified(directory);
    this.session = session;
  }

  /** Fails if {@code directory} exists, which Spark would detect only after the work. */
  static JobOutput createNew(String directory, SparkSession session) throws IOException {
    JobOutput output = new JobOutput(new Path(directory), session);
    if (output.fileSystem.exists(output.directory)) {
      throw new SensumException("--output " + directory + " already exists; name a new directory");
    }
    return output;
  }

  String getErrorDirectory() {
    return InputFiles.getDisplayName(new Path(directory, "errors"));
  }

  void writeResults(JavaRDD<String> json, Format format) {
    String results = new Path(directory, "results").toString();
    if (format == Format.JSONL) {
      json.saveAsTextFile(results);
    } else {
      session
          .read()
          .schema(RESULT_SCHEMA)
          .option("mode", "FAILFAST")
          .json(session.createDataset(json.rdd(), Encoders.STRING()))
          .write()
          .parquet(results);
    }
  }

  /** Writes the failed records and returns their count. */
  long writeErrors(JavaRDD<String> json) {
    json.saveAsTextFile(new Path(directory, "errors").toString());
    return json.count();
  }

  /** Moves a local file into the directory atomically, unless {@code name} exists there. */
  void moveFromLocal(File local, String name) throws IOException {
    Path partial = new Path(directory, "." + name + ".partial");
    fileSystem.moveFromLocalFile(new Path(local.toURI()), partial);
    Path target = new Path(directory, name);
    if (fileSystem.exists(target) || !fileSystem.rename(partial, target)) {
      throw new IOException("cannot rename " + partial + " to " + target);
    }
  }
}
