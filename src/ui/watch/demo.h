/* What the watch screen needs to know of each algorithm that it shows. */
#ifndef UI_WATCH_DEMO_H
#define UI_WATCH_DEMO_H

#include "gridrogue/kit.h"
#include "ui/keys/keymap.h"
#include "ui/watch/map_painter.h"

/* The question that is put to the algorithm. The start and the goal are open cells. */
struct setup {
    struct floor *floor;
    gr_grid *grid; /* of the floor, under the chosen move rule */
    gr_point start, goal;
    unsigned variant; /* how many times the viewer has switched it */
};

#define LAST_UNKNOWN INT64_MAX

struct demo_position {
    int64_t frame;
    int64_t last;   /* LAST_UNKNOWN until the search has run that far */
    gr_point focus; /* where the action is */
};

/* Each is from gr_format_text. */
struct demo_text {
    char *caption; /* what is happening, as a sentence */
    char *counts;
};

struct legend_entry {
    const struct tile *tile;
    const char *meaning;
};

struct demo {
    const char *name;
    const char *about; /* for the pager: how the algorithm works, and what to try */
    int32_t frame_ms;
    bool takes_maze_pace;              /* a maze file's own pace replaces frame_ms */
    bool variant_replays;              /* a variant has other frames, and so starts over */
    const gr_hint *tools;              /* the editing keys that it obeys, up to ACTION_NONE */
    const struct legend_entry *legend; /* up to a NULL look */

    /* A run borrows its setup, which does not change while the run lasts. */
    void *(*begin)(const struct setup *setup);
    void (*end)(void *run);

    /* Moves towards a frame. It may stop short, so as to return in a small part of a second. */
    struct demo_position (*seek)(void *run, int64_t frame);

    /* Draws the frame that was reached. */
    struct demo_text (*draw)(const void *run, const struct map_painter *painter, gr_point cursor);
};

extern const struct demo wave_demo, walk_demo, explore_demo, quadtree_demo;

extern const struct tile start_tile, goal_tile;

#endif
