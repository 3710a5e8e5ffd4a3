package org.sensum.cli;

import java.io.PrintWriter;
import org.sensum.runner.Method;
import picocli.CommandLine.Option;

/** The option {@code --compress}. */
final class CompressionOptions {
  @Option(
      names = "--compress",
      description =
          "Let fusion and quick delete parentheses, citations, datelines and the like within sentences.")
  private boolean compress;

  boolean isEnabled() {
    return compress;
  }

  void warnIfIgnored(Method method, PrintWriter err) {
    if (compress && !method.supportsCompression()) {
      Main.printMessage(err, "the method " + method + " ignores --compress; use fusion or quick");
    }
  }
}
