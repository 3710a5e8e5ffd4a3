package org.sensum.evaluation.statistics;

/**
 * A point estimate with its 95% confidence interval.
 *
 * @param value the point estimate
 * @param low the lower bound
 * @param high the upper bound
 */
public record Estimate(double value, double low, double high) {}
