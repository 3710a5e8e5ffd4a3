package org.sensum.engines.select;

import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Sentence;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.apache.uima.jcas.JCas;
import org.apache.uima.jcas.tcas.Annotation;
import org.sensum.core.novelty.NoveltyStatus;
import org.sensum.core.selection.Budget;
import org.sensum.core.selection.ScoredSentence;
import org.sensum.core.text.Whitespace;
import org.sensum.engines.cas.Notices;
import org.sensum.engines.cas.Novelties;
import org.sensum.engines.cas.Source;
import org.sensum.engines.cas.TaskView;
import org.sensum.type.DocumentRevision;
import org.sensum.type.SentenceNovelty;

/** Reports the differences from the seen documents that the selected sentences do not show. */
final class UpdateNotices {
  private static final int MAX_QUOTATION_LENGTH = 100;

  private final JCas jcas;
  private final List<SentenceNovelty> differing;
  private final List<DocumentRevision> revisions;
  private final Set<Sentence> selected = Collections.newSetFromMap(new IdentityHashMap<>());

  UpdateNotices(TaskView view, List<ScoredSentence> selection) {
    jcas = view.jcas();
    differing =
        jcas.select(SentenceNovelty.class).asList().stream()
            .filter(novelty -> Novelties.getStatus(novelty) != NoveltyStatus.SEEN)
            .toList();
    revisions = jcas.select(DocumentRevision.class).asList();
    selection.forEach(scored -> selected.add(view.candidates().get(scored.sentence()).sentence()));
  }

  /** Adds the notices to the CAS. "Nothing new" is one of them only if there is no other. */
  void addNotices(TaskView view, Budget budget) {
    if (jcas.select(SentenceNovelty.class).isEmpty()) {
      return;
    }
    List<String> notices = describeRevisions(revisions);
    if (selected.isEmpty() && !differing.isEmpty()) {
      Set<Sentence> candidates = Collections.newSetFromMap(new IdentityHashMap<>());
      view.candidates().forEach(passage -> candidates.add(passage.sentence()));
      notices.add(
          differing.stream().map(SentenceNovelty::getSentence).anyMatch(candidates::contains)
              ? "no sentence fits in " + budget.describeCapacity() + ", of those not yet seen"
              : "only text outside the prose differs from the seen text: "
                  + describeSentences(differing));
    } else {
      List<SentenceNovelty> omitted = findOmittedChanges();
      if (!omitted.isEmpty()) {
        notices.add("changed, but not in this summary: " + describeSentences(omitted));
      }
    }
    List<SentenceNovelty> paraphrases =
        differing.stream()
            .filter(novelty ->
                Novelties.getStatus(novelty) == NoveltyStatus.PARAPHRASE
                    && selected.contains(novelty.getSentence()))
            .toList();
    if (!paraphrases.isEmpty()) {
      notices.add("in this summary, but probably only reworded: " + describeSentences(paraphrases));
    }
    if (selected.isEmpty() && notices.isEmpty()) {
      notices.add(
          findChangedTitle(view.sources())
              .map(title -> "only the title differs from the seen text: " + quote(title))
              .orElse("nothing new: all of this was already seen"));
    }
    notices.forEach(notice -> Notices.add(jcas, notice));
  }

  /** Adds only the notices of removed and moved sentences, which no selection can show. */
  static void addRevisionNotices(JCas jcas) {
    describeRevisions(jcas.select(DocumentRevision.class).asList())
        .forEach(notice -> Notices.add(jcas, notice));
  }

  private static List<String> describeRevisions(List<DocumentRevision> revisions) {
    List<String> notices = new ArrayList<>();
    List<Annotation> removed =
        revisions.stream().flatMap(revision -> revision.getRemovedSentences().stream()).toList();
    if (!removed.isEmpty()) {
      notices.add("removed since the seen version: " + describeSentences(removed));
    }
    if (revisions.stream().anyMatch(DocumentRevision::getReordered)) {
      notices.add("sentences of the seen version were moved, repeated or deduplicated");
    }
    return notices;
  }

  /** Returns the changed sentences of revised documents that were not selected. */
  private List<SentenceNovelty> findOmittedChanges() {
    return revisions.stream()
        .flatMap(
            revision -> jcas.select(SentenceNovelty.class).coveredBy(revision).asList().stream())
        .filter(novelty ->
            Novelties.getStatus(novelty) == NoveltyStatus.CHANGED
                && !selected.contains(novelty.getSentence()))
        .toList();
  }

  /** Returns a title that no seen document has, unless they have no titles at all. */
  private static Optional<String> findChangedTitle(List<Source> sources) {
    List<String> seenTitles =
        sources.stream().filter(Source::seen).map(Source::title).filter(Objects::nonNull).toList();
    return sources.stream()
        .filter(source -> !source.seen())
        .map(Source::title)
        .filter(title -> title != null && !seenTitles.isEmpty() && !seenTitles.contains(title))
        .findFirst();
  }

  private static String quote(String text) {
    String line = Whitespace.normalizeWhitespace(text);
    if (line.codePointCount(0, line.length()) > MAX_QUOTATION_LENGTH) {
      line =
          line.substring(0, line.offsetByCodePoints(0, MAX_QUOTATION_LENGTH)).stripTrailing()
              + "...";
    }
    return '"' + line + '"';
  }

  private static String describeSentences(List<? extends Annotation> sentences) {
    int otherCount = sentences.size() - 1;
    return quote(sentences.getFirst().getCoveredText())
        + (otherCount == 0
            ? ""
            : " and " + otherCount + (otherCount == 1 ? " more sentence" : " more sentences"));
  }
}
