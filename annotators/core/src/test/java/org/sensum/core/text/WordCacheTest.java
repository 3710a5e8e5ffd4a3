package org.sensum.core.text;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class WordCacheTest {
  @Test
  void returnsCachedValuesUntilTheCapacityIsExceeded() {
    WordCache<Integer> cache = new WordCache<>(2);
    cache.put("a", 1);
    assertThat(cache.get("bb", String::length)).isEqualTo(2);
    assertThat(cache.get("a", _ -> -1)).isEqualTo(1);

    cache.put("c", 3);

    assertThat(cache.find("a")).isNull();
    assertThat(cache.find("c")).isEqualTo(3);
  }
}
