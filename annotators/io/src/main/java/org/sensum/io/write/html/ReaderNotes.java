package org.sensum.io.write.html;

import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Sentence;
import java.util.ArrayList;
import java.util.List;
import org.sensum.engines.cas.Scores;
import org.sensum.io.write.html.Note.Section;
import org.sensum.type.ReaderComment;
import org.sensum.type.ReaderInterest;
import org.sensum.type.ReaderTag;
import org.sensum.type.SocialContextScore;

/** Names the tags, comments and community that raised a sentence. */
final class ReaderNotes {
  private static final int MAX_COMMENT_COUNT = 3;
  private static final int MAX_COMMENT_CODE_POINTS = 200;
  private static final int MAX_USER_CODE_POINTS = 40;

  private ReaderNotes() {}

  static List<Note> createNotes(Sentence sentence, ScoreTable scores) {
    List<Note> notes = new ArrayList<>();
    if (scores.getScore(Scores.READER_INTEREST, sentence) instanceof ReaderInterest interest) {
      addTags(interest, notes);
      addComments(interest, notes);
    }
    if (scores.getScore(Scores.SOCIAL_CONTEXT, sentence) instanceof SocialContextScore score
        && score.getCommunityWords() != null) {
      String words = DisplayFormats.formatList(List.of(score.getCommunityWords().toArray()));
      notes.add(
          Note.of(
              Section.READERS,
              "Community " + score.getCommunity(),
              words.isEmpty() ? "Bookmarks similar text" : "Bookmarks texts with: " + words));
    }
    return notes;
  }

  private static void addTags(ReaderInterest interest, List<Note> notes) {
    if (interest.getTags() != null && !interest.getTags().isEmpty()) {
      List<String> labels =
          interest.getTags().stream().map(ReaderTag::getLabel).distinct().toList();
      notes.add(Note.of(Section.READERS, "Tags", DisplayFormats.formatList(labels)));
    }
  }

  private static void addComments(ReaderInterest interest, List<Note> notes) {
    List<ReaderComment> comments =
        interest.getComments() == null ? List.of() : interest.getComments().stream().toList();
    for (ReaderComment comment : comments.stream().limit(MAX_COMMENT_COUNT).toList()) {
      String user = comment.getUser();
      notes.add(
          Note.of(
              Section.READERS,
              user == null || user.isBlank()
                  ? "Comment"
                  : "Comment by " + DisplayFormats.truncateText(user, MAX_USER_CODE_POINTS),
              "“" + DisplayFormats.truncateText(comment.getText(), MAX_COMMENT_CODE_POINTS) + "”"));
    }
    if (comments.size() > MAX_COMMENT_COUNT) {
      String count = DisplayFormats.formatNumber(comments.size() - MAX_COMMENT_COUNT);
      notes.add(Note.of(Section.READERS, "Other comments", count));
    }
  }
}
