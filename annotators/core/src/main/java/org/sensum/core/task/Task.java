package org.sensum.core.task;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The input of one summary.
 *
 * @param id names the task in outputs and messages
 * @param documents the documents to summarize
 * @param query the topic statement or question; null for a generic summary
 * @param background the documents that the reader has already seen
 * @param references reference summaries, which only evaluation and training read
 * @param answers spans of the only document that answer the query, for evaluation and training
 * @param language an ISO 639 code; English if null
 * @param method the name of a method that overrides the summarizer's; null for none
 * @param limit a length limit that overrides the pipeline's; null for none
 * @param origin where the task came from; null if it did not come from a file
 * @param notices the parser's warnings, which are reported with the summary
 * @param comments readers' comments on the documents as a whole
 */
public record Task(
    String id,
    List<Document> documents,
    @Nullable String query,
    List<Document> background,
    List<String> references,
    List<Answer> answers,
    @Nullable String language,
    @Nullable String method,
    @Nullable Limit limit,
    @Nullable Origin origin,
    List<String> notices,
    List<Comment> comments)
    implements Input {

  /** Copies the lists. */
  public Task {
    documents = List.copyOf(documents);
    background = List.copyOf(background);
    references = List.copyOf(references);
    answers = List.copyOf(answers);
    notices = List.copyOf(notices);
    comments = List.copyOf(comments);
  }

  /**
   * Creates a single-document task.
   *
   * @param document the document to summarize
   * @return a task with the ID of {@code document}
   */
  public static Task of(Document document) {
    return of(document.id(), List.of(document));
  }

  /**
   * Creates a multi-document task.
   *
   * @param id the ID of the task
   * @param documents the documents to summarize together
   * @return a task without a query or background
   */
  public static Task of(String id, List<Document> documents) {
    return new Task(
        id, documents, null, List.of(), List.of(), List.of(), null, null, null, null, List.of(),
        List.of());
  }

  /**
   * Collects the comments that steer the summary.
   *
   * @return the comments on this task and on its {@link #documents}
   */
  public List<Comment> getActiveComments() {
    return Stream.concat(
            comments.stream(), documents.stream().flatMap(document -> document.comments().stream()))
        .toList();
  }

  /**
   * Replaces the documents.
   *
   * @param documents the documents to summarize
   * @return a modified copy of this task
   */
  public Task withDocuments(List<Document> documents) {
    return copyWith(copy -> copy.documents = documents);
  }

  /**
   * Replaces the query.
   *
   * @param query the topic statement or question; null for a generic summary
   * @return a modified copy of this task
   */
  public Task withQuery(@Nullable String query) {
    return copyWith(copy -> copy.query = query);
  }

  /**
   * Replaces the background.
   *
   * @param background the documents that the reader has already seen
   * @return a modified copy of this task
   */
  public Task withBackground(List<Document> background) {
    return copyWith(copy -> copy.background = background);
  }

  /**
   * Replaces the reference summaries.
   *
   * @param references the summaries that evaluation and training compare with
   * @return a modified copy of this task
   */
  public Task withReferences(List<String> references) {
    return copyWith(copy -> copy.references = references);
  }

  /**
   * Replaces the answers.
   *
   * @param answers spans of the only document that answer the query
   * @return a modified copy of this task
   */
  public Task withAnswers(List<Answer> answers) {
    return copyWith(copy -> copy.answers = answers);
  }

  /**
   * Replaces the language.
   *
   * @param language an ISO 639 code; null for English
   * @return a modified copy of this task
   */
  public Task withLanguage(@Nullable String language) {
    return copyWith(copy -> copy.language = language);
  }

  /**
   * Replaces the method.
   *
   * @param method a name such as {@code quick}; null for the summarizer's method
   * @return a modified copy of this task
   */
  public Task withMethod(@Nullable String method) {
    return copyWith(copy -> copy.method = method);
  }

  /**
   * Replaces the length limit.
   *
   * @param limit the limit; null for the pipeline's
   * @return a modified copy of this task
   */
  public Task withLimit(@Nullable Limit limit) {
    return copyWith(copy -> copy.limit = limit);
  }

  /**
   * Replaces the origin.
   *
   * @param origin where the task came from; null if it did not come from a file
   * @return a modified copy of this task
   */
  public Task withOrigin(@Nullable Origin origin) {
    return copyWith(copy -> copy.origin = origin);
  }

  /**
   * Replaces the notices.
   *
   * @param notices warnings to report with the summary, one line each
   * @return a modified copy of this task
   */
  public Task withNotices(List<String> notices) {
    return copyWith(copy -> copy.notices = notices);
  }

  /**
   * Replaces the comments.
   *
   * @param comments readers' comments, which steer the summary as those of a document do
   * @return a modified copy of this task
   */
  public Task withComments(List<Comment> comments) {
    return copyWith(copy -> copy.comments = comments);
  }

  private Task copyWith(Consumer<MutableCopy> modification) {
    MutableCopy copy = new MutableCopy(this);
    modification.accept(copy);
    return new Task(
        id,
        copy.documents,
        copy.query,
        copy.background,
        copy.references,
        copy.answers,
        copy.language,
        copy.method,
        copy.limit,
        copy.origin,
        copy.notices,
        copy.comments);
  }

  /** The components that a {@code with} method can replace. */
  private static final class MutableCopy {
    List<Document> documents;
    @Nullable String query;
    List<Document> background;
    List<String> references;
    List<Answer> answers;
    @Nullable String language;
    @Nullable String method;
    @Nullable Limit limit;
    @Nullable Origin origin;
    List<String> notices;
    List<Comment> comments;

    MutableCopy(Task task) {
      documents = task.documents;
      query = task.query;
      background = task.background;
      references = task.references;
      answers = task.answers;
      language = task.language;
      method = task.method;
      limit = task.limit;
      origin = task.origin;
      notices = task.notices;
      comments = task.comments;
    }
  }
}
