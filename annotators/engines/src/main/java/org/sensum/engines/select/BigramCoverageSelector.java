package org.sensum.engines.select;

import java.util.List;
import org.apache.uima.fit.descriptor.LanguageCapability;
import org.apache.uima.fit.descriptor.TypeCapability;
import org.sensum.core.ngram.StemmedText;
import org.sensum.core.selection.BigramCounts;
import org.sensum.core.selection.Candidate;
import org.sensum.core.selection.CandidateSelection;
import org.sensum.core.selection.Coverage;
import org.sensum.core.trees.ArrayMath;

/** Selects sentences by budgeted maximum coverage of bigrams, weighted by document frequency. */
@LanguageCapability("x-unspecified")
@TypeCapability(
    inputs = {
      "de.tudarmstadt.ukp.dkpro.core.api.lexmorph.type.pos.POS",
      "de.tudarmstadt.ukp.dkpro.core.api.metadata.type.DocumentMetaData",
      "de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Div",
      "de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Lemma",
      "de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Sentence",
      "de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Token",
      "org.sensum.type.AnalyzedTerms",
      "org.sensum.type.LengthLimit",
      "org.sensum.type.QueryAnalysis",
      "org.sensum.type.ReaderTerm",
      "org.sensum.type.SeenSentences",
      "org.sensum.type.SentenceNovelty",
      "org.sensum.type.SentenceParaphrase"
    },
    outputs = {
      "org.sensum.type.AnalyzedTerms",
      "org.sensum.type.DocumentRevision",
      "org.sensum.type.Notice",
      "org.sensum.type.SentenceNovelty",
      "org.sensum.type.Summary",
      "org.sensum.type.SummarySentence",
      "org.sensum.type.SelectionDecision"
    })
public class BigramCoverageSelector extends AbstractCoverageSelector {
  @Override
  CoverageTask.Outcome solveCoverage(CoverageTask task) {
    StemmedText text = task.text;
    double[] weights = BigramCounts.computeWeights(text);
    double[] densities =
        ArrayMath.tabulate(
            text.size(),
            i -> ArrayMath.sumAt(weights, text.sentences.get(i).bigrams()) / text.wordCounts[i]);
    List<Candidate> finalists =
        task.addConstraints(CandidateSelection.selectCandidates(text, densities, task.budget));
    Coverage coverage =
        Coverage.solve(
            text, finalists, Coverage.Objective.ofBinaryCoverage(text, weights), task.budget);
    return new CoverageTask.Outcome(densities, finalists, coverage, coverage.getSelection());
  }
}
