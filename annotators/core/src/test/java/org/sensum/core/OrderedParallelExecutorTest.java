package org.sensum.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class OrderedParallelExecutorTest {
  @Test
  void keepsTheOrderWhenALaterItemEndsFirst() {
    CompletableFuture<String> secondDone = new CompletableFuture<>();
    List<String> results = new ArrayList<>();
    OrderedParallelExecutor.run(
        Stream.of("first", "second"),
        2,
        item -> {
          if (item.equals("second")) {
            secondDone.complete(item);
          }
          secondDone.join();
          return item;
        },
        results::add);
    assertThat(results).containsExactly("first", "second");
  }

  @Test
  void readsOnlyALittleAheadEvenInAFlatMappedStream() {
    AtomicInteger read = new AtomicInteger();
    OrderedParallelExecutor.run(
        Stream.of(5_000).flatMap(n -> IntStream.range(0, n).boxed()).peek(read::set),
        3,
        item -> item,
        item -> assertThat(read.get() - item).isLessThan(50));
    assertThat(read).hasValue(4_999);
  }

  @Test
  void throwsAWorkersOwnException() {
    IllegalStateException fault = new IllegalStateException("broken");
    assertThatThrownBy(() ->
            OrderedParallelExecutor.run(
                Stream.of(1, 2),
                2,
                item -> {
                  throw fault;
                },
                item -> {}))
        .isSameAs(fault);
  }

  @Test
  void deliversAResultWhileTheStreamIsBlocked() {
    CompletableFuture<Integer> firstResult =
        new CompletableFuture<Integer>().orTimeout(60, TimeUnit.SECONDS);
    List<Integer> results = new ArrayList<>();
    OrderedParallelExecutor.run(
        Stream.of(1, 2).map(item -> item == 1 ? item : item + firstResult.join()),
        2,
        item -> item,
        result -> {
          results.add(result);
          firstResult.complete(result);
        });
    assertThat(results).containsExactly(1, 3);
  }

  @Test
  void throwsTheExceptionOfTheStreamAfterEarlierResults() {
    List<Integer> results = new ArrayList<>();
    assertThatThrownBy(() ->
            OrderedParallelExecutor.run(
                Stream.of("1", "x").map(Integer::valueOf), 2, item -> item, results::add))
        .isInstanceOf(NumberFormatException.class);
    assertThat(results).containsExactly(1);
  }
}
