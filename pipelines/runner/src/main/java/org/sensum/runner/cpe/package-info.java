/**
 * Runs CPE descriptors under the UIMA collection processing engine, with parameter overrides and
 * error reporting.
 */
package org.sensum.runner.cpe;
