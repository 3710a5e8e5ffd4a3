package org.sensum.io.read;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.zip.GZIPOutputStream;
import org.apache.uima.fit.factory.CollectionReaderFactory;
import org.apache.uima.fit.pipeline.SimplePipeline;
import org.apache.uima.jcas.JCas;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sensum.core.task.Document;
import org.sensum.core.task.Failure;
import org.sensum.core.task.Input;
import org.sensum.core.task.Task;

class InputsTest extends AbstractReaderTest {
  @ParameterizedTest
  @ValueSource(strings = {"utf8", "utf8-bom", "utf16le-bom", "windows-1252"})
  void decodesEachEncodingToTheSameText(String name) {
    assertThat(readDocument(CASES_DIRECTORY.resolve("encodings/" + name + ".txt")).text().strip())
        .isEqualTo(
            "The café on the quay reopened after the flood. Repairs cost £4,000 – far less than"
                + " feared. The owner called the town’s help “overwhelming”.");
  }

  @Test
  void decodesRandomUtf8AsUtf8() {
    int[] characters = "ab ¹é§∧’ж中😀".codePoints().toArray();
    Random random = new Random(1);
    for (int iteration = 0; iteration < 2000; iteration++) {
      int[] codePoints =
          random.ints(random.nextInt(12), 0, characters.length).map(i -> characters[i]).toArray();
      String text = new String(codePoints, 0, codePoints.length);
      assertThat(TextDecoder.decode(text.getBytes(UTF_8))).isEqualTo(text);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          windows-1251 | Паром снова ходит каждый день с третьего мая.
          ISO-8859-2 | Městská knihovna otevřela v pondělí nové křídlo, že to šlo až teď.
          windows-1250 | Městská knihovna otevřela v pondělí nové křídlo, že to šlo až teď.
          Shift_JIS | 市立図書館は月曜日に新しい棟を開館した。
          ISO-2022-JP | 市立図書館は月曜日に新しい棟を開館した。
          windows-1252 | The council met on Monday, and they said… again that it was late.
          windows-1252 | It cost £4.
          """)
  void detectsLegacyEncodings(Charset charset, String text) throws Exception {
    assertThat(readDocument(writeFile("a.txt", text.getBytes(charset))).text()).isEqualTo(text);
  }

  @Test
  void encodingOptionOverridesDetectionButNotByteOrderMark() throws Exception {
    Path wide = writeFile("wide.txt", "The ferry sails.".getBytes(UTF_16LE));
    assertThat(readError(wide)).contains("--encoding");
    Path lines = writeFile("wide.jsonl", "{\"text\": \"The ferry sails.\"}\n".getBytes(UTF_16LE));
    Path marked = writeFile("marked.txt", "\ufeffThe ferry sails.");
    assertThat(readInputs(ReadOptions.DEFAULT.withEncoding("utf-16le"), wide, lines, marked))
        .map(input -> ((Task) input).documents().getFirst().text())
        .containsExactly("The ferry sails.", "The ferry sails.", "The ferry sails.");
    assertThatThrownBy(() -> TextDecoder.decodeText(new byte[] {(byte) 0xe9}, UTF_8))
        .hasMessage("the text is not valid in --encoding UTF-8");
    assertThatThrownBy(() -> ReadOptions.DEFAULT.withEncoding("latin 99"))
        .hasMessageContainingAll("--encoding", "latin 99");
  }

  @Test
  void preservesControlCharacters() throws Exception {
    Path file = CASES_DIRECTORY.resolve("control-characters.txt");
    assertThat(readDocument(file).text()).isEqualTo(Files.readString(file));
  }

  @Test
  void reportsUnreadableFilesAndContinues() {
    assertThat(readInputs(CASES_DIRECTORY.resolve("mixed-folder")))
        .map(input ->
            switch (input) {
              case Failure failure -> failure.error();
              case Task task -> task.language();
            })
        .containsExactly("en", "invalid or truncated PDF file", "not text (image/png)", "de", "en");
    assertThat(readError(directory.resolve("gone.txt"))).isEqualTo("no such file");
    assertThat(readError(directory)).isEqualTo("the directory contains no files");
  }

  @Test
  void skipsHiddenFilesBrowserAssetsAndSymlinkCycles() throws Exception {
    for (String name :
        List.of(".git/a", ".b", "page.html", "page_files/c", "lone_files/d.js", "my_files/e")) {
      writeFile(name, "Text.");
    }
    Files.createSymbolicLink(directory.resolve("my_files/up"), directory);
    assertThat(readInputs(directory))
        .map(Input::id)
        .containsExactly(directory + "/my_files/e", directory + "/page.html");
  }

  @Test
  void mergesInputsAndReportsFailuresSeparately() {
    Path later = CASES_DIRECTORY.resolve("update/B");
    Path image = CASES_DIRECTORY.resolve("mixed-folder/c-picture.txt");
    List<String> seen = List.of(CASES_DIRECTORY.resolve("update/A").toString());

    List<Input> inputs = readInputs(new ReadOptions("The road", true, seen, null), later, image);

    assertThat(inputs).map(Input::id).containsExactly(image.toString(), later.toString());
    Task task = (Task) inputs.get(1);
    assertThat(task.query()).isEqualTo("The road");
    assertThat(task.documents())
        .map(Document::id)
        .containsExactly(later + "/2031-03-20.txt", later + "/2031-03-21.txt");
    assertThat(task.background()).hasSize(2);
  }

  @Test
  void rejectsBlankQueryAndUnknownLanguage() {
    assertThatThrownBy(() -> readInputs(new ReadOptions(" ", false, List.of(), null), directory))
        .hasMessage("query must not be blank, got ' '");
    assertThatThrownBy(() -> readInputs(new ReadOptions(null, false, List.of(), "zz"), directory))
        .hasMessageContaining("'zz'");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"The pool leaks.", "{\"text\": \"The pool leaks.\"}", "<html><p>The pool leaks."})
  void detectsFormatOfStandardInput(String content) {
    InputStream original = System.in;
    try {
      System.setIn(new ByteArrayInputStream(content.getBytes(UTF_8)));
      assertThat(readDocument(Path.of("-")).text()).isEqualTo("The pool leaks.");
    } finally {
      System.setIn(original);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          fr | Le bac circule de nouveau tous les jours. Le quai a été refait pendant l'hiver.
          de | DIE FÄHRE FÄHRT AB MAI WIEDER TÄGLICH UND DIE PREISE BLEIBEN GLEICH.
          nl | De veerboot is in de winter hersteld en vaart vanaf mei weer elke dag.
          ru | Паром снова ходит каждый день, и цены не изменились.
          en | Ferry services resume daily following lengthy winter repairs, officials say.
          en | The sign said "die Fähre fährt wieder täglich", and that was all there was.
          en | Guten Tag.
          """)
  void detectsLanguageAndDefaultsToEnglish(String language, String text) throws Exception {
    assertThat(readTask(writeFile("a.txt", text)).language()).isEqualTo(language);
  }

  @Test
  void enforcesSizeLimits() throws Exception {
    assertThat(readDocument(writeFile("book.txt", "the end ".repeat(500_000))).text())
        .hasSize(4_000_000);
    assertThat(readError(writeFile("long.txt", "a ".repeat(4_000_001))))
        .isEqualTo("too long: the limit is 4,000,000 words in a task");
    Path large = writeFile("large.txt", "Text. ".repeat(2000));
    try (RandomAccessFile sparse = new RandomAccessFile(large.toFile(), "rw")) {
      sparse.setLength(33 << 20);
    }
    Path compressed = directory.resolve("packed.txt.gz");
    try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(compressed))) {
      Files.copy(large, out);
    }
    assertThat(List.of(readError(large), readError(compressed)))
        .containsOnly("too large: the limit is 32 MB, uncompressed");
  }

  @Test
  void fillsOneCasPerReadableFile() throws Exception {
    List<String> languages = new ArrayList<>();
    for (JCas jcas :
        SimplePipeline.iteratePipeline(
            CollectionReaderFactory.createReaderDescription(
                TaskReader.class,
                TaskReader.PARAM_SOURCE_LOCATION,
                CASES_DIRECTORY.resolve("mixed-folder").toString()))) {
      languages.add(jcas.getDocumentLanguage());
    }
    assertThat(languages).containsExactly("en", "de", "en");
  }
}
