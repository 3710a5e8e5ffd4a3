/** Tags a corpus for word sense induction. */
package org.sensum.runner.senses;
