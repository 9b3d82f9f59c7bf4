/* Works out the colours of terrain from a level's mood. */
#include "ui/play/palette.h"

#include "ui/legibility.h"
#include "ui/rgb.h"

static gr_colour or_else(gr_colour chosen, gr_colour otherwise)
{
    return chosen == GR_COLOUR_PLAIN ? otherwise : chosen;
}

static gr_colour dimmed(gr_colour colour, int32_t percent)
{
    return gr_colour_mix(BLACK, colour, percent);
}

/* The same hue, with its strongest channel at `strength`. */
static gr_colour at_strength(gr_colour colour, int32_t strength)
{
    const gr_rgb rgb = gr_colour_rgb(colour);
    const int32_t most = strongest_channel(rgb);

    return most == 0
               ? GR_RGB(strength, strength, strength)
               : GR_RGB(rgb.r * strength / most, rgb.g * strength / most, rgb.b * strength / most);
}

static gr_colour strength_within(gr_colour colour, int32_t least, int32_t most)
{
    return at_strength(colour, GR_CLAMP(strongest_channel(gr_colour_rgb(colour)), least, most));
}

/* Strengths are kept within limits, so that no mood makes what is seen look remembered. */
struct palette palette_of(const struct level *level)
{
    enum { SHADE_STRENGTH = 160, GRIT_PERCENT = 84 };
    struct palette palette = {
        .stone = strength_within(or_else(level->mood.stone, GR_RGB(196, 180, 160)), 200, 228),
        .ground = strength_within(or_else(level->mood.ground, GR_RGB(84, 70, 56)), 88, 108),
        .glow = at_strength(or_else(level->info.glow, GR_RGB(255, 226, 176)), UINT8_MAX),
        .shade = at_strength(or_else(level->mood.shade, GR_RGB(78, 96, 170)), SHADE_STRENGTH)};

    palette.grit = gr_colour_indexed(dimmed(palette_accent(&palette), GRIT_PERCENT));
    return palette;
}

/* Whether a terrain is drawn in the level's stone, and not as a sign on the ground. */
static bool is_masonry(const struct terrain_kind *terrain)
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
    if (terrain_is_liquid(terrain) || terrain_is_shut(terrain))
        return dimmed(own, 66);
    return gr_colour_mix(palette->ground, dimmed(own, 55),
                         terrain->opaque || terrain_is_exit(terrain) ? 70 : 30);
}

uint32_t cell_hash(gr_point cell)
{
    const uint32_t mixed = (uint32_t)cell.x * 0x9e3779b1U ^ (uint32_t)cell.y * 0x85ebca77U;

    return (mixed ^ mixed >> 15) * 0x2c1b3c6dU >> 24;
}

static gr_colour weathered(gr_colour surface, gr_point cell)
{
    return dimmed(surface, cell_hash(cell) < 170 ? 100 : 90);
}

/* The usual sign for a wall gives way to a solid block. Any other is the author's, and is kept. */
static gr_style masonry_style(const struct terrain_kind *terrain, gr_colour top, gr_colour face)
{
    if (terrain->info.shown != '#')
        return (gr_style){BLACK, top, .emphasis = AS_SIGN};
    return (gr_style){face, top, .emphasis = AS_BLOCK};
}

gr_style lit_style(const struct palette *palette, struct terrain_cell tile, gr_rgb light)
{
    enum { LEAST_FOR_MASONRY = 172, FACE_PERCENT = 62 };
    const struct terrain_kind *terrain = tile.terrain;
    const gr_colour lit = gr_colour_lit(surface_of(palette, terrain), light);
    const gr_colour top = strength_within(lit, LEAST_FOR_MASONRY, UINT8_MAX);

    if (is_masonry(terrain))
        return tile.shows_face ? masonry_style(terrain, top, dimmed(top, FACE_PERCENT))
                               : masonry_style(terrain, weathered(top, tile.cell), GR_COLOUR_PLAIN);
    return (gr_style){or_else(terrain->info.colour, palette->grit),
                      terrain_is_liquid(terrain) ? weathered(lit, tile.cell) : lit,
                      .emphasis = AS_SIGN};
}

gr_style remembered_style(const struct palette *palette, struct terrain_cell tile)
{
    const struct terrain_kind *terrain = tile.terrain;
    const gr_colour own = terrain->info.colour;
    const gr_colour surface = gr_colour_mix(surface_of(palette, terrain), palette->shade, 68);
    const gr_colour faint = gr_colour_mix(dimmed(palette->shade, 80), GR_RGB(96, 96, 96), 45);
    gr_style style = {faint, at_strength(surface, 36), .emphasis = AS_SIGN};

    if (is_masonry(terrain))
        style = masonry_style(terrain, at_strength(surface, 100),
                              tile.shows_face ? at_strength(surface, 64) : GR_COLOUR_PLAIN);
    else if (own != GR_COLOUR_PLAIN)
        style = (gr_style){gr_colour_mix(faint, own, 55),
                           at_strength(gr_colour_mix(surface, own, 30), 48), .emphasis = AS_SIGN};
    style.fallback = GR_DIM;
    return style;
}

/* A flame is anywhere from a deep red to its own colour. */
gr_style clouded_style(gr_style ground, const struct cloud_kind *cloud, gr_point cell, int32_t turn)
{
    const gr_colour own = cloud->info.colour;
    const gr_point drifted = {cell.x + turn % 256, cell.y};
    const gr_colour body = cloud->burns ? gr_colour_mix(at_strength(own, 216), GR_RGB(176, 24, 0),
                                                        (int32_t)cell_hash(drifted) / 86 * 35)
                                        : weathered(at_strength(own, 104), drifted);

    return (gr_style){cloud->burns ? GR_RGB(255, 240, 170) : gr_colour_mix(own, WHITE, 35),
                      gr_colour_mix(ground.background, body,
                                    cloud->burns    ? 100
                                    : cloud->opaque ? 85
                                                    : 60),
                      AS_SIGN, cloud->harm > 0 ? GR_REVERSE : 0};
}

gr_colour palette_accent(const struct palette *palette)
{
    return at_strength(gr_colour_lit(palette->stone, gr_colour_rgb(palette->glow)), 235);
}

gr_colour palette_sheet(const struct palette *palette)
{
    return at_strength(palette->shade, 12);
}
