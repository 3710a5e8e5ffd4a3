package org.sensum.core.social;

import java.io.Serializable;
import java.util.List;
import org.sensum.core.bookmarks.DocumentNames;

/** A document as the social method sees it: the stems of each sentence's content words. */
public record StemmedDocument(DocumentNames names, List<List<String>> sentences)
    implements Serializable {}
