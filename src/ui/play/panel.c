/* The side panel of the play screen. */
#include "ui/play/panel.h"

#include <inttypes.h>

#include "rules/nemesis.h"
#include "rules/player_map.h"
#include "ui/keys/keymap.h"
#include "ui/play/hunt_layer.h"
#include "ui/play/panel_lists.h"
#include "ui/words/narration.h"
#include "ui/words/phrases.h"

#define ALARM_COLOUR GR_RGB(175, 20, 28)

static void add_titles(struct column *column, const struct game *game)
{
    const gr_style faint = GR_STYLE(GR_COLOUR_GREY, 0);
    const char *level = game_level(game)->info.name;
    char *floor = gr_format_text("Floor %d of %d", game->depth, adventure_deepest(game->adventure));
    char *seed = gr_format_text("Seed %" PRIu64, game->seed);

    if (game_level(game)->story.title)
        column_line(column, GR_STYLE(GR_COLOUR_PLAIN, GR_BOLD), "%s",
                    adventure_title(game->adventure));
    column_line(column, GR_STYLE(column->accent, GR_BOLD), "%s", level);
    if (gr_text_width(floor) + 2 + gr_text_width(seed) <= (size_t)column->free.w) {
        column_line(column, faint, "%s  %s", floor, seed);
    } else {
        column_line(column, faint, "%s", floor);
        if (game->turn == 0)
            column_line(column, faint, "%s", seed);
    }
    free(floor);
    free(seed);
}

static gr_colour health_colour(const struct actor *player)
{
    if (is_low_health(player, player->hp))
        return ALARM_COLOUR;
    return player->hp * 3 <= player->max_hp * 2 ? GR_RGB(135, 95, 0) : GR_RGB(20, 112, 44);
}

/* A lead has no most, so its bar only starts to drain once the lead is short. */
static void add_lead(struct column *column, const struct game *game)
{
    enum { AMPLE = 100, SHORT = 20 };
    const int32_t lead = game->player.lead;
    const bool pressing = nemesis_of(game) || lead <= SHORT;

    column_gauge(column,
                 nemesis_of(game)
                     ? gr_format_text("Lead %d: hunted!", lead)
                     : gr_format_text("Lead %d, due in %d", lead, game->player.head_start),
                 pressing ? ALARM_COLOUR : GR_RGB(95, 40, 140), lead, AMPLE);
}

static void add_gauges(struct column *column, const struct game *game)
{
    const struct actor *player = &game->player;

    column_gauge(column, gr_format_text("Health %d/%d", player->hp, player->max_hp),
                 health_colour(player), player->hp, player->max_hp);
    if (nemesis_kind(game) && !is_nemesis_dead(game))
        add_lead(column, game);
    if (player->max_breath > 0)
        column_gauge(column, gr_format_text("Breath %d/%d", player->breath, player->max_breath),
                     GR_RGB(0, 95, 135), player->breath, player->max_breath);
    column_line(column, GR_PLAIN, "Damage %d  Turn %d", player->damage, game->turn);
}

static void add_sentence(struct column *column, gr_style style, const struct game *game,
                         enum sentence sentence)
{
    char *text = word_sentence(game, sentence, (struct phrase_args){0});

    if (text)
        column_line(column, style, "%s", text);
    free(text);
}

/* The steadiest come first, so that one which comes and goes moves few others. */
static void add_conditions(struct column *column, const struct game *game)
{
    const struct actor *player = &game->player;
    const struct terrain_kind *ground = known_terrain(game, player->at);
    const int32_t next =
        terrain_is_exit(ground) ? exit_destination(game_level(game), ground, game->seed) : 0;

    if (game->prizes > 0)
        add_sentence(column, GR_STYLE(GR_COLOUR_YELLOW, 0), game, SENTENCE_GOAL_PRIZE);
    else if (game->roused && game->fate == FATE_PLAYING)
        add_sentence(column, GR_STYLE(GR_COLOUR_RED, GR_BOLD), game, SENTENCE_GOAL_ESCAPE);
    if (player->haste > 0)
        column_line(column, GR_STYLE(GR_COLOUR_GREEN, 0), "Swift for %d", turns_of_haste(player));
    if (game->heard.count > 0)
        column_line(column, GR_STYLE(GR_COLOUR_ORANGE, 0), "%zu heard nearby (%s)",
                    game->heard.count, gr_utf8_encode(hunt_marks[MARK_FOOTSTEPS].character).bytes);
    if (is_hidden_from_the_hunt(game))
        column_line(column, GR_STYLE(GR_COLOUR_GREEN, 0), "Hidden%s",
                    is_unlit(game, player->at) ? " in the dark" : "");
    if (next > 0)
        column_line(column, GR_STYLE(GR_COLOUR_YELLOW, 0), "To %s",
                    adventure_level(game->adventure, next)->info.name);
}

static void add_authoring(struct column *column, const struct game *game,
                          const struct view_state *view)
{
    const gr_point at = view->cursor_mode ? view->cursor : game->player.at;
    column_line(column, GR_STYLE(GR_COLOUR_CYAN, 0), "At %d,%d", at.x, at.y);
    if (view->authoring.faults)
        column_line(column, GR_STYLE(GR_COLOUR_RED, GR_BOLD), "The edit is broken");
}

/* The moves and the nemesis take only rows that nothing else needs, from the foot. */
static void add_moves(struct column *column, const struct game *game, const gr_keymap *keys)
{
    static const gr_hint moves[] = {{ACTION_SPRINT, "sprint: a step in no time"},
                                    {ACTION_VAULT, "vault a foe or a hazard"},
                                    {ACTION_SHOVE, "shove a foe back"},
                                    {ACTION_SLAM, "slam a door behind you"}};
    const int32_t rows = GR_COUNT_OF(moves) + 2;

    if (game->player.max_breath == 0 || column->free.h <= rows)
        return;

    struct column foot = column_take_foot(column, rows);
    column_heading(&foot, "For a breath");
    for (size_t i = 0; i < GR_COUNT_OF(moves); i++) {
        const gr_rect row = column_take_row(&foot);
        const int32_t taken = gr_canvas_print(
            foot.canvas, (gr_point){row.x, row.y}, row.w, GR_STYLE(GR_COLOUR_PLAIN, GR_BOLD),
            keymap_key_name(keys, CONTEXT_PLAY, (enum action)moves[i].action));

        gr_canvas_printf(foot.canvas, (gr_point){row.x + taken, row.y}, row.w - taken,
                         GR_STYLE(GR_COLOUR_GREY, 0), " %s", moves[i].label);
    }
}

static void add_nemesis(struct column *column, const struct game *game)
{
    const struct kind_info *info = nemesis_kind(game) ? &nemesis_kind(game)->info : NULL;
    const int32_t rows = info ? column_note_rows(column, info->description) + 3 : 0;

    if (!info || column->free.h <= rows || is_nemesis_dead(game) ||
        (nemesis_of(game) && visible_monster_at(game, nemesis_of(game)->at)))
        return;

    struct column foot = column_take_foot(column, rows);
    column_heading(&foot, "On your trail");
    column_line(&foot, GR_STYLE(info->colour, GR_BOLD), "%s %s", gr_utf8_encode(info->shown).bytes,
                info->name);
    column_note(&foot, info->description);
}

void draw_panel(struct column column, const struct game *game, struct view_state *view, bool large)
{
    enum { ROOMY = 8 };

    view->entry_count = 0;
    if (column.free.h >= ROOMY)
        add_titles(&column, game);
    if (large)
        column_take_row(&column);
    add_gauges(&column, game);

    /* Each stands at the foot, so that it keeps still as monsters come and go. */
    if (large)
        list_upgrades(&column, &game->player);
    list_items(&column, &game->player, view, large);

    /* Conditions have a row even when there are none, so that one moves no monster. */
    const int32_t first_row = column.free.y;
    add_conditions(&column, game);
    if (view->authoring.on)
        add_authoring(&column, game, view);
    while (column.free.y < first_row + (large ? 3 : 2) &&
           column.free.h > ROOMY / 2 + (int32_t)game->visible.count)
        column_take_row(&column);
    list_monsters(&column, game, view, large);
    if (large && view->keys)
        add_moves(&column, game, view->keys);
    if (large)
        add_nemesis(&column, game);
}
