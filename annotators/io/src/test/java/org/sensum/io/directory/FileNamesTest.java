package org.sensum.io.directory;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class FileNamesTest {
  @Test
  void usesLastSegmentThenWholeIdThenNumber() {
    assertThat(assignNames(Stream.of("x/a.txt", "y/a.txt", "y/A.txt", "../../up", "..", "CON.txt")))
        .containsExactly(
            "a.txt.xmi", "y_a.txt.xmi", "y_A.txt~2.xmi", "up.xmi", "document.xmi", "_CON.txt.xmi");
  }

  @Test
  void randomIdsGetUniqueValidNames() {
    String[] pieces = {"a", "A", "/", "\\", "..", "~2", " ", ":", "\0", "é", "𐐀".repeat(90), "-"};
    Random random = new Random(1);
    List<String> names =
        assignNames(
            Stream.generate(() ->
                    random
                        .ints(random.nextInt(5), 0, pieces.length)
                        .mapToObj(i -> pieces[i])
                        .reduce("", String::concat))
                .limit(3000));
    assertThat(names.stream().map(name -> name.toLowerCase(Locale.ROOT))).doesNotHaveDuplicates();
    assertThat(names)
        .allMatch(name -> name.getBytes(UTF_8).length <= 255)
        .allMatch(name -> name.matches("[^-./\\\\:\0 ][^/\\\\:\0 ]*"));
  }

  private static List<String> assignNames(Stream<String> ids) {
    FileNames names = new FileNames();
    List<String> assignedNames = new ArrayList<>();
    ids.forEach(id -> {
      String name = names.findAvailableName(id, ".xmi", _ -> true);
      names.reserve(name);
      assignedNames.add(name);
    });
    return assignedNames;
  }
}
