/* The table of commands. */
#include "cli/subcommands.h"

#include <string.h>

extern const struct subcommand play_subcommand;
extern const struct subcommand check_subcommand;
extern const struct subcommand show_subcommand;
extern const struct subcommand convert_subcommand;
extern const struct subcommand generate_subcommand;
extern const struct subcommand path_subcommand;
extern const struct subcommand walk_subcommand;
extern const struct subcommand rooms_subcommand;
extern const struct subcommand watch_subcommand;
extern const struct subcommand simulate_subcommand;
extern const struct subcommand replay_subcommand;
extern const struct subcommand scores_subcommand;
extern const struct subcommand completion_subcommand;

const struct subcommand *const subcommands[] = {
    &play_subcommand,       &check_subcommand,
    &show_subcommand,       &convert_subcommand,
    &generate_subcommand,   &path_subcommand,
    &walk_subcommand,       &rooms_subcommand,
    &watch_subcommand,      &simulate_subcommand,
    &replay_subcommand,     &scores_subcommand,
    &completion_subcommand, NULL,
};

const struct subcommand *subcommand_named(const char *name)
{
    const struct subcommand *const *each = subcommands;

    while (*each && strcmp((*each)->name, name) != 0)
        each++;
    return *each;
}
