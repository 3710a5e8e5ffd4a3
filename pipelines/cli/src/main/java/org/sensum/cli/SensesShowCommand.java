package org.sensum.cli;

import java.util.List;
import java.util.concurrent.Callable;
import org.sensum.core.SensumException;
import org.sensum.core.senses.Sense;
import org.sensum.core.senses.SenseBase;
import org.sensum.core.text.Whitespace;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Prints a word's senses. */
@Command(
    name = "show",
    description = "Print a word's senses, each with the words that define it.",
    footer = {"%nExample:", "  sensum senses show mouse"})
final class SensesShowCommand implements Callable<Integer> {
  private static final int MAX_GLOSS_LEMMAS = 12;

  @Parameters(paramLabel = "WORD", description = "The lemma (dictionary form) to look up.")
  private String word;

  @Option(
      names = "--senses",
      paramLabel = "FILE",
      description = "A sense base made by 'sensum senses build'.")
  private String senses = SenseBase.DEFAULT_LOCATION;

  @Option(
      names = "--all",
      description = "Print all words of each definition, not only the first 12.")
  private boolean all;

  @Spec private CommandSpec spec;

  @Override
  public Integer call() {
    if (word.isBlank()) {
      throw new SensumException("WORD must not be blank");
    }
    List<Sense> wordSenses = SenseBase.LOADER.load(senses).lookUp(word);
    if (wordSenses.isEmpty()) {
      Main.printMessage(
          spec.commandLine().getErr(), "the sense base has no sense of '" + word + "'");
      return Main.EXIT_FAILURE;
    }
    for (Sense sense : wordSenses) {
      String gloss = sense.gloss(all ? Integer.MAX_VALUE : MAX_GLOSS_LEMMAS);
      String line = "%s (%d words): %s".formatted(sense.name(), sense.definition().size(), gloss);
      spec.commandLine().getOut().println(Whitespace.normalizeWhitespace(line));
    }
    return Main.EXIT_SUCCESS;
  }
}
