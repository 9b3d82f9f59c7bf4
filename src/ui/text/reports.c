/* The answers of text mode that take no time. */
#include "ui/text/reports.h"

#include "assist/forecast.h"
#include "gridrogue/kit.h"
#include "rules/command_text.h"
#include "rules/item_effects.h"
#include "rules/player_map.h"
#include "ui/words/describe.h"
#include "ui/words/phrases.h"

enum { MONSTERS_TOLD = 8 };

void report_map(FILE *out, struct navigator *navigator)
{
    const struct game *game = navigator->game;
    for (gr_point cell = {0, 0}; cell.y < game->floor->height; cell.y++) {
        for (cell.x = 0; cell.x < game->floor->width; cell.x++) {
            const bool known = player_has_seen(game, cell) ||
                               steps_between(game->floor, cell, game->player.at) < 2;
            if (known)
                fputs_unlocked(gr_utf8_encode(cell_appearance(game, cell).character).bytes, out);
            else
                fputc_unlocked(' ', out);
        }
        fputc('\n', out);
    }
}

void report_monsters(FILE *out, struct navigator *navigator)
{
    const struct game *game = navigator->game;
    for (size_t rank = 0; rank < game->visible.count && rank < MONSTERS_TOLD; rank++)
        describe_sighting(out, game, visible_monster(game, rank));
    if (game->visible.count > MONSTERS_TOLD)
        fprintf(out, "%zu more are further off.\n", game->visible.count - MONSTERS_TOLD);
}

static void report_thing(FILE *out, const struct game *game, const struct kind_info *what,
                         int32_t count, gr_point at)
{
    write_phrase(out, "{a what} at {cell}: {where}.\n",
                 (struct phrase_args){NULL, what, count, game->player.at, at});
}

static void report_neighbours(FILE *out, struct navigator *navigator)
{
    const struct game *game = navigator->game;
    const gr_point here = game->player.at;
    fprintf(out, "You are at %d,%d.", here.x, here.y);
    DIRECTIONS_EACH (side) {
        const enum passage passage = passage_from(known_grids(navigator), here, side);
        const gr_point cell = gr_neighbour(here, side);
        if (passage == PASSAGE_SOLID || passage == PASSAGE_OUT_OF_REACH)
            continue;
        const struct actor *monster = visible_monster_at(game, cell);
        fprintf(out, " %s: %s.", direction_word(side),
                monster ? monster->kind->info.name : known_terrain(game, cell)->info.name);
    }
    fputc('\n', out);
}

void report_surroundings(FILE *out, struct navigator *navigator)
{
    const struct game *game = navigator->game;
    const struct room *room = known_room_at(game, game->player.at);
    if (room)
        write_phrase(out, "{name}. {about}\n", (struct phrase_args){.what = &room->info});
    report_neighbours(out, navigator);
    for (size_t rank = 0; rank < game->visible.count; rank++) {
        const struct actor *monster = visible_monster(game, rank);
        report_thing(out, game, &monster->kind->info, 1, monster->at);
    }
    GR_LIST_EACH (pile, game->piles)
        if (pile->seen && pile->stack.count > 0)
            report_thing(out, game, &pile->stack.kind->info, pile->stack.count, pile->at);

    size_t count;
    const gr_point *cells = cells_in_view(game, &count);
    for (size_t i = 0; i < count; i++) {
        const struct terrain_kind *terrain = known_terrain(game, cells[i]);
        if (terrain->harm > 0 || terrain_is_door(terrain))
            report_thing(out, game, &terrain->info, 1, cells[i]);
    }
    GR_LIST_EACH (exit, game->map.exits)
        report_thing(out, game, &known_terrain(game, *exit)->info, 1, *exit);
}

void report_threats(FILE *out, struct navigator *navigator)
{

    fprintf(out, "Next turn you %s be struck here. Safe steps:",
            forecast_wait(navigator->game).attacker ? "can" : "cannot");
    bool any = false;
    DIRECTIONS_EACH (side)
        if (is_safe_step(navigator->game, side)) {
            fprintf(out, " %s", direction_word(side));
            any = true;
        }
    fputs(any ? ".\n" : " none.\n", out);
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
        write_phrase(out, "{name}. {about}\n", (struct phrase_args){.what = &(*upgrade)->info});
}

void report_offers(FILE *out, struct navigator *navigator)
{
    const struct game *game = navigator->game;
    if (game->offers.count == 0)
        fputs("No upgrade is on offer.\n", out);
    for (size_t i = 0; i < game->offers.count; i++)
        write_phrase(
            out, "choose {n}: {name}. {about}\n",
            (struct phrase_args){.what = &game->offers.at[i]->info, .amount = (int32_t)i + 1});
}
