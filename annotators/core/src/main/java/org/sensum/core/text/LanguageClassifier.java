package org.sensum.core.text;

import com.ibm.icu.lang.UScript;
import com.ibm.icu.util.ULocale;
import java.lang.Character.UnicodeScript;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import opennlp.tools.langdetect.LanguageDetectorME;
import opennlp.tools.langdetect.LanguageDetectorModel;
import org.sensum.core.serialization.ModelLoader;

/**
 * Chooses among the languages of a script: by OpenNLP's model if several share it, and otherwise by
 * ICU's likely subtags.
 */
final class LanguageClassifier {
  private static final Set<UnicodeScript> SHARED_SCRIPTS =
      Set.of(
          UnicodeScript.LATIN,
          UnicodeScript.CYRILLIC,
          UnicodeScript.ARABIC,
          UnicodeScript.DEVANAGARI);

  /** Languages with little written text, for which the model mistakes short texts of others. */
  private static final Set<String> RARE_LANGUAGES =
      Set.of(
          "af", "ast", "ba", "br", "ce", "ceb", "eo", "fo", "fy", "gl", "gsw", "jv", "la", "lah",
          "lb", "li", "min", "nan", "nds", "oc", "sa", "su", "tt", "vo", "war");

  // Prior odds. The model's distribution is nearly flat for a sentence and peaked for a paragraph,
  // so they decide only short texts.
  private static final double RARE_LANGUAGE_PRIOR = 0.5;
  private static final double DEFAULT_LANGUAGE_PRIOR = 1.6;

  private LanguageClassifier() {}

  static String classifyText(String sample, UnicodeScript script, String defaultCode) {
    if (!SHARED_SCRIPTS.contains(script)) {
      int scriptCode = UScript.getCodeFromName(script.name());
      if (scriptCode == UScript.INVALID_CODE) {
        return defaultCode;
      }
      String code =
          ULocale.addLikelySubtags(new ULocale("und_" + UScript.getShortName(scriptCode)))
              .getLanguage();
      return Language.isKnownCode(code) ? code : defaultCode;
    }
    return Arrays.stream(Model.DETECTOR.predictLanguages(sample))
        .map(prediction -> {
          String code = Model.CODES.getOrDefault(prediction.getLang(), defaultCode);
          return Map.entry(code, prediction.getConfidence() * getPrior(code, defaultCode));
        })
        .max(Comparator.comparingDouble(Map.Entry::getValue))
        .orElseThrow()
        .getKey();
  }

  /** Replaces an ISO 639-2 or 639-3 code by the shortest equivalent: deu by de, cmn by zh. */
  static String canonicalizeCode(String code) {
    return ULocale.createCanonical(code).getLanguage();
  }

  private static double getPrior(String code, String defaultCode) {
    if (code.equals(defaultCode)) {
      return DEFAULT_LANGUAGE_PRIOR;
    }
    return RARE_LANGUAGES.contains(code) ? RARE_LANGUAGE_PRIOR : 1;
  }

  private static final class Model {
    static final LanguageDetectorME DETECTOR =
        new LanguageDetectorME(
            new ModelLoader<>(
                    "language detection model",
                    LanguageDetectorModel.class,
                    LanguageDetectorModel::new)
                .load("classpath:/langdetect-183.bin"));

    /** The canonical code for each of the model's ISO 639-3 labels. */
    static final Map<String, String> CODES =
        Arrays.stream(DETECTOR.getSupportedLanguages())
            .collect(Collectors.toMap(label -> label, LanguageClassifier::canonicalizeCode));
  }
}
