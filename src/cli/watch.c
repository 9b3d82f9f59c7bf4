/* gridrogue watch: animates an algorithm on a map. */
#include "ui/watch/watch.h"

#include "cli/subcommand.h"
#include "cli/subject.h"

/* In the order of the command's keywords. */
static const struct topic {
    const struct lesson *lesson;
    enum ends ends;
    const char *advice; /* for someone without a terminal */
} topics[] = {
    {&wave_lesson, ENDS_BOTH | ENDS_SUPPLIED, "\"gridrogue path --field\" prints the wave as text"},
    {&walk_lesson, ENDS_BOTH | ENDS_SUPPLIED,
     "\"gridrogue walk --trace\" prints the search as text"},
    {&explore_lesson, END_FROM | ENDS_SUPPLIED,
     "\"gridrogue walk --explore\" prints the steps as text"},
    {&rooms_lesson, ENDS_NONE, "\"gridrogue show\" prints the rooms as text"},
};

static enum exit_status show(const struct topic *topic, const struct subject *subject)
{
    struct keys *keys = keys_load();
    struct terminal *terminal = keys ? terminal_open(topic->advice) : NULL;

    if (terminal) {
        struct setup setup = {.floor = subject->floor,
                              .grid = floor_grid(subject->floor, subject->moves),
                              .start = subject->from,
                              .goal = subject->to};

        watch_run(terminal, keys, topic->lesson, &setup);
        gr_grid_free(setup.grid);
    }
    const enum exit_status status = terminal ? EXIT_DONE : EXIT_UNUSABLE;
    terminal_close(terminal);
    keys_free(keys);
    return status;
}

static enum exit_status watch(const struct arguments *arguments)
{
    const struct topic *topic = &topics[arguments->keyword];
    struct subject subject;

    if (!subject_open(&subject, arguments->operands[1], arguments, topic->ends))
        return EXIT_UNUSABLE;
    const enum exit_status status = show(topic, &subject);
    subject_close(&subject);
    return status;
}

const struct subcommand watch_subcommand = {
    .name = "watch",
    .keywords = "wave|walk|explore|rooms",
    .operands = "FILE",
    .least = 2,
    .most = 2,
    .options = OPTION(FROM) | OPTION(TO) | OPTION(MOVES) | OPTION(SEED),
    .summary = "animate an algorithm on a map",
    .details = "Animates the wave, the depth-first walker, the explorer or the quadtree.\n"
               "It can be paused, stepped both ways and run at any speed.\n"
               "The cursor moves the start or the goal, or toggles a wall; FILE is not changed.\n"
               "Help explains each algorithm, and lists the keys.\n",
    .run = watch,
};
