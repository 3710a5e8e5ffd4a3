package org.sensum.evaluation;

/** A source of one summary per task: a Sensum method, or a file of external summaries. */
public sealed interface EvaluatedSystem permits MethodVariant, ExternalSummaries {
  /** {@return the name of the system in reports} */
  String name();
}
