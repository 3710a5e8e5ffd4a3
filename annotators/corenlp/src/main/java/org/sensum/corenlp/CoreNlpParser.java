// SPDX-License-Identifier: GPL-3.0-or-later
package org.sensum.corenlp;

import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Token;
import de.tudarmstadt.ukp.dkpro.core.api.syntax.type.dependency.Dependency;
import de.tudarmstadt.ukp.dkpro.core.api.syntax.type.dependency.DependencyFlavor;
import java.util.List;
import org.apache.uima.UimaContext;
import org.apache.uima.fit.component.JCasAnnotator_ImplBase;
import org.apache.uima.fit.descriptor.ConfigurationParameter;
import org.apache.uima.fit.descriptor.LanguageCapability;
import org.apache.uima.fit.descriptor.TypeCapability;
import org.apache.uima.jcas.JCas;
import org.apache.uima.resource.ResourceInitializationException;
import org.sensum.core.Deadline;
import org.sensum.corenlp.parse.Arc;
import org.sensum.corenlp.parse.NeuralParser;
import org.sensum.engines.cas.MissingLayerException;
import org.sensum.engines.cas.Passage;
import org.sensum.engines.cas.TaskView;
import org.sensum.engines.resources.ModelPreloader;
import org.sensum.engines.resources.ModelResource;

/** Adds basic Universal Dependencies to each sentence that has none. */
@LanguageCapability({"en", "fr"})
@TypeCapability(
    inputs = {
      "de.tudarmstadt.ukp.dkpro.core.api.lexmorph.type.pos.POS",
      "de.tudarmstadt.ukp.dkpro.core.api.metadata.type.DocumentMetaData",
      "de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Div",
      "de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Sentence",
      "de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Token",
      "org.sensum.type.Finalist",
      "org.sensum.type.SeenSentences",
      "org.sensum.type.SentenceNovelty"
    },
    outputs = "de.tudarmstadt.ukp.dkpro.core.api.syntax.type.dependency.Dependency")
public class CoreNlpParser extends JCasAnnotator_ImplBase {
  /** Whether to parse only sentences annotated as Finalist, which saves most of the time. */
  public static final String PARAM_FINALISTS_ONLY = "finalistsOnly";

  @ConfigurationParameter(name = PARAM_FINALISTS_ONLY, defaultValue = "false")
  private boolean finalistsOnly;

  private final TypeMapping<Dependency> types =
      new TypeMapping<>(
          Dependency.class,
          List.of(
              "classpath:/org/dkpro/core/api/syntax/tagset/en-universal-dependency.map",
              "classpath:/org/sensum/corenlp/ud2-dependencies.map"));

  private ModelResource models;

  @Override
  public void initialize(UimaContext context) throws ResourceInitializationException {
    super.initialize(context);
    models = ModelResource.of(context);
    ModelPreloader.start(() -> NeuralParser.loadEnglish(models));
  }

  @Override
  public void process(JCas jcas) {
    TaskView view = TaskView.of(jcas);
    List<Passage> unparsed =
        UnannotatedSentences.findPassages(view, Dependency.class, finalistsOnly);
    if (unparsed.isEmpty()) {
      return;
    }
    NeuralParser parser =
        view.language().isEnglish()
            ? NeuralParser.loadEnglish(models)
            : FrenchModels.loadParser(models, view.language());
    for (Passage passage : unparsed) {
      List<Token> tokens = passage.tokens();
      Deadline.checkCurrent();
      if (!UnannotatedSentences.areTagged(tokens)) {
        throw new MissingLayerException("parts of speech", "CoreNlpTagger");
      }
      String[] tags = tokens.stream().map(Token::getPosValue).toArray(String[]::new);
      List<Arc> arcs = parser.parse(UnannotatedSentences.getTokenTexts(tokens), tags);
      for (int i = 0; i < arcs.size(); i++) {
        addDependency(jcas, tokens.get(arcs.get(i).head()), tokens.get(i), arcs.get(i).label());
      }
    }
  }

  private void addDependency(JCas jcas, Token governor, Token dependent, String label) {
    Dependency dependency = types.create(jcas, label, dependent.getBegin(), dependent.getEnd());
    dependency.setGovernor(governor);
    dependency.setDependent(dependent);
    dependency.setDependencyType(label);
    dependency.setFlavor(DependencyFlavor.BASIC);
    dependency.addToIndexes();
  }
}
