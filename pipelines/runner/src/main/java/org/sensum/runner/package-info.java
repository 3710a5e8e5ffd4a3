/**
 * The Java API. {@link org.sensum.runner.Summarizer} runs a shipped method; {@link
 * org.sensum.runner.Descriptors}, {@link org.sensum.runner.Parameters} and {@link
 * org.sensum.runner.Pipeline} read, configure and run any UIMA analysis engine.
 */
package org.sensum.runner;
