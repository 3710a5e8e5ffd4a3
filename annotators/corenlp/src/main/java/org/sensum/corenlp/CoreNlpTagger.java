// SPDX-License-Identifier: GPL-3.0-or-later
package org.sensum.corenlp;

import de.tudarmstadt.ukp.dkpro.core.api.lexmorph.type.pos.POS;
import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Lemma;
import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Token;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.apache.uima.UimaContext;
import org.apache.uima.fit.component.JCasAnnotator_ImplBase;
import org.apache.uima.fit.descriptor.LanguageCapability;
import org.apache.uima.fit.descriptor.TypeCapability;
import org.apache.uima.jcas.JCas;
import org.apache.uima.resource.ResourceInitializationException;
import org.sensum.core.Deadline;
import org.sensum.core.text.Language;
import org.sensum.corenlp.tag.EnglishLemmas;
import org.sensum.corenlp.tag.EnglishTagger;
import org.sensum.engines.cas.Passage;
import org.sensum.engines.cas.TaskView;
import org.sensum.engines.resources.ModelPreloader;
import org.sensum.engines.resources.ModelResource;

/**
 * Adds a POS tag and a lemma to each token that lacks them. English uses Penn Treebank tags. French
 * uses universal tags, with stems as lemmas, and requires CoreNLP's French models on the class
 * path.
 */
@LanguageCapability({"en", "fr"})
@TypeCapability(
    inputs = {
      "de.tudarmstadt.ukp.dkpro.core.api.metadata.type.DocumentMetaData",
      "de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Div",
      "de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Sentence",
      "de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Token",
      "org.sensum.type.SeenSentences",
      "org.sensum.type.SentenceNovelty"
    },
    outputs = {
      "de.tudarmstadt.ukp.dkpro.core.api.lexmorph.type.pos.POS",
      "de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Lemma",
      "de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Token:lemma",
      "de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Token:pos"
    })
public class CoreNlpTagger extends JCasAnnotator_ImplBase {
  private static final String TAGSETS = "classpath:/org/dkpro/core/api/lexmorph/tagset/";
  private static final String COARSE_PREFIX = "POS_";

  private final TypeMapping<POS> pennTypes =
      new TypeMapping<>(POS.class, TAGSETS + "en-ptb-pos.map");
  private final TypeMapping<POS> universalTypes =
      new TypeMapping<>(POS.class, TAGSETS + "en-ud-pos.map");
  private final Map<String, String> coarseTags = new HashMap<>();

  private ModelResource models;

  @Override
  public void initialize(UimaContext context) throws ResourceInitializationException {
    super.initialize(context);
    models = ModelResource.of(context);
    ModelPreloader.start(() -> {
      EnglishTagger.load(models);
      EnglishLemmas.of("is", "VBZ");
    });
  }

  @Override
  public void process(JCas jcas) {
    TaskView view = TaskView.of(jcas);
    Language language = view.language();
    UnaryOperator<String[]> tagger = null;
    for (Passage passage : view.passages()) {
      List<Token> tokens = passage.tokens();
      Deadline.checkCurrent();
      String[] words = UnannotatedSentences.getTokenTexts(tokens);
      if (!UnannotatedSentences.areTagged(tokens)) {
        tagger = tagger == null ? loadTagger(language) : tagger;
        String[] tags = tagger.apply(words);
        for (int i = 0; i < words.length; i++) {
          if (tokens.get(i).getPosValue() == null) {
            addTag(jcas, tokens.get(i), tags[i], language.isEnglish() ? pennTypes : universalTypes);
          }
        }
      }
      for (int i = 0; i < words.length; i++) {
        Token token = tokens.get(i);
        if (token.getLemma() == null) {
          Lemma lemma = new Lemma(jcas, token.getBegin(), token.getEnd());
          lemma.setValue(
              language.isEnglish()
                  ? EnglishLemmas.of(words[i], token.getPosValue())
                  : language.analyzeToken(words[i]).stem());
          lemma.addToIndexes();
          token.setLemma(lemma);
        }
      }
    }
  }

  private UnaryOperator<String[]> loadTagger(Language language) {
    return language.isEnglish()
        ? EnglishTagger.load(models)::tags
        : FrenchModels.loadTagger(models, language);
  }

  private void addTag(JCas jcas, Token token, String tag, TypeMapping<POS> types) {
    POS pos = types.create(jcas, tag, token.getBegin(), token.getEnd());
    pos.setPosValue(tag);
    String type = pos.getType().getShortName();
    if (type.startsWith(COARSE_PREFIX)) {
      pos.setCoarseValue(
          coarseTags.computeIfAbsent(type, name -> name.substring(COARSE_PREFIX.length())));
    }
    pos.addToIndexes();
    token.setPos(pos);
  }
}
