/** Downloads bookmarked pages: the only code in Sensum that uses the network. */
package org.sensum.io.bookmarks.fetch;
