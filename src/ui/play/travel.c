/* Travelling to exits and items. */
#include "ui/play/travel.h"

#include <string.h>

#include "assist/destinations.h"
#include "rules/rumours.h"
#include "ui/play/lettered_places.h"
#include "ui/play/menu.h"
#include "ui/play/turns.h"
#include "ui/words/describe.h"

static bool stands_on_exit(const struct game *game)
{
    return terrain_is_exit(known_terrain(game, game->player.at));
}

typedef bool choice_test(const struct play *play, const struct destination *place);

static bool is_last_chosen(const struct play *play, const struct destination *place)
{
    return is_same_place(&play->last_chosen, place);
}

/* Whether it is the kind of exit that the player has chosen on this floor. */
static bool is_chosen_way(const struct play *play, const struct destination *place)
{
    return place->what == play->way_out;
}

static bool find_place(const struct play *play, choice_test *test, struct destination *nearest)
{
    const destination_list places = list_destinations(play->session->navigator);
    size_t i = 0;

    while (i < places.count && !test(play, &places.at[i]))
        i++;
    if (i < places.count)
        *nearest = places.at[i];
    free(places.at);
    return i < places.count;
}

bool find_place_sought(const struct play *play, struct destination *place)
{
    return find_place(play, is_last_chosen, place) || find_place(play, is_chosen_way, place) ||
           find_way_out(play->session->navigator, place);
}

static void head_for_exit(struct play *play, bool leaves)
{
    struct destination exit;

    if (stands_on_exit(play->session->game))
        play_give(play, (struct command){.type = COMMAND_DESCEND});
    else if (find_place(play, is_chosen_way, &exit) ||
             find_way_out(play->session->navigator, &exit))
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
        fprintf(out, "%d turn%s away", place->turns, gr_plural((size_t)place->turns));
    return gr_strbuf_close(&buffer);
}

/* A menu of places, in the order of their letters. */
struct place_menu {
    destination_list places;
    GR_LIST(gr_menu_entry) entries;
    GR_LIST(char *) notes;
    GR_LIST(gr_point) cells;
    char letters[MENU_LETTERS + 1];
    size_t selected;
};

/* The place last chosen is selected, so that after a stop the same two keys go on to it. */
static void add_place(struct place_menu *menu, const struct play *play, size_t index)
{
    const struct destination *place = &play->lettered_places.at[index];
    const struct kind_info *what = place->what;
    char *note = describe_destination(play->session->game, place);

    if (index < strlen(play->view.letters))
        menu->letters[menu->places.count] = play->view.letters[index];
    if (is_last_chosen(play, place))
        menu->selected = menu->places.count;
    GR_LIST_ADD(menu->places, *place);
    GR_LIST_ADD(menu->notes, note);
    GR_LIST_ADD(menu->cells, place->at);
    GR_LIST_ADD(menu->entries,
                (gr_menu_entry){what->name, note, what->shown, what->colour, place->count});
}

static void place_menu_free(struct place_menu *menu)
{
    GR_LIST_EACH (note, menu->notes)
        free(*note);
    free(menu->notes.at);
    free(menu->cells.at);
    free(menu->entries.at);
    free(menu->places.at);
}

/* If the player `leaves`, only exits are listed. */
static void choose_from_list(struct play *play, bool leaves)
{
    struct place_menu list = {0};
    size_t chosen;

    letter_places(&play->lettered_places, list_destinations(play->session->navigator));
    for (size_t i = 0; i < play->lettered_places.count; i++)
        if (play->lettered_places.at[i].what && (play->lettered_places.at[i].exit || !leaves))
            add_place(&list, play, i);

    const gr_menu menu = {leaves ? "Leave by which way?" : "Travel where?",
                          list.places.count > 0 ? NULL
                                                : "You know of no exit or item on this floor.",
                          list.entries.at,
                          list.entries.count,
                          list.letters,
                          .selected = list.selected};
    if (menu_run_linked(play, menu, (struct menu_links){.cells = list.cells.at}, "go", &chosen)) {
        play->last_chosen = list.places.at[chosen];
        if (play->last_chosen.exit)
            play->way_out = play->last_chosen.what;
        play_errand(play, errand_to(&play->last_chosen, leaves));
    }
    place_menu_free(&list);
}

/* Where exits lead to different levels, the player chooses among them, once for a floor. */
void leave_floor(struct play *play)
{
    struct destination exit;

    if (find_place(play, is_chosen_way, &exit))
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
