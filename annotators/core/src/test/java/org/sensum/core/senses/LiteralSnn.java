package org.sensum.core.senses;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.IntStream;

/** The seven steps over dense matrices, written for checking and not for speed. */
final class LiteralSnn {
  private LiteralSnn() {}

  static Set<Set<Integer>> cluster(double[][] similarity, SnnSettings settings) {
    int n = similarity.length;
    List<Integer> all = IntStream.range(0, n).boxed().toList();
    boolean[][] edge = new boolean[n][n];
    for (int i : all) {
      for (int j : Arrays.stream(ranked(similarity[i])).limit(settings.neighbours()).toArray()) {
        edge[i][j] = true;
        edge[j][i] = true;
      }
    }
    int[][] strength = new int[n][n];
    List<Integer> strengths = new ArrayList<>();
    for (int i : all) {
      for (int j : all) {
        if (edge[i][j]) {
          strength[i][j] = (int) all.stream().filter(k -> edge[i][k] && edge[j][k]).count();
          if (i < j) {
            strengths.add(strength[i][j]);
          }
        }
      }
    }
    if (strengths.isEmpty()) {
      return Set.of();
    }
    int strong = quantile(strengths, settings.strongLink());
    List<Integer> strongLinks =
        all.stream()
            .map(i -> (int) Arrays.stream(strength[i]).filter(s -> s >= strong).count())
            .toList();
    List<Integer> seeds =
        all.stream()
            .filter(i -> strongLinks.get(i) >= quantile(strongLinks, settings.seed()))
            .toList();
    List<Integer> others =
        all.stream()
            .filter(i ->
                !seeds.contains(i) && strongLinks.get(i) >= quantile(strongLinks, settings.noise()))
            .toList();
    int join = quantile(strengths, settings.join());
    Map<Integer, Integer> sense = new HashMap<>();
    seeds.forEach(seed -> sense.put(seed, seed));
    for (int round = 0; round < seeds.size(); round++) {
      for (int a : seeds) {
        for (int b : seeds) {
          if (strength[a][b] >= join) {
            sense.put(a, Math.min(sense.get(a), sense.get(b)));
          }
        }
      }
    }
    for (int i : others) {
      seeds.stream()
          .filter(seed -> strength[i][seed] >= join)
          .max(Comparator.comparingInt(seed -> strength[i][seed]))
          .ifPresent(seed -> sense.put(i, sense.get(seed)));
    }
    Map<Integer, Set<Integer>> frozen = new TreeMap<>();
    sense.forEach((i, name) -> frozen.computeIfAbsent(name, key -> new TreeSet<>()).add(i));
    frozen.values().removeIf(members -> members.size() < settings.minSenseSize());
    Map<Integer, Set<Integer>> extended = new TreeMap<>();
    frozen.forEach((name, members) -> extended.put(name, new TreeSet<>(members)));
    for (int i : all) {
      if ((seeds.contains(i) || others.contains(i))
          && frozen.values().stream().noneMatch(members -> members.contains(i))) {
        frozen.keySet().stream()
            .filter(name ->
                mean(strength[i], frozen.get(name)) >= quantile(strengths, settings.extension()))
            .max(Comparator.comparingDouble(name -> mean(strength[i], frozen.get(name))))
            .ifPresent(name -> extended.get(name).add(i));
      }
    }
    return Set.copyOf(extended.values());
  }

  /** The indexes of the positive values, the largest first. */
  static int[] ranked(double[] row) {
    return IntStream.range(0, row.length)
        .filter(j -> row[j] > 0)
        .boxed()
        .sorted(Comparator.comparingDouble(j -> -row[j]))
        .mapToInt(j -> j)
        .toArray();
  }

  private static double mean(int[] strengths, Set<Integer> members) {
    return members.stream().mapToInt(member -> strengths[member]).average().orElseThrow();
  }

  private static int quantile(List<Integer> values, double fraction) {
    return Math.max(
        1,
        values.stream()
            .sorted()
            .distinct()
            .filter(value ->
                values.stream().filter(v -> v <= value).count() / (double) values.size()
                    >= fraction)
            .findFirst()
            .orElseThrow());
  }
}
