package org.sensum.engines.cas;

import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Heading;
import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Paragraph;
import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Sentence;
import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Token;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.apache.uima.jcas.JCas;
import org.apache.uima.jcas.tcas.Annotation;
import org.sensum.core.Deadline;
import org.sensum.core.text.Language;
import org.sensum.core.text.Term;
import org.sensum.core.text.Whitespace;
import org.sensum.engines.cas.Passage.Role;
import org.sensum.type.Aside;
import org.sensum.type.DocumentTitle;
import org.sensum.type.SeenSentences;
import org.sensum.type.TopicStatement;

/** A snapshot of the sentences of a CAS, classified by their role in the task. */
public final class TaskView {
  private final JCas jcas;
  private final Language language;
  private final List<Source> sources;
  private final List<Passage> passages;
  private final List<Passage> candidates;

  private TaskView(JCas jcas) {
    this.jcas = jcas;
    language = Language.of(jcas.getDocumentLanguage());
    sources = Source.readAll(jcas);
    passages = readPassages();
    List<Passage> body = passages(Role.BODY);
    Set<Sentence> revised = Novelties.readAddedCandidates(jcas);
    candidates =
        body.isEmpty()
            ? passages(Role.HEADING, Role.ASIDE)
            : passages.stream()
                .filter(
                    passage -> passage.role() == Role.BODY || revised.contains(passage.sentence()))
                .toList();
  }

  /**
   * Reads the current state of a CAS.
   *
   * @param jcas a CAS with sentences
   * @return a view that does not reflect later changes to the segmentation
   * @throws MissingLayerException if there is text but no sentences
   */
  public static TaskView of(JCas jcas) {
    Deadline.checkCurrent();
    return new TaskView(jcas);
  }

  /**
   * Returns the CAS.
   *
   * @return the CAS that this view was read from
   */
  public JCas jcas() {
    return jcas;
  }

  /**
   * Returns the task's language.
   *
   * @return the document language of the CAS; English if it is unspecified
   */
  public Language language() {
    return language;
  }

  /**
   * Returns the task's documents.
   *
   * @return the seen and unseen documents, in text order
   */
  public List<Source> sources() {
    return sources;
  }

  /**
   * Returns every sentence.
   *
   * @return the sentences of all roles, in text order
   */
  public List<Passage> passages() {
    return passages;
  }

  /**
   * Returns the sentences with given roles.
   *
   * @param roles the roles to include
   * @return the matching sentences, in text order
   */
  public List<Passage> passages(Role... roles) {
    List<Role> requestedRoles = Arrays.asList(roles);
    return passages.stream().filter(passage -> requestedRoles.contains(passage.role())).toList();
  }

  /**
   * Returns the sentences that a summary may contain.
   *
   * @return the body text of the unseen documents or, if there is none, their headings and asides,
   *     in text order
   */
  public List<Passage> candidates() {
    return candidates;
  }

  /**
   * Stems the tokens of a sentence.
   *
   * @param passage a sentence of this view
   * @return one term for each token
   */
  public List<Term> analyzeTokens(Passage passage) {
    List<Term> terms = new ArrayList<>(passage.tokens().size());
    Language stemmer = passage.source() < 0 ? language : sources.get(passage.source()).language();
    for (Token token : passage.tokens()) {
      terms.add(stemmer.analyzeToken(token.getCoveredText()));
    }
    return terms;
  }

  private List<Passage> readPassages() {
    Sentence[] sentences = jcas.getAnnotationIndex(Sentence.class).toArray(new Sentence[0]);
    Token[] tokens = jcas.getAnnotationIndex(Token.class).toArray(new Token[0]);
    if (sentences.length == 0
        && jcas.select(SeenSentences.class).isEmpty()
        && jcas.getDocumentText().codePoints().anyMatch(Character::isLetterOrDigit)) {
      throw new MissingLayerException("sentences and tokens", "CoreNlpSegmenter");
    }
    Cursor query = new Cursor(TopicStatement.class);
    Cursor title = new Cursor(DocumentTitle.class);
    Cursor heading = new Cursor(Heading.class);
    Cursor aside = new Cursor(Aside.class);
    Cursor paragraph = new Cursor(Paragraph.class);
    List<Token> allTokens = Arrays.asList(tokens);
    List<Passage> result = new ArrayList<>(sentences.length);
    int tokenIndex = 0;
    int source = 0;
    for (Sentence sentence : sentences) {
      int begin = sentence.getBegin();
      while (tokenIndex < tokens.length && tokens[tokenIndex].getBegin() < begin) {
        tokenIndex++;
      }
      int firstTokenIndex = tokenIndex;
      while (tokenIndex < tokens.length && tokens[tokenIndex].getBegin() < sentence.getEnd()) {
        tokenIndex++;
      }
      while (source + 1 < sources.size() && sources.get(source + 1).begin() <= begin) {
        source++;
      }
      if ((tokens.length > 0 && firstTokenIndex == tokenIndex) || isInvisible(sentence)) {
        continue;
      }
      List<Token> sentenceTokens = allTokens.subList(firstTokenIndex, tokenIndex);
      if (query.advanceTo(begin)) {
        result.add(new Passage(sentence, sentenceTokens, Role.QUERY, -1, query.getBegin()));
      } else if (title.advanceTo(begin)) {
        result.add(new Passage(sentence, sentenceTokens, Role.TITLE, -1, title.getBegin()));
      } else {
        boolean seen = sources.get(source).seen();
        Role role = Role.BODY;
        int block = sources.get(source).begin();
        if (heading.advanceTo(begin)) {
          role = Role.HEADING;
          block = heading.getBegin();
        } else if (aside.advanceTo(begin)) {
          role = Role.ASIDE;
          block = aside.getBegin();
        } else if (paragraph.advanceTo(begin)) {
          block = paragraph.getBegin();
        }
        result.add(new Passage(sentence, sentenceTokens, seen ? Role.SEEN : role, source, block));
      }
    }
    return result;
  }

  private boolean isInvisible(Sentence sentence) {
    int begin = sentence.getBegin();
    return Whitespace.findVisibleEnd(jcas.getDocumentText(), begin, sentence.getEnd()) == begin;
  }

  /**
   * Iterates over the spans of one type in step with the sentences, so that reading takes linear
   * time.
   */
  private final class Cursor {
    private final List<? extends Annotation> spans;
    private int spanIndex;

    Cursor(Class<? extends Annotation> type) {
      spans = jcas.select(type).asList();
    }

    /** Skips the spans that end before {@code offset}, and returns whether a span covers it. */
    boolean advanceTo(int offset) {
      while (spanIndex < spans.size() && spans.get(spanIndex).getEnd() <= offset) {
        spanIndex++;
      }
      return spanIndex < spans.size() && getBegin() <= offset;
    }

    int getBegin() {
      return spans.get(spanIndex).getBegin();
    }
  }
}
