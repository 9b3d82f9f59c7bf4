/*
 * The free area is the cells among which the player can walk without anything happening that bears
 * on a win. A search need not tell them apart. Where every turn counts, the area is one cell.
 */
#ifndef SOLVER_FREE_AREA_H
#define SOLVER_FREE_AREA_H

#include "solver/facts.h"
#include "solver/solution.h"

/* A trigger of an event that has a bearing. */
struct relevant_trigger {
    uint32_t event;
    const struct trigger *trigger;
    const struct terrain_kind *terrain; /* that it names, or NULL */
};

struct area_cell {
    gr_point at;
    int32_t steps;        /* from the player */
    gr_direction came_by; /* the last of those steps */
};

struct free_area {
    const struct relevance *relevance;
    struct game *game;
    GR_LIST(struct relevant_trigger) triggers;

    /* These hold for the position of the last free_area_find. */
    GR_LIST(struct area_cell) cells; /* the nearest to the player first */
    struct urgency urgency;
    unsigned armed;             /* a bit for each type of trigger that could fire an event */
    bool is_watched;            /* `seen` is armed, and there is a monster that could raise it */
    bool can_roam;              /* the player can step away and back, to no effect */
    bool is_free[MAX_TERRAINS]; /* a step onto it and off again does nothing */

    /* Only free_area.c looks at the rest. */
    uint32_t *indexes; /* for each cell of the floor, its index in `cells` if it is there */
    uint32_t *zones;   /* for each cell, a hash of the rooms over it that are armed, or NULL */
    GR_LIST(uint32_t) armed_rooms;
};

/* Borrows the game, which must stay on its level. */
struct free_area free_area_new(const struct relevance *relevance, struct game *game);
void free_area_free(struct free_area *area);

void free_area_find(struct free_area *area, struct urgency urgency);

/* NULL unless the cell is in the area. It may be any cell. */
const struct area_cell *free_area_at(const struct free_area *area, gr_point cell);

/* Whether a step between two cells enters or leaves a room that an event waits for. */
bool crosses_threshold(const struct free_area *area, gr_point from, gr_point to);

/* Whether the player's coming onto a cell could wake a sleeper, which then takes less damage. */
bool is_loud(const struct free_area *area, gr_point cell);

/* Puts the player on a cell of the area, and adds the turns that walking there would take. */
void place_player(const struct free_area *area, gr_point cell);

/* Adds the steps from where the player was to a cell of the area. */
void list_steps_to(const struct free_area *area, gr_point cell, struct solution *steps);

#endif
