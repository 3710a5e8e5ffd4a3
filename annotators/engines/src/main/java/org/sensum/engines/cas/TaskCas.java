package org.sensum.engines.cas;

import de.tudarmstadt.ukp.dkpro.core.api.metadata.type.DocumentMetaData;
import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Div;
import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Heading;
import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Paragraph;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.IntUnaryOperator;
import java.util.regex.MatchResult;
import org.apache.uima.jcas.JCas;
import org.jspecify.annotations.Nullable;
import org.sensum.core.layout.DocumentBuilder;
import org.sensum.core.task.Block;
import org.sensum.core.task.Cue;
import org.sensum.core.task.Document;
import org.sensum.core.task.Limit;
import org.sensum.core.task.Origin;
import org.sensum.core.task.Task;
import org.sensum.core.text.AnsiEscapes;
import org.sensum.core.text.Whitespace;
import org.sensum.type.Aside;
import org.sensum.type.DocumentTitle;
import org.sensum.type.LengthLimit;
import org.sensum.type.Page;
import org.sensum.type.RemovedText;
import org.sensum.type.SourceDocument;
import org.sensum.type.TopicStatement;
import org.sensum.type.TranscriptCue;

/**
 * Writes a task to a CAS. The text is the documents, the background, the titles and the query, in
 * that order, without terminal escape sequences.
 */
public final class TaskCas {
  /** The {@code documentBaseUri} of a task that has no origin. */
  static final String NO_ORIGIN_BASE_URI = "sensum:/";

  private static final String SEPARATOR = "\n\n";

  private final JCas jcas;
  private final StringBuilder text = new StringBuilder();
  private String nextSeparator = "";

  private TaskCas(JCas jcas) {
    this.jcas = jcas;
  }

  /**
   * Writes a task to a CAS.
   *
   * @param jcas an empty CAS
   * @param task the task
   */
  public static void fill(JCas jcas, Task task) {
    new TaskCas(jcas).writeTask(task);
  }

  /**
   * Annotates a layout block.
   *
   * @param jcas the CAS
   * @param block the block, with offsets relative to its document
   * @param offset the offset of that document in the CAS
   */
  public static void addBlock(JCas jcas, Block block, int offset) {
    Div div =
        switch (block.kind()) {
          case PARAGRAPH, LIST_ITEM -> new Paragraph(jcas);
          case HEADING -> new Heading(jcas);
          default -> new Aside(jcas);
        };
    Block.Kind kind = block.kind().isListItem() ? Block.Kind.LIST_ITEM : block.kind();
    div.setDivType(kind.name().toLowerCase(Locale.ROOT));
    div.setBegin(offset + block.begin());
    div.setEnd(offset + block.end());
    div.addToIndexes();
  }

  private void writeTask(Task task) {
    DocumentMetaData metadata = DocumentMetaData.create(jcas);
    metadata.setDocumentId(Whitespace.replaceInvalidXmlCharacters(task.id()));
    // DKPro's writers name their file after the URI relative to the base, or else after the ID,
    // which may be any path.
    Origin origin = task.origin();
    String uri =
        origin != null ? origin.uri() : NO_ORIGIN_BASE_URI + Origin.encodeSegment(task.id());
    metadata.setDocumentUri(uri);
    metadata.setDocumentBaseUri(uri.substring(0, uri.lastIndexOf('/') + 1));
    task.notices()
        .forEach(notice -> Notices.add(jcas, Whitespace.replaceInvalidXmlCharacters(notice)));
    if (task.method() != null) {
      Notices.add(
          jcas,
          "the task's method '%s' is ignored, because a descriptor defines the pipeline"
              .formatted(Whitespace.replaceInvalidXmlCharacters(task.method())));
    }
    List<SourceDocument> sources = new ArrayList<>();
    task.documents().forEach(document -> sources.add(addDocument(document, false)));
    task.background()
        .forEach(document -> addDocument(DocumentBuilder.removeBackMatter(document), true));
    Comments.addThread(jcas, null, task.comments());
    sources.forEach(this::addTitle);
    if (sources.size() == 1) {
      metadata.setDocumentTitle(sources.get(0).getTitle());
    }
    if (task.query() != null) {
      appendSpan(new TopicStatement(jcas), task.query());
    }
    Limit limit = task.limit();
    if (limit != null) {
      LengthLimit length = new LengthLimit(jcas);
      length.setUnit(limit.unit().label());
      length.setAmount(limit.amount());
      length.addToIndexes();
    }
    jcas.setDocumentText(Whitespace.replaceInvalidXmlCharacters(text.toString()));
    DocumentLanguages.annotate(jcas, task);
  }

  private SourceDocument addDocument(Document document, boolean seen) {
    SourceDocument source = new SourceDocument(jcas);
    source.setId(Whitespace.replaceInvalidXmlCharacters(document.id()));
    source.setTitle(toXmlSafe(document.title()));
    source.setDate(toXmlSafe(document.date()));
    source.setUrl(toXmlSafe(document.url()));
    source.setSeen(seen);
    appendSpan(source, document.text());
    IntUnaryOperator toCasOffset = annotateRemovedText(document.text(), source.getBegin());
    for (Block block : document.blocks()) {
      addBlock(
          jcas,
          new Block(
              block.kind(),
              toCasOffset.applyAsInt(block.begin()),
              toCasOffset.applyAsInt(block.end())),
          0);
    }
    List<Integer> starts = document.pageStarts();
    for (int number = 1; number <= starts.size(); number++) {
      int end = number < starts.size() ? starts.get(number) : document.text().length();
      Page page =
          new Page(
              jcas, toCasOffset.applyAsInt(starts.get(number - 1)), toCasOffset.applyAsInt(end));
      page.setNumber(number);
      if (number <= document.pageLabels().size()) {
        String label = document.pageLabels().get(number - 1);
        page.setLabel(label.isEmpty() ? null : toXmlSafe(label));
      }
      page.addToIndexes();
    }
    addCues(document, toCasOffset);
    Comments.addThread(jcas, source, document.comments());
    XmiAnnotations.copyToTask(document, jcas, toCasOffset);
    return source;
  }

  private void addCues(Document document, IntUnaryOperator toCasOffset) {
    int end = document.text().length();
    for (Cue cue : document.cues().reversed()) {
      TranscriptCue annotation =
          new TranscriptCue(jcas, toCasOffset.applyAsInt(cue.begin()), toCasOffset.applyAsInt(end));
      annotation.setSpeaker(toXmlSafe(cue.speaker()));
      annotation.setTime(toXmlSafe(cue.time()));
      annotation.addToIndexes();
      end = cue.begin();
    }
  }

  /** Records where escape sequences were removed, and maps document offsets to CAS offsets. */
  private IntUnaryOperator annotateRemovedText(String content, int documentBegin) {
    record Gap(int end, int casOffset) {}
    TreeMap<Integer, Gap> gaps =
        new TreeMap<>(Map.of(Integer.MIN_VALUE, new Gap(0, documentBegin)));
    int removedLength = 0;
    int removedCodePointCount = 0;
    for (MatchResult sequence : AnsiEscapes.findAll(content)) {
      int casOffset = documentBegin + sequence.start() - removedLength;
      gaps.put(sequence.start(), new Gap(sequence.end(), casOffset));
      removedLength += sequence.end() - sequence.start();
      RemovedText removed = new RemovedText(jcas, casOffset, casOffset);
      removed.setCumulativeLength(removedLength);
      removedCodePointCount += content.codePointCount(sequence.start(), sequence.end());
      removed.setCumulativeCodePoints(removedCodePointCount);
      removed.addToIndexes();
    }
    return offset -> {
      Gap gap = Objects.requireNonNull(gaps.floorEntry(offset)).getValue();
      return gap.casOffset() + Math.max(0, offset - gap.end());
    };
  }

  private void addTitle(SourceDocument source) {
    if (source.getTitle() != null && !source.getTitle().isBlank()) {
      DocumentTitle title = new DocumentTitle(jcas);
      title.setDocument(source);
      appendSpan(title, source.getTitle());
    }
  }

  private void appendSpan(Div div, String content) {
    // An empty document is followed by a separator too, so that no two spans begin at one offset.
    text.append(nextSeparator);
    nextSeparator = SEPARATOR;
    div.setBegin(text.length());
    div.setEnd(text.append(AnsiEscapes.strip(content)).length());
    div.addToIndexes();
  }

  static @Nullable String toXmlSafe(@Nullable String value) {
    return value == null ? null : Whitespace.replaceInvalidXmlCharacters(AnsiEscapes.strip(value));
  }
}
