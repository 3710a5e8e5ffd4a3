package org.sensum.core.social;

import static java.util.Comparator.comparingDouble;

import it.unimi.dsi.fastutil.ints.Int2DoubleOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.List;
import org.sensum.core.social.TagGraph.Links;

/** Amounts added up by the number of an object. */
public final class WeightedCounter {
  /** One object's amount. */
  public record Entry(int object, double amount) {}

  private final Int2DoubleOpenHashMap amounts = new Int2DoubleOpenHashMap();
  private double total;

  /** The summed weights of the links from some objects, by their other ends. */
  public static WeightedCounter ofWeights(Links links, IntList objects) {
    WeightedCounter counter = new WeightedCounter();
    objects.intStream().forEach(object -> links.forEach(object, counter::add));
    return counter;
  }

  /** How many of some objects link to each other end. */
  public static WeightedCounter ofLinks(Links links, IntList objects) {
    WeightedCounter counter = new WeightedCounter();
    objects.intStream().forEach(from -> links.forEach(from, (to, weight) -> counter.add(to, 1)));
    return counter;
  }

  void add(int object, double amount) {
    amounts.addTo(object, amount);
    total += amount;
  }

  /** An object's part of the total; 0 if it has none. */
  double fraction(int object) {
    return amounts.containsKey(object) ? amounts.get(object) / total : 0;
  }

  /** The greatest first, and then by number, which in a {@link TagGraph} is by name. */
  public List<Entry> ranked() {
    return amounts.int2DoubleEntrySet().stream()
        .map(entry -> new Entry(entry.getIntKey(), entry.getDoubleValue()))
        .sorted(comparingDouble(Entry::amount).reversed().thenComparingInt(Entry::object))
        .toList();
  }
}
