/* The program's commands. Each is a file with one descriptor, and has a line in subcommands.c. */
#ifndef CLI_SUBCOMMANDS_H
#define CLI_SUBCOMMANDS_H

#include <limits.h>

#include "cli/options.h"
#include "cli/progress.h"
#include "gridrogue/kit.h"

enum exit_status {
    EXIT_DONE,
    EXIT_NO,      /* the question was sound, and the answer is no */
    EXIT_UNUSABLE /* wrong usage, or input that cannot be used */
};

enum { ANY_NUMBER = INT_MAX };

struct subcommand {
    const char *name;
    const char *keywords; /* NULL, or what the first operand must be, such as "rooms|caves|maze" */
    const char *operands; /* NULL, or the others as usage shows them, such as "[FILE]" */
    int least, most;      /* how many operands it takes, the keyword included */
    uint32_t options;     /* the set that it takes, besides --help */
    const char *summary;  /* at most 60 columns; it reads on from "This command will" */
    const char *details;  /* plain sentences for --help and the manual, each ended by \n */

    /* It need not check its writes to standard output: main does. */
    enum exit_status (*run)(const struct arguments *arguments);
};

/* In the order of the help, ending with NULL. The first runs if the command line names none. */
extern const struct subcommand *const subcommands[];

const struct subcommand *subcommand_named(const char *name);

/* Prints "gridrogue: " and a line on standard error. Anything may be passed to a %s. */
#define complain(...) (progress_make_way(), gr_print_complaint(stderr, __VA_ARGS__))

#endif
