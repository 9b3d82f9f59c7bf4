/* Gives each room of a generated floor the ground and the doors that its [place] asks for. */
#include "level/generate/generator.h"

static void fill_cell(struct generator *generator, weighted_list fill, gr_point cell)
{
    const int32_t roll = gr_rng_between(generator->rng, 1, 100);

    GR_LIST_EACH (listed, fill) {
        if (roll <= listed->running_total) {
            *generator_terrain(generator, cell) = (uint8_t)listed->symbol.index;
            return;
        }
    }
}

static void hang_doors(struct generator *generator, const struct furnishing *room)
{
    for (int32_t place = 0; room->place->doors != NO_TERRAIN && place < ring_length(room->rect);
         place++) {
        const gr_point cell = ring_cell(room->rect, place);
        const bool has_door = *generator_terrain(generator, cell) == TERRAIN_DOOR &&
                              !(*generator_flags(generator, cell) & CELL_VAULT);
        if (has_door || (is_plain_floor(generator, cell) && is_doorway(generator, cell)))
            *generator_terrain(generator, cell) = (uint8_t)room->place->doors;
    }
}

void furnish_places(struct generator *generator)
{
    GR_LIST_EACH (room, generator->furnishings) {
        hang_doors(generator, room);
        for (gr_point cell = {0, room->rect.y};
             room->place->fill.count > 0 && cell.y < room->rect.y + room->rect.h; cell.y++)
            for (cell.x = room->rect.x; cell.x < room->rect.x + room->rect.w; cell.x++)
                if (is_plain_floor(generator, cell))
                    fill_cell(generator, room->place->fill, cell);
    }
}
