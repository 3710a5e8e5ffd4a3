package org.sensum.core.social;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.sensum.core.bookmarks.Bookmark;

/**
 * The tripartite graph of documents, users and tags. A link weighs as much as there are distinct
 * triples on it, and a bookmark without tags adds 1 between user and document. The objects of each
 * kind are numbered in alphabetical order, so the order of the bookmarks leaves no trace.
 */
public final class TagGraph {
  private static final int NO_TAG = -1;

  /** The three kinds of object, in the order in which clustering updates them. */
  public enum Kind {
    DOCUMENT,
    USER,
    TAG;

    List<Kind> others() {
      return Arrays.stream(values()).filter(kind -> kind != this).toList();
    }
  }

  /** Takes one link of an object. */
  @FunctionalInterface
  public interface LinkVisitor {
    void visit(int other, int weight);
  }

  private record Pairing(Kind from, Kind to) {}

  private final Map<Kind, List<String>> names;
  private final Map<Pairing, Links> links = new HashMap<>();

  public TagGraph(List<Bookmark> bookmarks) {
    Map<String, String> keys = new HashMap<>();
    bookmarks.forEach(saved -> keys.computeIfAbsent(saved.document(), name -> saved.computeKey()));
    names =
        Map.of(
            Kind.DOCUMENT, sorted(keys.values().stream()),
            Kind.USER, sorted(bookmarks.stream().map(Bookmark::user)),
            Kind.TAG, sorted(bookmarks.stream().flatMap(saved -> saved.tags().stream())));
    Map<Kind, IntArrayList> triples = distinctTriples(bookmarks, keys);
    triples.forEach((from, sources) ->
        triples.forEach((to, targets) -> {
          if (from != to) {
            links.put(new Pairing(from, to), new Links(size(from), sources, targets));
          }
        }));
  }

  private static List<String> sorted(Stream<String> names) {
    return names.distinct().sorted().toList();
  }

  /** Three parallel columns. */
  private Map<Kind, IntArrayList> distinctTriples(
      List<Bookmark> bookmarks, Map<String, String> keys) {
    Object2IntOpenHashMap<String> documentIds = ids(Kind.DOCUMENT);
    Object2IntOpenHashMap<String> userIds = ids(Kind.USER);
    Object2IntOpenHashMap<String> tagIds = ids(Kind.TAG);
    List<LongArrayList> byUser = new ArrayList<>();
    names(Kind.USER).forEach(user -> byUser.add(new LongArrayList()));
    for (Bookmark saved : bookmarks) {
      LongArrayList own = byUser.get(userIds.getInt(saved.user()));
      int document = documentIds.getInt(keys.get(saved.document()));
      if (saved.tags().isEmpty()) {
        own.add(pair(document, NO_TAG));
      }
      saved.tags().forEach(tag -> own.add(pair(document, tagIds.getInt(tag))));
    }
    IntArrayList documents = new IntArrayList();
    IntArrayList users = new IntArrayList();
    IntArrayList tags = new IntArrayList();
    for (int user = 0; user < byUser.size(); user++) {
      long[] pairs = byUser.get(user).toLongArray();
      Arrays.sort(pairs);
      for (int i = 0; i < pairs.length; i++) {
        if (i == 0 || pairs[i] != pairs[i - 1]) {
          documents.add((int) (pairs[i] >> Integer.SIZE));
          users.add(user);
          tags.add((int) pairs[i]);
        }
      }
    }
    return Map.of(Kind.DOCUMENT, documents, Kind.USER, users, Kind.TAG, tags);
  }

  private Object2IntOpenHashMap<String> ids(Kind kind) {
    Object2IntOpenHashMap<String> ids = new Object2IntOpenHashMap<>(size(kind));
    names(kind).forEach(name -> ids.put(name, ids.size()));
    return ids;
  }

  private static long pair(int high, int low) {
    return ((long) high << Integer.SIZE) | Integer.toUnsignedLong(low);
  }

  /** The objects of a kind, by number. Documents go by their keys. */
  public List<String> names(Kind kind) {
    return names.getOrDefault(kind, List.of());
  }

  public int size(Kind kind) {
    return names(kind).size();
  }

  /** The number of an object that is in the graph. */
  public int number(Kind kind, String name) {
    return Collections.binarySearch(names(kind), name);
  }

  /** The links from each object of one kind to those of another. */
  public Links links(Kind from, Kind to) {
    Links found = links.get(new Pairing(from, to));
    if (found == null) {
      throw new IllegalArgumentException("objects of one kind have no links");
    }
    return found;
  }

  /** A sparse matrix of counts, with a row for each object. */
  public static final class Links {
    private final int[] starts;
    private final IntArrayList others = new IntArrayList();
    private final IntArrayList weights = new IntArrayList();

    private Links(int rows, IntArrayList sources, IntArrayList targets) {
      LongArrayList linked = new LongArrayList(sources.size());
      for (int i = 0; i < sources.size(); i++) {
        if (sources.getInt(i) != NO_TAG && targets.getInt(i) != NO_TAG) {
          linked.add(pair(sources.getInt(i), targets.getInt(i)));
        }
      }
      long[] pairs = linked.toLongArray();
      Arrays.sort(pairs);
      starts = new int[rows + 1];
      int first = 0;
      for (int i = 1; i <= pairs.length; i++) {
        if (i == pairs.length || pairs[i] != pairs[first]) {
          starts[(int) (pairs[first] >> Integer.SIZE) + 1]++;
          others.add((int) pairs[first]);
          weights.add(i - first);
          first = i;
        }
      }
      for (int row = 0; row < rows; row++) {
        starts[row + 1] += starts[row];
      }
    }

    /** How many objects this one is linked to. */
    public int count(int object) {
      return starts[object + 1] - starts[object];
    }

    public void forEach(int object, LinkVisitor visitor) {
      for (int link = starts[object]; link < starts[object + 1]; link++) {
        visitor.visit(others.getInt(link), weights.getInt(link));
      }
    }
  }
}
