// SPDX-License-Identifier: GPL-3.0-or-later
package org.sensum.corenlp.segment;

import org.jspecify.annotations.Nullable;

/**
 * The offsets of a token.
 *
 * @param begin the start offset, inclusive
 * @param end the end offset, exclusive
 * @param form the normalized form that CoreNLP's models expect; null if it equals the covered text
 */
public record TokenSpan(int begin, int end, @Nullable String form) {}
