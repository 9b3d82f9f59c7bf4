/* Works out the colours of terrain from a level's mood. */
#include "ui/play/palette.h"

#include "ui/legibility.h"

#define BLACK GR_RGB(0, 0, 0)
#define WHITE GR_RGB(255, 255, 255)

/* It is the same in every light, as the grit is, so that a step need send only backgrounds. */
#define MORTAR GR_RGB(8, 8, 8)

static gr_colour or_else(gr_colour chosen, gr_colour otherwise)
{
    return chosen == GR_COLOUR_PLAIN ? otherwise : chosen;
}

static gr_colour dimmed(gr_colour colour, int32_t percent)
{
    return gr_colour_mix(BLACK, colour, percent);
}

static int32_t strength_of(gr_colour colour)
{
    const gr_rgb rgb = gr_colour_rgb(colour);

    return GR_MAX(rgb.r, GR_MAX(rgb.g, rgb.b));
}

/* The same hue, with its strongest channel at `strength`. */
static gr_colour at_strength(gr_colour colour, int32_t strength)
{
    const gr_rgb rgb = gr_colour_rgb(colour);
    const int32_t most = strength_of(colour);

    return most == 0
               ? GR_RGB(strength, strength, strength)
               : GR_RGB(rgb.r * strength / most, rgb.g * strength / most, rgb.b * strength / most);
}

static gr_colour strength_within(gr_colour colour, int32_t least, int32_t most)
{
    return at_strength(colour, GR_CLAMP(strength_of(colour), least, most));
}

/* An author picks hues, and strengths within limits, so that no mood makes sight look like memory.
 */
struct palette palette_of(const struct level *level)
{
    enum { SHADE_STRENGTH = 150, GRIT_PERCENT = 84 };
    struct palette palette = {
        .stone = strength_within(or_else(level->mood.stone, GR_RGB(196, 180, 160)), 176, 224),
        .ground = strength_within(or_else(level->mood.ground, GR_RGB(84, 70, 56)), 72, 104),
        .glow = at_strength(or_else(level->info.glow, GR_RGB(255, 226, 176)), UINT8_MAX),
        .shade = at_strength(or_else(level->mood.shade, GR_RGB(90, 104, 160)), SHADE_STRENGTH)};

    palette.grit = gr_colour_indexed(dimmed(palette_accent(&palette), GRIT_PERCENT));
    return palette;
}

bool is_masonry(const struct terrain_kind *terrain)
{
    return terrain_is_wall(terrain) && terrain->opaque &&
           (terrain->info.colour == GR_COLOUR_PLAIN || terrain->info.shown == '#');
}

/* Terrain without a background stains the stone or the ground with its own colour. */
static gr_colour surface_of(const struct palette *palette, const struct terrain_kind *terrain)
{
    const gr_colour own = terrain->info.colour;

    if (terrain->background != GR_COLOUR_PLAIN)
        return terrain->background;
    if (is_masonry(terrain))
        return gr_colour_mix(palette->stone, own, own == GR_COLOUR_PLAIN ? 0 : 60);
    if (own == GR_COLOUR_PLAIN)
        return palette->ground;
    if (terrain_is_liquid(terrain))
        return dimmed(own, 62);
    return gr_colour_mix(palette->ground, dimmed(own, 55),
                         terrain->opaque || terrain_is_exit(terrain) ? 70 : 30);
}

static gr_colour weathered(gr_colour surface, gr_point cell)
{
    static const int32_t tones[] = {100, 100, 93, 87};
    const uint32_t hash =
        ((uint32_t)cell.x * 0x9e3779b1U ^ (uint32_t)cell.y * 0x85ebca77U) * 0x2c1b3c6dU;

    return dimmed(surface, tones[hash >> 30]);
}

/* However dark the stone or the light, masonry in view is lighter than its mortar. */
static gr_style masonry_style(gr_colour face)
{
    enum { LEAST_STRENGTH = 104, STEP_PERCENT = 2 };

    face = strength_within(face, LEAST_STRENGTH, UINT8_MAX);
    while (gr_colour_contrast(face, MORTAR) < SIGN_CONTRAST)
        face = gr_colour_mix(face, WHITE, STEP_PERCENT);
    return (gr_style){MORTAR, .background = face};
}

gr_style lit_style(const struct palette *palette, const struct terrain_kind *terrain, gr_point cell,
                   gr_rgb light)
{
    gr_colour surface = surface_of(palette, terrain);

    if (is_masonry(terrain) || terrain_is_liquid(terrain))
        surface = weathered(surface, cell);
    if (is_masonry(terrain))
        return masonry_style(gr_colour_lit(surface, light));
    return (gr_style){or_else(terrain->info.colour, palette->grit),
                      .background = gr_colour_lit(surface, light)};
}

gr_style remembered_style(const struct palette *palette, const struct terrain_kind *terrain)
{
    const gr_colour own = terrain->info.colour;
    const gr_colour surface = gr_colour_mix(surface_of(palette, terrain), palette->shade, 55);
    const bool bare = own == GR_COLOUR_PLAIN || is_masonry(terrain);
    const gr_colour faint = gr_colour_mix(dimmed(palette->shade, 70), GR_RGB(88, 88, 88), 60);

    return (gr_style){bare ? faint : gr_colour_mix(faint, own, 50),
                      .background = at_strength(surface, is_masonry(terrain) ? 62
                                                         : bare              ? 28
                                                                             : 40),
                      .fallback = GR_DIM};
}

gr_style clouded_style(gr_style ground, const struct cloud_kind *cloud, gr_point cell, int32_t turn)
{
    const gr_colour own = cloud->info.colour;
    const gr_colour body =
        weathered(at_strength(own, cloud->burns ? 200 : 104), (gr_point){cell.x + turn, cell.y});

    return (gr_style){cloud->burns ? GR_RGB(255, 240, 170) : gr_colour_mix(own, WHITE, 35),
                      .background = gr_colour_mix(ground.background, body,
                                                  cloud->opaque || cloud->burns ? 85 : 60),
                      .fallback = cloud->harm > 0 ? GR_REVERSE : 0};
}

gr_colour palette_accent(const struct palette *palette)
{
    return at_strength(gr_colour_lit(palette->stone, gr_colour_rgb(palette->glow)), 235);
}

gr_colour palette_sheet(const struct palette *palette)
{
    return at_strength(palette->shade, 14);
}
