/* The answers of text mode that take no time. */
#include "ui/text/reports.h"

#include "assist/forecast.h"
#include "assist/threats.h"
#include "gridrogue/kit.h"
#include "rules/command_text.h"
#include "rules/hearing.h"
#include "rules/item_effects.h"
#include "rules/player_map.h"
#include "ui/text/directions.h"
#include "ui/text/hunt_reports.h"
#include "ui/words/describe.h"
#include "ui/words/describe_hunt.h"
#include "ui/words/phrases.h"

enum { MONSTERS_TOLD = 8, CELLS_TOLD = 3 };

/* Each row of hexagons is drawn half a cell to the right of the one above. */
void report_map(FILE *out, struct navigator *navigator)
{
    const struct game *game = navigator->game;
    const bool staggered = is_hexagonal(game->floor);

    for (gr_point cell = {0, 0}; cell.y < game->floor->height; cell.y++) {
        for (cell.x = 0; cell.x < game->floor->width; cell.x++) {
            if (staggered)
                fprintf(out, "%*s", cell.x == 0 ? cell.y : 1, "");
            if (player_has_seen(game, cell) || game_actor_at(game, cell))
                fputs(gr_utf8_encode(cell_appearance(game, cell).character).bytes, out);
            else
                putc_unlocked(' ', out);
        }
        fputc('\n', out);
    }
}

static void report_sightings(FILE *out, struct navigator *navigator, const actor_id *ids,
                             size_t count)
{
    const struct game *game = navigator->game;

    for (size_t rank = 0; rank < count && rank < MONSTERS_TOLD; rank++) {
        const struct actor *monster = game_actor(game, ids[rank]);

        describe_sighting(out, game, monster);
        if (reads_the_hunt(game) && monster->state == STATE_HUNTING && is_coming(game, monster) &&
            !is_threat(navigator, monster))
            fputs("It has no way to you that you know of.\n", out);
    }
    if (count > MONSTERS_TOLD)
        fprintf(out, "%zu more are further off.\n", count - MONSTERS_TOLD);
}

void report_monsters(FILE *out, struct navigator *navigator)
{
    const struct game *game = navigator->game;

    report_sightings(out, navigator, game->visible.at, game->visible.count);

    /* A follower is no news. `around` still lists it. */
    GR_LIST(actor_id) strangers = {0};
    GR_LIST_EACH (id, game->company)
        if (!game_actor(game, *id)->kind->follows || !actor_can_act(game_actor(game, *id)))
            GR_LIST_ADD(strangers, *id);
    report_sightings(out, navigator, strangers.at, strangers.count);
    free(strangers.at);
}

static void report_thing(FILE *out, const struct game *game, const struct kind_info *what,
                         int32_t count, gr_point at)
{
    write_phrase(out, "{a what} at {cell}: {where}.\n",
                 (struct phrase_args){NULL, what, count, at, .game = game});
}

/* What a step to a cell would meet first. */
static const struct kind_info *foremost_at(const struct game *game, gr_point cell)
{
    const struct actor *monster = visible_monster_at(game, cell);
    const struct object *object = known_object_at(game, cell);

    if (monster)
        return &monster->kind->info;
    return object ? &object->kind->info : &known_terrain(game, cell)->info;
}

static void report_neighbours(FILE *out, struct navigator *navigator)
{
    const struct game *game = navigator->game;
    const gr_point here = game->player.at;
    fprintf(out, "You are at %d,%d.", here.x, here.y);
    DIRECTIONS_EACH (side) {
        const enum passage passage = passage_from(known_grids(navigator), here, side);
        if (!has_neighbour(game->floor, side) || passage == PASSAGE_SOLID ||
            passage == PASSAGE_OUT_OF_REACH)
            continue;

        const struct kind_info *foremost = foremost_at(game, gr_neighbour(here, side));
        const struct terrain_kind *ground = known_terrain(game, gr_neighbour(here, side));
        fprintf(out, " %s: %s", direction_word(side), foremost->name);
        if (ground->harm > 0 && foremost != &ground->info)
            fprintf(out, " over %s", ground->info.name);
        fputc('.', out);
    }
    fputc('\n', out);
}

static void report_condition(FILE *out, const struct game *game)
{
    const int32_t swift = turns_of_haste(&game->player);

    if (is_unlit(game, game->player.at))
        fputs("It is dark here.\n", out);
    if (is_hidden_from_the_hunt(game))
        fputs("You are hidden.\n", out);
    if (swift > 0)
        fprintf(out, "You are swift for %d turn%s.\n", swift, gr_plural((size_t)swift));
}

/* The cells in view that have one terrain. */
struct patch {
    int32_t count;
    gr_point nearest;
};

/* Doors and traps are listed one by one, as is a lever, but a lake or a chasm takes one line. */
static bool is_listed_singly(const struct terrain_kind *terrain, const struct patch *patch)
{
    return patch->count <= CELLS_TOLD || terrain_is_door(terrain) ||
           (terrain->harm > 0 && terrain_changes(terrain, WHEN_SPRUNG));
}

static void report_terrain(FILE *out, const struct game *game)
{
    const struct terrain_kind *terrains = game_level(game)->terrains.at;
    const gr_point here = game->player.at;
    struct patch patches[MAX_TERRAINS] = {0};
    size_t count;
    const gr_point *cells = cells_in_view(game, &count);

    for (const gr_point *cell = cells; cell < cells + count; cell++) {
        struct patch *patch = &patches[known_terrain(game, *cell) - terrains];
        if (patch->count++ == 0 || squared_distance(game->floor, *cell, here) <
                                       squared_distance(game->floor, patch->nearest, here))
            patch->nearest = *cell;
    }
    for (const gr_point *cell = cells; cell < cells + count; cell++) {
        const struct terrain_kind *terrain = known_terrain(game, *cell);
        const struct patch *patch = &patches[terrain - terrains];
        if (terrain <= &terrains[TERRAIN_FLOOR] || terrain_is_exit(terrain))
            continue;
        if (is_listed_singly(terrain, patch))
            report_thing(out, game, &terrain->info, 1, *cell);
        else if (gr_point_equal(*cell, patch->nearest))
            write_phrase(
                out, "{name} in {n} places, the nearest at {cell}: {where}.\n",
                (struct phrase_args){NULL, &terrain->info, patch->count, *cell, .game = game});
    }
}

static void report_exit(FILE *out, const struct game *game, gr_point cell)
{
    const struct terrain_kind *exit = known_terrain(game, cell);

    write_phrase(out, "{a what} at {cell}: {where}.",
                 (struct phrase_args){NULL, &exit->info, 1, cell, .game = game});
    describe_exit(out, game, exit);
    fputc('\n', out);
}

void report_surroundings(FILE *out, struct navigator *navigator)
{
    const struct game *game = navigator->game;
    const struct room *room = known_room_at(game, game->player.at);
    if (room)
        write_phrase(out, "{name}. {about}\n", (struct phrase_args){.what = &room->info});
    report_neighbours(out, navigator);
    report_condition(out, game);
    GR_LIST_EACH (id, game->visible)
        report_thing(out, game, &game_actor(game, *id)->kind->info, 1, game_actor(game, *id)->at);
    GR_LIST_EACH (id, game->company)
        report_thing(out, game, &game_actor(game, *id)->kind->info, 1, game_actor(game, *id)->at);
    GR_LIST_EACH (object, game->objects)
        if (object->seen)
            report_thing(out, game, &object->kind->info, 1, object->at);
    GR_LIST_EACH (pile, game->piles)
        if (pile->seen && pile->stack.count > 0)
            report_thing(out, game, &pile->stack.kind->info, pile->stack.count, pile->at);
    report_clouds(out, game);
    report_terrain(out, game);
    GR_LIST_EACH (exit, game->map.exits)
        report_exit(out, game, *exit);
    report_open_ground(out, navigator);
}

void report_threats(FILE *out, struct navigator *navigator)
{
    const struct game *game = navigator->game;
    const struct forecast wait = forecast_wait(game);

    fprintf(out, "Next turn you %s here. Safe steps:",
            wait.attacker     ? "can be struck"
            : wait.damage > 0 ? "will be hurt"
                              : "cannot be struck");
    bool any = false;
    DIRECTIONS_EACH (side) {
        const bool swaps = is_safe_swap(game, side);
        if (!swaps && !is_safe_step(game, side))
            continue;
        fprintf(out, " %s", direction_word(side));
        if (swaps || known_object_at(game, gr_neighbour(game->player.at, side)))
            fputs(swaps ? " (a swap)" : " (a push)", out);
        any = true;
    }
    fputs(any ? ".\n" : " none.\n", out);
    report_moves(out, navigator);
}

static void report_upgrade(FILE *out, const char *template, const struct upgrade_kind *upgrade,
                           size_t number)
{
    char *title = upgrade_title(upgrade);
    struct kind_info titled = upgrade->info;

    titled.name = title;
    write_phrase(out, template, (struct phrase_args){.what = &titled, .amount = (int32_t)number});
    free(title);
}

void report_inventory(FILE *out, struct navigator *navigator)
{
    const struct game *game = navigator->game;
    if (game->player.inventory.count == 0)
        fputs("You carry nothing.\n", out);
    GR_LIST_EACH (stack, game->player.inventory) {
        const struct item_kind *kind = stack->kind;
        const struct phrase_args item = {.what = &kind->info, .amount = stack->count};
        write_phrase(out, "{a what}", item);
        if (kind->effect != EFFECT_KEY && kind->effect != EFFECT_PRIZE)
            fprintf(out, " (use %s%s)", kind->info.id, item_aim(kind) == AIM_NONE ? "" : " X,Y");
        write_phrase(out, ". {about}\n", item);
    }
    GR_LIST_EACH (upgrade, game->player.upgrades)
        report_upgrade(out, "{name}. {about}\n", *upgrade, 0);
}

void report_offers(FILE *out, struct navigator *navigator)
{
    const struct game *game = navigator->game;
    if (game->offers.count == 0)
        fputs("No upgrade is on offer.\n", out);
    for (size_t i = 0; i < game->offers.count; i++)
        report_upgrade(out, "choose {n}: {name}. {about}\n", game->offers.at[i], i + 1);
}
