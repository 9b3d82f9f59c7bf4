/* The side panel of the play screen. */
#include "ui/play/panel.h"

#include <inttypes.h>
#include <stdarg.h>

#include "game/chart.h"
#include "level/text.h"
#include "ui/describe.h"

enum { BAR_FULL = 0x2501, BAR_EMPTY = 0x00b7, MOOD_COLUMNS = 10 };

/* The rows of the panel that are still free. */
struct column {
    struct canvas *canvas;
    gr_rect free;
};

static gr_point take_row(struct column *column)
{
    const bool left = column->free.h-- > 0;
    return (gr_point){column->free.x, left ? column->free.y++ : -1};
}

__attribute__((format(printf, 3, 4))) static void
add_line(struct column *column, struct style style, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = vformat_text(format, arguments);
    va_end(arguments);
    canvas_print(column->canvas, take_row(column), column->free.w, style, text);
    free(text);
}

static void draw_bar(struct canvas *canvas, gr_point at, int32_t width, int32_t hp, int32_t most,
                     enum colour colour)
{
    const int32_t full = (hp * width + most - 1) / most;
    canvas_fill(canvas, (gr_rect){at.x, at.y, width, 1}, STYLE(COLOUR_GREY, 0), BAR_EMPTY);
    canvas_fill(canvas, (gr_rect){at.x, at.y, full, 1}, STYLE((uint8_t)colour, 0), BAR_FULL);
}

static enum colour health_colour(const struct player *player)
{
    if (is_low_health(player, player->hp))
        return COLOUR_RED;
    return player->hp * 3 <= player->max_hp * 2 ? COLOUR_YELLOW : COLOUR_GREEN;
}

static void add_player(struct column *column, const struct game *game)
{
    const struct player *player = &game->player;
    const enum colour colour = health_colour(player);
    add_line(column, STYLE(colour == COLOUR_RED ? COLOUR_RED : COLOUR_PLAIN, BOLD), "Health %d/%d",
             player->hp, player->max_hp);
    draw_bar(column->canvas, take_row(column), column->free.w, player->hp, player->max_hp, colour);
    add_line(column, PLAIN, "Damage %d  Turn %d", player->damage, game->turn);
    if (player->haste > 0)
        add_line(column, STYLE(COLOUR_GREEN, 0), "Swift for %d", (player->haste + 1) / 2);
    if (cell_conceals(game, player->at) && !game->roused)
        add_line(column, STYLE(COLOUR_GREEN, 0), "Hidden");
    if (game->prizes > 0)
        add_line(column, STYLE(COLOUR_YELLOW, 0), "Find the prize");
    else if (game->roused && game->fate == FATE_PLAYING)
        add_line(column, STYLE(COLOUR_RED, BOLD), "Hunted: get out!");
}

static void add_authoring(struct column *column, const struct game *game, const struct scene *scene)
{
    const gr_point at = scene->pointing ? scene->cursor : game->player.at;
    add_line(column, STYLE(COLOUR_CYAN, 0), "At %d,%d", at.x, at.y);
    if (scene->authoring.faults)
        add_line(column, STYLE(COLOUR_RED, BOLD), "The edit is broken");
}

static void add_monster(struct column *column, const struct monster *monster, bool with_bar)
{
    const struct identity *is = &monster->kind->is;
    const struct mood mood = monster_mood(monster);
    const int32_t width = column->free.w;
    const gr_point at = take_row(column);
    const int32_t mood_width = (int32_t)text_width(mood.word);
    canvas_put(column->canvas, at, STYLE((uint8_t)is->colour, BOLD), is->shown);
    canvas_print(column->canvas, (gr_point){at.x + 2, at.y}, width - 3 - mood_width, PLAIN,
                 is->name);
    canvas_print(column->canvas, (gr_point){at.x + width - mood_width, at.y}, mood_width,
                 STYLE((uint8_t)mood.colour, 0), mood.word);
    if (!with_bar)
        return;
    const gr_point below = take_row(column);
    const int32_t bar = width - 2 - MOOD_COLUMNS;
    draw_bar(column->canvas, (gr_point){below.x + 2, below.y}, bar, monster->hp, monster->kind->hp,
             COLOUR_RED);
    canvas_printf(column->canvas, (gr_point){below.x + bar + 3, below.y}, MOOD_COLUMNS - 1,
                  STYLE(COLOUR_GREY, 0), "%d/%d", monster->hp, monster->kind->hp);
}

static void add_monsters(struct column *column, const struct game *game)
{
    const int32_t count = (int32_t)game->visible.count;
    for (int32_t rank = 0; rank < count && column->free.h > 0; rank++) {
        if (column->free.h == 1 && rank < count - 1)
            add_line(column, STYLE(COLOUR_GREY, 0), "and %d more", count - rank);
        else
            add_monster(column, chart_visible(game, (size_t)rank), column->free.h > count - rank);
    }
}

/* It stands at the foot, so that it keeps still as monsters come and go. */
static void add_pack(struct column *column, const struct player *player)
{
    for (int32_t spare = column->free.h - (int32_t)player->pack.count; spare > 0; spare--)
        take_row(column);
    LIST_EACH (stack, player->pack) {
        const ptrdiff_t left = player->pack.at + player->pack.count - stack;
        if (column->free.h <= 1 && left > column->free.h) {
            add_line(column, STYLE(COLOUR_GREY, 0), "and %td more", left);
            break;
        }
        const struct identity *is = &stack->kind->is;
        const gr_point at = take_row(column);
        const gr_point name = {at.x + 2, at.y};
        canvas_put(column->canvas, at, STYLE((uint8_t)is->colour, 0), is->shown);
        if (stack->count > 1)
            canvas_printf(column->canvas, name, column->free.w - 2, PLAIN, "%s x%d", is->name,
                          stack->count);
        else
            canvas_print(column->canvas, name, column->free.w - 2, PLAIN, is->name);
    }
}

void draw_panel(struct canvas *canvas, gr_rect area, const struct game *game,
                const struct scene *scene)
{
    enum { ROOMY = 8 };
    struct column column = {canvas, area};
    if (area.h >= ROOMY) {
        canvas_print(canvas, take_row(&column), area.w, STYLE(COLOUR_CYAN, BOLD),
                     game_level(game)->is.name);
        add_line(&column, STYLE(COLOUR_GREY, 0), "Floor %d of %zu", game->depth,
                 game->adventure->levels.count);
        add_line(&column, STYLE(COLOUR_GREY, 0), "Seed %" PRIu64, game->seed);
    }
    add_player(&column, game);
    if (scene->authoring.on)
        add_authoring(&column, game, scene);
    take_row(&column);
    add_monsters(&column, game);
    take_row(&column);
    add_pack(&column, &game->player);
}
