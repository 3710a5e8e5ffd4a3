package org.sensum.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.util.Arrays;

/** The exit status and output of one command. */
record CommandResult(int status, String out, String err) {
  static CommandResult runSensum(Object... args) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    int status =
        Main.run(out, err, Arrays.stream(args).map(String::valueOf).toArray(String[]::new));
    return new CommandResult(status, out.toString(UTF_8), err.toString(UTF_8));
  }
}
