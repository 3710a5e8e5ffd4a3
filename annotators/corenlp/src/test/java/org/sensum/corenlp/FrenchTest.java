package org.sensum.corenlp;

import static org.assertj.core.api.Assertions.assertThat;

import de.tudarmstadt.ukp.dkpro.core.api.lexmorph.type.pos.POS_NOUN;
import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Token;
import de.tudarmstadt.ukp.dkpro.core.api.syntax.type.dependency.ROOT;
import edu.stanford.nlp.pipeline.StanfordCoreNLP;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.apache.uima.UIMAFramework;
import org.apache.uima.jcas.JCas;
import org.apache.uima.resource.ResourceManager;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Runs the French models, which the build unpacks outside the test class path. */
class FrenchTest {
  private static final String MODEL_DIRECTORY = "target/french-models/";
  private static final ResourceManager MANAGER = UIMAFramework.newDefaultResourceManager();
  private static final String TEXT =
      """
      Le vieux pont a été fermé lundi par la préfecture, après qu'un camion a heurté l'une de ses
      piles. Les ingénieurs qui l'ont examiné pensent que les travaux dureront jusqu'à l'automne.
      « Pourquoi personne ne nous a-t-il prévenus ? » demande une commerçante du quartier. La ville
      de Nantes prêtera deux bacs, mais ils ne pourront transporter que 120 passagers par heure. Que
      le chantier soit retardé est redouté par tous les habitants. Aujourd'hui, les élèves doivent
      faire un détour de quinze kilomètres pour se rendre au collège.
      """;

  @BeforeAll
  static void addModelsToTheClassPath() throws Exception {
    MANAGER.setExtensionClassPath(MODEL_DIRECTORY, true);
  }

  @Test
  void tagsAndParsesASentence() throws Exception {
    JCas jcas = annotate("Le chat mange une pomme.");

    assertThat(jcas.select(Token.class).map(Token::getPosValue))
        .containsExactly("DET", "NOUN", "VERB", "DET", "NOUN", "PUNCT");
    assertThat(jcas.select(POS_NOUN.class).map(POS_NOUN::getCoveredText))
        .containsExactly("chat", "pomme");
    assertThat(jcas.select(ROOT.class).single().getCoveredText()).isEqualTo("mange");
  }

  @Test
  void matchesStockTagsAndArcs() throws Exception {
    StringBuilder text = new StringBuilder(TEXT);
    List<String> words = new ArrayList<>(List.of(TEXT.split("\\s+")));
    Random random = new Random(1);
    for (int iteration = 0; iteration < 10; iteration++) {
      Collections.shuffle(words, random);
      text.append("\n\n").append(String.join(" ", words));
    }
    JCas jcas = annotate(text.toString());
    StanfordCoreNLP stock =
        StockCoreNlp.createPipeline(
            "pos,depparse",
            "pos.model",
            MODEL_DIRECTORY + FrenchModels.TAGGER,
            "depparse.model",
            MODEL_DIRECTORY + FrenchModels.PARSER,
            "depparse.numPreComputed",
            "0");

    assertThat(selectTagsAndArcs(TokenTable.format(jcas)))
        .hasSizeGreaterThan(1000)
        .isEqualTo(selectTagsAndArcs(TokenTable.format(StockCoreNlp.annotate(stock, jcas))));
  }

  /** CoreNLP has no French lemmatizer, and Sensum has no French entity recognizer. */
  private static List<String> selectTagsAndArcs(String table) {
    return table.lines().map(row -> row.replaceFirst(" .*\t", " ")).toList();
  }

  private static JCas annotate(String text) throws Exception {
    JCas jcas = TestPipeline.segmentText(text, "fr");
    TestPipeline.run(jcas, MANAGER, CoreNlpTagger.class);
    TestPipeline.run(jcas, MANAGER, CoreNlpParser.class);
    return jcas;
  }
}
