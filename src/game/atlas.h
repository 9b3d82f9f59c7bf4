/*
 * A floor as the solver sees it: a graph whose nodes are regions, in which the player walks freely,
 * and gates, the single cells between them that ask for something. Each step between nodes is one
 * that the game's step rule allows.
 *
 *     #########
 *     #@.(=..>#      region (start, key) --- gate (lock) --- region (exit)
 *     #########
 */
#ifndef GAME_ATLAS_H
#define GAME_ATLAS_H

#include "game/ground.h"

enum { NO_NODE = 0, MAX_GATES = 1000000 };

/* What an atlas makes of terrain that harms. */
enum harm_rule { HARM_IGNORED, HARM_SHUNNED, HARM_GATED };

struct link {
    uint32_t from, to;
    gr_point leave, enter; /* the step */
};

struct node {
    const struct terrain_kind *gate; /* NULL for a region */
    const struct item_kind *key;     /* NULL unless it is a lock */
    gr_point at;                     /* a gate's cell, or one of a region's exits */
    bool has_exit;
    struct link *links;
    struct item_placement *goods; /* its keys, prizes and healing */
    uint32_t link_count, goods_count;
};

struct atlas {
    const struct floor *floor;
    struct ground *ground;
    enum layer layer; /* on which its regions are walked */
    gr_regions *regions;
    LIST(struct node) nodes; /* NO_NODE, the regions by number, then the gates row by row */
    uint32_t first_gate;
    uint32_t start;
    int32_t prizes;
    struct link *links;
    struct item_placement *goods;
};

/* Borrows the floor and its ground. Returns NULL if the gates and hazards pass MAX_GATES. */
struct atlas *atlas_new(const struct floor *floor, struct ground *ground, enum harm_rule rule);
void atlas_free(struct atlas *atlas);

uint32_t atlas_node_at(const struct atlas *atlas, gr_point cell);

/* The damage for entering a node, and whether it is done only the first time. */
int32_t node_harm(const struct node *node);
bool node_springs(const struct node *node);

#endif
