package org.sensum.spark;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sensum.core.SensumException;
import org.sensum.core.senses.CorpusCounts;
import org.sensum.core.task.Failure;
import org.sensum.core.task.Input;
import org.sensum.core.task.Task;
import org.sensum.engines.senses.ContentWords;
import org.sensum.io.write.ResultJson;
import org.sensum.runner.Pipeline;
import org.sensum.runner.senses.SenseBuild;

/**
 * A batch of tagged records, small enough to be counted in memory.
 *
 * @param serializedCounts their {@link CorpusCounts}
 * @param errors the records that failed, as JSON
 */
@SuppressWarnings("ArrayRecordComponent") // Batches are never compared.
record TaggedBatch(byte[] serializedCounts, List<String> errors) implements Serializable {
  /** Larger batches merge more pairs before the shuffle. Counting one takes about its own size. */
  private static final long MAX_BATCH_BYTES = 128L << 20;

  /**
   * Tags a partition.
   *
   * @param language the language of the corpus; a text in another one fails
   * @param forcedLanguage the language to read every text in, or null to detect each one's
   */
  static Iterator<TaggedBatch> tagPartition(
      Iterator<InputRecord> records, String language, @Nullable String forcedLanguage) {
    return Stream.iterate(records, Iterator::hasNext, remaining -> remaining)
        .map(remaining -> tagNextBatch(remaining, language, forcedLanguage))
        .iterator();
  }

  CorpusCounts readCounts() throws IOException {
    return CorpusCounts.read(new ByteArrayInputStream(serializedCounts));
  }

  private static TaggedBatch tagNextBatch(
      Iterator<InputRecord> records, String language, @Nullable String forcedLanguage) {
    CorpusCounts counts = new CorpusCounts(language);
    List<String> errors = new ArrayList<>();
    try (Pipeline tagger = SenseBuild.createTagger()) {
      for (long byteCount = 0; records.hasNext() && byteCount < MAX_BATCH_BYTES; ) {
        InputRecord record = records.next();
        byteCount += record.json().length;
        if (countInput(record.parse(null, forcedLanguage), tagger, counts)
            instanceof Failure failure) {
          errors.add(ResultJson.of(failure));
        }
      }
      ByteArrayOutputStream serializedCounts = new ByteArrayOutputStream();
      counts.write(serializedCounts);
      return new TaggedBatch(serializedCounts.toByteArray(), errors);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Input countInput(Input input, Pipeline tagger, CorpusCounts counts) {
    try {
      if (input instanceof Task task) {
        CorpusCounts taskCounts = tagger.process(task, ContentWords::countWords);
        if (taskCounts.documentCount() > 0) {
          counts.merge(taskCounts);
        }
      }
      return input;
    } catch (SensumException e) {
      return Failure.of(input, SensumException.findMessage(e));
    }
  }
}
