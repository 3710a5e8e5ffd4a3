package org.sensum.embeddings;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;

import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtLoggingLevel;
import java.io.IOException;
import java.io.InputStream;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.sensum.core.SensumException;
import org.sensum.core.serialization.AtomicFileWriter;

/** Loads ONNX Runtime's native library, once per JVM and with its telemetry disabled. */
final class NativeRuntime {
  private static final String TELEMETRY_VARIABLE = "ORT_DISABLE_TELEMETRY";
  private static final String LIBRARY_DIRECTORY_PROPERTY = "onnxruntime.native.path";
  private static final List<String> LIBRARY_NAMES =
      List.of("onnxruntime", "onnxruntime4j_jni", "onnxruntime_providers_shared");
  private static final String OS_NAME = System.getProperty("os.name").toLowerCase(Locale.ROOT);

  /** Class initialization runs on the first call of {@link #tryLoad}, and only once. */
  private static final @Nullable String LOAD_ERROR = loadLibrary();

  private NativeRuntime() {}

  /** Loads the library on the first call. Returns why it cannot load, or null if it is loaded. */
  static @Nullable String tryLoad() {
    return LOAD_ERROR;
  }

  private static @Nullable String loadLibrary() {
    try {
      if (System.getProperty(LIBRARY_DIRECTORY_PROPERTY) == null) {
        System.setProperty(LIBRARY_DIRECTORY_PROPERTY, extractLibraries().toString());
      }
      disableTelemetry();
      // Errors arrive as exceptions, so the native log would only repeat them on stderr.
      OrtEnvironment.getEnvironment(OrtLoggingLevel.ORT_LOGGING_LEVEL_FATAL).setTelemetry(false);
      return null;
    } catch (IOException | OrtException | RuntimeException | LinkageError e) {
      return SensumException.findMessage(e);
    }
  }

  /**
   * Sets {@value #TELEMETRY_VARIABLE} in this process. Without it, the library stores a device ID
   * and reports its initialization before {@link OrtEnvironment#setTelemetry} can be called.
   */
  @SuppressWarnings("restricted") // Java has no API that sets an environment variable.
  private static void disableTelemetry() throws IOException {
    if ("1".equals(System.getenv(TELEMETRY_VARIABLE))) {
      return;
    }
    boolean isWindows = OS_NAME.startsWith("windows");
    Linker linker = Linker.nativeLinker();
    MemorySegment function = linker.defaultLookup().findOrThrow(isWindows ? "_putenv_s" : "setenv");
    FunctionDescriptor signature = FunctionDescriptor.of(JAVA_INT, ADDRESS, ADDRESS);
    int status;
    try (Arena arena = Arena.ofConfined()) {
      MemorySegment name = arena.allocateFrom(TELEMETRY_VARIABLE);
      MemorySegment value = arena.allocateFrom("1");
      status =
          isWindows
              ? (int) linker.downcallHandle(function, signature).invokeExact(name, value)
              : (int)
                  linker
                      .downcallHandle(function, signature.appendArgumentLayouts(JAVA_INT))
                      .invokeExact(name, value, /* overwrite */ 1);
    } catch (Throwable e) {
      throw new IOException("cannot set " + TELEMETRY_VARIABLE + "=1", e);
    }
    if (status != 0) {
      throw new IOException("cannot set " + TELEMETRY_VARIABLE + "=1: status " + status);
    }
  }

  /**
   * Returns a directory that holds this platform's libraries. ONNX Runtime's own loader inflates
   * them on every start and leaves a temporary directory behind each time, so they are cached.
   */
  private static Path extractLibraries() throws IOException {
    String platform = getPlatform();
    URL mainLibrary = findLibrary(platform, LIBRARY_NAMES.getFirst());
    if (mainLibrary == null) {
      throw new IOException("ONNX Runtime has no library for " + platform);
    }
    // The size tells releases apart; the version is known only after loading.
    long byteCount = mainLibrary.openConnection().getContentLengthLong();
    Path directory = getCacheDirectory().resolve("onnxruntime-" + platform + "-" + byteCount);
    // Java gives the home directory "?" to a user ID that has no account, as in many containers.
    if (directory.isAbsolute()) {
      try {
        copyLibraries(platform, directory);
        return directory;
      } catch (SensumException _) {
        // The cache is read-only, as on many cluster nodes.
      }
    }
    // Files are deleted in the reverse order of their registration.
    Path temporaryDirectory = Files.createTempDirectory("sensum-onnxruntime");
    temporaryDirectory.toFile().deleteOnExit();
    for (String name : LIBRARY_NAMES) {
      temporaryDirectory.resolve(System.mapLibraryName(name)).toFile().deleteOnExit();
    }
    copyLibraries(platform, temporaryDirectory);
    return temporaryDirectory;
  }

  private static void copyLibraries(String platform, Path directory) throws IOException {
    for (String name : LIBRARY_NAMES) {
      URL source = findLibrary(platform, name);
      Path target = directory.resolve(System.mapLibraryName(name));
      if (source != null
          && target.toFile().length() != source.openConnection().getContentLengthLong()) {
        try (InputStream in = source.openStream()) {
          AtomicFileWriter.write(target, in::transferTo);
        }
      }
    }
  }

  private static @Nullable URL findLibrary(String platform, String name) {
    return OrtEnvironment.class.getResource(
        "/ai/onnxruntime/native/" + platform + "/" + System.mapLibraryName(name));
  }

  /** Returns the platform's name as in ONNX Runtime's jar, such as {@code linux-x64}. */
  private static String getPlatform() {
    String os = OS_NAME.startsWith("windows") ? "win" : OS_NAME.startsWith("mac") ? "osx" : OS_NAME;
    return os + "-" + System.getProperty("os.arch").replaceFirst("amd64|x86_64", "x64");
  }

  private static Path getCacheDirectory() {
    Path cacheHome = Path.of(System.getenv().getOrDefault("XDG_CACHE_HOME", ""));
    if (!cacheHome.isAbsolute()) {
      cacheHome = Path.of(System.getProperty("user.home"), ".cache");
    }
    return cacheHome.resolve("sensum");
  }
}
