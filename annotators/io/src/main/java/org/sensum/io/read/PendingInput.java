package org.sensum.io.read;

import org.sensum.core.task.Input;

/** An input that has been found but not yet parsed, so that any thread can parse it. */
@FunctionalInterface
public interface PendingInput {
  /**
   * Parses the input. An instance from {@link Inputs#open} never throws.
   *
   * @return the task, or a failure that describes the error
   */
  Input read();
}
