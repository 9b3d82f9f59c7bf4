/* gridrogue watch: animates an algorithm on a map. */
#include "ui/watch/watch.h"

#include "cli/open_map.h"
#include "cli/open_terminal.h"
#include "cli/subcommands.h"

/* In the order of the command's keywords. */
static const struct demo_entry {
    const struct demo *demo;
    enum map_use use;
    const char *advice; /* for someone without a terminal */
} demos[] = {
    {&wave_demo, NEEDS_BOTH_ENDS | SUPPLIES_ENDS,
     "\"gridrogue path --field\" prints the wave as text"},
    {&walk_demo, NEEDS_BOTH_ENDS | SUPPLIES_ENDS,
     "\"gridrogue walk --trace\" prints the search as text"},
    {&explore_demo, NEEDS_FROM | SUPPLIES_ENDS,
     "\"gridrogue walk --explore\" prints the steps as text"},
    {&quadtree_demo, NEEDS_NO_ENDS, "\"gridrogue show\" prints the rooms as text"},
};

static enum exit_status show(const struct demo_entry *entry, const struct opened_map *opened)
{
    struct opened_terminal tty;
    if (!open_terminal(&tty, entry->advice))
        return EXIT_UNUSABLE;

    struct setup setup = {.floor = opened->floor,
                          .grid = floor_grid(opened->floor, opened->moves),
                          .start = opened->from,
                          .goal = opened->to};
    watch_run(tty.terminal, tty.keys, entry->demo, &setup);
    gr_grid_free(setup.grid);
    close_terminal(&tty);
    return EXIT_DONE;
}

static enum exit_status watch(const struct arguments *arguments)
{
    const struct demo_entry *entry = &demos[arguments->keyword];
    struct opened_map opened;

    if (!open_map(&opened, arguments->operands[1], arguments, entry->use))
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
