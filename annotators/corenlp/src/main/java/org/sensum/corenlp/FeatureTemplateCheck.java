// SPDX-License-Identifier: GPL-3.0-or-later
// Derived from Stanford CoreNLP, copyright The Board of Trustees of The Leland Stanford Junior
// University. Reimplemented for Sensum; see META-INF/NOTICE.
package org.sensum.corenlp;

import edu.stanford.nlp.tagger.maxent.MaxentTagger;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.sensum.corenlp.model.Fields;
import org.sensum.corenlp.model.PolynomialHash;

/**
 * Fails the conversion if a model has a feature template that the inference code does not
 * implement. At run time such a feature would be ignored silently.
 */
final class FeatureTemplateCheck {
  /** CoreNLP's extractors in the order of {@code tag.Template}, before the affixes. */
  private static final String TAGGER_EXTRACTORS =
      """
      Extractor(-1,word);Extractor(0,word);Extractor(1,word);ExtractorContinuousTagConj(-2 ... -1)
      Extractor(-1,tag);ExtractorWordShapeClassifier(-1,chris2);ExtractorWordShapeClassifier(0,chris2)
      ExtractorWordShapeClassifier(1,chris2);ExtractorDistsim(-1,word);ExtractorDistsim(0,word)
      ExtractorDistsim(1,word);ExtractorDistsimConjunction(-1,1);ExtractorUCase();ExtractorCNumber()
      ExtractorDash();ExtractorLetterDigitDash();CompanyNameDetector();ExtractorAllCapitalized()
      ExtractorUpperDigitDash();ExtractorStartSentenceCap();ExtractorMidSentenceCapC();ExtractorMidSentenceCap()\
      """;

  private FeatureTemplateCheck() {}

  static void checkTagger(MaxentTagger tagger) {
    List<String> expected = new ArrayList<>(List.of(TAGGER_EXTRACTORS.split("[;\n]", -1)));
    for (int i = 0; i < 20; i++) {
      expected.add("ExtractorWord%s(len%d,w0)".formatted(i < 10 ? "Pref" : "Suff", i % 10 + 1));
    }
    expected.addAll(
        List.of("ExtractorWordShapeClassifier(0,chris4)", "ExtractorNonAlphanumeric()"));
    List<String> actual =
        Stream.of("extractors", "extractorsRare")
            .flatMap(name -> Arrays.stream(Fields.<Object[]>read(Fields.read(tagger, name), "v")))
            .map(Object::toString)
            .toList();
    if (!actual.equals(expected)) {
      throw new IllegalStateException("tagger templates must be " + expected + ", got " + actual);
    }
  }

  /** Compares each name's template with the hash constants that the inference code declares. */
  static void checkEntityFeatures(Iterable<String> featureNames)
      throws ReflectiveOperationException {
    Set<Long> templates = new HashSet<>();
    for (String className : List.of("EntityWord", "SentenceFeatures")) {
      for (Field field :
          Class.forName("org.sensum.corenlp.entity." + className).getDeclaredFields()) {
        field.setAccessible(true);
        if (Modifier.isStatic(field.getModifiers())
            && field.get(null) instanceof PolynomialHash constant) {
          templates.add(constant.hash());
        }
      }
    }
    for (String name : featureNames) {
      // A name is an affix ("#ing#|C"), a value and a template ("the-PW|C"), or a bare template.
      String suffix =
          name.endsWith("#|C") ? "#|C" : name.substring(Math.max(0, name.lastIndexOf('-')));
      if (Stream.of(suffix, name.substring(0, name.lastIndexOf('|')))
          .noneMatch(template -> templates.contains(PolynomialHash.of(template).hash()))) {
        throw new IllegalStateException("unimplemented template in entity feature '" + name + "'");
      }
    }
  }
}
