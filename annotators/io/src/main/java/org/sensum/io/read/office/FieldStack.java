package org.sensum.io.read.office;

import java.util.ArrayDeque;
import java.util.Deque;

/** The open fields of a Word document. A field's instruction is hidden and its result is shown. */
final class FieldStack {
  /** For each open field, whether its result has begun. */
  private final Deque<Boolean> separated = new ArrayDeque<>();

  private int instructionDepth;

  void beginField() {
    separated.push(false);
    instructionDepth++;
  }

  void beginResult() {
    if (!separated.isEmpty()) {
      endField();
      separated.push(true);
    }
  }

  void endField() {
    if (!separated.isEmpty() && !separated.pop()) {
      instructionDepth--;
    }
  }

  boolean isInInstruction() {
    return instructionDepth > 0;
  }

  /** Throws if an instruction is still open, because it has hidden all the text after it. */
  void checkClosed() {
    if (isInInstruction()) {
      throw new IllegalArgumentException("a field has no end mark");
    }
  }
}
