/* What --help prints. */
#ifndef CLI_USAGE_H
#define CLI_USAGE_H

#include "cli/subcommands.h"

void print_overview(void);
void print_usage(const struct subcommand *command);

#endif
