/** Parsers of bookmark tables and exports. The entry point is {@link BookmarkFiles}. */
package org.sensum.io.bookmarks.importers;
