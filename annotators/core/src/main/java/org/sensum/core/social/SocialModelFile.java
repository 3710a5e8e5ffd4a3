package org.sensum.core.social;

import static org.sensum.core.serialization.StoredFormat.readCount;
import static org.sensum.core.serialization.StoredFormat.readInts;
import static org.sensum.core.serialization.StoredFormat.readText;
import static org.sensum.core.serialization.StoredFormat.writeInts;
import static org.sensum.core.serialization.StoredFormat.writeText;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.sensum.core.serialization.AtomicFileWriter;
import org.sensum.core.serialization.ModelLoader;
import org.sensum.core.serialization.StoredFormat;

/** Stores a {@link SocialModel}: its terms, profiles and members. */
public final class SocialModelFile {
  private static final StoredFormat FORMAT = new StoredFormat("sensum-social", 1);

  /** Loads a model from a path, a {@code file:} URL or a {@code classpath:} location. */
  public static final ModelLoader<SocialModel> LOADER =
      new ModelLoader<>(
          "social model", SocialModel.class, in -> FORMAT.read(in, SocialModelFile::read));

  private SocialModelFile() {}

  /**
   * Saves a model atomically.
   *
   * @param model the model
   * @param target the file to create or replace
   */
  public static void save(SocialModel model, Path target) {
    AtomicFileWriter.write(target, file -> serialize(model, file));
  }

  /**
   * Writes a model in the file format.
   *
   * @param model the model
   * @param stream receives the bytes
   * @throws IOException if writing fails
   */
  public static void serialize(SocialModel model, OutputStream stream) throws IOException {
    FORMAT.write(stream, out -> write(model, out));
  }

  private static void write(SocialModel model, DataOutputStream out) throws IOException {
    writeSpace(model.getVectorizer(), out);
    writeProfiles(model.profiles(), out);
    out.writeInt(model.members().size());
    for (BookmarkedDocument member : model.members()) {
      writeMember(member, out);
    }
  }

  private static SocialModel read(ByteBuffer in) {
    TfIsfVectorizer space = readSpace(in);
    return new SocialModel(space, readProfiles(in), list(in, () -> readMember(in, space.size())));
  }

  private static void writeSpace(TfIsfVectorizer space, DataOutputStream out) throws IOException {
    out.writeLong(space.sentences());
    out.writeInt(space.size());
    for (int term = 0; term < space.size(); term++) {
      writeText(out, space.stem(term));
      out.writeLong(space.sentencesWith(term));
    }
  }

  private static TfIsfVectorizer readSpace(ByteBuffer in) {
    long sentences = in.getLong();
    String[] stems = new String[readCount(in, Long.BYTES)];
    long[] counts = new long[stems.length];
    for (int term = 0; term < stems.length; term++) {
      stems[term] = readText(in);
      counts[term] = in.getLong();
    }
    return new TfIsfVectorizer(stems, counts, sentences);
  }

  private static void writeProfiles(Profiles profiles, DataOutputStream out) throws IOException {
    out.writeInt(profiles.communities().size());
    for (int community : profiles.communities()) {
      VectorSum sum = profiles.of(community);
      int[] terms = sum.terms();
      out.writeInt(community);
      out.writeInt(terms.length);
      for (int term : terms) {
        out.writeInt(term);
        out.writeLong(sum.fixedPoint(term));
      }
    }
  }

  private static Profiles readProfiles(ByteBuffer in) {
    Profiles profiles = new Profiles();
    for (int communities = readCount(in, Integer.BYTES); communities > 0; communities--) {
      VectorSum sum = profiles.of(in.getInt());
      for (int terms = readCount(in, Long.BYTES); terms > 0; terms--) {
        sum.addFixedPoint(in.getInt(), in.getLong());
      }
    }
    return profiles;
  }

  private static void writeMember(BookmarkedDocument member, DataOutputStream out)
      throws IOException {
    DocumentSocialContext readership = member.socialContext();
    out.writeLong(member.fingerprint());
    writeText(out, member.id());
    out.writeInt(readership.context());
    out.writeInt(readership.readers());
    out.writeInt(readership.tags().size());
    for (DocumentSocialContext.Tag tag : readership.tags()) {
      writeText(out, tag.label());
      out.writeInt(tag.taggers());
      out.writeDouble(tag.weight());
    }
    writeInts(out, new IntArrayList(readership.profiles()).toIntArray());
    out.writeInt(member.sentences().size());
    for (IntList sentence : member.sentences()) {
      writeInts(out, sentence.toIntArray());
    }
  }

  private static BookmarkedDocument readMember(ByteBuffer in, int terms) {
    return new BookmarkedDocument(
        in.getLong(),
        readText(in),
        new DocumentSocialContext(
            in.getInt(),
            in.getInt(),
            list(
                in, () -> new DocumentSocialContext.Tag(readText(in), in.getInt(), in.getDouble())),
            IntArrayList.wrap(readInts(in, Integer.MAX_VALUE))),
        list(in, () -> IntArrayList.wrap(readInts(in, terms))));
  }

  private static <T> List<T> list(ByteBuffer in, Supplier<T> item) {
    List<T> items = new ArrayList<>();
    for (int left = readCount(in, Integer.BYTES); left > 0; left--) {
      items.add(item.get());
    }
    return items;
  }
}
