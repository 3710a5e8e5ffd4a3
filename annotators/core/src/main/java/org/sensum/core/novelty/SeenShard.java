package org.sensum.core.novelty;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.longs.Long2IntMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongList;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.sensum.core.ngram.NgramKeyCounter;
import org.sensum.core.text.Language;
import org.sensum.core.text.Whitespace;

/** The inverted index of consecutive seen documents. Its sentences are numbered from 0. */
final class SeenShard {
  /** All that a shard depends on. */
  record Key(Language language, List<SeenDocument> documents) {}

  // By sentence.
  final LongList fingerprints = new LongArrayList();
  final IntList stemCounts = new IntArrayList();

  final Map<String, IntList> sentencesByStem = new HashMap<>();
  final Long2ObjectMap<IntList> sentencesByFingerprint = new Long2ObjectOpenHashMap<>();
  final Long2IntMap ngramFrequencies;

  SeenShard(Key key) {
    List<String> texts = new ArrayList<>();
    for (SeenDocument document : key.documents()) {
      for (int i = 0; i < document.getSentenceCount(); i++) {
        texts.add(Whitespace.normalizeWhitespace(document.getSentence(i)));
      }
    }
    for (String text : texts) {
      ComparableSentence sentence = new ComparableSentence(text, key.language());
      int id = fingerprints.size();
      fingerprints.add(sentence.fingerprint);
      stemCounts.add(sentence.topicalStems.size());
      sentencesByFingerprint
          .computeIfAbsent(sentence.fingerprint, _ -> new IntArrayList(1))
          .add(id);
      for (String stem : sentence.topicalStems) {
        sentencesByStem.computeIfAbsent(stem, _ -> new IntArrayList(2)).add(id);
      }
    }
    ngramFrequencies = NgramKeyCounter.countSentences(key.language(), texts);
  }
}
