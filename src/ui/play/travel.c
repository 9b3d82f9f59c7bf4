/* Travelling to exits and items. */
#include "ui/play/travel.h"

#include <string.h>

#include "assist/destinations.h"
#include "rules/rumours.h"
#include "ui/play/menu.h"
#include "ui/play/turns.h"
#include "ui/words/describe.h"

static bool stands_on_exit(const struct game *game)
{
    return terrain_is_exit(known_terrain(game, game->player.at));
}

/* The nearest exit of the kind that the player has chosen on this floor, if there is one. */
static bool find_chosen_way(const struct play *play, struct destination *exit)
{
    const destination_list places = list_destinations(play->session->navigator);
    size_t i = 0;

    while (i < places.count && places.at[i].what != play->way_out)
        i++;
    if (i < places.count)
        *exit = places.at[i];
    free(places.at);
    return i < places.count;
}

static void head_for_exit(struct play *play, bool leaves)
{
    struct destination exit;

    if (stands_on_exit(play->session->game))
        play_give(play, (struct command){.type = COMMAND_DESCEND});
    else if (find_chosen_way(play, &exit) || find_way_out(play->session->navigator, &exit))
        play_errand(play, errand_to(&exit, leaves));
    else
        session_say(play->session, GR_COLOUR_GREY, "You have not found an exit.");
}

void descend_or_travel(struct play *play)
{
    head_for_exit(play, false);
}

static char *describe_destination(const struct game *game, const struct destination *place)
{
    const int32_t number =
        place->exit ? exit_destination(game_level(game), place->exit, game->seed) : 0;
    gr_strbuf buffer;
    FILE *out = gr_strbuf_open(&buffer);

    if (number > 0) {
        fputs("to ", out);
        describe_level(out, adventure_level(game->adventure, number));
        fputs("; ", out);
    }
    if (place->rumoured)
        write_phrase(out, "rumoured {where}, some {n} steps off",
                     (struct phrase_args){.amount = GR_MAX(place->turns, RUMOUR_BLUR),
                                          .at = place->at,
                                          .game = game,
                                          .bearings = BEARINGS_ROUGH});
    else if (place->turns == GR_UNREACHED)
        fputs("no clear way is known", out);
    else if (place->turns == 0)
        fputs("here", out);
    else
        fprintf(out, "%d turn%s away", place->turns, place->turns == 1 ? "" : "s");
    return gr_strbuf_close(&buffer);
}

/* The place last chosen comes first, so that after a stop the same two keys go on to it. */
static void bring_forward(struct destination *places, size_t count, const struct destination *last)
{
    for (size_t i = 0; i < count; i++) {
        const struct destination place = places[i];
        if (place.what == last->what &&
            gr_rect_contains((gr_rect){last->at.x - RUMOUR_BLUR, last->at.y - RUMOUR_BLUR,
                                       2 * RUMOUR_BLUR + 1, 2 * RUMOUR_BLUR + 1},
                             place.at)) {
            memmove(places + 1, places, i * sizeof *places);
            places[0] = place;
            return;
        }
    }
}

static size_t count_exits(destination_list places)
{
    size_t count = 0;

    GR_LIST_EACH (place, places)
        count += place->exit != NULL;
    return count;
}

/* To leave is to choose only among the exits, which head the list. */
static void choose_from_list(struct play *play, bool leaves)
{
    const struct game *game = play->session->game;
    destination_list places = list_destinations(play->session->navigator);
    const size_t count = leaves ? count_exits(places) : places.count;
    gr_menu_entry *entries = gr_allocate(count + 1, sizeof *entries);
    char **notes = gr_allocate(count + 1, sizeof *notes);
    gr_point *cells = gr_allocate(count + 1, sizeof *cells);
    size_t chosen;

    bring_forward(places.at, count, &play->last_chosen);
    for (size_t i = 0; i < count; i++) {
        const struct kind_info *what = places.at[i].what;
        cells[i] = places.at[i].at;
        notes[i] = describe_destination(game, &places.at[i]);
        entries[i] =
            (gr_menu_entry){what->name, notes[i], what->shown, what->colour, places.at[i].count};
    }
    const gr_menu menu = {leaves ? "Leave by which way?" : "Travel where?",
                          count > 0 ? NULL : "You know of no exit or item on this floor.", entries,
                          .count = count};
    if (menu_run_on_map(play, menu, cells, "go", &chosen)) {
        play->last_chosen = places.at[chosen];
        if (places.at[chosen].exit)
            play->way_out = places.at[chosen].what;
        play_errand(play, errand_to(&places.at[chosen], leaves));
    }
    for (size_t i = 0; i < count; i++)
        free(notes[i]);
    free(cells);
    free(notes);
    free(entries);
    free(places.at);
}

/* Which way to go on is not left to whichever is nearer. The player chooses, once for a floor. */
void leave_floor(struct play *play)
{
    struct destination exit;

    if (find_chosen_way(play, &exit))
        play_errand(play, errand_to(&exit, true));
    else if (has_choice_of_ways(play->session->navigator) && !stands_on_exit(play->session->game))
        choose_from_list(play, true);
    else
        head_for_exit(play, true);
}

void choose_destination(struct play *play)
{
    choose_from_list(play, false);
}
