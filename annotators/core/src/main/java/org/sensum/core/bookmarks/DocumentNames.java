package org.sensum.core.bookmarks;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * The identifiers by which a bookmark can refer to an input document.
 *
 * @param fingerprint distinguishes documents with equal IDs
 * @param id the document's ID or path
 * @param url the document's URL, if it has one
 * @param taskId the ID of its task, unless that is also a document's ID
 */
public record DocumentNames(
    long fingerprint, String id, @Nullable String url, @Nullable String taskId)
    implements Serializable {}
