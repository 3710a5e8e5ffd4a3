package org.sensum.core.layout;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.sensum.core.task.Block;
import org.sensum.core.task.Block.Kind;
import org.sensum.core.task.Document;

class DocumentBuilderTest {
  private static final String PROSE = "The weir was rebuilt after the flood.";
  private static final String COPYRIGHT = "All rights reserved.";

  @Test
  void retainsBackMatterAndItsHeadingAsMarkedBlocks() {
    DocumentBuilder builder = new DocumentBuilder();
    builder.add(Kind.PARAGRAPH, PROSE + " " + COPYRIGHT + " " + PROSE);
    builder.add(Kind.HEADING, "References");
    builder.add(Kind.PARAGRAPH, "Quill, A. (1999). Silt in weirs. Water 3, 7-19.");

    Document document = builder.build("id", null, null, null);

    assertThat(document.blocks())
        .extracting(Block::kind)
        .containsExactly(
            Kind.PARAGRAPH, Kind.BOILERPLATE, Kind.PARAGRAPH, Kind.BIBLIOGRAPHY, Kind.BIBLIOGRAPHY);
    assertThat(DocumentBuilder.removeBackMatter(document).text()).isEqualTo(PROSE + "\n\n" + PROSE);
  }

  @Test
  void buildsAnEmptyDocumentFromBackMatterAlone() {
    DocumentBuilder builder = new DocumentBuilder();
    builder.add(Kind.PARAGRAPH, COPYRIGHT);
    assertThat(builder.build("id", null, null, null).text()).isEmpty();
  }
}
