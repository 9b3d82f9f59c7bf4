/* gridrogue watch: animates an algorithm on a map. */
#include "ui/watch/watch.h"

#include "cli/open_map.h"
#include "cli/subcommands.h"

/* In the order of the command's keywords. */
static const struct demo_entry {
    const struct demo *demo;
    enum ends ends;
    const char *advice; /* for someone without a terminal */
} demos[] = {
    {&wave_demo, ENDS_BOTH | ENDS_SUPPLIED, "\"gridrogue path --field\" prints the wave as text"},
    {&walk_demo, ENDS_BOTH | ENDS_SUPPLIED, "\"gridrogue walk --trace\" prints the search as text"},
    {&explore_demo, END_FROM | ENDS_SUPPLIED,
     "\"gridrogue walk --explore\" prints the steps as text"},
    {&quadtree_demo, ENDS_NONE, "\"gridrogue show\" prints the rooms as text"},
};

static enum exit_status show(const struct demo_entry *entry, const struct opened_map *opened)
{
    gr_keymap *keys = keymap_load();
    gr_terminal *terminal = keys ? gr_terminal_open(entry->advice) : NULL;

    if (terminal) {
        struct setup setup = {.floor = opened->floor,
                              .grid = floor_grid(opened->floor, opened->moves),
                              .start = opened->from,
                              .goal = opened->to};

        watch_run(terminal, keys, entry->demo, &setup);
        gr_grid_free(setup.grid);
    }
    const enum exit_status status = terminal ? EXIT_DONE : EXIT_UNUSABLE;
    gr_terminal_close(terminal);
    gr_keymap_free(keys);
    return status;
}

static enum exit_status watch(const struct arguments *arguments)
{
    const struct demo_entry *entry = &demos[arguments->keyword];
    struct opened_map opened;

    if (!open_map(&opened, arguments->operands[1], arguments, entry->ends))
        return EXIT_UNUSABLE;
    const enum exit_status status = show(entry, &opened);
    close_map(&opened);
    return status;
}

const struct subcommand watch_subcommand = {
    .name = "watch",
    .keywords = "wave|walk|explore|rooms",
    .operands = "FILE",
    .least = 2,
    .most = 2,
    .options = OPTION(FROM) | OPTION(TO) | OPTION(MOVES) | OPTION(WALLS) | OPTION(SEED),
    .summary = "animate an algorithm on a map",
    .details = "Animates the wave, the depth-first walker, the explorer or the quadtree.\n"
               "It can be paused, stepped both ways and run at any speed.\n"
               "The cursor moves the start or the goal, or toggles a wall; FILE is not changed.\n"
               "Help explains each algorithm, and lists the keys.\n",
    .run = watch,
};
