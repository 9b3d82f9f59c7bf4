/* Draws blows, shots, noise, fire and deaths. */
#include "ui/play/effects.h"

#include "rules/clouds.h"
#include "ui/play/palette.h"

#define FLARE GR_RGB(255, 220, 90)
#define EMBER GR_RGB(255, 90, 10)
#define BLOOD GR_RGB(210, 20, 24)
#define SPARK GR_RGB(255, 214, 130)
#define MAGIC GR_RGB(150, 110, 255)
#define SOUND GR_RGB(150, 200, 255)
#define BALM GR_RGB(70, 210, 120)

enum shape {
    FLASH = 1,  /* the notice's cell lights up, and fades */
    FLIGHT = 2, /* a streak runs to that cell */
    SPLASH = 4, /* the cells beside it light up too */
    RIPPLE = 8  /* a ring spreads from it */
};

struct effect_style {
    unsigned shapes;
    gr_colour colour;
};

static const struct effect_style effects[NOTICE_TYPE_COUNT] = {
    [NOTICE_HIT] = {FLASH, SPARK},
    [NOTICE_AMBUSHED] = {FLASH, SPARK},
    [NOTICE_SURPRISED] = {FLASH, SPARK},
    [NOTICE_FRIENDLY_FIRE] = {FLASH, SPARK},
    [NOTICE_TRAPPED] = {FLASH, SPARK},
    [NOTICE_STRUCK] = {FLASH, BLOOD},
    [NOTICE_HARMED] = {FLASH, BLOOD},
    [NOTICE_CHARGED] = {FLASH, BLOOD},
    [NOTICE_SHOT] = {FLASH | FLIGHT, BLOOD},
    [NOTICE_KILLED] = {FLASH | SPLASH, BLOOD},
    [NOTICE_PERISHED] = {FLASH | SPLASH, BLOOD},
    [NOTICE_THREW] = {FLIGHT, SPARK},
    [NOTICE_BLINKED] = {FLASH | FLIGHT, MAGIC},
    [NOTICE_SWAPPED] = {FLASH | FLIGHT, MAGIC},
    [NOTICE_LULLED] = {FLASH, MAGIC},
    [NOTICE_BECAME] = {FLASH | SPLASH, MAGIC},
    [NOTICE_HEALED] = {FLASH | SPLASH, BALM},
    [NOTICE_CHANGED] = {FLASH, SPARK},
    [NOTICE_REVEALED] = {FLASH, SPARK},
    [NOTICE_CRASHED] = {FLASH | RIPPLE, SOUND},
    [NOTICE_SMASHED] = {RIPPLE, SOUND},
    [NOTICE_SPRINTED] = {RIPPLE, SOUND},
    [NOTICE_SLAMMED] = {RIPPLE, SOUND},
    [NOTICE_HEARD] = {RIPPLE, SOUND},
    [NOTICE_VAULTED] = {FLIGHT, SOUND},
    [NOTICE_DAZED] = {FLASH, SPARK},
    [NOTICE_FELLED] = {FLASH | SPLASH, BLOOD},
    [NOTICE_NEMESIS_CAME] = {RIPPLE, BLOOD},
    [NOTICE_RELEASED] = {SPLASH | RIPPLE, SPARK},
    [NOTICE_CRIED] = {RIPPLE, SOUND},
};

static bool is_fire_in_view(const struct game *game, const struct cloud *cloud)
{
    return cloud_kind(cloud)->burns && player_sees(game, cloud->at);
}

bool has_effects(const struct game *game)
{
    GR_LIST_EACH (cloud, game->clouds)
        if (is_fire_in_view(game, cloud))
            return true;
    GR_LIST_EACH (notice, game->notices)
        if (effects[notice->type].shapes)
            return true;
    return false;
}

static void draw_ring(const struct map_drawing *drawing, gr_point centre, int32_t radius,
                      struct wash wash)
{
    const struct game *game = drawing->game;
    const gr_rect near = square_around(centre, radius, floor_bounds(game->floor));

    GR_RECT_EACH (cell, near)
        if (within_rounded_radius(game->floor, centre, cell, radius) &&
            !within_rounded_radius(game->floor, centre, cell, radius - 1) &&
            player_sees(game, cell))
            wash_cell(drawing, cell, wash);
}

/* Each frame lights the next stretch of the line, and leaves a faint trail behind it. */
static void draw_flight(const struct map_drawing *drawing, const struct notice *notice,
                        gr_colour colour)
{
    const struct game *game = drawing->game;
    const int32_t frame = drawing->view->effect_frame;
    const int32_t length = steps_between(game->floor, notice->from, notice->at);

    for (int32_t step = 1; step <= length * frame / EFFECT_FRAMES; step++) {
        const gr_point cell = line_cell(game->floor, notice->from, notice->at, step);
        const bool leads = step > length * (frame - 1) / EFFECT_FRAMES;
        if (player_sees(game, cell))
            wash_cell(drawing, cell, (struct wash){colour, leads ? 75 : 25, GR_UNDERLINE});
    }
}

static void draw_effect(const struct map_drawing *drawing, const struct notice *notice)
{
    const struct effect_style effect = effects[notice->type];
    const int32_t frame = drawing->view->effect_frame;
    const int32_t strength = 90 * (EFFECT_FRAMES + 1 - frame) / EFFECT_FRAMES;

    if (effect.shapes & FLIGHT)
        draw_flight(drawing, notice, effect.colour);
    if (effect.shapes & FLASH && player_has_seen(drawing->game, notice->at))
        wash_cell(drawing, notice->at, (struct wash){effect.colour, strength, GR_REVERSE});
    if (effect.shapes & SPLASH)
        draw_ring(drawing, notice->at, 1, (struct wash){effect.colour, .percent = strength / 3});
    if (effect.shapes & RIPPLE)
        draw_ring(drawing, notice->at, frame,
                  (struct wash){effect.colour, .percent = 10 + strength / 3});
}

/* Flames leap at random from frame to frame, and throw a glare on the cell above. */
static void draw_flame(const struct map_drawing *drawing, gr_point cell)
{
    const int32_t frame = drawing->view->effect_frame;
    const int32_t height =
        (int32_t)(cell_hash((gr_point){cell.x + 97 * frame, cell.y + drawing->game->turn % 64}) %
                  3);
    const gr_point above = gr_neighbour(cell, GR_NORTH);

    wash_cell(drawing, cell, (struct wash){FLARE, .percent = 15 + 25 * height});
    if (height == 2 && player_sees(drawing->game, above))
        wash_cell(drawing, above, (struct wash){EMBER, .percent = 35});
}

void draw_effects(const struct map_drawing *drawing)
{
    if (drawing->view->effect_frame == 0)
        return;
    GR_LIST_EACH (cloud, drawing->game->clouds)
        if (is_fire_in_view(drawing->game, cloud))
            draw_flame(drawing, cloud->at);
    GR_LIST_EACH (notice, drawing->game->notices)
        draw_effect(drawing, notice);
}
