/* Travelling to exits and items. */
#include "ui/play/travel.h"

#include "assist/destinations.h"
#include "ui/play/menu.h"

static bool stands_on_exit(const struct game *game)
{
    return terrain_is_exit(known_terrain(game, game->player.at));
}

static void head_for_exit(struct play *play, bool leaves)
{
    gr_point exit;

    if (stands_on_exit(play->session->game))
        play_give(play, (struct command){.type = COMMAND_DESCEND});
    else if (find_exit(play->session->navigator, &exit))
        play_errand(play, (struct errand){{TASK_TRAVEL, .target = exit}, .leaves = leaves});
    else
        session_say(play->session, GR_COLOUR_GREY, "You have not found an exit.");
}

void descend_or_travel(struct play *play)
{
    head_for_exit(play, false);
}

static bool knows_of_a_choice(const struct game *game)
{
    GR_LIST_EACH (exit, game->map.exits)
        if (exit_destination(game_level(game), known_terrain(game, *exit), game->seed) !=
            exit_destination(game_level(game), known_terrain(game, game->map.exits.at[0]),
                             game->seed))
            return true;
    return false;
}

static char *describe_destination(const struct game *game, const struct destination *place)
{
    const int32_t number =
        place->exit ? exit_destination(game_level(game), place->exit, game->seed) : 0;
    gr_strbuf buffer;
    FILE *out = gr_strbuf_open(&buffer);

    if (place->turns == GR_UNREACHED)
        fputs("no clear way", out);
    else if (place->turns == 0)
        fputs("here", out);
    else
        fprintf(out, "%d turn%s away", place->turns, place->turns == 1 ? "" : "s");
    if (number > 0)
        fprintf(out, ", to %s", adventure_level(game->adventure, number)->info.name);
    return gr_strbuf_close(&buffer);
}

/* To leave is to choose only among the exits, which head the list. */
static void choose_from_list(struct play *play, bool leaves)
{
    const struct game *game = play->session->game;
    destination_list places = list_destinations(play->session->navigator);
    const size_t count = leaves ? game->map.exits.count : places.count;
    gr_menu_entry *entries = gr_allocate(count + 1, sizeof *entries);
    char **notes = gr_allocate(count + 1, sizeof *notes);
    size_t chosen;

    for (size_t i = 0; i < count; i++) {
        const struct kind_info *what = places.at[i].what;
        notes[i] = describe_destination(game, &places.at[i]);
        entries[i] =
            (gr_menu_entry){what->name, notes[i], what->shown, what->colour, places.at[i].count};
    }
    const gr_menu menu = {leaves ? "Leave by which way?" : "Travel where?",
                          count > 0 ? NULL : "You know of no exit or item on this floor.", entries,
                          .count = count};
    if (menu_run(play, menu, "go", &chosen))
        play_errand(
            play, (struct errand){{TASK_TRAVEL, .target = places.at[chosen].at}, .leaves = leaves});
    for (size_t i = 0; i < count; i++)
        free(notes[i]);
    free(notes);
    free(entries);
    free(places.at);
}

/* Which way to go on is the player's choice, and is not left to whichever is nearer. */
void leave_floor(struct play *play)
{
    const struct game *game = play->session->game;

    if (knows_of_a_choice(game) && !stands_on_exit(game))
        choose_from_list(play, true);
    else
        head_for_exit(play, true);
}

void choose_destination(struct play *play)
{
    choose_from_list(play, false);
}
