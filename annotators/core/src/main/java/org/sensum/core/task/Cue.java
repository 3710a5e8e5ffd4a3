package org.sensum.core.task;

import org.jspecify.annotations.Nullable;

/**
 * A span of a transcript that has one speaker and start time. It ends where the next cue begins.
 *
 * @param begin the UTF-16 offset of its first character
 * @param speaker the speaker's name; null if unknown
 * @param time the start time as {@code HH:MM:SS}; null if unknown
 */
public record Cue(int begin, @Nullable String speaker, @Nullable String time) {}
