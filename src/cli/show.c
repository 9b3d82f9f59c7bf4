/* gridrogue show: a map with rulers, a legend and its rooms. */
#include <inttypes.h>

#include "cli/picture.h"
#include "cli/progress.h"
#include "cli/subcommand.h"
#include "cli/subject.h"

/* Rooms take these in turn. */
static const char room_letters[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

enum { ROOM_LETTERS = sizeof room_letters - 1, WIDEST_ALIGNED_ID = 24 };

static void print_heading(const struct floor *floor, uint64_t seed)
{
    text_print(stdout, floor->level->is.name);
    printf(": %dx%d, moves %d", floor->width, floor->height,
           floor->level->moves == GR_MOVES_4 ? 4 : 8);
    if (floor->has_start)
        printf(", start %d,%d", floor->start.x, floor->start.y);
    if (floor->has_exit)
        printf(", exit %d,%d", floor->exit.x, floor->exit.y);
    if (!floor->level->plan.cells)
        printf(", made with seed %" PRIu64 " as floor 1", seed);
    putchar('\n');
}

/* Every tenth column's number, starting above it, and then each column's last digit. */
static void print_ruler(struct pen *pen, int32_t width, int margin)
{
    pen_set(pen, STYLE(COLOUR_GREY, 0));
    printf("%*s", margin, "");
    for (int32_t x = 0; x < width; x += 10)
        printf("%-*d", x + 10 < width ? 10 : 0, x);
    printf("\n%*s", margin, "");
    for (int32_t x = 0; x < width; x++)
        print_number(x % 10, 0);
    pen_end_line(pen);
}

static void print_ruled(struct picture *picture)
{
    const int digits = digits_in(picture->floor->height - 1);

    putchar('\n');
    print_ruler(&picture->pen, picture->floor->width, digits + 1);
    for (int32_t y = 0; y < picture->floor->height; y++) {
        pen_set(&picture->pen, STYLE(COLOUR_GREY, 0));
        printf("%*d ", digits, y);
        picture_print_row(picture, y);
    }
    putchar('\n');
}

static void start_entry(struct picture *picture, uint32_t figure)
{
    fputs("  ", stdout);
    picture_print_figure(picture, figure);
    pen_set(&picture->pen, PLAIN);
    fputs("  ", stdout);
}

static void print_legend(struct picture *picture)
{
    size_t *counts = allocate(picture->figures.count, sizeof *counts);

    for (size_t i = 0; i < floor_area(picture->floor); i++)
        counts[picture->cells[i]]++;
    puts("Legend:");
    for (uint32_t figure = 0; figure < picture->figures.count; figure++) {
        if (counts[figure] == 0)
            continue;
        start_entry(picture, figure);
        text_print(stdout, picture->figures.at[figure].name);
        printf(" (%zu)\n", counts[figure]);
    }
    free(counts);
}

/* Adds a figure for each letter, and returns the first. */
static uint32_t add_letters(struct picture *picture)
{
    const uint32_t first = (uint32_t)picture->figures.count;

    for (int i = 0; i < ROOM_LETTERS; i++) {
        const struct style style = STYLE(COLOUR_RED + i % (COLOUR_COUNT - COLOUR_RED), 0);
        LIST_ADD(picture->figures, (struct figure){{{room_letters[i]}}, style, "room"});
    }
    return first;
}

/* Letters each open cell by the room that the cursor would name, and leaves only terrain besides.
 */
static void draw_rooms(struct picture *picture, uint32_t first_letter)
{
    const struct floor *floor = picture->floor;
    gr_quadtree *tree = floor_room_tree(floor);

    for (gr_point cell = {0, 0}; cell.y < floor->height; cell.y++) {
        for (cell.x = 0; cell.x < floor->width; cell.x++) {
            uint32_t room;
            if (floor_terrain(floor, cell)->cost > 0 && gr_quadtree_at(tree, cell, &room))
                picture_put(picture, cell, first_letter + room % ROOM_LETTERS);
            else
                picture_put_terrain(picture, cell);
        }
    }
    gr_quadtree_free(tree);
}

static void list_rooms(struct picture *picture, uint32_t first_letter)
{
    const struct floor *floor = picture->floor;
    size_t widest = 0;

    LIST_EACH (room, floor->rooms)
        if (text_width(room->is.id) > widest && text_width(room->is.id) <= WIDEST_ALIGNED_ID)
            widest = text_width(room->is.id);
    puts("Rooms:");
    LIST_EACH (room, floor->rooms) {
        const size_t width = text_width(room->is.id);
        start_entry(picture, first_letter + (uint32_t)(room - floor->rooms.at) % ROOM_LETTERS);
        text_print(stdout, room->is.id);
        printf("%*s  %dx%d at %d,%d  ", (int)(width < widest ? widest - width : 0), "",
               room->rect.w, room->rect.h, room->rect.x, room->rect.y);
        text_print(stdout, room->is.name);
        putchar('\n');
    }
}

static enum exit_status run_show(const struct arguments *arguments)
{
    struct subject subject;

    if (!subject_open(&subject, arguments->operands[0], arguments, ENDS_NONE))
        return EXIT_UNUSABLE;

    struct picture picture = picture_of(subject.floor);
    if (subject.has_from)
        picture_put(&picture, subject.from, OVERLAY_START);
    progress_start_writing();
    print_heading(subject.floor, arguments->seed);
    print_ruled(&picture);
    print_legend(&picture);
    if (subject.floor->rooms.count > 0) {
        const uint32_t first_letter = add_letters(&picture);
        draw_rooms(&picture, first_letter);
        print_ruled(&picture);
        list_rooms(&picture, first_letter);
    }
    picture_free(&picture);
    subject_close(&subject);
    return EXIT_DONE;
}

const struct subcommand show_subcommand = {
    .name = "show",
    .operands = "FILE",
    .least = 1,
    .most = 1,
    .options = OPTION(SEED),
    .summary = "draw a map with rulers, rooms and a legend",
    .details = "Draws the map with rulers and a legend.\n"
               "If it has rooms, it is drawn again with each open cell lettered by its smallest "
               "room, and the rooms are listed.\n",
    .run = run_show,
};
