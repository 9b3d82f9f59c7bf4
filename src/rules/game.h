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
#include "rules/chronicle.h"
#include "rules/command_type.h"
#include "rules/event_state.h"
#include "rules/lighting.h"
#include "rules/monsters/move_plan.h"
#include "rules/notice.h"
#include "rules/room_index.h"
#include "rules/terrain_grids.h"

/* Raised by any change to what a command does, or to the floor that a seed gives. */
enum { RULES_VERSION = 2 };

/* How many of the player's last steps can be smelled. */
enum { SCENT_STEPS = 60 };

/* And how many are kept on a level with a nemesis, for what can follow a trail. */
enum { TRAIL_STEPS = 1000 };

enum { MOST_FIRINGS_COUNTED = 2000000000 };

enum fate { FATE_PLAYING, FATE_WON, FATE_DEAD };

/* Items that lie on a cell. */
struct pile {
    gr_point at;
    struct item_stack stack; /* of 0 once it is taken */
    bool seen;
};

/* One cell of a cloud. See clouds.h. */
struct cloud {
    gr_point at;
    int32_t until;                 /* the turn on which it clears */
    const struct cloud_kind *kind; /* NULL for the smoke of an item */
};

/* Something to push. Only the player moves it, so once it is seen its place is known. */
struct object {
    const struct object_kind *kind;
    gr_point at;
    bool seen;
};

/* An event that has fired, on any level. */
struct happening {
    const char *id;
    int32_t turn; /* on which it last did */
};

/* Roughly where something lies that the player has yet to see. */
struct rumour {
    const struct kind_info *what;
    bool is_exit;
    gr_point near;  /* within RUMOUR_BLUR columns and rows of it */
    gr_point truth; /* only rumours.c looks at it */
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
    size_t cells_seen; /* for the first time, since the map was made or loaded */
};

struct game {
    const struct adventure *adventure;
    uint64_t seed;
    gr_rng rng;
    enum fate fate;
    const struct kind_info *killer;   /* once dead: a kind of monster or terrain, or `ended_by` */
    const struct kind_info *ended_by; /* the event that won or lost the game, or NULL */
    int32_t turn, kills;
    int32_t firings; /* of the events that files define */
    GR_LIST(struct happening) happenings;
    struct actor player;
    GR_LIST(const struct upgrade_kind *) offers; /* one may be chosen, until the next descent */

    gr_point entrance; /* where the player arrived, on a level with a nemesis */
    actor_id nemesis;  /* once it has come in, or else PLAYER_ID */

    /* Each floor that the player may come back to, as the game that was left on it. */
    GR_LIST(struct game *) kept;

    /* On a level with undo: the game as it was on arriving, and the commands since. */
    struct game *checkpoint;
    GR_LIST(struct command) history;

    /* The floor. swap_floors, in game.c, lists these members. */
    int32_t level_number; /* in the adventure */
    struct floor *floor;  /* its terrain as it is now; its placements are as on arriving */
    /* Each monster has its own allocation, so adding one moves no other. */
    GR_LIST(struct actor *) monsters;

    GR_LIST(struct pile) piles;
    GR_LIST(struct object) objects;
    GR_LIST(struct cloud) clouds;

    GR_LIST(gr_point) scent; /* oldest first; NOWHERE where it was washed away */
    int32_t faded_scent;     /* how many steps came before those */
    bool roused;             /* every foe knows where the player is */
    struct player_map map;
    struct event_state events;

    /* In a proof's game, most monsters are left out, and the rest never act. See aside.h. */
    bool monsters_aside;
    bool ends_on_leaving; /* any exit wins, as when a proof tries a level's test */

    /* Derived. */
    bool has_friends; /* whether any monster of the floor is one, or ever was */
    int32_t depth;

    gr_table happened; /* the place of each id in `happenings`, plus 1 */
    struct terrain_grids grids;
    gr_quadtree *rooms;
    struct room_index room_index; /* empty on a level without events */
    gr_sight *sight;              /* one of the next two */
    gr_sight *plain_sight, *sight_from_cover;
    gr_sight *cone; /* room to cast a monster's view */
    struct lighting lighting;
    struct cell_index monster_cells;                         /* of handles */
    struct cell_index pile_cells, cloud_cells, object_cells; /* of 1 + an index into the list */
    int32_t prizes;           /* left on the floor; until none is, the exit is shut */
    GR_LIST(actor_id) active; /* with `dormant`, see monsters/active_set.h */
    gr_quadtree *dormant;
    GR_LIST(struct move_plan) plans; /* room for planning a turn */
    /* Kept only with monsters aside, for a search to undo. */
    GR_LIST(struct changed_cell) changed_cells;

    GR_LIST(actor_id) visible; /* the foes in view, nearest first */
    GR_LIST(actor_id) company; /* and the other monsters */
    GR_LIST(actor_id) heard;   /* the foes that are out of view but in earshot */
    GR_LIST(struct rumour) rumours;
    bool rumours_stale; /* an exit or a rumoured item has come or gone during this command */

    /* Rises when whatever is derived from the player's map must be made afresh. */
    uint64_t revision;

    GR_LIST(struct notice) notices; /* of the last command, or of the start */

    /* Saved, but no part of the state: only a run that someone plays has one, and no copy does. */
    struct chronicle chronicle;
};

/* Starts a run. It borrows the adventure. */
struct game *game_new(const struct adventure *adventure, uint64_t seed);
void game_free(struct game *game);

/* Starts on any level, with a copy of the player who left another or who starts the run. */
struct game *game_new_at(const struct adventure *adventure, uint64_t seed, int32_t level_number,
                         const struct actor *player, bool monsters_aside);

/* A game of its own that goes on exactly as this one would, but has no notices. */
struct game *game_copy(const struct game *game);

/* Builds a level's floor afresh and puts the player on its start, or at `near` if that is free. */
void game_enter(struct game *game, int32_t level_number, const gr_point *near);

/* Takes the player, and any followers at hand, to where an exit leads. */
void game_leave_by(struct game *game, const struct terrain_kind *exit);

/* Copies the stored part, but not the kept floors or what undo needs. */
struct game *game_copy_stored(const struct game *game);

/* Exchanges the stored parts of two games' floors. Neither may have a derived part. */
void swap_floors(struct game *a, struct game *b);

/* Frees the floor, or only what was derived from it. */
void game_free_floor(struct game *game);
void game_free_derived(struct game *game);

/*
 * To load a game: start with game_blank, give it its floor with game_set_floor, fill in the rest of
 * the stored part, and call game_rebuild_derived.
 */
struct game *game_blank(const struct adventure *adventure);
void game_set_floor(struct game *game, struct floor *floor);
struct actor *game_add_monster(struct game *game, struct actor monster);
void game_remove_monsters(struct game *game);
void game_rebuild_derived(struct game *game);

/* Adds to `happened` the happenings that it lacks. */
void index_happenings(struct game *game);

/* Adds a monster to a game in play, on a vacant cell. It is safe at any point of a turn. */
actor_id spawn_monster(struct game *game, const struct monster_kind *kind, gr_point at,
                       enum monster_state state);

static inline void emit_notice(struct game *game, struct notice notice)
{
    GR_LIST_ADD(game->notices, notice);
}

/* Tells the player an author's text, if there is any. */
static inline void emit_text(struct game *game, const struct kind_info *source, const char *text)
{
    if (text && *text)
        emit_notice(game, (struct notice){NOTICE_SAID, .what = source, .at = game->player.at,
                                          .text = text});
}

static inline const struct level *game_level(const struct game *game)
{
    return game->floor->level;
}

/* Whether it is a forecast's game, in which no event fires and nothing comes in. */
static inline bool is_sandbox(const struct game *game)
{
    return !game->events.fired;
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

static inline struct object *game_object_at(const struct game *game, gr_point cell)
{
    const uint32_t number = cell_index_at(&game->object_cells, cell);
    return number ? &game->objects.at[number - 1] : NULL;
}

/* Whether neither a creature nor an object is on a cell. */
static inline bool game_is_vacant(const struct game *game, gr_point cell)
{
    return !game_actor_at(game, cell) && (game->objects.count == 0 || !game_object_at(game, cell));
}

/* To be called whenever something comes onto a cell or leaves it, or its terrain changes. */
static inline void touch_cell(struct game *game, gr_point cell)
{
    game->events.plates_touched |=
        game_level(game)->listeners.is_plate[game->floor->terrain[floor_index(game->floor, cell)]];
}

static inline enum layer monster_layer(const struct actor *monster)
{
    return (enum layer)monster->kind->gait;
}

#endif
