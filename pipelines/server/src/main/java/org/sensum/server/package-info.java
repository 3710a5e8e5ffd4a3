/** The HTTP server of {@code sensum serve}. Start at {@link org.sensum.server.SensumServer}. */
package org.sensum.server;
