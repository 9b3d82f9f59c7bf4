/*
 * The state of a run. Only game_apply, in command.h, changes it.
 *
 * The state has a stored part, which is all that a save needs, and a derived part, which
 * game_rebuild_derived makes from it. What follows a command depends on the stored part alone.
 */
#ifndef RULES_GAME_H
#define RULES_GAME_H

#include "base/list.h"
#include "level/adventure.h"
#include "rules/cell_index.h"
#include "rules/event.h"
#include "rules/terrain_grids.h"

/* Raised by any change to what a command does, or to the floor that a seed gives. */
enum { RULES_VERSION = 1 };

enum {
    TURN_ENERGY = 100, /* what a turn gives at the player's speed, and what an action takes */
    SCENT_STEPS = 60   /* how many of the player's last steps can be smelled */
};

/* A cell that is on no floor, and beside none. */
#define NOWHERE ((gr_point){-2, -2})

enum fate { FATE_PLAYING, FATE_WON, FATE_DEAD };

/* So many of one item. Its kind may be that of an earlier level. */
struct item_stack {
    const struct item_kind *kind;
    int32_t count;
};

struct pile {
    gr_point at;
    struct item_stack stack; /* of 0 once it is taken */
    bool seen;
};

struct player {
    gr_point at;
    int32_t hp, max_hp, damage;
    int32_t haste; /* actions left at double speed */
    LIST(struct item_stack) inventory;
    LIST(const struct upgrade_kind *) upgrades;
};

/* Which list a monster is on. See roster.h. */
enum activity { ACTIVITY_NONE, ACTIVITY_DORMANT, ACTIVITY_ACTIVE };

struct monster {
    const struct monster_kind *kind;
    gr_point at;
    int32_t hp; /* 0 once it is dead; it keeps its place in the list */
    int32_t energy;
    enum monster_state state;
    gr_point goal;        /* where it last sensed the player, or where it is wandering to */
    gr_direction heading; /* the way that it last sensed the player to be going */
    int32_t patience;     /* actions left before it gives up its goal */
    int32_t progress;     /* steps of a guard's search, or the room that its round has come to */
    int32_t scent;        /* it ignores scent from before this many of the player's steps */
    int32_t oblivious;    /* turns left of an enchanted sleep, or of being drawn by a decoy */
    int32_t cooldown;     /* actions left before it may back away or cry out again */
    bool aiming;          /* its next action is a shot or a charge through `aim` */
    gr_point aim;
    bool stood;     /* its last action was not a step */
    bool detouring; /* it was blocked, and now goes round those that stand still */
    bool met;       /* the player has seen it */
    struct item_stack loot;

    /* Derived. */
    enum activity activity;
    int32_t aimed_on; /* the turn on which it took aim, which matters only within one command */
    gr_point last_seen_asleep_at; /* if the player's map has it as a sleeper, that is where */
};

struct puff {
    gr_point at;
    int32_t until; /* the turn on which it clears */
};

/* A monster that is about to act, with the steps that lead to where it wants to be. */
struct move_plan {
    struct monster *monster;
    gr_point from, waypoint;
    int32_t distance; /* to the waypoint, or GR_UNREACHED */
    size_t count;
    gr_point steps[GR_DIRECTIONS]; /* the best first */
};

/* What the player knows. Explore, travel, bots and screens read this, not the floor. */
struct player_map {
    struct floor *floor;        /* the terrain as last seen, and rock where it was not */
    uint8_t *seen;              /* whether each cell was ever seen */
    struct cell_index sleepers; /* 1 + the index of a monster last seen lying there, or 0 */
    bool *entered;              /* for each room */
    LIST(gr_point) exits;

    /* Derived. */
    struct terrain_grids *grids;
    gr_explorer *explorer;
};

struct game {
    const struct adventure *adventure;
    uint64_t seed;
    gr_rng rng;
    enum fate fate;
    const struct kind_info *killer; /* once dead: a kind of monster or terrain */
    int32_t turn, depth, kills;
    struct player player;
    LIST(const struct upgrade_kind *) offers; /* one may be chosen, until the next descent */

    struct floor *floor; /* its terrain as it is now, and its rooms; its placements are not used */
    LIST(struct monster) monsters;
    LIST(struct pile) piles;
    LIST(gr_point) scent; /* oldest first; NOWHERE where it was washed away */
    int32_t faded_scent;  /* how many steps came before those */
    LIST(struct puff) smoke;
    bool roused; /* a prize was taken, and everything knows where the player is */
    struct player_map map;

    /* Derived. */
    struct terrain_grids *grids;
    gr_quadtree *rooms;
    gr_sight *sight;
    struct cell_index monster_cells, pile_cells; /* 1 + an index into the list, or 0 */
    int32_t prizes; /* left on the floor; until none is, the exit is shut */
    LIST(uint32_t) active;
    gr_quadtree *dormant;
    LIST(struct move_plan) moves; /* room for planning a turn */
    LIST(uint32_t) visible;       /* the monsters in view, nearest first */

    LIST(struct event) events; /* of the last command, or of the start */
};

/* Starts a run. It borrows the adventure. */
struct game *game_new(const struct adventure *adventure, uint64_t seed);
void game_free(struct game *game);

/* Builds the floor at `depth` and puts the player on its start, or at `near` if that is free. */
void game_enter(struct game *game, int32_t depth, const gr_point *near);

/*
 * To load a game: allocate it zeroed, give it its floor with game_set_floor, fill in the rest of
 * the stored part, and call game_rebuild_derived.
 */
void game_set_floor(struct game *game, struct floor *floor);
void game_rebuild_derived(struct game *game);

void emit_event(struct game *game, struct event event);

/* The sum of the player's upgrades to one talent. */
int32_t game_talent(const struct game *game, enum talent talent);

static inline const struct level *game_level(const struct game *game)
{
    return game->floor->level;
}

static inline uint32_t monster_index(const struct game *game, const struct monster *monster)
{
    return (uint32_t)(monster - game->monsters.at);
}

static inline enum layer monster_layer(const struct monster *monster)
{
    return (enum layer)monster->kind->gait;
}

/* These give NULL where there is none, and take any cell, seen or not. */
static inline struct monster *game_monster_at(const struct game *game, gr_point cell)
{
    const bool inside = floor_contains(game->floor, cell);
    const uint32_t mark =
        inside ? cell_index_at(&game->monster_cells, floor_index(game->floor, cell)) : 0;
    return mark ? &game->monsters.at[mark - 1] : NULL;
}

static inline struct pile *game_pile_at(const struct game *game, gr_point cell)
{
    const bool inside = floor_contains(game->floor, cell);
    const uint32_t mark =
        inside ? cell_index_at(&game->pile_cells, floor_index(game->floor, cell)) : 0;
    return mark ? &game->piles.at[mark - 1] : NULL;
}

static inline bool game_is_vacant(const struct game *game, gr_point cell)
{
    return !game_monster_at(game, cell) && !gr_point_equal(cell, game->player.at);
}

#endif
