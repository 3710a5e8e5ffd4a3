package org.sensum.spark;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Seeded texts on three topics, with bookmarks that follow the topics. */
final class Corpus {
  static final int TEXT_COUNT = 45;
  private static final List<List<String>> TOPICS =
      List.of(
          splitWords(
              "mouse computer keyboard screen printer laptop cable server router modem disk"),
          splitWords(
              "mouse rat laboratory gene protein tumor vaccine tissue hormone enzyme embryo"),
          splitWords("river boat harbor sailor anchor island beach fisherman bridge ferry canal"));

  private Corpus() {}

  /** After the plain texts: two topics in one task, a blank line, two bad records and no id. */
  static List<String> createTaskLines() {
    Random random = new Random(7);
    List<String> documents = new ArrayList<>();
    for (int i = 0; i < TEXT_COUNT; i++) {
      documents.add("{\"id\": \"d%s\", \"text\": \"%s\"}".formatted(i, createText(i, random)));
    }
    List<String> lines = new ArrayList<>(documents);
    lines.add(
        "{\"id\": \"both\", \"documents\": [%s, %s]}"
            .formatted(documents.get(0), documents.get(2)));
    lines.addAll(List.of("", "{not json", "{\"id\": \"textless\"}"));
    lines.add("{\"text\": \"%s The café is open 😀.\"}".formatted(createText(1, random)));
    return lines;
  }

  /** The last few texts have none. */
  static List<String> createBookmarkRows() {
    Random random = new Random(8);
    List<String> rows = new ArrayList<>(List.of("user,document,tag"));
    for (int i = 0; i < TEXT_COUNT - 5; i++) {
      for (int reader = 0; reader < 3; reader++) {
        rows.add("u%s-%s,d%s,%s".formatted(i % 3, random.nextInt(4), i, pickWord(i, random)));
      }
    }
    return rows;
  }

  private static String createText(int number, Random random) {
    List<String> sentences = new ArrayList<>();
    for (int i = 0; i < 6; i++) {
      sentences.add(
          "The %s and the %s were with the %s of a %s."
              .formatted(
                  pickWord(number, random),
                  pickWord(number, random),
                  pickWord(number, random),
                  pickWord(random.nextInt(8) == 0 ? number + 1 : number, random)));
    }
    return String.join(" ", sentences);
  }

  private static String pickWord(int number, Random random) {
    List<String> topic = TOPICS.get(number % TOPICS.size());
    return topic.get(random.nextInt(topic.size()));
  }

  private static List<String> splitWords(String words) {
    return List.of(words.split(" "));
  }
}
