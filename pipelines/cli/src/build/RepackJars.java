// SPDX-License-Identifier: GPL-3.0-or-later
import module java.base;

/**
 * Rewrites the jars of a directory for the archive. Entries are stored without compression, because
 * gzip compresses classes better together than a jar compresses each one. Debug symbols, unused
 * locale data and unreachable collection classes are omitted.
 */
final class RepackJars {
  private static final Pattern OMITTED_RESOURCE =
      Pattern.compile(
          "\\.dSYM/|/icudata/(?:(?:coll|curr|lang|rbnf|region|translit|unit|zone)/"
              + "|(?!res_index)[a-z]{2,3}(?:_\\w*)?\\.res$)");

  /** Collection libraries, of which the constant pools name every class that is needed. */
  private static final Pattern PRUNABLE_CLASS =
      Pattern.compile(
          "(?:it/unimi/dsi/fastutil|com/google/common|org/apache/commons/collections4)/[\\w/$]+");

  /** These stay compressed, which saves 130 MB in the unpacked archive. */
  private static final Pattern JAR_OF_NATIVE_LIBRARIES = Pattern.compile("onnxruntime|xgboost");

  private static final String CLASS_SUFFIX = ".class";

  private RepackJars() {}

  /** Takes the directory of the jars, and that of the command's own classes. */
  static void main(String[] args) throws IOException {
    List<Path> jars;
    try (Stream<Path> files = Files.list(Path.of(args[0]))) {
      jars = files.toList();
    }
    Set<String> unreachableClasses = findUnreachableClasses(jars, Path.of(args[1]));
    jars.parallelStream().forEach(jar -> repackJar(jar, unreachableClasses));
  }

  /** Returns the entry names of the prunable classes that no other class refers to, transitively. */
  private static Set<String> findUnreachableClasses(List<Path> jars, Path classDirectory)
      throws IOException {
    Map<String, List<String>> referencesByClass = new HashMap<>();
    Deque<String> reachable = new ArrayDeque<>();
    try (Stream<Path> files = Files.walk(classDirectory)) {
      for (Path file : files.filter(path -> path.toString().endsWith(CLASS_SUFFIX)).toList()) {
        reachable.addAll(readReferences(Files.readAllBytes(file)));
      }
    }
    for (Path jar : jars) {
      try (ZipFile zip = new ZipFile(jar.toFile())) {
        for (ZipEntry entry : Collections.list(zip.entries())) {
          if (entry.getName().endsWith(CLASS_SUFFIX)) {
            List<String> references = readReferences(zip.getInputStream(entry).readAllBytes());
            if (PRUNABLE_CLASS.matcher(entry.getName()).lookingAt()) {
              referencesByClass.put(entry.getName(), references);
            } else {
              reachable.addAll(references);
            }
          }
        }
      }
    }
    while (!reachable.isEmpty()) {
      reachable.addAll(
          Objects.requireNonNullElse(referencesByClass.remove(reachable.pop()), List.of()));
    }
    return referencesByClass.keySet();
  }

  private static List<String> readReferences(byte[] classFile) {
    List<String> references = new ArrayList<>();
    for (PoolEntry constant : ClassFile.of().parse(classFile).constantPool()) {
      if (constant instanceof Utf8Entry text && text.stringValue().contains("/")) {
        Matcher name = PRUNABLE_CLASS.matcher(text.stringValue());
        while (name.find()) {
          references.add(name.group() + CLASS_SUFFIX);
        }
      }
    }
    return references;
  }

  private static void repackJar(Path jar, Set<String> unreachableClasses) {
    Predicate<String> isOmitted =
        name -> OMITTED_RESOURCE.matcher(name).find() || unreachableClasses.contains(name);
    try {
      if (JAR_OF_NATIVE_LIBRARIES.matcher(jar.getFileName().toString()).lookingAt()) {
        deleteEntries(jar, isOmitted);
      } else {
        Path repacked = jar.resolveSibling(jar.getFileName() + ".tmp");
        copyUncompressed(jar, repacked, isOmitted);
        Files.move(repacked, jar, StandardCopyOption.REPLACE_EXISTING);
      }
    } catch (IOException e) {
      throw new UncheckedIOException("cannot repack " + jar, e);
    }
  }

  /** The ZIP file system keeps the compressed bytes of the other entries. */
  private static void deleteEntries(Path jar, Predicate<String> isOmitted) throws IOException {
    try (FileSystem zip = FileSystems.newFileSystem(jar);
        Stream<Path> entries = Files.walk(zip.getPath("/"))) {
      for (Path entry : entries.filter(Files::isRegularFile).toList()) {
        if (isOmitted.test(entry.toString())) {
          Files.delete(entry);
        }
      }
    }
  }

  private static void copyUncompressed(Path jar, Path repacked, Predicate<String> isOmitted)
      throws IOException {
    try (ZipFile source = new ZipFile(jar.toFile());
        ZipOutputStream target =
            new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(repacked)))) {
      target.setMethod(ZipOutputStream.STORED);
      for (ZipEntry original : Collections.list(source.entries())) {
        if (!isOmitted.test(original.getName())) {
          ZipEntry entry = new ZipEntry(original.getName());
          entry.setTime(original.getTime());
          entry.setSize(original.getSize());
          entry.setCrc(original.getCrc());
          target.putNextEntry(entry);
          source.getInputStream(original).transferTo(target);
        }
      }
    }
  }
}
