package org.sensum.spark;

import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.FileInputFormat;
import org.apache.hadoop.mapred.FileSplit;
import org.apache.hadoop.mapred.InputSplit;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.LineRecordReader;
import org.apache.hadoop.mapred.RecordReader;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.mapred.TextInputFormat;
import org.apache.hadoop.mapreduce.security.TokenCache;
import org.apache.spark.api.java.JavaHadoopRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.sensum.io.read.Decompressor;
import scala.Tuple2;

/** Reads JSON Lines as bytes, since Spark's text reader silently replaces invalid UTF-8. */
final class JsonLinesRecords {
  private record SplitStart(String file, long index, long lineNumber) implements Serializable {}

  /** Reads exactly the given files, with no glob expansion and no filter on their names. */
  static final class LiteralPathInputFormat extends TextInputFormat {
    @Override
    protected FileStatus[] listStatus(JobConf job) throws IOException {
      Path[] files = getInputPaths(job);
      TokenCache.obtainTokensForNamenodes(job.getCredentials(), files, job);
      FileStatus[] statuses = new FileStatus[files.length];
      for (int i = 0; i < files.length; i++) {
        statuses[i] = files[i].getFileSystem(job).getFileStatus(files[i]);
      }
      return statuses;
    }

    @Override
    protected boolean isSplitable(FileSystem fileSystem, Path file) {
      return !file.getName().endsWith(".xz") && super.isSplitable(fileSystem, file);
    }

    /** Hadoop's codecs handle gzip and split bzip2, but it has none for xz. */
    @Override
    public RecordReader<LongWritable, Text> getRecordReader(
        InputSplit split, JobConf job, Reporter reporter) throws IOException {
      Path file = ((FileSplit) split).getPath();
      return file.getName().endsWith(".xz")
          ? new LineRecordReader(
              Decompressor.decompress(file.getFileSystem(job).open(file)), 0, Long.MAX_VALUE, job)
          : super.getRecordReader(split, job, reporter);
    }
  }

  private JsonLinesRecords() {}

  static InputRecords.Indexed read(JavaSparkContext spark, List<Path> files) {
    JobConf job = new JobConf(spark.hadoopConfiguration());
    FileInputFormat.setInputPaths(job, files.toArray(Path[]::new));
    var lines =
        (JavaHadoopRDD<LongWritable, Text>)
            spark.hadoopRDD(job, LiteralPathInputFormat.class, LongWritable.class, Text.class, 1);
    List<SplitStart> starts = new ArrayList<>();
    Map<String, Long> lineCountsByFile = new HashMap<>();
    long recordCount = 0;
    for (Tuple2<String, Long> split :
        lines.mapPartitionsWithInputSplit(JsonLinesRecords::countLines, true).collect()) {
      long lastLineNumber = lineCountsByFile.merge(split._1(), split._2(), Long::sum);
      starts.add(new SplitStart(split._1(), recordCount, lastLineNumber - split._2() + 1));
      recordCount += split._2();
    }
    return new InputRecords.Indexed(
        lines
            .mapPartitionsWithIndex((index, split) -> indexLines(split, starts.get(index)), true)
            .filter(record -> !record.isBlank()),
        recordCount);
  }

  private static Iterator<Tuple2<String, Long>> countLines(
      InputSplit split, Iterator<Tuple2<LongWritable, Text>> lines) {
    String file = InputFiles.getDisplayName(((FileSplit) split).getPath());
    return List.of(new Tuple2<>(file, Streams.of(lines).count())).iterator();
  }

  private static Iterator<InputRecord> indexLines(
      Iterator<Tuple2<LongWritable, Text>> lines, SplitStart start) {
    AtomicLong nextOffset = new AtomicLong();
    return Streams.of(lines)
        .map(line -> {
          long offset = nextOffset.getAndIncrement();
          return new InputRecord(
              start.index() + offset,
              start.file(),
              start.lineNumber() + offset,
              line._2().copyBytes(),
              null);
        })
        .iterator();
  }
}
