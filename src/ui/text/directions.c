/* How far each way is open, and which way a route goes. */
#include "ui/text/directions.h"

#include "assist/guessed_map.h"
#include "assist/known_paths.h"
#include "rules/command_text.h"
#include "rules/player_map.h"

enum { LONGEST_RUN_TOLD = 30 };

void report_open_ground(FILE *out, struct navigator *navigator)
{
    const struct game *game = navigator->game;
    bool any = false;

    DIRECTIONS_EACH (side) {
        gr_point cell = game->player.at;
        int32_t steps = 0;

        for (; crosses_side(game->floor, side) && steps < LONGEST_RUN_TOLD &&
               layer_can_step(known_grids(navigator), LAYER_CAREFUL, cell, side);
             steps++)
            cell = gr_neighbour(cell, side);
        if (steps == 0)
            continue;

        const gr_point beyond = gr_neighbour(cell, side);
        const bool goes_on = steps == LONGEST_RUN_TOLD || (floor_contains(game->floor, beyond) &&
                                                           !player_has_seen(game, beyond));
        fprintf(out, "%s %d %s%s", any ? "," : "Open ground runs", steps, direction_word(side),
                goes_on ? " or more" : "");
        any = true;
    }
    fputs(any ? ".\n" : "", out);
}

static gr_direction heading_at(struct known_path way, size_t step)
{
    gr_direction heading = GR_EAST;

    gr_direction_between(way.cells[step - 1], way.cells[step], &heading);
    return heading;
}

static void write_way(FILE *out, const struct game *game, struct known_path way)
{
    size_t seen = 1;

    while (seen < way.length && player_has_seen(game, way.cells[seen]))
        seen++;
    for (size_t start = 1, end = 1; start < seen; start = end) {
        while (end < seen && heading_at(way, end) == heading_at(way, start))
            end++;
        fprintf(out, "%s %zu %s", start == 1 ? "Go" : ",", end - start,
                direction_word(heading_at(way, start)));
    }
    fputs(seen > 1 ? "." : "", out);
    if (seen < way.length)
        fprintf(out, "%s is unseen: about %zu step%s, starting %s.",
                seen > 1 ? " The rest" : "The way", way.length - seen, gr_plural(way.length - seen),
                direction_word(heading_at(way, seen)));
    fputc('\n', out);
}

void report_route(FILE *out, struct navigator *navigator, gr_point goal)
{
    const struct game *game = navigator->game;
    struct guessed_map guesses = {.careful = navigator};
    struct known_path way = find_known_path(navigator, LAYER_CAREFUL, goal);

    if (way.length == 0)
        way.cells = guessed_way(&guesses, game, goal, (gr_path_options){0}, &way.length);
    if (way.length > 1)
        write_way(out, game, way);
    else
        fputs(way.length == 1 ? "You are there.\n" : "You know of no way there.\n", out);
    guessed_map_free(&guesses);
}
