/*
 * The state of a run. In play, only game_apply, in command.h, changes it. Loading fills one in, and
 * the solver winds its own game back and forth (solver/position.h).
 *
 * The state has a stored part, which is all that a save needs, and a derived part, which
 * game_rebuild_derived makes from it. What follows a command depends on the stored part alone.
 */
#ifndef RULES_GAME_H
#define RULES_GAME_H

#include "level/adventure.h"
#include "rules/actor.h"
#include "rules/cell_index.h"
#include "rules/monsters/move_plan.h"
#include "rules/notice.h"
#include "rules/terrain_grids.h"

/* Raised by any change to what a command does, or to the floor that a seed gives. */
enum { RULES_VERSION = 2 };

/* How many of the player's last steps can be smelled. */
enum { SCENT_STEPS = 60 };

enum fate { FATE_PLAYING, FATE_WON, FATE_DEAD };

/* Items that lie on a cell. */
struct pile {
    gr_point at;
    struct item_stack stack; /* of 0 once it is taken */
    bool seen;
};

/* One cell of smoke. See clouds.h. */
struct cloud {
    gr_point at;
    int32_t until; /* the turn on which it clears */
};

struct changed_cell {
    gr_point at;
    const struct terrain_kind *was;
};

/* What the player knows. Explore, travel, bots and screens read this, not the floor. */
struct player_map {
    struct floor *floor;        /* the terrain as last seen, and rock where it was not */
    uint8_t *seen;              /* whether each cell was ever seen */
    struct cell_index sleepers; /* the handle of the monster last seen lying on each cell */
    bool *entered;              /* for each room */
    GR_LIST(gr_point) exits;

    /* Derived: the cells of which the player has learned something, since `revision` last rose. */
    GR_LIST(gr_point) changes;
};

struct game {
    const struct adventure *adventure;
    uint64_t seed;
    gr_rng rng;
    enum fate fate;
    const struct kind_info *killer; /* once dead: a kind of monster or terrain */
    int32_t turn, depth, kills;
    struct actor player;
    GR_LIST(const struct upgrade_kind *) offers; /* one may be chosen, until the next descent */

    struct floor *floor; /* its terrain as it is now; its placements are as on arriving */
    GR_LIST(struct actor *)
    monsters; /* each has its own allocation, so adding one moves no other */
    GR_LIST(struct pile) piles;
    GR_LIST(struct cloud) clouds;

    GR_LIST(gr_point) scent; /* oldest first; NOWHERE where it was washed away */
    int32_t faded_scent;     /* how many steps came before those */
    bool roused;             /* a prize was taken, and everything knows where the player is */
    struct player_map map;

    /* In a proof's game, monsters that can move are left out, and the rest never act. */
    bool monsters_aside;

    /* Derived. */
    struct terrain_grids grids;
    gr_quadtree *rooms;
    gr_sight *sight;
    struct cell_index monster_cells;           /* of handles */
    struct cell_index pile_cells, cloud_cells; /* of 1 + an index into the list */
    int32_t prizes;           /* left on the floor; until none is, the exit is shut */
    GR_LIST(actor_id) active; /* with `dormant`, see monsters/active_set.h */
    gr_quadtree *dormant;
    GR_LIST(struct move_plan) plans; /* room for planning a turn */
    GR_LIST(struct changed_cell)
    changed_cells;             /* kept only with monsters aside, for a search to undo */
    GR_LIST(actor_id) visible; /* the monsters in view, nearest first */
    uint64_t
        revision; /* rises when whatever is derived from the player's map must be made afresh */

    GR_LIST(struct notice) notices; /* of the last command, or of the start */
};

/* Starts a run. It borrows the adventure. */
struct game *game_new(const struct adventure *adventure, uint64_t seed);
void game_free(struct game *game);

/* Starts at any depth, with a copy of the player who left the floor above or who starts the run. */
struct game *game_new_at(const struct adventure *adventure, uint64_t seed, int32_t depth,
                         const struct actor *player, bool monsters_aside);

/* Takes the player down to `depth` from the floor above. */
void game_descend_to(struct game *game, int32_t depth);

/* Builds the floor at `depth` and puts the player on its start, or at `near` if that is free. */
void game_enter(struct game *game, int32_t depth, const gr_point *near);

/*
 * To load a game: start with game_blank, give it its floor with game_set_floor, fill in the rest of
 * the stored part, and call game_rebuild_derived.
 */
struct game *game_blank(const struct adventure *adventure);
void game_set_floor(struct game *game, struct floor *floor);
struct actor *game_add_monster(struct game *game, struct actor monster);
void game_remove_monsters(struct game *game);
void game_rebuild_derived(struct game *game);

/* Adds a monster to a game in play, on a vacant cell. It is safe at any point of a turn. */
actor_id spawn_monster(struct game *game, const struct monster_kind *kind, gr_point at,
                       enum monster_state state);

static inline void emit_notice(struct game *game, struct notice notice)
{
    GR_LIST_ADD(game->notices, notice);
}

static inline bool game_leaves_aside(const struct game *game, const struct monster_kind *kind)
{
    return game->monsters_aside && kind->speed > 0;
}

static inline const struct level *game_level(const struct game *game)
{
    return game->floor->level;
}

/* As with strchr, what these look-ups return is const if the game is. */
static inline struct actor *game_actor(const struct game *game, actor_id id)
{
    return id == PLAYER_ID ? (struct actor *)&game->player : game->monsters.at[id - 1];
}

static inline struct actor *game_monster_after(const struct game *game, actor_id id)
{
    return id < game->monsters.count ? game_actor(game, id + 1) : NULL;
}

/* Loops over every monster, dead or alive, and any that is spawned meanwhile. */
#define MONSTERS_EACH(monster, game)                                                               \
    for (struct actor * (monster) = game_monster_after(game, PLAYER_ID); (monster);                \
         (monster) = game_monster_after(game, (monster)->id))

static inline struct actor *target_of(const struct game *game, const struct actor *actor)
{
    return game_actor(game, actor->target);
}

/* These give NULL where there is none, and take any cell, seen or not. */
static inline struct actor *game_monster_at(const struct game *game, gr_point cell)
{
    const actor_id id = cell_index_at(&game->monster_cells, cell);
    return id == PLAYER_ID ? NULL : game_actor(game, id);
}

static inline struct actor *game_actor_at(const struct game *game, gr_point cell)
{
    return gr_point_equal(cell, game->player.at) ? game_actor(game, PLAYER_ID)
                                                 : game_monster_at(game, cell);
}

static inline struct pile *game_pile_at(const struct game *game, gr_point cell)
{
    const uint32_t number = cell_index_at(&game->pile_cells, cell);
    return number ? &game->piles.at[number - 1] : NULL;
}

static inline bool game_is_vacant(const struct game *game, gr_point cell)
{
    return !game_actor_at(game, cell);
}

static inline enum layer monster_layer(const struct actor *monster)
{
    return (enum layer)monster->kind->gait;
}

#endif
