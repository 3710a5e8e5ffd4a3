package org.sensum.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.sensum.core.SensumException;
import org.sensum.core.serialization.IoErrorMessages;
import org.sensum.core.social.SocialModel;
import org.sensum.core.social.SocialModelFile;
import org.sensum.io.directory.Digests;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/**
 * The part of a cache key that comes from the command line. Every option is included by default, so
 * that a new option cannot make {@code --resume} reuse a stale result.
 */
final class OptionsFingerprint {
  /** Options that affect a summary only through the task or the social model, or not at all. */
  private static final Set<String> EXCLUDED_OPTIONS =
      Set.of("--output", "--resume", "--xmi", "--threads", "--seen", "--bookmarks");

  private OptionsFingerprint() {}

  static String of(CommandSpec command, @Nullable SocialModel socialModel) {
    Map<String, Object> settings = new TreeMap<>();
    for (OptionSpec option : command.commandLine().getParseResult().matchedOptions()) {
      if (!EXCLUDED_OPTIONS.contains(option.longestName())) {
        settings.put(
            option.longestName(),
            option.originalStringValues().stream()
                .map(OptionsFingerprint::appendFileDigest)
                .toList());
      }
    }
    settings.put("version", String.valueOf(Main.class.getPackage().getImplementationVersion()));
    settings.put("social", socialModel == null ? "" : digestModel(socialModel));
    return settings.toString();
  }

  /** Detects a model that was rebuilt under the same path, given as PATH or as NAME=PATH. */
  private static String appendFileDigest(String value) {
    return value
        + " "
        + digestIfFile(value)
        + digestIfFile(value.substring(value.indexOf('=') + 1));
  }

  private static String digestModel(SocialModel model) {
    try {
      return Digests.ofContent(out -> SocialModelFile.serialize(model, out));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static String digestIfFile(String name) {
    try {
      return Files.isRegularFile(Path.of(name)) ? Digests.of(Path.of(name)) : "";
    } catch (InvalidPathException e) {
      return "";
    } catch (IOException e) {
      throw new SensumException("cannot read " + name + ": " + IoErrorMessages.describe(e), e);
    }
  }
}
