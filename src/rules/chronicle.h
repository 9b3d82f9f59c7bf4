/*
 * What is kept of a run to tell its story: a chapter for each stay on a floor, and the closest
 * call. No rule reads it and no hash covers it. Its size is bounded, however long the run or large
 * the map.
 */
#ifndef RULES_CHRONICLE_H
#define RULES_CHRONICLE_H

#include "level/level.h"
#include "rules/command_type.h"

struct game;

enum {
    MAX_CHAPTERS = 32, /* after these, the oldest is dropped */
    MAX_READINGS = 32,
    MAX_SKETCH_WIDTH = 128,
    MAX_SKETCH_HEIGHT = 64
};

/* What is known of a cell of a sketch. It is a set of these. */
enum sketch_mark { SKETCH_GROUND = 1, SKETCH_WALL = 2, SKETCH_PLAYER = 4, SKETCH_NEMESIS = 8 };

/* The least health and lead over some commands. */
struct reading {
    int32_t hp, lead;
};

struct chapter {
    int32_t level_number;
    int32_t first_turn, last_turn;
    int32_t max_hp;
    gr_point first_at, last_at;
    bool hunted;         /* the nemesis has come in */
    gr_point nemesis_at; /* if so, where it was last */

    /* Each covers 2^halvings commands, but for the last, which has covered `pending` so far. */
    struct reading readings[MAX_READINGS];
    int32_t reading_count, halvings, pending;

    gr_point size;   /* of the sketch */
    int32_t scale;   /* a cell of the sketch stands for a square of the floor, this wide */
    uint8_t *sketch; /* of enum sketch_mark, row by row */
};

/* All zero is none. */
struct close_call {
    int32_t level_number, turn;
    int32_t hp, max_hp, lead;
    gr_point at;
};

/* All zero is empty. */
struct chronicle {
    GR_LIST(struct chapter) chapters;
    struct close_call closest; /* of those that the player lived through */
    struct close_call recent;  /* a closer one, which may yet prove to be the end */
    char *last_thrown;         /* the id of an item, or NULL */
};

void chronicle_free(struct chronicle *chronicle);

/* Adds a chapter with a blank sketch of a level, and all else zero. */
struct chapter *chronicle_add_chapter(struct chronicle *chronicle, const struct level *level);

/* Starts the game's chronicle from where it stands, unless it has been started. */
void chronicle_start(struct game *game);

/* Gives a command that game_check accepts to game_apply, and chronicles what comes of it. */
void chronicle_apply(struct game *game, struct command command);

/* The marks of the sketch's cell that stands for a cell of the floor. */
static inline uint8_t *chapter_marks(const struct chapter *chapter, gr_point cell)
{
    return &chapter->sketch[cell.y / chapter->scale * chapter->size.x + cell.x / chapter->scale];
}

/* The least health and lead in the `part`th of so many equal parts of a chapter, from 0. */
struct reading chapter_least(const struct chapter *chapter, int32_t part, int32_t parts);

#endif
