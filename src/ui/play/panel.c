/* The side panel of the play screen. */
#include "ui/play/panel.h"

#include <inttypes.h>
#include <stdarg.h>

#include "gridrogue/kit.h"
#include "rules/player_map.h"
#include "ui/words/describe.h"
#include "ui/words/narration.h"

enum { NUMBER_COLUMNS = 10 };

/* The rows of the panel that are still free. */
struct column {
    gr_canvas *canvas;
    gr_rect free;
};

static gr_point take_row(struct column *column)
{
    const bool left = column->free.h-- > 0;
    return (gr_point){column->free.x, left ? column->free.y++ : -1};
}

__attribute__((format(printf, 3, 4))) static void add_line(struct column *column, gr_style style,
                                                           const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = gr_vformat_text(format, arguments);
    va_end(arguments);
    gr_canvas_print(column->canvas, take_row(column), column->free.w, style, text);
    free(text);
}

static gr_colour health_colour(const struct actor *player)
{
    if (is_low_health(player, player->hp))
        return GR_COLOUR_RED;
    return player->hp * 3 <= player->max_hp * 2 ? GR_COLOUR_YELLOW : GR_COLOUR_GREEN;
}

static void add_way_on(struct column *column, const struct game *game)
{
    const struct terrain_kind *exit = known_terrain(game, game->player.at);
    const int32_t number =
        terrain_is_exit(exit) ? exit_destination(game_level(game), exit, game->seed) : 0;

    if (number > 0)
        add_line(column, GR_STYLE(GR_COLOUR_YELLOW, 0), "To %s",
                 adventure_level(game->adventure, number)->info.name);
}

static void add_player(struct column *column, const struct game *game)
{
    const struct actor *player = &game->player;
    const gr_colour colour = health_colour(player);
    add_line(column, GR_STYLE(colour == GR_COLOUR_RED ? GR_COLOUR_RED : GR_COLOUR_PLAIN, GR_BOLD),
             "Health %d/%d", player->hp, player->max_hp);
    const gr_point bar = take_row(column);
    gr_canvas_bar(column->canvas, (gr_rect){bar.x, bar.y, column->free.w, 1}, colour, player->hp,
                  player->max_hp);
    add_line(column, GR_PLAIN, "Damage %d  Turn %d", player->damage, game->turn);
    if (player->haste > 0)
        add_line(column, GR_STYLE(GR_COLOUR_GREEN, 0), "Swift for %d", (player->haste + 1) / 2);
    if (cell_conceals(game, player->at) && !game->roused)
        add_line(column, GR_STYLE(GR_COLOUR_GREEN, 0), "Hidden");
    add_way_on(column, game);
    if (game->prizes > 0)
        add_line(column, GR_STYLE(GR_COLOUR_YELLOW, 0), "Find the prize");
    else if (game->roused && game->fate == FATE_PLAYING)
        add_line(column, GR_STYLE(GR_COLOUR_RED, GR_BOLD), "Hunted: get out!");
}

static void add_authoring(struct column *column, const struct game *game,
                          const struct view_state *view)
{
    const gr_point at = view->cursor_mode ? view->cursor : game->player.at;
    add_line(column, GR_STYLE(GR_COLOUR_CYAN, 0), "At %d,%d", at.x, at.y);
    if (view->authoring.faults)
        add_line(column, GR_STYLE(GR_COLOUR_RED, GR_BOLD), "The edit is broken");
}

static void add_monster(struct column *column, const struct actor *monster, bool with_bar)
{
    const struct kind_info *info = &monster->kind->info;
    const struct monster_label label = monster_label(monster);
    const int32_t width = column->free.w;
    const gr_point at = take_row(column);
    const int32_t label_width = (int32_t)gr_text_width(label.word);
    gr_canvas_put(column->canvas, at, GR_STYLE(info->colour, GR_BOLD), info->shown);
    gr_canvas_print(column->canvas, (gr_point){at.x + 2, at.y}, width - 3 - label_width, GR_PLAIN,
                    info->name);
    gr_canvas_print(column->canvas, (gr_point){at.x + width - label_width, at.y}, label_width,
                    GR_STYLE(label.colour, 0), label.word);
    if (!with_bar)
        return;
    const gr_point below = take_row(column);
    const int32_t bar = width - 2 - NUMBER_COLUMNS;
    gr_canvas_bar(column->canvas, (gr_rect){below.x + 2, below.y, bar, 1},
                  is_foe(monster) ? GR_COLOUR_RED : GR_COLOUR_GREEN, monster->hp, monster->max_hp);
    gr_canvas_printf(column->canvas, (gr_point){below.x + bar + 3, below.y}, NUMBER_COLUMNS - 1,
                     GR_STYLE(GR_COLOUR_GREY, 0), "%d/%d", monster->hp, monster->max_hp);
}

static void add_monsters(struct column *column, const struct game *game)
{
    const int32_t foes = (int32_t)game->visible.count, count = foes + (int32_t)game->company.count;
    for (int32_t rank = 0; rank < count && column->free.h > 0; rank++) {
        if (column->free.h == 1 && rank < count - 1)
            add_line(column, GR_STYLE(GR_COLOUR_GREY, 0), "and %d more", count - rank);
        else
            add_monster(column,
                        game_actor(game, rank < foes ? game->visible.at[rank]
                                                     : game->company.at[rank - foes]),
                        column->free.h > count - rank);
    }
}

/* It stands at the foot, so that it keeps still as monsters come and go. */
static void add_inventory(struct column *column, const struct actor *player)
{
    for (int32_t spare = column->free.h - (int32_t)player->inventory.count; spare > 0; spare--)
        take_row(column);
    GR_LIST_EACH (stack, player->inventory) {
        const ptrdiff_t left = player->inventory.at + player->inventory.count - stack;
        if (column->free.h <= 1 && left > column->free.h) {
            add_line(column, GR_STYLE(GR_COLOUR_GREY, 0), "and %td more", left);
            break;
        }
        const struct kind_info *info = &stack->kind->info;
        const gr_point at = take_row(column);
        const gr_point name = {at.x + 2, at.y};
        gr_canvas_put(column->canvas, at, GR_STYLE(info->colour, 0), info->shown);
        if (stack->count > 1)
            gr_canvas_printf(column->canvas, name, column->free.w - 2, GR_PLAIN, "%s x%d",
                             info->name, stack->count);
        else
            gr_canvas_print(column->canvas, name, column->free.w - 2, GR_PLAIN, info->name);
    }
}

void draw_panel(gr_canvas *canvas, gr_rect area, const struct game *game,
                const struct view_state *view)
{
    enum { ROOMY = 8 };
    struct column column = {canvas, area};
    if (area.h >= ROOMY) {
        if (game_level(game)->story.title)
            add_line(&column, GR_STYLE(GR_COLOUR_PLAIN, GR_BOLD), "%s",
                     adventure_title(game->adventure));
        gr_canvas_print(canvas, take_row(&column), area.w, GR_STYLE(GR_COLOUR_CYAN, GR_BOLD),
                        game_level(game)->info.name);
        add_line(&column, GR_STYLE(GR_COLOUR_GREY, 0), "Floor %d of %d", game->depth,
                 adventure_deepest(game->adventure));
        add_line(&column, GR_STYLE(GR_COLOUR_GREY, 0), "Seed %" PRIu64, game->seed);
    }
    add_player(&column, game);
    if (view->authoring.on)
        add_authoring(&column, game, view);
    take_row(&column);
    add_monsters(&column, game);
    take_row(&column);
    add_inventory(&column, &game->player);
}
