/* Lists upgrades, items and monsters in the side panel. */
#include "ui/play/panel_lists.h"

#include <string.h>

#include "ui/keys/keymap.h"
#include "ui/words/describe.h"
#include "ui/words/describe_hunt.h"

static void note_entry(struct view_state *view, struct panel_entry entry)
{
    if (view->entry_count < MOST_PANEL_ENTRIES)
        view->entries[view->entry_count++] = entry;
}

/* ---- Upgrades -------------------------------------------------------------------------------- */

void list_upgrades(struct column *column, const struct actor *player)
{
    const int32_t count = (int32_t)player->upgrades.count, most = column->free.h / 4;
    int32_t noted = count;

    GR_LIST_EACH (upgrade, player->upgrades)
        noted += column_note_rows(column, (*upgrade)->info.description);

    const int32_t rows = noted <= most ? noted : GR_MIN(count, most);
    struct column foot = column_take_foot(column, 2 + GR_MAX(rows, 1));
    column_take_row(&foot);
    column_heading(&foot, "Upgrades");
    if (count == 0)
        column_line(&foot, GR_STYLE(GR_COLOUR_GREY, 0), "None yet");
    GR_LIST_EACH (upgrade, player->upgrades) {
        column_line(&foot, GR_STYLE(GR_COLOUR_GREEN, 0), "%s", (*upgrade)->info.name);
        if (rows == noted)
            column_note(&foot, (*upgrade)->info.description);
    }
}

/* ---- Items ----------------------------------------------------------------------------------- */

/* Where names do not fit, an item is its letter, its glyph and its count. */
enum { CHIP_WIDTH = 7 };

static void draw_item(gr_canvas *canvas, gr_rect area, const struct item_stack *stack,
                      uint32_t letter, bool named)
{
    const struct kind_info *info = &stack->kind->info;
    char *count =
        stack->count > 1 ? gr_format_text(named ? " x%d" : "%d", stack->count) : gr_copy_text("");
    gr_point at = {area.x + 2, area.y};

    gr_canvas_put(canvas, (gr_point){area.x, area.y}, GR_STYLE(GR_COLOUR_GREY, 0), letter);
    at.x += gr_canvas_put(canvas, at, GR_STYLE(info->colour, GR_BOLD), info->shown);
    if (named)
        at.x += gr_canvas_printf(canvas, at, area.x + area.w - at.x - (int32_t)strlen(count),
                                 GR_PLAIN, " %s", info->name);
    gr_canvas_print(canvas, at, area.x + area.w - at.x, GR_PLAIN, count);
    free(count);
}

/* A letter is no key by itself, so the heading says which comes before it. */
static void head_items(struct column *column, const gr_keymap *keys)
{
    char *title = keys ? gr_format_text("Items: %s + letter",
                                        keymap_key_name(keys, CONTEXT_PLAY, ACTION_INVENTORY))
                       : gr_copy_text("Items");

    column_heading(column, title);
    free(title);
}

void list_items(struct column *column, const struct actor *player, struct view_state *view,
                bool large)
{
    const int32_t count = (int32_t)player->inventory.count, most = column->free.h / 2 - 1;
    const int32_t across = count <= most ? 1 : GR_MAX(column->free.w / CHIP_WIDTH, 1);
    int32_t noted = count;

    GR_LIST_EACH (stack, player->inventory)
        noted += column_note_rows(column, stack->kind->info.description);
    if (count == 0 && !large)
        return;

    const bool notes = large && noted <= most;
    struct column foot =
        column_take_foot(column, 1 + GR_MAX(notes ? noted : (count + across - 1) / across, 1));
    gr_rect area = {0};
    head_items(&foot, count > 0 ? view->keys : NULL);
    if (count == 0)
        column_line(&foot, GR_STYLE(GR_COLOUR_GREY, 0), "None yet");
    for (size_t slot = 0; slot < player->inventory.count; slot++) {
        const struct item_stack *stack = &player->inventory.at[slot];

        area = slot % (size_t)across == 0 ? column_take_row(&foot)
                                          : (gr_rect){area.x + CHIP_WIDTH, area.y, 0, 1};
        area.w = across > 1 ? CHIP_WIDTH - 1 : area.w;
        draw_item(foot.canvas, area, stack,
                  slot < strlen(view->letters) ? (uint32_t)view->letters[slot] : ' ', across == 1);
        note_entry(view, (struct panel_entry){area, .is_item = true, .slot = slot});
        if (notes)
            column_note(&foot, stack->kind->info.description);
    }
}

/* ---- Monsters -------------------------------------------------------------------------------- */

static void draw_monster(gr_canvas *canvas, gr_rect row, const struct game *game,
                         const struct actor *monster)
{
    static const struct monster_label held_up = {"held up", .colour = GR_COLOUR_GREEN};
    const struct kind_info *info = &monster->kind->info;
    const struct monster_label label =
        turns_held_up(game, monster) > 0 ? held_up : monster_label(monster);
    const int32_t label_width = (int32_t)gr_text_width(label.word);

    gr_canvas_put(canvas, (gr_point){row.x, row.y}, GR_STYLE(info->colour, GR_BOLD), info->shown);
    gr_canvas_print(canvas, (gr_point){row.x + 2, row.y}, row.w - 3 - label_width, GR_PLAIN,
                    info->name);
    gr_canvas_print(canvas, (gr_point){row.x + row.w - label_width, row.y}, label_width,
                    GR_STYLE(label.colour, 0), label.word);
}

static void draw_health(gr_canvas *canvas, gr_rect row, const struct actor *monster)
{
    char *figures = gr_format_text("%d/%d", monster->hp, monster->max_hp);
    const int32_t width = (int32_t)strlen(figures),
                  bar = row.w - 3 - GR_MAX(width, (int32_t)strlen("99/99"));

    gr_canvas_bar(canvas, (gr_rect){row.x + 2, row.y, bar, 1},
                  is_foe(monster) ? GR_COLOUR_RED : GR_COLOUR_GREEN, monster->hp, monster->max_hp);
    gr_canvas_print(canvas, (gr_point){row.x + row.w - width, row.y}, width,
                    GR_STYLE(GR_COLOUR_GREY, 0), figures);
    free(figures);
}

static const struct actor *monster_listed(const struct game *game, size_t rank)
{
    const size_t foes = game->visible.count;

    return game_actor(game, rank < foes ? game->visible.at[rank] : game->company.at[rank - foes]);
}

/* Whether a monster is the first of its kind among those that are listed `from` a rank on. */
static bool is_first_of_its_kind(const struct game *game, size_t from, size_t rank)
{
    for (size_t before = from; before < rank; before++)
        if (monster_listed(game, before)->kind == monster_listed(game, rank)->kind)
            return false;
    return true;
}

/* The monsters `from` a rank on share one row, with a glyph for each kind. */
static void draw_the_rest(gr_canvas *canvas, gr_rect row, const struct game *game, size_t from)
{
    const size_t count = game->visible.count + game->company.count;
    gr_point at = {row.x, row.y};

    at.x += gr_canvas_printf(canvas, at, row.w, GR_STYLE(GR_COLOUR_GREY, 0),
                             "and %zu more:", count - from);
    for (size_t rank = from; rank < count && at.x + 1 < row.x + row.w; rank++) {
        const struct kind_info *info = &monster_listed(game, rank)->kind->info;

        if (is_first_of_its_kind(game, from, rank))
            at.x += 1 + gr_canvas_put(canvas, (gr_point){at.x + 1, at.y},
                                      GR_STYLE(info->colour, GR_BOLD), info->shown);
    }
}

void list_monsters(struct column *column, const struct game *game, struct view_state *view,
                   bool large)
{
    const size_t count = game->visible.count + game->company.count;

    if (large || (count > 0 && (size_t)column->free.h > count))
        column_heading(column, "In view");
    if (large && count == 0)
        column_line(column, GR_STYLE(GR_COLOUR_GREY, 0), "Nobody");
    for (size_t rank = 0; rank < count && column->free.h > 0; rank++) {
        const struct actor *monster = monster_listed(game, rank);
        const char *habit = monster->kind->info.description;
        const int32_t after = (int32_t)(count - rank - 1);

        if (column->free.h == 1 && after > 0) {
            draw_the_rest(column->canvas, column_take_row(column), game, rank);
            return;
        }
        const gr_rect row = column_take_row(column);
        draw_monster(column->canvas, row, game, monster);
        note_entry(view, (struct panel_entry){row, .cell = monster->at});
        if (column->free.h > after)
            draw_health(column->canvas, column_take_row(column), monster);
        if (large && is_first_of_its_kind(game, 0, rank) &&
            column->free.h >= 2 * after + column_note_rows(column, habit))
            column_note(column, habit);
    }
}
