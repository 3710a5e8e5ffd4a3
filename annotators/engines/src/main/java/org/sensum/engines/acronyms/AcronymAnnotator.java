package org.sensum.engines.acronyms;

import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Token;
import java.util.HashMap;
import java.util.Map;
import org.apache.uima.fit.component.JCasAnnotator_ImplBase;
import org.apache.uima.fit.descriptor.LanguageCapability;
import org.apache.uima.fit.descriptor.TypeCapability;
import org.apache.uima.jcas.JCas;
import org.sensum.core.readability.Acronyms;
import org.sensum.core.text.Whitespace;
import org.sensum.engines.cas.Source;
import org.sensum.type.Acronym;

/**
 * Annotates each occurrence of an acronym with the expansion that its document gives, as in "World
 * Health Organization (WHO)". The first definition counts.
 */
@LanguageCapability("x-unspecified")
@TypeCapability(
    inputs = {
      "de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Token",
      "org.sensum.type.SourceDocument"
    },
    outputs = "org.sensum.type.Acronym")
public class AcronymAnnotator extends JCasAnnotator_ImplBase {
  @Override
  public void process(JCas jcas) {
    jcas.removeAllIncludingSubtypes(Acronym.type);
    for (Source source : Source.readAll(jcas)) {
      if (!source.seen()) {
        annotateDocument(jcas, source);
      }
    }
  }

  private static void annotateDocument(JCas jcas, Source source) {
    String text = jcas.getDocumentText().substring(source.begin(), source.end());
    Map<String, String> expansions = new HashMap<>();
    for (Acronyms.Definition definition : Acronyms.findDefinitions(text)) {
      expansions.putIfAbsent(
          definition.acronym(),
          Whitespace.normalizeWhitespace(text.substring(definition.begin(), definition.end())));
    }
    if (expansions.isEmpty()) {
      return;
    }
    for (Token token : jcas.select(Token.class).coveredBy(source.begin(), source.end())) {
      String expansion = expansions.get(Acronyms.toAcronym(token.getCoveredText()));
      if (expansion != null) {
        Acronym acronym = new Acronym(jcas, token.getBegin(), token.getEnd());
        acronym.setExpansion(expansion);
        acronym.addToIndexes();
      }
    }
  }
}
