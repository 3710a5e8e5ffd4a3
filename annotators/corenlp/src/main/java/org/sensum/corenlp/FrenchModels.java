// SPDX-License-Identifier: GPL-3.0-or-later
package org.sensum.corenlp;

import edu.stanford.nlp.ling.SentenceUtils;
import edu.stanford.nlp.ling.TaggedWord;
import edu.stanford.nlp.tagger.maxent.MaxentTagger;
import java.nio.file.NoSuchFileException;
import java.util.function.UnaryOperator;
import org.sensum.core.SensumException;
import org.sensum.core.serialization.ModelLoader;
import org.sensum.core.text.Language;
import org.sensum.corenlp.parse.NeuralParser;
import org.sensum.engines.resources.ModelResource;

/** Loads CoreNLP's optional French models. No other language besides English has models. */
final class FrenchModels {
  static final String TAGGER = "edu/stanford/nlp/models/pos-tagger/french-ud.tagger";
  static final String PARSER = "edu/stanford/nlp/models/parser/nndep/UD_French.gz";

  private FrenchModels() {}

  static UnaryOperator<String[]> loadTagger(ModelResource models, Language language) {
    var loader = new ModelLoader<>("POS tagger", MaxentTagger.class, MaxentTagger::new);
    MaxentTagger tagger = loadModel(models, language, loader, TAGGER);
    return words ->
        tagger.tagSentence(SentenceUtils.toWordList(words)).stream()
            .map(TaggedWord::tag)
            .toArray(String[]::new);
  }

  static NeuralParser loadParser(ModelResource models, Language language) {
    var loader =
        new ModelLoader<>("dependency parser", NeuralParser.class, NeuralParser::readStock);
    return loadModel(models, language, loader, PARSER);
  }

  static SensumException createLanguageException(
      String component, String supportedLanguages, Language language) {
    return new SensumException(
        "the %s has models only for %s, but language is '%s' (%s): use a method that does not need it, such as quick"
            .formatted(
                component, supportedLanguages, language.getCode(), language.getDisplayName()));
  }

  private static <T> T loadModel(
      ModelResource models, Language language, ModelLoader<T> loader, String resourceName) {
    if (!language.getCode().equals("fr")) {
      throw createLanguageException(loader.name(), "English and French", language);
    }
    try {
      return models.getModel(loader, "classpath:/" + resourceName);
    } catch (SensumException e) {
      if (e.getCause() instanceof NoSuchFileException) {
        throw new SensumException(
            "the %s for language 'fr' needs CoreNLP's French models on the class path: add the jar of edu.stanford.nlp:stanford-corenlp with the classifier models-french to SENSUM_CLASSPATH"
                .formatted(loader.name()));
      }
      throw e;
    }
  }
}
