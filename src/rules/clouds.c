/* How clouds come, act, spread and go. */
#include "rules/clouds.h"

#include "rules/combat.h"
#include "rules/monsters/status.h"
#include "rules/movement.h"
#include "rules/player_map.h"
#include "rules/scent.h"
#include "rules/vision.h"

enum { FURTHEST_DRIFT = 16 };

static const struct cloud_kind smoke = {
    .info = {.id = "smoke",
             .name = "smoke",
             .article = "some",
             .description = "It blocks sight.",
             .shown = ':'},
    .opaque = true,
};

const struct cloud_kind *cloud_kind(const struct cloud *cloud)
{
    return cloud->kind ? cloud->kind : &smoke;
}

/* The first of a list of clouds that a definition has, or NULL. */
static const struct cloud_kind *listed_cloud(const struct kind_info *owner, weighted_list list)
{
    return list.count > 0 ? &owner->level->clouds.at[list.at->symbol.index] : NULL;
}

void index_cloud(struct game *game, gr_point cell, size_t number)
{
    const struct cloud_kind *kind = number ? cloud_kind(&game->clouds.at[number - 1]) : NULL;

    cell_index_set(&game->cloud_cells, cell, (uint32_t)number);
    terrain_grids_override(&game->grids, cell, OVERRIDE_OPAQUE, kind && kind->opaque);
    terrain_grids_override(&game->grids, cell, OVERRIDE_HARMFUL, kind && kind->harm > 0);
}

void clouds_rebuild(struct game *game)
{
    game->cloud_cells = cell_index_new(game->floor);
    for (size_t i = 0; i < game->clouds.count; i++)
        index_cloud(game, game->clouds.at[i].at, i + 1);
}

/* ---- Coming ---------------------------------------------------------------------------------- */

static bool can_burn(const struct terrain_kind *terrain)
{
    return terrain_changes(terrain, WHEN_BURNT) && !terrain_is_exit(terrain);
}

void cloud_add(struct game *game, gr_point cell, const struct cloud_kind *kind, int32_t turns)
{
    const struct cloud *old = cloud_at(game, cell);

    if (kind && kind->burns && terrain_is_liquid(floor_terrain(game->floor, cell)))
        return;
    if (!old && game->clouds.count >= MAX_CLOUDS)
        return;
    if (!old)
        GR_LIST_ADD(game->clouds, (struct cloud){.at = cell});

    /* The turn on which it is made does not count. */
    const size_t number = old ? (size_t)(old - game->clouds.at) + 1 : game->clouds.count;
    game->clouds.at[number - 1] = (struct cloud){cell, game->turn + turns + 1, kind};
    index_cloud(game, cell, number);
    player_map_note_change(game, cell);
    if (kind && kind->masks_scent)
        wipe_scent(game, cell);
}

struct drift {
    gr_point cell;
    int32_t distance, squared;
};

struct drifts {
    const struct floor *floor;
    gr_point from;
    GR_LIST(struct drift) list;
};

static bool note_drift(void *context, gr_point cell, int32_t distance)
{
    struct drifts *drifts = context;

    GR_LIST_ADD(drifts->list, (struct drift){cell, distance,
                                             squared_distance(drifts->floor, cell, drifts->from)});
    return true;
}

static int nearest_first(const void *left, const void *right)
{
    const struct drift *a = left, *b = right;

    if (a->distance != b->distance || a->squared != b->squared)
        return a->distance != b->distance ? a->distance - b->distance : a->squared - b->squared;
    return a->cell.y != b->cell.y ? a->cell.y - b->cell.y : a->cell.x - b->cell.x;
}

/* The caller then updates vision. */
static void fill_from(struct game *game, gr_point from, const struct cloud_kind *kind,
                      int32_t cells)
{
    gr_wave *wave = layer_wave(&game->grids, LAYER_AIR, WAVE_SCRATCH);
    gr_point sources[GR_DIRECTIONS];
    const size_t count = layer_outlets(&game->grids, LAYER_AIR, from, sources);
    struct drifts drifts = {game->floor, .from = from};

    gr_check_memory(gr_wave_flood(wave, sources, count, GR_MIN(cells, FURTHEST_DRIFT)));
    gr_wave_visit(wave, note_drift, &drifts);
    if (drifts.list.count > 1)
        qsort(drifts.list.at, drifts.list.count, sizeof(struct drift), nearest_first);

    for (size_t i = 0; i < drifts.list.count && i < (size_t)cells; i++)
        cloud_add(game, drifts.list.at[i].cell, kind, kind->lasts);
    free(drifts.list.at);
    if (cells > 1 && in_line_of_sight(game, from))
        emit_notice(game, (struct notice){NOTICE_RELEASED, .what = &kind->info, .at = from});
}

static void fill_with_releases(struct game *game, gr_point from, const struct kind_info *source)
{
    GR_LIST_EACH (listed, source->releases)
        fill_from(game, from, &source->level->clouds.at[listed->symbol.index], listed->amount);
}

void cloud_release(struct game *game, gr_point from, const struct cloud_kind *kind, int32_t cells)
{
    fill_from(game, from, kind, cells);
    vision_update(game, game->player.at);
}

void clouds_release_from(struct game *game, gr_point from, const struct kind_info *source)
{
    fill_with_releases(game, from, source);
    if (source->releases.count > 0)
        vision_update(game, game->player.at);
}

/* ---- Acting ---------------------------------------------------------------------------------- */

static bool is_immune(const struct actor *actor)
{
    return actor->kind->immune || actor_talent(actor, TALENT_IMMUNE) > 0;
}

int32_t cloud_harm(const struct game *game, const struct actor *actor, gr_point cell)
{
    const struct cloud *cloud = cloud_at(game, cell);
    return cloud && !is_immune(actor) ? cloud_kind(cloud)->harm : 0;
}

bool cloud_endangers(const struct game *game, const struct actor *actor, gr_point cell)
{
    const struct cloud *cloud = cloud_at(game, cell);
    if (!cloud || is_immune(actor))
        return false;

    const struct cloud_kind *kind = cloud_kind(cloud),
                            *next = listed_cloud(&kind->info, kind->fades_to);
    return kind->harm > 0 || (next && next->harm > 0);
}

static void act_on_occupant(struct game *game, struct cloud cloud)
{
    const struct cloud_kind *kind = cloud_kind(&cloud);
    struct actor *actor = kind->harm > 0 || kind->sleep > 0 ? game_actor_at(game, cloud.at) : NULL;

    if (!actor || is_immune(actor) || game->fate != FATE_PLAYING)
        return;
    if (kind->sleep > 0 && !is_player(actor) && actor->state != STATE_ASLEEP)
        lull_monster(game, actor, kind->sleep);
    if (kind->harm > 0)
        wound(game, actor,
              (struct notice){is_player(actor) ? NOTICE_HARMED : NOTICE_TRAPPED,
                              .what = &kind->info, .amount = kind->harm});
}

static void ignite(struct game *game, gr_point cell, const struct cloud_kind *fire)
{
    const struct terrain_kind *terrain = floor_terrain(game->floor, cell);
    const struct cloud *cloud = cloud_at(game, cell);
    const struct cloud_kind *blaze =
        cloud ? listed_cloud(&cloud_kind(cloud)->info, cloud_kind(cloud)->burns_to) : NULL;

    if (blaze)
        cloud_add(game, cell, blaze, blaze->lasts);
    if (!floor_contains(game->floor, cell) || !can_burn(terrain))
        return;
    set_terrain(game, cell, terrain->becomes[WHEN_BURNT]);
    cloud_add(game, cell, fire, fire->lasts);
    fill_with_releases(game, cell, &terrain->info);
    suffer_new_ground(game, cell);
}

/* Only those that were burning at the start spread, so the front moves one cell a turn. */
static void spread_fires(struct game *game)
{
    GR_LIST(struct cloud) fires = {0};

    GR_LIST_EACH (cloud, game->clouds)
        if (cloud_kind(cloud)->burns)
            GR_LIST_ADD(fires, *cloud);
    GR_LIST_EACH (fire, fires) {
        ignite(game, fire->at, fire->kind);
        DIRECTIONS_EACH (side)
            if (crosses_side(game->floor, side))
                ignite(game, gr_neighbour(fire->at, side), fire->kind);
    }
    free(fires.at);
}

/* ---- Going ----------------------------------------------------------------------------------- */

/* False if nothing is left of it. */
static bool outlasts_turn(struct game *game, struct cloud *cloud)
{
    const struct cloud_kind *kind = cloud_kind(cloud),
                            *next = listed_cloud(&kind->info, kind->fades_to);

    if (cloud->until > game->turn &&
        !(kind->burns && terrain_is_liquid(floor_terrain(game->floor, cloud->at))))
        return true;
    player_map_note_change(game, cloud->at);
    if (next)
        *cloud = (struct cloud){cloud->at, game->turn + next->lasts, next};
    return next != NULL;
}

void clouds_pass_turn(struct game *game, bool spare_player)
{
    size_t kept = 0;

    if (game->clouds.count == 0)
        return;
    for (size_t i = 0, count = game->clouds.count; i < count; i++)
        if (!spare_player || !gr_point_equal(game->clouds.at[i].at, game->player.at))
            act_on_occupant(game, game->clouds.at[i]);
    spread_fires(game);

    GR_LIST_EACH (cloud, game->clouds) {
        const bool stays = outlasts_turn(game, cloud);
        if (stays)
            game->clouds.at[kept++] = *cloud;
        index_cloud(game, cloud->at, stays ? kept : 0);
    }
    game->clouds.count = kept;
    vision_update(game, game->player.at);
}
