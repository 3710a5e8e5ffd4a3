package org.sensum.spark;

import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sensum.core.task.Failure;
import org.sensum.core.task.Input;
import org.sensum.io.read.ReadOptions;
import org.sensum.io.read.json.JsonLinesParser;

/**
 * An unparsed input record.
 *
 * @param index the 0-based index in the whole input
 * @param number the 1-based line or row number in {@code file}
 * @param error why {@code json} is unusable, or null
 */
@SuppressWarnings("ArrayRecordComponent") // Records are never compared.
record InputRecord(long index, String file, long number, byte[] json, @Nullable String error)
    implements Serializable {
  Input parse(@Nullable String query, @Nullable String language) {
    return error != null
        ? new Failure(file + ":" + number, error)
        : JsonLinesParser.readLine(
            json, file, (int) number, new ReadOptions(query, false, List.of(), language));
  }

  boolean isBlank() {
    for (byte next : json) {
      if (next < 0 || next > ' ') {
        return false;
      }
    }
    return true;
  }
}
