package org.sensum.core.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toUnmodifiableSet;

import java.util.Arrays;
import java.util.Set;
import org.sensum.core.serialization.ModelLoader;

/**
 * A set of words, read from a whitespace-separated text file in which # starts a comment line.
 *
 * @param words the entries
 */
public record WordList(Set<String> words) {
  /**
   * Reads a word list, without caching.
   *
   * @param location a path or {@code classpath:} location
   * @return the word list
   */
  public static WordList load(String location) {
    return new ModelLoader<>(
            "word list",
            WordList.class,
            in ->
                new WordList(
                    new String(in.readAllBytes(), UTF_8)
                        .lines()
                        .filter(line -> !line.isBlank() && !line.startsWith("#"))
                        .flatMap(
                            line -> Arrays.stream(Whitespace.normalizeWhitespace(line).split(" ")))
                        .collect(toUnmodifiableSet())))
        .load(location);
  }

  public boolean contains(String word) {
    return words.contains(word);
  }
}
