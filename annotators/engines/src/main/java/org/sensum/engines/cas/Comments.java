package org.sensum.engines.cas;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.uima.jcas.JCas;
import org.apache.uima.jcas.cas.FSArray;
import org.jspecify.annotations.Nullable;
import org.sensum.core.task.Comment;
import org.sensum.type.CommentThread;
import org.sensum.type.ReaderComment;
import org.sensum.type.SourceDocument;

/** Reads and writes readers' comments, which are feature structures outside the document text. */
public final class Comments {
  private Comments() {}

  /**
   * Adds comments to a CAS.
   *
   * @param jcas the CAS
   * @param document the document that they are about; null for the whole task
   * @param comments the comments; nothing is added if there are none
   */
  public static void addThread(
      JCas jcas, @Nullable SourceDocument document, List<Comment> comments) {
    if (comments.isEmpty()) {
      return;
    }
    CommentThread thread = new CommentThread(jcas);
    thread.setDocument(document);
    thread.setComments(new FSArray<>(jcas, comments.size()));
    for (int i = 0; i < comments.size(); i++) {
      ReaderComment comment = new ReaderComment(jcas);
      comment.setUser(TaskCas.toXmlSafe(comments.get(i).user()));
      comment.setText(TaskCas.toXmlSafe(comments.get(i).text()));
      thread.setComments(i, comment);
    }
    thread.addToIndexes();
  }

  /**
   * Reads the comments that steer the summary.
   *
   * @param jcas the CAS
   * @return the comments on the task and on its unseen documents, in no particular order
   */
  public static List<ReaderComment> readActiveComments(JCas jcas) {
    return jcas.select(CommentThread.class)
        .filter(thread -> thread.getDocument() == null || !thread.getDocument().getSeen())
        .flatMap(Comments::streamComments)
        .toList();
  }

  /**
   * Reads the comments on one document or on the task.
   *
   * @param jcas the CAS
   * @param source the document; null for the task
   * @return the comments in input order
   */
  public static List<Comment> readThread(JCas jcas, @Nullable Source source) {
    return jcas.select(CommentThread.class)
        .filter(thread ->
            thread.getDocument() == null
                ? source == null
                : source != null && thread.getDocument().getBegin() == source.begin())
        .flatMap(Comments::streamComments)
        .map(Comments::toComment)
        .toList();
  }

  /**
   * Converts a comment of a CAS.
   *
   * @param comment the feature structure
   * @return its user and text
   */
  public static Comment toComment(ReaderComment comment) {
    return new Comment(comment.getUser(), Objects.requireNonNullElse(comment.getText(), ""));
  }

  private static Stream<ReaderComment> streamComments(CommentThread thread) {
    return thread.getComments() == null
        ? Stream.empty()
        : thread.getComments().stream().filter(Objects::nonNull);
  }
}
