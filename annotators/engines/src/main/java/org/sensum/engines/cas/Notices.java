package org.sensum.engines.cas;

import java.util.List;
import org.apache.uima.jcas.JCas;
import org.sensum.type.Notice;

/** Warnings for the user, stored in the CAS and reported with the summary. */
public final class Notices {
  /** Shared by the engines that match the query, so that it is reported once. */
  public static final String QUERY_MATCHES_NOTHING =
      "nothing matches the query, so this is the general summary";

  private Notices() {}

  /**
   * Adds a notice, unless the CAS has an equal one.
   *
   * @param jcas the CAS
   * @param message the text, in one line
   */
  public static void add(JCas jcas, String message) {
    if (!read(jcas).contains(message)) {
      Notice notice = new Notice(jcas);
      notice.setMessage(message);
      notice.addToIndexes();
    }
  }

  /**
   * Reads the notices.
   *
   * @param jcas the CAS
   * @return the messages in alphabetical order
   */
  public static List<String> read(JCas jcas) {
    // asList() is needed: sorting a selection fails in the UIMA version of DKPro Core 2.5.
    return jcas.select(Notice.class).asList().stream().map(Notice::getMessage).sorted().toList();
  }
}
