// SPDX-License-Identifier: GPL-3.0-or-later
package org.sensum.corenlp;

import de.tudarmstadt.ukp.dkpro.core.api.ner.type.NamedEntity;
import java.util.List;
import org.apache.uima.UimaContext;
import org.apache.uima.fit.component.JCasAnnotator_ImplBase;
import org.apache.uima.fit.descriptor.ConfigurationParameter;
import org.apache.uima.fit.descriptor.LanguageCapability;
import org.apache.uima.fit.descriptor.TypeCapability;
import org.apache.uima.jcas.JCas;
import org.apache.uima.resource.ResourceInitializationException;
import org.sensum.core.Deadline;
import org.sensum.corenlp.entity.EntityLabeller;
import org.sensum.engines.cas.Passage;
import org.sensum.engines.cas.TaskView;
import org.sensum.engines.resources.ModelPreloader;
import org.sensum.engines.resources.ModelResource;

/** Annotates persons, locations and organizations in each sentence that has no named entity. */
@LanguageCapability("en")
@TypeCapability(
    inputs = {
      "de.tudarmstadt.ukp.dkpro.core.api.metadata.type.DocumentMetaData",
      "de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Div",
      "de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Sentence",
      "de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Token",
      "org.sensum.type.Finalist",
      "org.sensum.type.SeenSentences",
      "org.sensum.type.SentenceNovelty"
    },
    outputs = "de.tudarmstadt.ukp.dkpro.core.api.ner.type.NamedEntity")
public class CoreNlpEntityRecognizer extends JCasAnnotator_ImplBase {
  /** Whether to process only sentences annotated as Finalist, which saves most of the time. */
  public static final String PARAM_FINALISTS_ONLY = "finalistsOnly";

  @ConfigurationParameter(name = PARAM_FINALISTS_ONLY, defaultValue = "false")
  private boolean finalistsOnly;

  private final TypeMapping<NamedEntity> types =
      new TypeMapping<>(NamedEntity.class, "classpath:/org/sensum/corenlp/entities.map");

  private ModelResource models;

  @Override
  public void initialize(UimaContext context) throws ResourceInitializationException {
    super.initialize(context);
    models = ModelResource.of(context);
    ModelPreloader.start(() -> EntityLabeller.load(models));
  }

  @Override
  public void process(JCas jcas) {
    TaskView view = TaskView.of(jcas);
    if (!view.language().isEnglish()) {
      throw FrenchModels.createLanguageException(
          "named entity recognizer", "English", view.language());
    }
    EntityLabeller labeller = EntityLabeller.load(models);
    for (Passage passage :
        UnannotatedSentences.findPassages(view, NamedEntity.class, finalistsOnly)) {
      Deadline.checkCurrent();
      List<HyphenatedWord> compounds = HyphenatedWord.mergeTokens(passage.tokens());
      String[] words = new String[compounds.size()];
      boolean[] properNouns = new boolean[words.length];
      for (int i = 0; i < words.length; i++) {
        words[i] = compounds.get(i).text();
        properNouns[i] = compounds.get(i).properNoun();
      }
      addEntities(jcas, compounds, labeller.labels(words, properNouns));
    }
  }

  private void addEntities(JCas jcas, List<HyphenatedWord> words, String[] labels) {
    int first = 0;
    for (int last = 0; last < labels.length; last++) {
      String label = labels[last];
      if (last + 1 == labels.length || !labels[last + 1].equals(label)) {
        if (!label.equals(EntityLabeller.OUTSIDE)) {
          NamedEntity entity =
              types.create(jcas, label, words.get(first).begin(), words.get(last).end());
          entity.setValue(label);
          entity.addToIndexes();
        }
        first = last + 1;
      }
    }
  }
}
