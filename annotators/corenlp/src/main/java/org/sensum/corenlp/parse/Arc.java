// SPDX-License-Identifier: GPL-3.0-or-later
package org.sensum.corenlp.parse;

/**
 * How a word depends on another.
 *
 * @param head an index into the sentence; the root is its own head
 */
public record Arc(int head, String label) {}
