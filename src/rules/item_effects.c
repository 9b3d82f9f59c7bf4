/* What items do when they are used. */
#include "rules/item_effects.h"

#include "gridrogue/kit.h"
#include "rules/clouds.h"
#include "rules/combat.h"
#include "rules/doors.h"
#include "rules/monsters/active_set.h"
#include "rules/monsters/senses.h"
#include "rules/monsters/status.h"
#include "rules/movement.h"
#include "rules/noise.h"
#include "rules/player_map.h"
#include "rules/scent.h"
#include "rules/triggers.h"

enum { MAX_POOL = 100, DECOY_TURNS = 10 };

/* An item, and the cell that it is used on: the player's own, unless it is aimed. */
struct use {
    const struct item_kind *kind;
    gr_point at;
};

static void tell_use(struct game *game, enum notice_type type, struct use use)
{
    emit_notice(game, (struct notice){type, .what = &use.kind->info, .from = game->player.at,
                                      .at = use.at});
}

/* ---- When each can be used ------------------------------------------------------------------- */

/* Such an item does nothing of itself. */
static enum refusal when_awaited(const struct game *game, struct use use)
{
    if (trigger_would_fire(game, TRIGGER_USE, use.kind->info.id))
        return ACCEPTED;
    return use.kind->effect == EFFECT_NONE ? REFUSED_NO_USE_HERE : REFUSED_NOT_USED;
}

static enum refusal when_hurt(const struct game *game, struct use use)
{
    (void)use;
    return game->player.hp < game->player.max_hp ? ACCEPTED : REFUSED_UNHURT;
}

static enum refusal beside_door(const struct game *game, struct use use)
{
    (void)use;
    return has_door_to_shut(game, WHEN_JAMMED) ? ACCEPTED : REFUSED_NO_DOOR;
}

static enum refusal beside_monster(const struct game *game, struct use use)
{
    (void)use;
    return visible_monster_beside(game) ? ACCEPTED : REFUSED_NOBODY_NEAR;
}

static enum refusal on_open_ground(const struct game *game, struct use use)
{
    return terrain_is_open(floor_terrain(game->floor, use.at)) ? ACCEPTED : REFUSED_NO_ROOM;
}

static enum refusal on_free_ground(const struct game *game, struct use use)
{
    const bool taken = visible_monster_at(game, use.at) || game_object_at(game, use.at) ||
                       gr_point_equal(use.at, game->player.at);
    return taken ? REFUSED_NO_ROOM : on_open_ground(game, use);
}

static enum refusal on_bare_floor(const struct game *game, struct use use)
{
    const bool bare =
        terrain_is_bare(floor_terrain(game->floor, use.at)) && !game_pile_at(game, use.at);
    return bare ? on_free_ground(game, use) : REFUSED_NO_ROOM;
}

static bool could_take_players_place(const struct game *game, const struct actor *monster)
{
    return entry_for(game, monster, game->player.at).turns > 0;
}

static enum refusal with_footing(const struct game *game, struct use use)
{
    return could_take_players_place(game, game_monster_at(game, use.at)) ? ACCEPTED
                                                                         : REFUSED_NO_FOOTING;
}

/* ---- What each does -------------------------------------------------------------------------- */

static void heal(struct game *game, struct use use)
{
    heal_player(game, use.kind->power);
}

static void hasten(struct game *game, struct use use)
{
    game->player.haste = 2 * use.kind->power;
    tell_use(game, NOTICE_HASTENED, use);
}

static void read_map(struct game *game, struct use use)
{
    player_map_reveal(game);
    tell_use(game, NOTICE_MAPPED, use);
}

static void spike(struct game *game, struct use use)
{
    (void)use;
    shut_doors(game, WHEN_JAMMED);
}

/* The round patch to which air or water can flow from a cell. It lasts until the next flow. */
struct flow {
    const struct floor *floor;
    const gr_wave *wave;
    gr_point from;
    int32_t reach;
};

static struct flow flow_from(struct game *game, gr_point from, int32_t reach)
{
    gr_wave *wave = layer_wave(&game->grids, LAYER_AIR, WAVE_SCRATCH);
    gr_check_memory(gr_wave_flood(wave, &from, 1, GR_MAX(reach, 1)));
    return (struct flow){game->floor, wave, from, reach};
}

static bool flows_to(struct flow flow, gr_point cell)
{
    return gr_wave_distance(flow.wave, cell) != GR_UNREACHED &&
           within_rounded_radius(flow.floor, cell, flow.from, flow.reach);
}

/* Uses an item on each cell of a flow, row by row. */
static void spread(struct game *game, const struct item_kind *kind, struct flow flow,
                   void (*touch)(struct game *game, struct use use))
{
    for (int32_t y = flow.from.y - flow.reach; y <= flow.from.y + flow.reach; y++)
        for (int32_t x = flow.from.x - flow.reach; x <= flow.from.x + flow.reach; x++)
            if (flows_to(flow, (gr_point){x, y}))
                touch(game, (struct use){kind, {x, y}});
}

static void add_smoke(struct game *game, struct use use)
{
    cloud_add(game, use.at, NULL, use.kind->power);
}

static void make_smoke(struct game *game, struct use use)
{
    spread(game, use.kind, flow_from(game, use.at, use.kind->range), add_smoke);
    vision_update(game, use.at);
    tell_use(game, NOTICE_SMOKED, use);
}

static void wet(struct game *game, struct use use)
{
    const struct terrain_kind *terrain = floor_terrain(game->floor, use.at);
    if (!terrain_floods(terrain))
        return;
    set_terrain(game, use.at, terrain->becomes[WHEN_FLOODED]);
    wipe_scent(game, use.at);
}

static void flood(struct game *game, struct use use)
{
    const struct terrain_kind *terrain = floor_terrain(game->floor, use.at);

    tell_use(game, NOTICE_THREW, use);
    if (!terrain_floods(terrain) && !terrain_is_liquid(terrain))
        emit_notice(game, (struct notice){NOTICE_STAYED_DRY, .what = &terrain->info, .at = use.at});
    spread(game, use.kind, flow_from(game, use.at, GR_MIN(use.kind->power, MAX_POOL)), wet);
    vision_update(game, use.at);
}

static void gust(struct game *game, struct use use)
{
    DIRECTIONS_EACH (side) {
        struct actor *monster = game_monster_at(game, gr_neighbour(use.at, side));
        if (monster && !is_felled(monster) && can_touch(&game->grids, use.at, monster->at))
            hurl_monster(game, monster, side, use.kind->power);
    }
}

/* Serves both blink and swap. A blink onto a hidden monster swaps, as a refusal would reveal it. */
static void jump(struct game *game, struct use use)
{
    struct actor *monster = game_monster_at(game, use.at);
    if (!monster) {
        tell_use(game, NOTICE_BLINKED, use);
        move_actor(game, &game->player, use.at);
        return;
    }
    if (!could_take_players_place(game, monster)) {
        tell_use(game, NOTICE_BLINK_BLOCKED, use);
        return;
    }
    emit_notice(game, (struct notice){NOTICE_SWAPPED, &monster->kind->info, .from = game->player.at,
                                      .at = use.at});
    swap_actors(game, monster, &game->player);
}

static void throw_dart(struct game *game, struct use use)
{
    tell_use(game, NOTICE_THREW, use);
    player_attacks(game, game_monster_at(game, use.at),
                   use.kind->power + actor_talent(&game->player, TALENT_THROWING));
}

static enum notice_type answer_to_decoy(const struct game *game, const struct actor *monster,
                                        struct use use)
{
    if (!monster_is_lured(monster) || !gr_point_equal(monster->goal, use.at))
        return NOTICE_LURE_UNHEARD;
    return can_strike_target(game, monster) ? NOTICE_LURE_TOO_NEAR : NOTICE_LURED;
}

static void throw_decoy(struct game *game, struct use use)
{
    tell_use(game, NOTICE_THREW, use);
    make_noise(game, (struct noise){use.at, use.kind->power, use.at, DECOY_TURNS});
    GR_LIST_EACH (id, game->visible) {
        const struct actor *monster = game_actor(game, *id);
        if (monster->kind->speed > 0)
            emit_if_seen(game, monster,
                         (struct notice){.type = answer_to_decoy(game, monster, use)});
    }
}

static void lull(struct game *game, struct use use)
{
    struct actor *monster = game_monster_at(game, use.at);
    if (monster)
        lull_monster(game, monster, use.kind->power);
}

static void throw_sleep(struct game *game, struct use use)
{
    tell_use(game, NOTICE_THREW, use);
    spread(game, use.kind, flow_from(game, use.at, 1), lull);
}

static void burst(struct game *game, struct use use)
{
    tell_use(game, NOTICE_THREW, use);
    clouds_release_from(game, use.at, &use.kind->info);
}

static void set_trap(struct game *game, struct use use)
{
    tell_use(game, NOTICE_THREW, use);
    change_terrain(game, use.at, TERRAIN_TRAP);
}

static const struct {
    enum aim aim;
    enum refusal (*check)(const struct game *game, struct use use); /* NULL: at any time */
    void (*apply)(struct game *game, struct use use);
} effects[EFFECT_COUNT] = {
    [EFFECT_KEY] = {AIM_NONE, when_awaited, NULL},
    [EFFECT_PRIZE] = {AIM_NONE, when_awaited, NULL},
    [EFFECT_NONE] = {AIM_NONE, when_awaited, NULL},
    [EFFECT_UPGRADE] = {AIM_NONE, when_awaited, NULL},
    [EFFECT_CLOUD] = {AIM_CELL, on_open_ground, burst},
    [EFFECT_HEAL] = {AIM_NONE, when_hurt, heal},
    [EFFECT_HASTE] = {AIM_NONE, NULL, hasten},
    [EFFECT_MAP] = {AIM_NONE, NULL, read_map},
    [EFFECT_SPIKE] = {AIM_NONE, beside_door, spike},
    [EFFECT_SMOKE] = {AIM_NONE, NULL, make_smoke},
    [EFFECT_GUST] = {AIM_NONE, beside_monster, gust},
    [EFFECT_BLINK] = {AIM_CELL, on_free_ground, jump},
    [EFFECT_SWAP] = {AIM_MONSTER, with_footing, jump},
    [EFFECT_DART] = {AIM_MONSTER, NULL, throw_dart},
    [EFFECT_DECOY] = {AIM_CELL, on_open_ground, throw_decoy},
    [EFFECT_SLEEP] = {AIM_MONSTER, NULL, throw_sleep},
    [EFFECT_TRAP] = {AIM_CELL, on_bare_floor, set_trap},
    [EFFECT_FLOOD] = {AIM_CELL, on_open_ground, flood},
};

enum aim item_aim(const struct item_kind *kind)
{
    return effects[kind->effect].aim;
}

bool item_is_used_up(const struct item_kind *kind)
{
    return effects[kind->effect].apply != NULL;
}

bool item_moves_player(const struct item_kind *kind)
{
    return effects[kind->effect].apply == jump;
}

static struct use use_of(const struct game *game, const struct item_kind *kind, gr_point target)
{
    return (struct use){kind, item_aim(kind) == AIM_NONE ? game->player.at : target};
}

enum refusal item_check(const struct game *game, const struct item_kind *kind, gr_point target)
{
    const struct use use = use_of(game, kind, target);
    if (!player_sees(game, use.at) &&
        !(in_line_of_sight(game, use.at) && visible_monster_at(game, use.at)))
        return REFUSED_UNSEEN;
    if (!within_rounded_radius(game->floor, game->player.at, use.at, kind->range))
        return REFUSED_TOO_FAR;
    if (item_aim(kind) == AIM_MONSTER && !visible_monster_at(game, use.at))
        return REFUSED_NO_MONSTER;
    return effects[kind->effect].check ? effects[kind->effect].check(game, use) : ACCEPTED;
}

void item_use(struct game *game, const struct item_kind *kind, gr_point target)
{
    effects[kind->effect].apply(game, use_of(game, kind, target));
}
