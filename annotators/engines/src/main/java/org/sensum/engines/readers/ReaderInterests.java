package org.sensum.engines.readers;

import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.apache.uima.jcas.JCas;
import org.apache.uima.jcas.cas.FSArray;
import org.sensum.core.ngram.StemmedText;
import org.sensum.core.ngram.Vocabulary;
import org.sensum.core.query.WordVectors;
import org.sensum.core.readers.ReaderQuery;
import org.sensum.core.selection.Budget;
import org.sensum.core.social.DocumentSocialContext.Tag;
import org.sensum.core.trees.ArrayMath;
import org.sensum.engines.cas.Comments;
import org.sensum.engines.cas.Notices;
import org.sensum.engines.cas.Scores;
import org.sensum.engines.cas.TaskView;
import org.sensum.engines.query.Answers;
import org.sensum.engines.resources.ModelResource;
import org.sensum.type.ReaderComment;
import org.sensum.type.ReaderInterest;
import org.sensum.type.ReaderTag;
import org.sensum.type.ReaderTerm;
import org.sensum.type.SocialContext;

/**
 * Matches the tags and comments of a CAS with its sentences. It writes a {@link ReaderInterest} for
 * each sentence that they raise, and the {@link ReaderTerm}s that the selector is to cover.
 *
 * @param models the pipeline's models
 * @param modelLocation the ranking model, whose answer stages match the comments
 * @param weight scales the effect of tags and comments; 0 disables it
 */
public record ReaderInterests(ModelResource models, String modelLocation, double weight) {
  /**
   * A sentence whose interest is below this gets no annotation and no raise, unless a tag makes it
   * a finalist.
   */
  private static final double MIN_INTEREST = 0.01;

  /**
   * Annotates the readers' interest, and adds it to the scores.
   *
   * @param view the task
   * @param text its candidates
   * @param budget the length limit
   * @param scores by candidate: the first-stage score; modified in place
   * @return the indexes of the candidates that are to be finalists whatever their score
   */
  public BitSet raiseScores(TaskView view, StemmedText text, Budget budget, double[] scores) {
    JCas jcas = view.jcas();
    jcas.removeAllIncludingSubtypes(ReaderTerm.type);
    jcas.removeAllIncludingSubtypes(ReaderInterest.type);
    Map<String, List<ReaderTag>> tagsByLabel =
        jcas.select(SocialContext.class)
            .filter(context -> context.getTags() != null)
            .flatMap(context -> context.getTags().stream())
            .collect(Collectors.groupingBy(ReaderTag::getLabel, TreeMap::new, Collectors.toList()));
    List<ReaderTag> tags = tagsByLabel.values().stream().map(List::getFirst).toList();
    List<ReaderComment> comments = Comments.readActiveComments(jcas);
    if (weight == 0 || (tags.isEmpty() && comments.isEmpty())) {
      return new BitSet();
    }
    ReaderQuery query =
        new ReaderQuery(
            text,
            tagsByLabel.values().stream().map(ReaderInterests::mergeTags).toList(),
            comments.stream().map(Comments::toComment).toList(),
            view.language().isEnglish()
                ? models.getModel(WordVectors.LOADER, WordVectors.SHIPPED)
                : WordVectors.EMPTY,
            Answers.getModel(models, modelLocation));
    if (!comments.isEmpty() && query.comments.isEmpty()) {
      Notices.add(jcas, "no comment matches the text, so the comments are ignored");
    }
    addTerms(jcas, text.vocabulary, query.computeCoverageGains(budget));
    double[] interest = query.computeInterest(scores);
    BitSet finalists =
        query.findFinalists(
            ArrayMath.tabulate(scores.length, i -> scores[i] + weight * interest[i]), budget);
    for (int i = 0; i < scores.length; i++) {
      if (interest[i] >= MIN_INTEREST || finalists.get(i)) {
        scores[i] += weight * interest[i];
        ReaderInterest score = new ReaderInterest(jcas);
        score.setTags(
            FSArray.create(
                jcas, query.findTags(i).stream().map(tags::get).toArray(ReaderTag[]::new)));
        score.setComments(
            FSArray.create(
                jcas,
                query.findComments(i).stream().map(comments::get).toArray(ReaderComment[]::new)));
        Scores.add(score, view.candidates().get(i), Scores.READER_INTEREST, weight * interest[i]);
      }
    }
    return finalists;
  }

  /** Sums one label's tags over the documents of a task. */
  private static Tag mergeTags(List<ReaderTag> tags) {
    return new Tag(
        tags.getFirst().getLabel(),
        tags.stream().mapToInt(ReaderTag::getTaggers).sum(),
        tags.stream().mapToDouble(ReaderTag::getWeight).sum());
  }

  private void addTerms(JCas jcas, Vocabulary vocabulary, double[] gains) {
    for (int ngram = 0; ngram < gains.length; ngram++) {
      if (gains[ngram] > 0) {
        ReaderTerm term = new ReaderTerm(jcas);
        term.setStems(
            vocabulary.isBigram(ngram)
                ? vocabulary.getStem(ngram)
                    + " "
                    + vocabulary.getStem(vocabulary.getLastUnigram(ngram))
                : vocabulary.getStem(ngram));
        term.setKey(vocabulary.getKey(ngram));
        term.setWeight(weight * gains[ngram]);
        term.addToIndexes();
      }
    }
  }
}
