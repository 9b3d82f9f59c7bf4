/* Keeps the chronicle of a run. */
#include "rules/chronicle.h"

#include "rules/command.h"
#include "rules/item_effects.h"
#include "rules/nemesis.h"
#include "rules/player_map.h"

enum {
    SAFE_LEAD = 25,      /* a longer one is no safer */
    LOST_LEAD = 30,      /* having none is as bad as having lost this percentage of health */
    TURNS_TO_ESCAPE = 10 /* a close call that ends in death sooner was no escape */
};

void chronicle_free(struct chronicle *chronicle)
{
    GR_LIST_EACH (chapter, chronicle->chapters)
        free(chapter->sketch);
    free(chronicle->chapters.at);
    free(chronicle->last_thrown);
}

/* ---- Chapters -------------------------------------------------------------------------------- */

static int32_t divide_up(int32_t number, int32_t by)
{
    return (number + by - 1) / by;
}

struct chapter *chronicle_add_chapter(struct chronicle *chronicle, const struct level *level)
{
    const gr_rect bounds = level_bounds(level);
    const int32_t scale =
        GR_MAX(divide_up(bounds.w, MAX_SKETCH_WIDTH), divide_up(bounds.h, MAX_SKETCH_HEIGHT));
    const gr_point size = {divide_up(bounds.w, scale), divide_up(bounds.h, scale)};

    if (chronicle->chapters.count == MAX_CHAPTERS) {
        free(chronicle->chapters.at[0].sketch);
        GR_LIST_REMOVE(chronicle->chapters, 0);
    }
    GR_LIST_ADD(chronicle->chapters,
                (struct chapter){.size = size,
                                 .scale = scale,
                                 .sketch = gr_allocate((size_t)size.x, (size_t)size.y)});
    return &chronicle->chapters.at[chronicle->chapters.count - 1];
}

static struct chapter *last_chapter(const struct game *game)
{
    return &game->chronicle.chapters.at[game->chronicle.chapters.count - 1];
}

/* One cell speaks for each square, so that a vast floor takes no longer than a small one. */
static void sketch_ground(const struct game *game)
{
    const struct chapter *chapter = last_chapter(game);

    for (gr_point cell = {0, 0}; cell.y < game->floor->height; cell.y += chapter->scale)
        for (cell.x = 0; cell.x < game->floor->width; cell.x += chapter->scale)
            if (player_has_seen(game, cell))
                *chapter_marks(chapter, cell) |=
                    terrain_is_wall(known_terrain(game, cell)) ? SKETCH_WALL : SKETCH_GROUND;
}

/* ---- Readings -------------------------------------------------------------------------------- */

static struct reading lesser(struct reading a, struct reading b)
{
    return (struct reading){GR_MIN(a.hp, b.hp), GR_MIN(a.lead, b.lead)};
}

/* When the readings are full, each pair of them becomes one. */
static void add_reading(struct chapter *chapter, struct reading reading)
{
    struct reading *readings = chapter->readings;

    if (chapter->pending == 0 && chapter->reading_count == MAX_READINGS) {
        for (size_t i = 0; i < MAX_READINGS / 2; i++)
            readings[i] = lesser(readings[2 * i], readings[2 * i + 1]);
        chapter->reading_count /= 2;
        chapter->halvings++;
    }
    if (chapter->pending == 0)
        readings[chapter->reading_count++] = reading;
    readings[chapter->reading_count - 1] = lesser(readings[chapter->reading_count - 1], reading);
    chapter->pending = (chapter->pending + 1) % (1 << chapter->halvings);
}

struct reading chapter_least(const struct chapter *chapter, int32_t part, int32_t parts)
{
    const int32_t first = part * chapter->reading_count / parts;
    struct reading least = chapter->readings[first];

    for (int32_t i = first; i < (part + 1) * chapter->reading_count / parts; i++)
        least = lesser(least, chapter->readings[i]);
    return least;
}

/* ---- Close calls ----------------------------------------------------------------------------- */

/* Lost health counts from 0 to 100, and lost lead from 0 to LOST_LEAD. */
static int64_t peril_of(const struct game *game, struct close_call call)
{
    if (call.level_number == 0)
        return 0;

    const bool hunted = adventure_level(game->adventure, call.level_number)->nemesis.count > 0;
    return 100 - (int64_t)100 * call.hp / call.max_hp +
           (hunted ? LOST_LEAD * GR_MAX(SAFE_LEAD - call.lead, 0) / SAFE_LEAD : 0);
}

static void note_close_call(struct game *game)
{
    struct chronicle *chronicle = &game->chronicle;
    const struct actor *player = &game->player;
    const struct close_call now = {game->level_number, game->turn,   player->hp,
                                   player->max_hp,     player->lead, player->at};

    if (game->fate == FATE_DEAD)
        return;
    if (peril_of(game, now) > peril_of(game, chronicle->recent))
        chronicle->recent = now;
    if (game->fate == FATE_WON || game->turn - chronicle->recent.turn >= TURNS_TO_ESCAPE)
        chronicle->closest = chronicle->recent;
}

/* ---- Following a game ------------------------------------------------------------------------ */

static void note_moment(struct game *game)
{
    struct chapter *chapter = last_chapter(game);
    const struct actor *nemesis = nemesis_of(game);

    chapter->last_turn = GR_MAX(game->turn, chapter->first_turn);
    chapter->last_at = game->player.at;
    chapter->max_hp = GR_MAX(chapter->max_hp, game->player.max_hp);
    *chapter_marks(chapter, game->player.at) |= SKETCH_PLAYER;
    if (nemesis) {
        chapter->hunted = true;
        chapter->nemesis_at = nemesis->at;
        *chapter_marks(chapter, nemesis->at) |= SKETCH_NEMESIS;
    }

    add_reading(chapter, (struct reading){game->player.hp, game->player.lead});
    note_close_call(game);
    if (game->fate != FATE_PLAYING)
        sketch_ground(game);
}

static void start_chapter(struct game *game)
{
    struct chapter *chapter = chronicle_add_chapter(&game->chronicle, game_level(game));

    chapter->level_number = game->level_number;
    chapter->first_turn = game->turn;
    chapter->first_at = game->player.at;
    note_moment(game);
}

void chronicle_start(struct game *game)
{
    if (game->chronicle.chapters.count == 0)
        start_chapter(game);
}

static void note_use(struct chronicle *chronicle, const struct item_kind *item)
{
    if (!item_is_thrown(item))
        return;
    free(chronicle->last_thrown);
    chronicle->last_thrown = gr_copy_text(item->info.id);
}

void chronicle_apply(struct game *game, struct command command)
{
    chronicle_start(game);
    if (command.type == COMMAND_DESCEND)
        sketch_ground(game);
    if (command.type == COMMAND_USE)
        note_use(&game->chronicle, game->player.inventory.at[command.slot].kind);

    /* It is held aside, since undo replaces the whole game. */
    const struct chronicle chronicle = game->chronicle;
    game->chronicle = (struct chronicle){0};
    game_apply(game, command);
    game->chronicle = chronicle;

    if (game->level_number == last_chapter(game)->level_number) {
        note_moment(game);
    } else {
        last_chapter(game)->last_turn = GR_MAX(game->turn, last_chapter(game)->first_turn);
        start_chapter(game);
    }
}
