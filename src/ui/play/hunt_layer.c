/* Draws what the player knows of the hunt, beyond what is in view. */
#include "ui/play/hunt_layer.h"

#include "rules/hearing.h"
#include "rules/player_map.h"

const struct hunt_mark hunt_marks[HUNT_MARK_COUNT] = {
    [MARK_FOOTSTEPS] = {U'♪', {GR_RGB(255, 170, 90), GR_RGB(84, 28, 12), GR_BOLD, 0}, "footsteps"},
    [MARK_NEMESIS] = {U'♫',
                      {GR_RGB(255, 235, 225), GR_RGB(160, 16, 20), GR_BOLD, 0},
                      "your pursuer"},
    [MARK_PRESUMED] = {U'×',
                       {GR_RGB(255, 225, 110), GR_RGB(80, 64, 8), GR_BOLD, 0},
                       "they look here"},
};

const struct wash fresh_scent = {GR_RGB(190, 90, 190), 27, GR_BOLD};

static void put_hunt_mark(const struct map_drawing *drawing, gr_point cell,
                          const struct hunt_mark *mark)
{
    put_mark(drawing, cell, mark->style, mark->character);
}

static void draw_gaze(const struct map_drawing *drawing, const struct actor *guard)
{
    static const struct wash watched = {GR_RGB(230, 190, 40), 24, GR_UNDERLINE};
    size_t count;
    const gr_point *cells = gr_sight_cells(known_cone_of(drawing->navigator, guard), &count);

    for (size_t i = 0; i < count; i++)
        if (player_has_seen(drawing->game, cells[i]) &&
            !known_terrain(drawing->game, cells[i])->opaque && !gr_point_equal(cells[i], guard->at))
            wash_cell(drawing, cells[i], watched);
}

static void draw_scent(const struct map_drawing *drawing)
{
    enum { BANDS = 3 };
    const struct game *game = drawing->game;

    for (size_t age = 1; age < SCENT_STEPS && age < game->scent.count; age++) {
        const int32_t freshness = BANDS - (int32_t)age * BANDS / SCENT_STEPS;
        wash_cell(drawing, game->scent.at[game->scent.count - 1 - age],
                  (struct wash){fresh_scent.colour, fresh_scent.percent * freshness / BANDS,
                                fresh_scent.fallback});
    }
}

static void draw_traces(const struct map_drawing *drawing)
{
    static const gr_style last_seen = {GR_COLOUR_GREY, .background = GR_RGB(56, 24, 28),
                                       .emphasis = GR_UNDERLINE};
    const struct game *game = drawing->game;
    gr_point presumed;

    if (drawing->view->threats)
        draw_scent(drawing);
    MONSTERS_EACH (monster, game)
        if (has_fresh_mark(game, monster))
            put_mark(drawing, monster->seen_at, last_seen, monster->kind->info.shown);
    /* Whether a door is shut matters more than that they will look there. */
    if (find_presumed_place(game, &presumed) && !terrain_is_shut(known_terrain(game, presumed)))
        put_hunt_mark(drawing, presumed, &hunt_marks[MARK_PRESUMED]);
    GR_LIST_EACH (id, game->heard)
        put_hunt_mark(drawing, game_actor(game, *id)->at,
                      &hunt_marks[*id == game->nemesis ? MARK_NEMESIS : MARK_FOOTSTEPS]);
}

void draw_hunt(const struct map_drawing *drawing)
{
    const struct game *game = drawing->game;

    for (size_t rank = 0; rank < game->visible.count; rank++)
        if (sees_in_a_cone(visible_monster(game, rank)))
            draw_gaze(drawing, visible_monster(game, rank));
    if (reads_the_hunt(game))
        draw_traces(drawing);
}
