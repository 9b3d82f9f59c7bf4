/* Turns terrain and monsters into others, all at once. */
#include "rules/event_changes.h"

#include "rules/monsters/status.h"
#include "rules/movement.h"
#include "rules/player_map.h"
#include "rules/vision.h"

/* A cell, and the clause that fits its terrain or its monster. */
struct match {
    gr_point cell;
    const struct change *change;
    actor_id monster; /* or PLAYER_ID, for terrain */
};

struct matcher {
    struct game *game;
    gr_point here;
    GR_LIST(struct match) matches;
    struct cell_index taken; /* a bit for each type of symbol of which the cell has a match */
};

static void add_match(struct matcher *matcher, struct match match)
{
    const uint32_t taken = cell_index_at(&matcher->taken, match.cell),
                   bit = 1U << match.change->from.type;

    if (taken & bit)
        return;
    cell_index_set(&matcher->taken, match.cell, taken | bit);
    GR_LIST_ADD(matcher->matches, match);
}

static void match_in(struct matcher *matcher, const struct change *change, gr_rect area)
{
    const struct game *game = matcher->game;

    if (change->from.type == SYMBOL_MONSTER) {
        const char *id = game_level(game)->monsters.at[change->from.index].info.id;
        MONSTERS_EACH (monster, game)
            if (monster->hp > 0 && gr_rect_contains(area, monster->at) &&
                strcmp(monster->kind->info.id, id) == 0)
                add_match(matcher, (struct match){monster->at, change, monster->id});
        return;
    }
    for (int32_t y = area.y; y < area.y + area.h; y++) {
        const uint8_t *row = game->floor->terrain + floor_index(game->floor, (gr_point){0, y});
        const uint8_t *end = row + area.x + area.w;
        for (const uint8_t *at = row + area.x;
             (at = memchr(at, (int)change->from.index, (size_t)(end - at))); at++)
            add_match(matcher, (struct match){{(int32_t)(at - row), y}, change, PLAYER_ID});
    }
}

static void match_clause(struct matcher *matcher, const struct change *change)
{
    const struct floor *floor = matcher->game->floor;

    if (change->area.type == AREA_FLOOR)
        match_in(matcher, change, floor_bounds(floor));
    else if (change->area.type == AREA_HERE)
        match_in(matcher, change, square_around(matcher->here, 0, floor_bounds(floor)));
    else
        ROOMS_NAMED_EACH (room, matcher->game, change->area.room)
            match_in(matcher, change, room->rect);
}

/* The player learns at once of a change to a cell that is on the map. `told` gathers those. */
static void change_cell(struct game *game, gr_point cell, int32_t terrain, struct notice *told)
{
    if (game_level(game)->terrains.at[terrain].cost == 0 &&
        (!game_is_vacant(game, cell) || game_pile_at(game, cell)))
        return;

    const struct terrain_kind *known = known_terrain(game, cell);
    set_terrain(game, cell, terrain);
    suffer_new_ground(game, cell);
    if (!player_has_seen(game, cell))
        return;
    player_map_note_terrain(game, cell);
    if (known_terrain(game, cell) == known)
        return;
    if (told->amount++ == 0 || squared_distance(game->floor, cell, game->player.at) <
                                   squared_distance(game->floor, told->at, game->player.at))
        *told = (struct notice){NOTICE_CHANGED, &known->info, &known_terrain(game, cell)->info,
                                told->amount, .at = cell};
}

static void change_monster(struct game *game, struct actor *monster, const struct change *change)
{
    if (change->removes) {
        emit_if_seen(game, monster, (struct notice){.type = NOTICE_VANISHED});
        remove_monster(game, monster);
    } else {
        transform_monster(game, monster, &game_level(game)->monsters.at[change->to.index]);
    }
}

void apply_changes(struct game *game, const struct event *event, gr_point here)
{
    if (event->changes.count == 0)
        return;

    struct matcher matcher = {game, here, .taken = cell_index_new(game->floor)};
    GR_LIST_EACH (change, event->changes)
        match_clause(&matcher, change);

    struct notice told = {0};
    GR_LIST_EACH (match, matcher.matches) {
        if (match->monster == PLAYER_ID)
            change_cell(game, match->cell, (int32_t)match->change->to.index, &told);
        else if (game_actor(game, match->monster)->hp > 0)
            change_monster(game, game_actor(game, match->monster), match->change);

        const bool ends_clause = match + 1 == matcher.matches.at + matcher.matches.count ||
                                 match[1].change != match->change;
        if (ends_clause && told.amount > 0)
            emit_notice(game, told);
        if (ends_clause)
            told.amount = 0;
    }
    vision_update(game, game->player.at);
    cell_index_free(&matcher.taken);
    free(matcher.matches.at);
}
