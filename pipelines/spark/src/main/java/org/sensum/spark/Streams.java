package org.sensum.spark;

import java.util.Iterator;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/** A partition's records as a lazy stream. */
final class Streams {
  private Streams() {}

  static <T> Stream<T> of(Iterator<T> records) {
    return StreamSupport.stream(
        Spliterators.spliteratorUnknownSize(records, Spliterator.ORDERED), false);
  }
}
