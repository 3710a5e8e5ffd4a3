package org.sensum.io.read;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sensum.core.task.Document;

class MarkdownTest extends AbstractReaderTest {
  @Test
  void removesSyntaxAndMarksBlocks() throws IOException {
    String markdown =
        """
        # The pool {#pool}

        The **pool** [leaks](http://a.example)
        Monday to Friday.[^1] ![A leak.](a.png)

        ```
        ::: This is code.
        ```

        | Day | Note |
        |---|---|
        | Monday | It is shut. |

        [^1]: So they say.
        """;
    assertThat(HtmlTest.listBlocks(readMarkdown(markdown)))
        .containsExactly(
            "HEADING The pool",
            "PARAGRAPH The pool leaks Monday to Friday.",
            "CODE ::: This is code.",
            "TABLE Day | Note",
            "TABLE Monday | It is shut.");
  }

  @Test
  void acceptsNoBreakSpaceAfterHeadingMarker() throws IOException {
    assertThat(readMarkdown("#\u00a0Kilns\n\nThe kiln is hot.").title()).isEqualTo("Kilns");
  }

  @Test
  void distinguishesRangesSubscriptsAndDeletions() throws IOException {
    assertThat(readMarkdown("It burns 10~12 or 30~40 ~~wet~~ logs for 10^3^ g of CO~2~.").text())
        .isEqualTo("It burns 10~12 or 30~40 logs for 10³ g of CO₂.");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "> [!WARNING]\n> The kiln is hot.",
        "> [!WARNING]\r\n> The kiln is hot.",
        "> \\[!WARNING]\n> The kiln is hot.",
        "> [!tip]- The kiln is hot.",
        ":::note\nThe kiln is hot.\n:::",
        "!!! note \"Heat\"\n\n    The kiln is hot.",
        "{{< note >}}\nThe kiln is hot.\n{{< /note >}}",
        "{% hint style=\"info\" %}\nThe kiln is hot.\n{% endhint %}",
        "-\u00a0The kiln is hot.",
        "- [x] The kiln is hot.",
        "The [[Kilns|kiln]] is hot.",
        "---\n\nThe kiln is hot.",
        "---\nThe kiln is hot.\n\n---",
        "---\ntitle: Kilns: a guide\n---\nThe kiln is hot."
      })
  void extractsOnlyTheSentence(String markdown) throws IOException {
    assertThat(readMarkdown(markdown).text()).isEqualTo("The kiln is hot.");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "---\nauthor:\n  url: a\ntitle: >-\n  The\n  kiln\ndate: 2031-04-07\nimage:\n  title: b\n---",
        "---\r\n# Draft\r\ntitle: 'The kiln'\r\n\r\ndate: 2031-04-07\r\n...",
        "+++\ntitle = \"The kiln\"\ndate = 2031-04-07\n[author]\nurl = \"a\"\n+++"
      })
  void readsTopLevelFrontMatterKeys(String frontMatter) throws IOException {
    assertThat(readMarkdown(frontMatter + "\nThe kiln is hot."))
        .extracting(Document::title, Document::date, Document::url, Document::text)
        .containsExactly("The kiln", "2031-04-07", null, "The kiln is hot.");
  }

  private Document readMarkdown(String markdown) throws IOException {
    return readDocument(writeFile("a.md", markdown));
  }
}
