package org.sensum.corenlp.segment;

import static org.assertj.core.api.Assertions.assertThat;

import edu.stanford.nlp.ling.CoreLabel;
import edu.stanford.nlp.process.CoreLabelTokenFactory;
import edu.stanford.nlp.process.PTBTokenizer;
import java.io.StringReader;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sensum.core.text.Language;
import org.sensum.core.text.Whitespace;

/** In the examples, | marks the end of a sentence and is not part of the text. */
class SegmenterTest {
  private static final String ABBREVIATIONS =
      "Quillfen Corp. Finance Director Dr. A. Placeholder said the No. 2 kiln will restart on Jan."
          + " 9 at 6 a.m. local time.| The restart has three steps: 1. drying the lining, 2. a slow"
          + " firing and 3. a test batch.| \"Will the lining hold?\" the safety officer asked.| The"
          + " kiln was built by Marrowgate Ltd.| It has been idle since the spring.";

  @ParameterizedTest
  @ValueSource(
      strings = {
        ABBREVIATIONS,
        "The U.S. Army left St. Louis at 5 p.m. Tuesday.| It flew to the U.K.| Then nobody was"
            + " told.",
        "Smith et al. (2003) show it in Fig. 3 and Eq. 2.| See e.g. The Times, pp. 4-5.",
        "J. K. Rowling met Martin Luther King Jr. Day organizers.| He said no.| Nobody minded.",
        "They sell pens, ink, etc.| Paper is dearer.| mRNA is not sold.| 40 were left.",
        "It was shown before (J. Exp. Bot. 12).| Others agree.[1]| So do we.12,13| That is all.",
        "1. Open the valve.| 2. Wait for the water.",
        "\"Is it safe?\" Mary asked.| \"It is!\"| She went in...| Then it fell ... and broke."
      })
  void handlesAbbreviationsAndQuotes(String marked) {
    assertSentences("en", marked);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "It was dredged in 1904. [4]| It silted up. [5] [6]| It was cut again.| [7] shows the map.",
        "It was dredged in 1904.[4]| It silted up.[5,6]| It shut.[citation needed]| It rots.¹²| So.",
        "They took vitamin D.| Patients of Dr. J. Quill saw the report by D. Parker.",
        "The pier was built under [Thomas R.] Hale.| [It was in the U.S.]| The crew left.",
        "The bolt fits slot C.| Screws hold it, and the screws are brass.",
        "It will not pair.| did anyone see this?| is it worth sending back?| The shop is shut.",
        "The max. temp. was 40 deg. at noon.| The Jeopardy! host left.",
        "They showed the new EL. Comet today.| The EL. Comet seats seven.",
        "We flew to Oslo.| Police came.| We flew to Oslo.| Police came.",
        "The lid broke| The shop said it wrote for The Times.",
        "It works! :)| Try https://example.org/a| Nothing else helps.| Thanks,| Ann"
      })
  void splitsCitationsLettersAndInformalText(String marked) {
    assertSentences("en", marked);
  }

  @Test
  void splitsUnspacedAndAsianScripts() {
    assertSentences("zh", "价格是3.5元。|他问：“真的吗？”|是的！|工程（见图1。）已经开工。");
    assertSentences("ja", "「明日は雨です。」と彼は言った。|プールは閉まる。|本当？|はい。");
    assertSentences("ko", "수영장이 문을 닫았다.| 수리가 필요 함.| 내년에 다시 연다.");
    assertSentences(
        "th",
        "สภาเมืองอนุมัติการสร้างสระว่ายน้ำแห่งใหม่เมื่อวันอังคาร|"
            + " โครงการนี้ใช้งบประมาณ 12 ล้านบาทจากเงินภาษีของเมือง และจะเริ่มก่อสร้างในปีหน้า");
  }

  @Test
  void recognizesUnlistedGermanAbbreviations() {
    assertSentences(
        "de",
        "Das ist bzgl. Frost lt. Gutachten zusätzl. zu prüfen.| Es sind 5 km.| Bonn ist nah.");
  }

  @Test
  void splitsCaselessText() {
    assertSentences("en", ABBREVIATIONS.toUpperCase(Locale.ROOT));
    assertSentences("en", ABBREVIATIONS.toLowerCase(Locale.ROOT));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "It lost half to a late frost.|Growers lit fires all night.|The figures are at"
            + " frost.example.org on Tuesday.|Prices may reach 3.40 a kilo.|Insurers will pay.",
        "Was it cold?|Nobody knew in 2019.|A farmer said \"it was.\"|Others left.|\"Go,\" he said.",
        "IT LOST HALF TO FROST.|GROWERS LIT FIRES.",
        "Mr.Smith uses java.util.List, ASP.NET and Amazon.com with a Ph.D. in hand."
      })
  void splitsSentencesWithMissingSpaces(String marked) {
    assertSentences("en", marked);
  }

  @Test
  void endsSentencesAtBlankLinesButNotAtLineEnds() {
    assertSentences("en", "Water|\r\n\r\nThe board voted on\r\nMonday to act.| It has\nfailed.");
  }

  @Test
  void splitsPreTokenizedText() {
    assertSentences("en", "Yeah .| we met Mr . Lee .| He said \" go . \"| Right ?| ( So . )| Um .");
  }

  @Test
  void splitsOtherLanguages() {
    assertSentences(
        "de",
        "Am 3. Mai kam Dr. Weber, z. B. mit ca. 20 Gästen.| Es waren 30.| Die Feier war lang.");
    assertSentences("fr", "M. Durand est venu.| « Pourquoi ? »| Il l'ignore !| C'est tout.");
    assertThat(splitSentences("fr", "Il hésite d'abord.« Je viens », dit-il."))
        .containsExactly("Il hésite d'abord.", "« Je viens », dit-il.");
    assertSentences("de", "»Die Brücke ist gesperrt.«| Er sagte: ‚Es dauert.‘| Dann ging er.");
    assertSentences("el", "Πότε θα ανοίξει η γέφυρα;| Κανείς δεν ξέρει.");
    assertSentences("hi", "यह घर है।| वह बड़ा है।");
  }

  @Test
  void splitsUnpunctuatedTextIntoBoundedSegments() {
    String text =
        "okay so we sowed the beans and then we put up canes in the loose soil ".repeat(50);
    List<String> segments = splitSentences("en", text);
    assertThat(String.join(" ", segments)).isEqualTo(text.strip());
    assertThat(segments)
        .allSatisfy(segment -> assertThat(Whitespace.countWords(segment)).isBetween(12, 40))
        .allMatch(segment -> segment.startsWith("okay so"));
  }

  @Test
  void preservesALongTerminatedSentence() {
    assertSentences("en", "The wall" + ", the gate".repeat(40) + " fell.");
  }

  @Test
  void matchesTheStockLexer() {
    String text =
        "Dr. O'Neil didn't pay $3.40 (or €5) for No. 2, a well-known co-op’s e-mail at"
            + " http://example.org/a in 1990-1995; we cannot \"re\u00ADdo\" AT&T 😀 and/or Acme"
            + " Ltd. It is gone. Wannabes doesnt couldnt shouldnt Cannots theyre INCORPORATED colours.";
    Segmenter segmenter = new Segmenter(Language.ENGLISH);
    assertThat(
            segmenter.tokenize(segmenter.splitSentences(text, 0, text.length())).stream()
                .flatMap(List::stream)
                .map(w -> w.form() != null ? w.form() : text.substring(w.begin(), w.end())))
        .containsExactlyElementsOf(
            new PTBTokenizer<>(new StringReader(text), new CoreLabelTokenFactory(), "invertible")
                .tokenize().stream().map(CoreLabel::word).toList());
  }

  @ParameterizedTest
  @ValueSource(strings = {"en", "de", "fr"})
  void coversAnyTextOnceAndInOrder(String language) {
    String[] parts =
        ". |.|...|?|!|\"|'|(|)|[1]| | |\n|\n\n|The|a|A|U.S.|Mr|No|3|-|😀|é|<b|>|:|,|§|l'|…|北京|。|」|น้ำ|:)|.[a|b]"
            .split("\\|", -1);
    Random random = new Random(1);
    Segmenter segmenter = new Segmenter(Language.of(language));
    for (int iteration = 0; iteration < 3000; iteration++) {
      StringBuilder builder = new StringBuilder();
      random.ints(random.nextInt(30), 0, parts.length).forEach(i -> builder.append(parts[i]));
      String text = builder.toString();
      StringBuilder covered = new StringBuilder();
      segmenter.tokenize(segmenter.splitSentences(text, 0, text.length())).stream()
          .flatMap(List::stream)
          .forEach(word -> covered.append(text, word.begin(), word.end()));
      assertThat(covered.toString()).isEqualTo(text.replaceAll("\\s", ""));
    }
  }

  private static void assertSentences(String language, String marked) {
    assertThat(splitSentences(language, marked.replace("|", "")))
        .containsExactlyElementsOf(List.of(marked.split("\\|\\s*")));
  }

  private static List<String> splitSentences(String language, String text) {
    return new Segmenter(Language.of(language), text)
        .splitSentences(text, 0, text.length()).stream()
            .map(rawTokens ->
                text.substring(rawTokens.getFirst().begin(), rawTokens.getLast().end()))
            .toList();
  }
}
