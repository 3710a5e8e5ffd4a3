package org.sensum.io.read;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sensum.core.task.Document;
import org.sensum.core.task.Task;

class MailTest extends AbstractReaderTest {
  private static final String ANSWER = "The move is confirmed for the 14th of March.";
  private static final String QUESTION = "Is the move still planned for the 7th of March?";
  private static final String OUTLOOK_HEADER =
      "From: Orla Venn <orla@example.org>\nSent: Monday, February 3, 2031 9:00 AM\nTo: Tavish\nSubject: Move\n\n";

  private String readBody(String subject, String type, String body) throws IOException {
    String content = body.replace("ANSWER", ANSWER).replace("QUESTION", QUESTION);
    String message = "Subject: %s\nContent-Type: %s\n\n%s\n".formatted(subject, type, content);
    return readDocument(writeFile("a.eml", message.replace("\n", "\r\n"))).text();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "ANSWER\n\nOn Mon, 3 Feb 2031 at 09:00, Orla Venn <orla@example.org>\nwrote:\n\n> QUESTION",
        "Am 03.02.2031 um 09:00 schrieb Orla Venn:\n> QUESTION\n\nANSWER",
        "ANSWER\n\n-----Original Message-----\n" + OUTLOOK_HEADER + "QUESTION",
        "ANSWER\n\n________________________________\n" + OUTLOOK_HEADER + "QUESTION",
        "ANSWER\n-- \nTavish Brell\nWe move the things that you love.",
        "ANSWER\n\nKind regards,\n\nTavish Brell\nHead of Logistics, Quenby Ltd.\n\nSent from my iPhone"
      })
  void removesQuotationsAndSignatures(String body) throws IOException {
    assertThat(readBody("Re: Move", "text/plain", body)).isEqualTo(ANSWER);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<div>ANSWER</div><div class=gmail_quote><div>On Mon, Feb 3, 2031 at 9:00 AM Orla wrote:<br></div><blockquote class=gmail_quote>QUESTION</blockquote></div>",
        "<p>ANSWER</p><hr><div><b>From:</b> Orla<br><b>Sent:</b> Monday<br><b>Subject:</b> Move</div><p>QUESTION</p>",
        "ANSWER<br><br>Cheers,<br>Tavish<br><br>On 3 Feb 2031, Orla wrote:<br>&gt; QUESTION",
        "<div style='display:none'>Preview text.</div><p>ANSWER</p><blockquote type=cite>QUESTION</blockquote>"
      })
  void removesQuotationsFromHtml(String body) throws IOException {
    assertThat(readBody("RE: Move", "text/html", body)).isEqualTo(ANSWER);
  }

  @Test
  void keepsInlineRepliesAndPostscripts() throws IOException {
    String body =
        "> QUESTION\nANSWER\n\n> And the code?\nIt is 4411.\n\nThanks,\nTavish\n\nP.S. The gate is new.";
    assertThat(readBody("Re: Move", "text/plain", body))
        .isEqualTo(ANSWER + "\n\nIt is 4411.\n\nP.S. The gate is new.");
    assertThat(
            readBody(
                "RE: Move",
                "text/plain",
                "My answers are below.\n\n" + OUTLOOK_HEADER + "QUESTION ANSWER"))
        .contains(ANSWER);
    assertThat(readBody("Move", "text/plain", "The landlord says this.\n\n> ANSWER"))
        .endsWith("\n" + ANSWER);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Please read this.\n-- \nIvo\n\n---------- Forwarded message ---------\nFrom: Tavish <t@example.org>\nDate: Tue, 4 Feb 2031\nSubject: Move\nTo: Ivo\n\nANSWER",
        "Please read this.\n\nBegin forwarded message:\n\n> From: Tavish\n> Subject: Move\n> Date: 4 February 2031\n>\n> ANSWER",
        "Please read this.\n\n" + OUTLOOK_HEADER + "ANSWER"
      })
  void keepsForwardedMessages(String body) throws IOException {
    assertThat(readBody("Fwd: Move", "text/plain", body))
        .isEqualTo("Please read this.\n\n" + ANSWER);
  }

  @Test
  void marksDisclaimer() throws IOException {
    Document document =
        readDocument(
            writeFile(
                "a.eml",
                "Subject: Move\n\n"
                    + ANSWER
                    + "\n\nThis e-mail is confidential. If you received it\nin error, delete it."));
    assertThat(listParagraphs(document)).containsExactly(ANSWER);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "It was late, and all of us in the warehouse on Quenby Road did our very\nbest.",
        "It came.\nThanks, I will send the contract for the warehouse on Quenby Road to the\nlandlord.",
        "On 3 May 2031 the landlord wrote:\nThe rent is due."
      })
  void keepsProseThatResemblesClosingOrAttribution(String body) throws IOException {
    assertThat(readBody("Re: Move", "text/plain", body)).isEqualToNormalizingWhitespace(body);
  }

  @Test
  void joinsFlowedLines() throws IOException {
    assertThat(
            readBody(
                "Move",
                "text/plain; format=flowed; delsp=yes",
                "We can \nnot move to  \nQuenby Road."))
        .isEqualTo("We cannot move to Quenby Road.");
  }

  @Test
  void readsEachMessageOfMailbox() throws IOException {
    String mailbox =
        """
        From ann@example.org Tue Feb  4 09:12:00 2031
        Subject: =?UTF-8?Q?Caf=C3=A9?=
        Date: Tue, 04 Feb 2031 10:12:00 +0100
        Content-Type: text/plain; charset=iso-8859-1

        The caf\u00e9 costs \u00804.

        >From Monday it is shut.

        From bob@example.org Wed Feb  5 09:12:00 2031
        Subject: Plans
        Content-Type: multipart/mixed; boundary=x

        --x
        Content-Type: text/plain; charset=iso-8859-2
        Content-Transfer-Encoding: quoted-printable

        The plan of Plze=F2 is atta=
        ched.
        --x
        Content-Type: application/pdf
        Content-Disposition: attachment; filename=plan.pdf

        %PDF
        --x
        Content-Type: message/rfc822

        Subject: Inner
        Content-Transfer-Encoding: base64

        SXQgcmFpbnMu
        --x--
        """;
    Task task = readTask(writeFile("Inbox", mailbox.getBytes(ISO_8859_1)));
    assertThat(task.documents())
        .map(
            document -> document.id().substring(task.id().length()),
            Document::title,
            Document::date,
            Document::text)
        .containsExactly(
            tuple(
                "#1",
                "Café",
                "2031-02-04T09:12:00Z",
                "The café costs €4.\n\nFrom Monday it is shut."),
            tuple("#2", "Plans", null, "The plan of Plzeň is attached."),
            tuple("#3", "Inner", null, "It rains."));
    assertThat(task.notices()).containsExactly("attachments were not read: plan.pdf");
  }

  @Test
  void rejectsFileWithoutHeader() throws IOException {
    assertThat(readError(writeFile("a.eml", "Not a message."))).startsWith("invalid e-mail");
  }
}
