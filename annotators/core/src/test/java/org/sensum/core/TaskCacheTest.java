package org.sensum.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class TaskCacheTest {
  private final AtomicInteger callCount = new AtomicInteger();

  private int countCall(String argument) {
    return TaskCache.getOrCompute(Integer.class, callCount::incrementAndGet, argument);
  }

  @Test
  void computesOnceForEqualArgumentsWithinOneTask() {
    assertThat(TaskCache.run(() -> List.of(countCall("a"), countCall("b"), countCall("a"))))
        .containsExactly(1, 2, 1);
    assertThat(TaskCache.run(() -> countCall("a"))).isEqualTo(3);
  }

  @Test
  void cachesNothingOutsideATask() {
    assertThat(List.of(countCall("a"), countCall("a"))).containsExactly(1, 2);
  }
}
