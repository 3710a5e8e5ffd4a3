package org.sensum.io.write;

import java.util.List;
import org.apache.uima.jcas.JCas;
import org.sensum.core.task.Failure;
import org.sensum.core.task.Result;
import org.sensum.engines.cas.Decisions;
import org.sensum.engines.cas.Passage;
import org.sensum.engines.cas.TaskView;
import org.sensum.io.write.render.Renderer;
import org.sensum.type.SelectionDecision;
import tools.jackson.core.JsonGenerator;

/** One line of {@link ResultJson} for each task, with the selector's decision for each sentence. */
final class ExplanationRenderer implements Renderer {
  @Override
  public String renderBody(Result result, JCas jcas) {
    TaskView view = TaskView.of(jcas);
    var decisions = Decisions.read(jcas);
    return ResultJson.of(
            result,
            json -> {
              json.writeArrayPropertyStart("decisions");
              for (Passage passage : view.passages()) {
                SelectionDecision decision = decisions.get(passage.sentence());
                if (decision != null) {
                  writeDecision(json, passage, view.sources().get(passage.source()).id(), decision);
                }
              }
              json.writeEndArray();
            })
        + "\n";
  }

  private static void writeDecision(
      JsonGenerator json, Passage passage, String documentId, SelectionDecision decision) {
    json.writeStartObject();
    json.writeStringProperty("text", passage.text());
    json.writeStringProperty("document", documentId);
    json.writeBooleanProperty("selected", decision.getSelected());
    json.writeStringProperty("reason", decision.getReason());
    if (decision.getRelatedRank() > 0) {
      json.writeNumberProperty("relatedRank", decision.getRelatedRank());
    }
    List<String> terms = Decisions.getTerms(decision);
    if (!terms.isEmpty()) {
      json.writeArrayPropertyStart("terms");
      terms.forEach(json::writeString);
      json.writeEndArray();
    }
    json.writeStringProperty("explanation", Decisions.describe(decision));
    json.writeEndObject();
  }

  @Override
  public String renderBody(Failure failure) {
    return ResultJson.of(failure) + "\n";
  }

  @Override
  public boolean isLineOriented() {
    return true;
  }

  @Override
  public boolean showsEverySentence() {
    return true;
  }
}
