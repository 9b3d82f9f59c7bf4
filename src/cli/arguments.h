/* Checks a command line against the tables of commands and options. */
#ifndef CLI_ARGUMENTS_H
#define CLI_ARGUMENTS_H

#include "cli/subcommands.h"

/*
 * Reads `words`, of which the first is the command's or the program's name and is passed over.
 * Returns false after saying what is wrong. Once it meets --help, it checks no more.
 */
bool parse_arguments(const struct subcommand *command, int count, char **words,
                     struct arguments *arguments);

#endif
