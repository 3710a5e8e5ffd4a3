package org.sensum.core.readers;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.sensum.core.bookmarks.Fingerprints;
import org.sensum.core.ngram.StemmedText;
import org.sensum.core.query.Query;
import org.sensum.core.task.Comment;

/** Chooses a bounded sample of distinct comments, which does not depend on their order. */
final class CommentSampler {
  static final int MAX_COMMENT_COUNT = 200;
  static final int MAX_COMMENTS_PER_USER = 3;

  /** Only this prefix of a comment is read. */
  private static final int MAX_COMMENT_LENGTH = 2000;

  /**
   * A tokenized comment.
   *
   * @param index its index in the input
   * @param voter equal for the comments of one user, and unique for an anonymous comment
   */
  record SampledComment(int index, String voter, Query query) {}

  private record Entry(SampledComment comment, String stems, boolean sharesWords, long hash) {}

  private CommentSampler() {}

  /**
   * Samples in hash order, beginning with the comments of which the text has at least a third of
   * the words. Comments with the same content words count once.
   */
  static List<SampledComment> sampleComments(StemmedText text, List<Comment> comments) {
    Set<String> textStems =
        IntStream.range(0, text.getNgramCount())
            .filter(id -> text.sentenceFrequency[id] > 0 && !text.vocabulary.isBigram(id))
            .mapToObj(text.vocabulary::getStem)
            .collect(Collectors.toSet());
    List<Entry> entries =
        IntStream.range(0, comments.size())
            .mapToObj(i -> createEntry(text, textStems, comments.get(i), i))
            .filter(entry -> !entry.stems().isEmpty())
            .sorted(
                Comparator.comparing((Entry entry) -> !entry.sharesWords())
                    .thenComparingLong(Entry::hash))
            .toList();
    List<SampledComment> sample = new ArrayList<>();
    Set<String> sampledStems = new HashSet<>();
    Map<String, Integer> countByVoter = new HashMap<>();
    for (Entry entry : entries) {
      if (sample.size() < MAX_COMMENT_COUNT
          && !sampledStems.contains(entry.stems())
          && countByVoter.merge(entry.comment().voter(), 1, Integer::sum)
              <= MAX_COMMENTS_PER_USER) {
        sampledStems.add(entry.stems());
        sample.add(entry.comment());
      }
    }
    return sample;
  }

  private static Entry createEntry(
      StemmedText text, Set<String> textStems, Comment comment, int index) {
    String prefix =
        comment.text().substring(0, Math.min(comment.text().length(), MAX_COMMENT_LENGTH));
    Query query = Query.of(prefix, text.input.language());
    List<String> stems = query.getContentStems();
    String user = comment.user() == null ? "" : comment.user().strip().toLowerCase(Locale.ROOT);
    return new Entry(
        new SampledComment(index, user.isEmpty() ? "#" + index : "@" + user, query),
        stems.stream().sorted().collect(Collectors.joining(" ")),
        3 * stems.stream().filter(textStems::contains).count() >= stems.size(),
        Fingerprints.of(user, prefix));
  }
}
