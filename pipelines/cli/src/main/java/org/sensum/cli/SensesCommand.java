package org.sensum.cli;

import picocli.CommandLine.Command;

/** The commands for sense bases. */
@Command(
    name = "senses",
    description = "Build a sense base from a corpus, or look a word up in one.",
    synopsisSubcommandLabel = "COMMAND",
    subcommands = {SensesBuildCommand.class, SensesShowCommand.class},
    footer = {"%nExample:", "  sensum senses show mouse"})
final class SensesCommand {}
