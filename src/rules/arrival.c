/* Starting a run, and going from one floor to another. */
#include <strings.h>

#include "rules/aside.h"
#include "rules/combat.h"
#include "rules/events.h"
#include "rules/monsters/characters.h"
#include "rules/monsters/status.h"
#include "rules/movement.h"
#include "rules/nemesis.h"
#include "rules/piles.h"
#include "rules/placement.h"
#include "rules/player_map.h"
#include "rules/scent.h"
#include "rules/triggers.h"
#include "rules/undo.h"
#include "rules/upgrades.h"
#include "rules/vision.h"

/* The random streams of a seed. Those below these are the floors' own. */
enum { PLAY_STREAMS = 1 << 20 };

/* How the player comes to a floor. */
struct entry {
    int32_t level_number;
    const char *room;     /* or NULL for the start */
    const gr_point *near; /* a cell to stand on if it is free, or NULL */
    int32_t lead;         /* that the exit gives */
    bool heals;           /* it is a descent, if the floor is new */
    GR_LIST(struct actor) followers;
};

/* ---- The floor that is left ------------------------------------------------------------------ */

/* The floor moves into a game of its own, with the player as on leaving it. */
static void keep_floor(struct game *game)
{
    struct game *kept = game_blank(game->adventure);

    game_free_derived(game);
    swap_floors(game, kept);
    kept->player = actor_copy(&game->player);
    kept->turn = game->turn;
    kept->monsters_aside = game->monsters_aside;
    GR_LIST_ADD(game->kept, kept);
}

/* ---- The floor that is entered --------------------------------------------------------------- */

/* Takes back a kept floor, and gives the turn on which it was left, or NEVER_LEFT. */
static int32_t resume_floor(struct game *game, int32_t level_number)
{
    for (size_t i = 0; i < game->kept.count; i++) {
        struct game *kept = game->kept.at[i];
        const int32_t left_on = kept->turn;
        if (kept->level_number != level_number)
            continue;
        swap_floors(game, kept);
        game_free(kept);
        GR_LIST_REMOVE(game->kept, i);
        return left_on;
    }
    return NEVER_LEFT;
}

static void build_floor(struct game *game, int32_t level_number)
{
    const struct level *level = adventure_level(game->adventure, level_number);
    const int32_t depth = adventure_depth(game->adventure, level_number);

    game->level_number = level_number;
    game->rng = gr_rng_seed(game->seed, PLAY_STREAMS + (uint64_t)depth);
    game_set_floor(game, floor_build(level, game->seed, depth));
    game->events = event_state_new(level);
    add_placed_monsters(game);
    GR_LIST_EACH (placed, game->floor->items)
        GR_LIST_ADD(game->piles,
                    (struct pile){placed->at, {placed->kind, placed->kind->count}, false});
    GR_LIST_EACH (placed, game->floor->objects)
        GR_LIST_ADD(game->objects, (struct object){placed->kind, placed->at, false});
    draw_offers(game, level->offers);
}

static bool is_harmless_ground(const struct game *game, gr_point cell)
{
    return has_footing(game, cell) && floor_terrain(game->floor, cell)->harm == 0;
}

/* Monsters do not count, as they make room: a proof without them must arrive on the same cell. */
static gr_point arrival_cell(const struct game *game, const struct entry *entry)
{
    const struct floor *floor = game->floor;
    gr_point cell;

    if (entry->near && has_footing(game, *entry->near) && !game_monster_at(game, *entry->near))
        return *entry->near;
    GR_LIST_EACH (room, floor->rooms)
        if (entry->room && strcasecmp(room->info.id, entry->room) == 0 &&
            (find_outwards(game, room->rect, rect_middle(room->rect), is_harmless_ground, &cell) ||
             find_outwards(game, room->rect, rect_middle(room->rect), has_footing, &cell)))
            return cell;
    return find_outwards(game, floor_bounds(floor), floor->start, has_footing, &cell)
               ? cell
               : floor->start;
}

static void set_player_down(struct game *game, const struct entry *entry)
{
    game->player.at = arrival_cell(game, entry);
    game->player.haste = game->player.seen_on = 0;
    game->player.seen_at = (gr_point){0, 0};
    if (game_monster_at(game, game->player.at))
        move_out_of_the_way(game, game_monster_at(game, game->player.at));
    vision_look_around(game);
}

static void enter(struct game *game, const struct entry *entry)
{
    game_free_floor(game);
    game->offers.count = 0;
    game->nemesis = PLAYER_ID;

    const int32_t left_on = resume_floor(game, entry->level_number);
    const bool is_new = left_on == NEVER_LEFT;
    if (is_new && entry->heals)
        heal_player(game, actor_talent(&game->player, TALENT_HEALING));
    if (is_new)
        build_floor(game, entry->level_number);
    game->player.at = game->floor->start;
    game_rebuild_derived(game);
    set_player_down(game, entry);
    nemesis_arrive(game, is_new ? entry->lead : 0, is_new ? game_level(game)->lead : 0);
    if (is_new && entry->level_number == 1)
        emit_text(game, &game_level(game)->info, game_level(game)->story.intro);
    emit_notice(game, (struct notice){NOTICE_ARRIVED, .what = &game_level(game)->info,
                                      .at = game->player.at});
    GR_LIST_EACH (follower, entry->followers)
        bring_follower(game, *follower);

    leave_scent(game);
    if (game_level(game)->mapped && !game->monsters_aside && is_new)
        player_map_reveal(game);
    raise_arrival_triggers(game, left_on);
    if (game_pile_at(game, game->player.at))
        take_pile(game, game_pile_at(game, game->player.at));
    fire_events(game, 0);
    player_map_update(game);
    if (game->offers.count > 0)
        emit_notice(game, (struct notice){NOTICE_OFFERED, .at = game->player.at});
    redeem_upgrade_item(game);
    set_checkpoint(game);
}

void game_enter(struct game *game, int32_t level_number, const gr_point *near)
{
    enter(game, &(struct entry){level_number, .near = near});
}

void game_leave_by(struct game *game, const struct terrain_kind *exit)
{
    struct entry entry = {exit_destination(game_level(game), exit, game->seed), exit->arrive,
                          .lead = exit->lead, .heals = true};

    nemesis_leave(game);

    MONSTERS_EACH (monster, game) {
        if (!would_come_along(game, monster))
            continue;
        GR_LIST_ADD(entry.followers, *monster);
        remove_monster(game, monster);
    }
    if (game_level(game)->can_return)
        keep_floor(game);
    enter(game, &entry);
    free(entry.followers.at);
}

struct game *game_new_at(const struct adventure *adventure, uint64_t seed, int32_t level_number,
                         const struct actor *player, bool monsters_aside)
{
    struct game *game = game_blank(adventure);

    game->seed = seed;
    game->monsters_aside = monsters_aside;
    game->player = actor_copy(player);

    enter(game, &(struct entry){level_number, .heals = level_number != adventure_first(adventure)});
    return game;
}

struct game *game_new(const struct adventure *adventure, uint64_t seed)
{
    const int32_t first = adventure_first(adventure);
    struct actor player = player_new(adventure_level(adventure, first));
    struct game *game = game_new_at(adventure, seed, first, &player, false);

    actor_free(&player);
    return game;
}
