/* Draws mist, as value noise in a few tones. It keeps still, and so costs a step nothing. */
#include "ui/play/mist.h"

enum { TONES = 5, PERCENT_A_TONE = 3, FAR_OFF = 1 << 14 };

static int32_t between(int32_t from, int32_t to, int32_t part, int32_t whole)
{
    return from + (to - from) * part / whole;
}

/* Noise from 0 to 255 that is random at the corners of blocks of a size, and smooth within them. */
static int32_t value_noise(gr_point at, gr_point block)
{
    const gr_point corner = {at.x / block.x, at.y / block.y};
    int32_t rows[2];

    for (int32_t i = 0; i < 2; i++)
        rows[i] = between((int32_t)cell_hash((gr_point){corner.x, corner.y + i}),
                          (int32_t)cell_hash((gr_point){corner.x + 1, corner.y + i}),
                          at.x % block.x, block.x);
    return between(rows[0], rows[1], at.y % block.y, block.y);
}

static int32_t tone_at(gr_point place)
{
    const int32_t noise =
        (2 * value_noise(place, (gr_point){11, 5}) + value_noise(place, (gr_point){4, 2})) / 3;

    return GR_CLAMP((noise - 64) * TONES / 144, 0, TONES - 1);
}

void draw_mist(gr_canvas *canvas, const gr_camera *camera, const struct palette *palette)
{
    const gr_rect area = camera->area;
    gr_colour tones[TONES];

    for (int32_t tone = 0; tone < TONES; tone++)
        tones[tone] = gr_colour_mix(palette_sheet(palette), palette->shade, tone * PERCENT_A_TONE);
    GR_RECT_EACH (at, area) {
        /* Places are two columns wide, so as to be square, and are kept from being negative. */
        const gr_point place = {(at.x - area.x + camera->origin.x + FAR_OFF) / 2,
                                at.y - area.y + camera->origin.y + FAR_OFF};
        gr_canvas_cell *cell = gr_canvas_at(canvas, at);

        if (cell)
            cell->style.background = tones[tone_at(place)];
    }
}
