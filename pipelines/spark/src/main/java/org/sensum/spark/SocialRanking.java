package org.sensum.spark;

import java.io.Serializable;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import org.apache.spark.HashPartitioner;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.storage.StorageLevel;
import org.apache.spark.util.TaskCompletionListener;
import org.sensum.core.bookmarks.BookmarkIndex;
import org.sensum.core.bookmarks.BookmarkMatches;
import org.sensum.core.bookmarks.Bookmarks;
import org.sensum.core.bookmarks.DocumentNames;
import org.sensum.core.social.BookmarkedDocument;
import org.sensum.core.social.ContextDiscovery;
import org.sensum.core.social.DocumentSocialContext;
import org.sensum.core.social.Profiles;
import org.sensum.core.social.SocialModel;
import org.sensum.core.social.StemmedDocument;
import org.sensum.core.social.TermCounts;
import org.sensum.core.social.TfIsfVectorizer;
import org.sensum.runner.Summarizer;
import org.sensum.runner.social.SocialPassSettings;
import org.sensum.spark.SummarizerConfig.SerializedOutcome;
import scala.Tuple2;

/**
 * Social summarization. The driver clusters the bookmarks, and sees only the documents' names and
 * sums over them. Each task then goes to the partition that holds its context, and is ranked there.
 */
final class SocialRanking {
  private final JavaSparkContext spark;
  private final SummarizerConfig config;
  private final SocialPassSettings settings;
  private final Consumer<String> notices;

  /** A task with its target partition and the contexts that it needs there. */
  private record RoutedTask(int partition, List<Integer> contexts, InputRecord record)
      implements Serializable {}

  SocialRanking(
      JavaSparkContext spark,
      SummarizerConfig config,
      SocialPassSettings settings,
      Consumer<String> notices) {
    this.spark = spark;
    this.config = config;
    this.settings = settings;
    this.notices = notices;
  }

  /** Returns the outcomes in input order. */
  JavaRDD<SerializedOutcome> summarize(JavaRDD<InputRecord> records, List<Path> bookmarkPaths) {
    ContextDiscovery discovery = settings.createDiscovery();
    Bookmarks bookmarks = settings.readBookmarks(bookmarkPaths);
    bookmarks.getNotices().forEach(notices);
    // Copies, so that no closure captures this object and its Spark context.
    SummarizerConfig config = this.config;
    SocialPassSettings settings = this.settings;
    int partitions = records.getNumPartitions();
    JavaRDD<StemmedTask> tasks =
        records
            .map(record -> StemmedTask.of(record, config, settings))
            .persist(StorageLevel.DISK_ONLY());
    JavaRDD<StemmedDocument> documents = tasks.flatMap(task -> task.documents().iterator());
    JavaRDD<StemmedDocument> distinct =
        documents
            .keyBy(document -> document.names().fingerprint())
            .reduceByKey((first, _) -> first, partitions)
            .values();
    Broadcast<Map<Long, DocumentSocialContext>> socialContexts =
        spark.broadcast(
            clusterBookmarks(
                documents.map(StemmedDocument::names), distinct.count(), bookmarks, discovery));
    Broadcast<TfIsfVectorizer> vectorizer =
        spark.broadcast(
            distinct
                .treeAggregate(
                    new TermCounts(), (sum, one) -> sum.add(one.sentences()), TermCounts::merge)
                .createVectorizer());
    JavaRDD<BookmarkedDocument> members =
        distinct
            .flatMap(document ->
                toBookmarkedDocument(document, socialContexts.value(), vectorizer.value()))
            .persist(StorageLevel.DISK_ONLY());
    Broadcast<Profiles> profiles =
        spark.broadcast(
            members.treeAggregate(
                new Profiles(), (sum, one) -> sum.add(one, vectorizer.value()), Profiles::merge));
    JavaRDD<RoutedTask> routed =
        tasks
            .map(task -> routeTask(task, socialContexts.value(), partitions))
            .persist(StorageLevel.DISK_ONLY());
    JavaRDD<Tuple2<Long, SerializedOutcome>> outcomes =
        partitionByKey(
                routed.mapToPair(task -> new Tuple2<>(task.partition(), task.record())), partitions)
            .zipPartitions(
                partitionByKey(replicateContexts(routed, members), partitions),
                (partition, context) ->
                    summarizePartition(
                        partition,
                        new SocialModel(
                            vectorizer.value(), profiles.value(), Streams.of(context).toList()),
                        config));
    long recordCount = 1 + routed.map(task -> task.record().index()).fold(0L, Math::max);
    return JavaPairRDD.fromJavaRDD(outcomes)
        .repartitionAndSortWithinPartitions(new IndexRangePartitioner(partitions, recordCount))
        .values();
  }

  private Map<Long, DocumentSocialContext> clusterBookmarks(
      JavaRDD<DocumentNames> names,
      long documentCount,
      Bookmarks bookmarks,
      ContextDiscovery discovery) {
    BookmarkIndex index = new BookmarkIndex(bookmarks.getAll());
    Set<DocumentNames> bookmarked = new HashSet<>();
    names.persist(StorageLevel.DISK_ONLY()).count();
    // One partition at a time, so that only the names with bookmarks accumulate on the driver.
    Streams.of(names.toLocalIterator()).filter(index::mayMatch).forEach(bookmarked::add);
    BookmarkMatches matches = new BookmarkMatches(index, bookmarked);
    ContextDiscovery.Found found = discovery.discover(matches);
    matches.getNotices(documentCount).forEach(notices);
    found.notices().forEach(notices);
    return found.socialContexts();
  }

  private static Iterator<BookmarkedDocument> toBookmarkedDocument(
      StemmedDocument document,
      Map<Long, DocumentSocialContext> socialContexts,
      TfIsfVectorizer vectorizer) {
    DocumentSocialContext socialContext = socialContexts.get(document.names().fingerprint());
    return (socialContext == null
            ? List.<BookmarkedDocument>of()
            : List.of(BookmarkedDocument.of(document, socialContext, vectorizer)))
        .iterator();
  }

  /** A task without bookmarks needs no context, so its index selects the partition. */
  private static RoutedTask routeTask(
      StemmedTask task, Map<Long, DocumentSocialContext> socialContexts, int partitions) {
    List<Integer> contexts =
        task.documents().stream()
            .map(document -> socialContexts.get(document.names().fingerprint()))
            .filter(Objects::nonNull)
            .map(DocumentSocialContext::context)
            .distinct()
            .toList();
    long partitionKey = contexts.isEmpty() ? task.record().index() : contexts.getFirst();
    return new RoutedTask((int) (partitionKey % partitions), contexts, task.record());
  }

  /** Sends a copy of each context to every partition that has a task in that context. */
  private JavaPairRDD<Integer, BookmarkedDocument> replicateContexts(
      JavaRDD<RoutedTask> routed, JavaRDD<BookmarkedDocument> members) {
    Map<Integer, List<Integer>> partitionsByContext = new HashMap<>();
    routed
        .flatMap(task ->
            task.contexts().stream().map(one -> new Tuple2<>(one, task.partition())).iterator())
        .distinct()
        .collect()
        .forEach(pair ->
            partitionsByContext
                .computeIfAbsent(pair._1(), key -> new ArrayList<>())
                .add(pair._2()));
    Broadcast<Map<Integer, List<Integer>>> byContext = spark.broadcast(partitionsByContext);
    return members.flatMapToPair(member ->
        byContext.value().getOrDefault(member.socialContext().context(), List.of()).stream()
            .map(partition -> new Tuple2<>(partition, member))
            .iterator());
  }

  /** A small integer is its own hash, so each key is the index of its partition. */
  private static <T> JavaRDD<T> partitionByKey(
      JavaPairRDD<Integer, T> byPartition, int partitions) {
    return byPartition.partitionBy(new HashPartitioner(partitions)).values();
  }

  private static Iterator<Tuple2<Long, SerializedOutcome>> summarizePartition(
      Iterator<InputRecord> records, SocialModel model, SummarizerConfig config) {
    Summarizer summarizer = config.createExecutorBuilder().inMemorySocialModel(model).build();
    TaskContext.get().addTaskCompletionListener((TaskCompletionListener) _ -> summarizer.close());
    return Streams.of(records)
        .map(record -> new Tuple2<>(record.index(), config.summarizeRecord(record, summarizer)))
        .iterator();
  }
}
