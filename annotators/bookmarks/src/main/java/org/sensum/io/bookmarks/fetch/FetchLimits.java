package org.sensum.io.bookmarks.fetch;

import java.net.InetAddress;
import java.time.Duration;
import java.util.function.Predicate;

/**
 * The limits of a {@link PageFetcher}.
 *
 * @param timeout the maximum duration of one request, from connecting to the last byte
 * @param maxBytes the maximum size of a page after decompression
 * @param maxRedirects the maximum number of redirects for one page
 * @param delay the minimum interval between two requests to one host
 * @param addressFilter accepts the IP addresses that may be connected to
 */
public record FetchLimits(
    Duration timeout,
    int maxBytes,
    int maxRedirects,
    Duration delay,
    Predicate<InetAddress> addressFilter) {}
