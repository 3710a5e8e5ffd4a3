package org.sensum.runner.batch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.sensum.core.OrderedParallelExecutor;
import org.sensum.core.SensumException;
import org.sensum.core.task.Document;
import org.sensum.core.task.Task;

@Timeout(value = 30, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class MemoryBudgetTest {
  /** "word " costs 950 + 5 * 10 bytes, so there is room for exactly 1,000 words. */
  private static final MemoryBudget BUDGET = new MemoryBudget(1_500_000, 500_000, 950);

  @Test
  void rejectsOnlyTaskAboveTheLimit() {
    assertThat(BUDGET.run(createTask("word ", 1000), () -> "done")).isEqualTo("done");
    assertThatThrownBy(() -> BUDGET.run(createTask("word ", 1001), () -> "done"))
        .isInstanceOf(SensumException.class)
        .hasMessageContaining("SENSUM_OPTS=-Xmx1g");
  }

  @Test
  void countsBackgroundAndTextWithoutSpaces() {
    Task update = createTask("word ", 600);
    for (Task task :
        List.of(
            update.withBackground(createTask("word ", 1700).documents()),
            createTask("大桥", 600),
            createTask("a,", 600))) {
      assertThatThrownBy(() -> BUDGET.run(task, () -> "done")).isInstanceOf(SensumException.class);
    }
  }

  @Test
  void tasksThatDoNotFitTogetherRunSequentially() {
    AtomicInteger runningCount = new AtomicInteger();
    OrderedParallelExecutor.run(
        Stream.generate(() -> createTask("word ", 600)).limit(8),
        4,
        task ->
            BUDGET.run(
                task,
                () -> {
                  runningCount.incrementAndGet();
                  LockSupport.parkNanos(10_000_000);
                  return runningCount.getAndDecrement();
                }),
        concurrentCount -> assertThat(concurrentCount).isOne());
  }

  @Test
  void nestedCallDoesNotDeadlock() {
    Task task = createTask("word ", 600);
    assertThat(BUDGET.run(task, () -> BUDGET.run(task, () -> "done"))).isEqualTo("done");
  }

  private static Task createTask(String unit, int count) {
    return Task.of(Document.of("text", unit.repeat(count)));
  }
}
