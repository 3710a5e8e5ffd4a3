package org.sensum.evaluation;

import java.util.Locale;
import org.sensum.evaluation.rouge.Score;

/** A component of a ROUGE score. */
public enum Measure {
  RECALL,
  PRECISION,
  F1;

  /** {@return the name in text reports} */
  public String label() {
    return this == F1 ? name() : name().toLowerCase(Locale.ROOT);
  }

  double getValue(Score score) {
    return switch (this) {
      case RECALL -> score.recall();
      case PRECISION -> score.precision();
      case F1 -> score.f1();
    };
  }
}
