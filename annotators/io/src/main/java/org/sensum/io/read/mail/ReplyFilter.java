package org.sensum.io.read.mail;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import org.sensum.core.text.Whitespace;

/**
 * Removes quoted replies, embedded header fields and signatures from the lines of a message. Text
 * between quotations stays, and so does everything that is forwarded.
 */
final class ReplyFilter {
  private static final int MAX_SIGNATURE_LINES = 12;
  private static final int MAX_HEADER_LINES = 20;

  private static final Pattern QUOTE_PREFIX = Pattern.compile("^(?:\\h{0,3}>(?![\\d=]))++\\h?");
  private static final Pattern ATTRIBUTION =
      Pattern.compile(
          "(?iu)(?=.*(?:\\d{4}|\\d:\\d\\d|@))(?:(?:On|Am|Le|El|Il|Op|Em|Den|W dniu) .*|.*@.*)"
              + "(?:wrote|writes|schrieb|écrit|escribió|scritto|schreef|escreveu|skrev|napisał|pisze|пишет|写道)[^:]*+[:：]");
  private static final Pattern FORWARD_MARKER =
      Pattern.compile(
          "(?iu)--\\h?(?:Forwarded (?:message|by)|Weitergeleitete Nachricht|Message transféré|Mensaje reenviado)|Begin forwarded message:");
  private static final Pattern ORIGINAL_MARKER =
      Pattern.compile(
          "(?iu)-{2,}+\\h?(?:Original Message|Ursprüngliche Nachricht|Message d.origine|Mensaje original)\\h?--");
  private static final String FROM = "(?:From|Von|De|Da|Van|Från|Fra|Od)";
  private static final String DATE =
      "(?:Sent|Date|Gesendet|Datum|Envoyé|Enviado(?: el)?|Fecha|Inviato|Data|Verzonden|Skickat|Sendt)";
  private static final Pattern HEADER_BLOCK =
      Pattern.compile("(?s)\\*?" + FROM + "\\h?:.{1,400}?\\s\\*?" + DATE + "\\h?:");
  private static final Pattern HEADER_FIELD =
      Pattern.compile(
          "\\*?(?:"
              + FROM
              + "|"
              + DATE
              + "|To|Cc|CC|Reply-To|Subject|Importance|Attachments|An|Betreff|À|Objet|Para|Asunto|A|Oggetto|Aan|Onderwerp)\\h?:");
  private static final Pattern INLINE_ANSWERS =
      Pattern.compile(
          "(?i)\\b(?:answers?|comments?|repl(?:y|ies)|responses?)\\b[^.]{0,30}\\b(?:below|in-?line|in red)\\b");
  private static final Pattern CLOSING =
      Pattern.compile(
          "(?iu)(?:(?:(?:best|kind|warm|with kind) )?regards|best(?: wishes)?|all the best|(?:many )?thanks|thank you|cheers"
              + "|(?:yours )?(?:sincerely|faithfully)|(?:mit freundlichen|viele|beste) grüßen?|(?:bien )?cordialement|saludos)"
              + "[,.!]?");
  private static final Pattern DEVICE_NOTE =
      Pattern.compile("Sent from my \\w++(?: \\w++){0,3}\\.?|Get Outlook for \\w++.*|[_-]{10,}+");

  private final List<String> lines;
  private final List<String> output;
  private boolean reply;
  private boolean keepsQuotes;
  private boolean hasContent;
  private boolean announcesAnswers;

  private ReplyFilter(List<String> lines, boolean reply, boolean forward) {
    this.lines = lines;
    this.reply = reply;
    keepsQuotes = forward;
    output = new ArrayList<>(Collections.nCopies(lines.size(), ""));
  }

  /** Returns a line for each of {@code lines}: empty if it is removed, else without quote marks. */
  static List<String> filterLines(List<String> lines, boolean reply, boolean forward) {
    ReplyFilter filter = new ReplyFilter(lines, reply, forward);
    for (int index = 0; index < lines.size(); ) {
      index = filter.consumeLines(index);
    }
    return filter.output;
  }

  static boolean hasForwardMarker(String text) {
    return FORWARD_MARKER.matcher(text).find();
  }

  /** Returns the index after the line, or the group of lines, that begins at {@code index}. */
  private int consumeLines(int index) {
    String line = getLine(index);
    if (line.isEmpty()
        || (isQuoted(index) && reply && !keepsQuotes)
        || DEVICE_NOTE.matcher(line).matches()) {
      return index + 1;
    }
    if (isForwardMarker(line)) {
      keepsQuotes = true;
      return index + 1;
    }
    if (startsEmbeddedMessage(index)) {
      // Outlook does not mark the lines of the message that it quotes, which runs to the end.
      boolean isQuotation = reply && !keepsQuotes && hasContent && !announcesAnswers;
      return isQuotation ? lines.size() : skipHeader(index);
    }
    int attributionEnd = findAttributionEnd(index);
    if (attributionEnd > index) {
      reply = true;
      return attributionEnd;
    }
    if (line.equals("--")
        || (hasContent && CLOSING.matcher(line).matches() && endsSentence(index - 1))) {
      return skipSignature(index);
    }
    hasContent = true;
    announcesAnswers |= INLINE_ANSWERS.matcher(line).find();
    output.set(index, QUOTE_PREFIX.matcher(lines.get(index)).replaceFirst(""));
    return index + 1;
  }

  /** Returns the end of "On DATE, NAME wrote:", which may be wrapped, or else {@code begin}. */
  private int findAttributionEnd(int begin) {
    boolean wrapped = !endsSentence(begin) && !isAttribution(getLine(begin + 1));
    String text = wrapped ? getLine(begin) + " " + getLine(begin + 1) : getLine(begin);
    int end = begin + (wrapped ? 2 : 1);
    // Without an address, a time or a quotation, it is the author's own sentence.
    return isAttribution(text)
            && (isQuoted(end) || isQuoted(end + 1) || text.matches(".*(?:@|\\d:\\d\\d).*"))
        ? end
        : begin;
  }

  /** An empty line counts as the end of a sentence. */
  private boolean endsSentence(int index) {
    String line = getLine(index);
    return line.isEmpty() || ".!?:：。)\"”".indexOf(line.charAt(line.length() - 1)) >= 0;
  }

  private int skipHeader(int begin) {
    int end = begin + 1;
    for (int i = end; i < begin + MAX_HEADER_LINES && !getLine(i).isEmpty(); i++) {
      if (HEADER_FIELD.matcher(getLine(i)).lookingAt()) {
        end = i + 1;
      } else if (!getLine(i).contains("@") && !getLine(i).contains(";")) {
        break;
      }
    }
    return end;
  }

  /** After a closing formula or a mere "--", a line of prose ends the signature. */
  private int skipSignature(int begin) {
    boolean delimited = lines.get(begin).endsWith("-- ");
    int end = begin + 1;
    while (end < lines.size() && (delimited || end - begin < MAX_SIGNATURE_LINES)) {
      String line = getLine(end);
      if (isQuoted(end) != isQuoted(begin)
          || isForwardMarker(line)
          || startsEmbeddedMessage(end)
          || findAttributionEnd(end) > end
          || (!delimited && isProse(line))) {
        break;
      }
      end++;
    }
    return end;
  }

  /** Names, job titles and addresses have few words in lower case. */
  private static boolean isProse(String line) {
    long lowerCaseCount =
        List.of(line.split(" ")).stream()
            .filter(word -> word.matches("\\p{Ll}[\\p{Ll}'’]*+[,.!?:]?"))
            .count();
    return lowerCaseCount >= 3
        || (lowerCaseCount > 1 && line.matches(".*[.!?:]"))
        || line.matches(".* \\p{Ll}++[.!?:]")
        || line.contains("。")
        || Whitespace.countWords(line) > 20;
  }

  private boolean startsEmbeddedMessage(int index) {
    String line = getLine(index);
    if (!HEADER_FIELD.matcher(line).lookingAt()) {
      return ORIGINAL_MARKER.matcher(line).lookingAt();
    }
    String next = getLine(index + 1);
    String block = String.join("\n", line, next, getLine(index + 2), getLine(index + 3));
    return HEADER_BLOCK.matcher(block).lookingAt()
        || (keepsQuotes && HEADER_FIELD.matcher(next).lookingAt());
  }

  private static boolean isForwardMarker(String line) {
    return (line.startsWith("--") || line.startsWith("Begin")) && hasForwardMarker(line);
  }

  private static boolean isAttribution(String line) {
    return line.length() < 300
        && (line.endsWith(":") || line.endsWith("："))
        && ATTRIBUTION.matcher(line).matches();
  }

  private boolean isQuoted(int index) {
    return index < lines.size() && QUOTE_PREFIX.matcher(lines.get(index)).lookingAt();
  }

  /** Returns a line without quote marks and outer whitespace; empty after the last line. */
  private String getLine(int index) {
    return index < lines.size()
        ? Whitespace.normalizeWhitespace(QUOTE_PREFIX.matcher(lines.get(index)).replaceFirst(""))
        : "";
  }
}
