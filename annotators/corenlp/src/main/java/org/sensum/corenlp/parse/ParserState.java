// SPDX-License-Identifier: GPL-3.0-or-later
// Derived from Stanford CoreNLP, copyright The Board of Trustees of The Leland Stanford Junior
// University. Reimplemented for Sensum; see META-INF/NOTICE.
package org.sensum.corenlp.parse;

import java.util.Arrays;

/**
 * The stack, buffer and arcs of an arc-standard parse (Nivre 2004). Token 0 is the root, and the
 * words count from 1.
 */
final class ParserState {
  /** The tokens that the network looks at: three of the stack, three of the buffer, 12 children. */
  static final int PLACES = 18;

  static final int FIRST_CHILD_PLACE = 6;

  /** A word and a tag for each place, and a label for each child. */
  static final int FEATURES = 3 * PLACES - FIRST_CHILD_PLACE;

  /** The index of an absent token. It has no children, so look-ups need no checks. */
  final int none;

  final int[] heads;
  final int[] labels;
  private final int[] leftmost;
  private final int[] secondLeftmost;
  private final int[] rightmost;
  private final int[] secondRightmost;
  private final int[] stack;
  private int depth = 1;
  private int next = 1;

  ParserState(int words) {
    none = words + 1;
    heads = new int[none];
    labels = new int[none];
    stack = new int[none];
    leftmost = new int[none + 1];
    Arrays.fill(leftmost, none);
    secondLeftmost = leftmost.clone();
    rightmost = leftmost.clone();
    secondRightmost = leftmost.clone();
  }

  boolean canShift() {
    return next < none;
  }

  /** Whether two words, and not only the root and one, are on the stack. */
  boolean canJoinWords() {
    return depth > 2;
  }

  boolean isFinished() {
    return depth == 1 && !canShift();
  }

  void shift() {
    stack[depth++] = next++;
  }

  /** Children are attached from the inside out, so the newest is always the outermost. */
  void leftArc(int label) {
    int head = stack[--depth];
    int child = stack[depth - 1];
    stack[depth - 1] = head;
    secondLeftmost[head] = leftmost[head];
    leftmost[head] = child;
    heads[child] = head;
    labels[child] = label;
  }

  void rightArc(int label) {
    int child = stack[--depth];
    int head = stack[depth - 1];
    secondRightmost[head] = rightmost[head];
    rightmost[head] = child;
    heads[child] = head;
    labels[child] = label;
  }

  /** Puts the token at each place into the array, in the order that the models were trained on. */
  void fillPlaces(int[] places) {
    for (int i = 0; i < 3; i++) {
      places[i] = stack[depth - 3 + i];
      places[3 + i] = Math.min(next + i, none);
    }
    int place = FIRST_CHILD_PLACE;
    for (int fromTop = 1; fromTop <= 2; fromTop++) {
      int token = stack[depth - fromTop];
      places[place++] = leftmost[token];
      places[place++] = rightmost[token];
      places[place++] = secondLeftmost[token];
      places[place++] = secondRightmost[token];
      places[place++] = leftmost[leftmost[token]];
      places[place++] = rightmost[rightmost[token]];
    }
  }
}
