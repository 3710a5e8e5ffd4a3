package org.sensum.spark;

import java.io.Serializable;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.sensum.core.social.StemmedDocument;
import org.sensum.runner.Pipeline;
import org.sensum.runner.social.SocialPass;
import org.sensum.runner.social.SocialPassSettings;

/** A record after the first social pass. A failed record has no documents. */
record StemmedTask(InputRecord record, List<StemmedDocument> documents) implements Serializable {
  private static final Map<SocialPassSettings, Pipeline> EXECUTOR_SEGMENTERS =
      new ConcurrentHashMap<>();

  static StemmedTask of(InputRecord record, SummarizerConfig config, SocialPassSettings settings) {
    Pipeline segmenter =
        EXECUTOR_SEGMENTERS.computeIfAbsent(
            settings, key -> Pipeline.of(key.createSegmenterDescription()));
    return new StemmedTask(
        record,
        SocialPass.stemDocuments(() -> record.parse(config.query(), config.language()), segmenter));
  }
}
