package org.sensum.core.query;

import it.unimi.dsi.fastutil.HashCommon;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.sensum.core.serialization.StoredFormat;

/**
 * The nonzero weights of a linear model over hashed features.
 *
 * @param keys the features' keys, ascending
 * @param values their weights
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record SparseWeights(int[] keys, float[] values) {
  /** The exclusive upper bound of a key. */
  public static final int KEY_COUNT = 1 << 24;

  /** Keeps the elements of {@code dense} whose magnitude exceeds {@code minMagnitude}. */
  public static SparseWeights of(float[] dense, double minMagnitude) {
    int[] keys =
        IntStream.range(0, dense.length)
            .filter(key -> Math.abs(dense[key]) > minMagnitude)
            .toArray();
    float[] values = new float[keys.length];
    for (int i = 0; i < keys.length; i++) {
      values[i] = dense[keys[i]];
    }
    return new SparseWeights(keys, values);
  }

  /** Maps a feature's hash to its key. Stored models depend on this function. */
  static int computeKey(long hash) {
    return (int) (HashCommon.murmurHash3(hash) & (KEY_COUNT - 1));
  }

  public float getWeight(int key) {
    int index = Arrays.binarySearch(keys, key);
    return index < 0 ? 0 : values[index];
  }

  void write(DataOutputStream out) throws IOException {
    StoredFormat.writeInts(out, keys);
    StoredFormat.writeFloats(out, values);
  }

  static SparseWeights read(ByteBuffer in) {
    int[] keys = StoredFormat.readInts(in, KEY_COUNT);
    float[] values = StoredFormat.readFloats(in);
    StoredFormat.require(values.length == keys.length, "weight count", values.length);
    return new SparseWeights(keys, values);
  }
}
