/* gridrogue show: a map with rulers, a legend and its rooms. */
#include <inttypes.h>

#include "cli/open_map.h"
#include "cli/print_map.h"
#include "cli/print_number.h"
#include "cli/progress.h"
#include "cli/subcommands.h"
#include "rules/geometry.h"

/* Rooms take these letters in turn. */
static const char room_letters[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

enum { ROOM_LETTERS = sizeof room_letters - 1, WIDEST_ALIGNED_ID = 24 };

static void print_heading(const struct floor *floor, uint64_t seed)
{
    gr_text_print(stdout, floor->level->info.name);
    printf(": %dx%d, moves %s", floor->width, floor->height,
           is_hexagonal(floor)                 ? "hex"
           : floor->level->moves == GR_MOVES_4 ? "4"
                                               : "8");
    if (floor->has_start)
        printf(", start %d,%d", floor->start.x, floor->start.y);
    if (floor->has_exit)
        printf(", exit %d,%d", floor->exit.x, floor->exit.y);
    if (!floor->level->glyph_map.cells)
        printf(", made with seed %" PRIu64 " as floor 1", seed);
    putchar('\n');
}

/* Every tenth column's number, starting above it, and then each column's last digit. */
static void print_ruler(gr_ansi_writer *writer, int32_t width, int pitch, int margin)
{
    gr_ansi_set_style(writer, GR_STYLE(GR_COLOUR_GREY, 0));
    printf("%*s", margin, "");
    for (int32_t x = 0; x < width; x += 10)
        printf("%-*d", x + 10 < width ? 10 * pitch : 0, x);
    printf("\n%*s", margin, "");
    for (int32_t x = 0; x < width; x++)
        print_number(x % 10, x > 0 ? pitch : 0);
    gr_ansi_end_line(writer);
}

static void print_ruled(struct printed_map *map)
{
    const int digits = digits_in(map->floor->height - 1);

    putchar('\n');
    print_ruler(&map->writer, map->floor->width, 1 + is_hexagonal(map->floor), digits + 1);
    for (int32_t y = 0; y < map->floor->height; y++) {
        gr_ansi_set_style(&map->writer, GR_STYLE(GR_COLOUR_GREY, 0));
        printf("%*d ", digits, y);
        print_map_row(map, y);
    }
    putchar('\n');
}

static void start_entry(struct printed_map *map, uint32_t sign)
{
    fputs("  ", stdout);
    print_sign(map, sign);
    gr_ansi_set_style(&map->writer, GR_PLAIN);
    fputs("  ", stdout);
}

static void print_legend(struct printed_map *map)
{
    size_t *counts = gr_allocate(map->signs.count, sizeof *counts);

    for (size_t i = 0; i < floor_area(map->floor); i++)
        counts[map->cells[i]]++;
    puts("Legend:");
    for (uint32_t sign = 0; sign < map->signs.count; sign++) {
        if (counts[sign] == 0)
            continue;
        start_entry(map, sign);
        gr_text_print(stdout, map->signs.at[sign].name);
        printf(" (%zu)\n", counts[sign]);
    }
    free(counts);
}

static void print_if_stacked(const struct floor *floor, gr_point cell, const char *name,
                             bool *headed)
{
    const struct terrain_kind *terrain = floor_terrain(floor, cell);

    if (terrain == &floor->level->terrains.at[TERRAIN_FLOOR])
        return;
    printf("%s  %d,%d  ", *headed ? "" : "Stacks:\n", cell.x, cell.y);
    gr_text_print(stdout, name);
    fputs(" on ", stdout);
    gr_text_print(stdout, terrain->info.name);
    putchar('\n');
    *headed = true;
}

/* The map shows only what is on top, so this tells what terrain that hides. */
static void print_stacks(const struct floor *floor)
{
    bool headed = false;

    if (floor->has_start)
        print_if_stacked(floor, floor->start, "start", &headed);
    GR_LIST_EACH (monster, floor->monsters)
        print_if_stacked(floor, monster->at, monster->kind->info.name, &headed);
    GR_LIST_EACH (object, floor->objects)
        print_if_stacked(floor, object->at, object->kind->info.name, &headed);
    GR_LIST_EACH (item, floor->items)
        print_if_stacked(floor, item->at, item->kind->info.name, &headed);
}

/* Adds a sign for each letter, and returns the number of the first. */
static uint32_t add_letters(struct printed_map *map)
{
    const uint32_t first = (uint32_t)map->signs.count;

    for (int i = 0; i < ROOM_LETTERS; i++) {
        const gr_style style = GR_STYLE(GR_COLOUR_RED + i % (GR_COLOUR_COUNT - GR_COLOUR_RED), 0);
        GR_LIST_ADD(map->signs, (struct map_sign){{{room_letters[i]}}, style, "room"});
    }
    return first;
}

/* Letters each open cell by the room that the cursor would name. The rest show their terrain. */
static void draw_rooms(struct printed_map *map, uint32_t first_letter)
{
    const struct floor *floor = map->floor;
    gr_quadtree *tree = floor_room_tree(floor);

    for (gr_point cell = {0, 0}; cell.y < floor->height; cell.y++) {
        for (cell.x = 0; cell.x < floor->width; cell.x++) {
            uint32_t room;
            if (floor_terrain(floor, cell)->cost > 0 && gr_quadtree_at(tree, cell, &room))
                printed_map_put(map, cell, first_letter + room % ROOM_LETTERS);
            else
                printed_map_put_terrain(map, cell);
        }
    }
    gr_quadtree_free(tree);
}

static void list_rooms(struct printed_map *map, uint32_t first_letter)
{
    const struct floor *floor = map->floor;
    size_t widest = 0;

    GR_LIST_EACH (room, floor->rooms)
        if (gr_text_width(room->info.id) > widest &&
            gr_text_width(room->info.id) <= WIDEST_ALIGNED_ID)
            widest = gr_text_width(room->info.id);
    puts("Rooms:");
    GR_LIST_EACH (room, floor->rooms) {
        const size_t width = gr_text_width(room->info.id);
        start_entry(map, first_letter + (uint32_t)(room - floor->rooms.at) % ROOM_LETTERS);
        gr_text_print(stdout, room->info.id);
        printf("%*s  %dx%d at %d,%d  ", (int)(width < widest ? widest - width : 0), "",
               room->rect.w, room->rect.h, room->rect.x, room->rect.y);
        gr_text_print(stdout, room->info.name);
        putchar('\n');
    }
}

static enum exit_status run_show(const struct arguments *arguments)
{
    struct opened_map opened;

    if (!open_map(&opened, arguments->operands[0], arguments, NEEDS_NO_ENDS))
        return EXIT_UNUSABLE;

    struct printed_map map = printed_map_of(opened.floor);
    if (opened.has_from)
        printed_map_put(&map, opened.from, ANNOTATION_START);
    progress_start_writing();
    print_heading(opened.floor, arguments->seed);
    print_ruled(&map);
    print_legend(&map);
    if (opened.level->stacks.count > 0)
        print_stacks(opened.floor);
    if (opened.floor->rooms.count > 0) {
        const uint32_t first_letter = add_letters(&map);
        draw_rooms(&map, first_letter);
        print_ruled(&map);
        list_rooms(&map, first_letter);
    }
    printed_map_free(&map);
    close_map(&opened);
    return EXIT_DONE;
}

const struct subcommand show_subcommand = {
    .name = "show",
    .operands = "FILE",
    .least = 1,
    .most = 1,
    .options = OPTION(WALLS) | OPTION(SEED),
    .summary = "draw a map with rulers, rooms and a legend",
    .details = "Draws the map with rulers and a legend.\n"
               "If it has rooms, it is drawn again with each open cell lettered by its smallest "
               "room, and the rooms are listed.\n",
    .run = run_show,
};
