/* gridrogue rooms: which rooms hold a cell. */
#include <stdio.h>

#include "cli/open_map.h"
#include "cli/progress.h"
#include "cli/query_file.h"
#include "cli/subcommands.h"

struct ranked_room {
    int64_t area;
    uint32_t number;
};

/* The order of gr_quadtree_at: the smallest first, and of equals the first in the file. */
static int compare_rooms(const void *one, const void *other)
{
    const struct ranked_room *a = one, *b = other;

    if (a->area != b->area)
        return a->area > b->area ? 1 : -1;
    return (a->number > b->number) - (a->number < b->number);
}

static void print_smallest_first(const struct room *rooms, const uint32_t *numbers, size_t count)
{
    struct ranked_room *ranked = gr_allocate(count, sizeof *ranked);

    for (size_t i = 0; i < count; i++) {
        const gr_rect rect = rooms[numbers[i]].rect;
        ranked[i] = (struct ranked_room){(int64_t)rect.w * rect.h, numbers[i]};
    }
    qsort(ranked, count, sizeof *ranked, compare_rooms);
    for (size_t i = 0; i < count; i++)
        puts(rooms[ranked[i].number].info.id);
    free(ranked);
}

static enum exit_status answer_one(const struct floor *floor, const gr_quadtree *tree, gr_point at)
{
    if (!is_on_map(floor, "--at", at))
        return EXIT_UNUSABLE;

    uint32_t *found = gr_allocate(floor->rooms.count, sizeof *found);
    const size_t count =
        gr_quadtree_list(tree, (gr_rect){at.x, at.y, 1, 1}, found, floor->rooms.count);

    print_smallest_first(floor->rooms.at, found, count);
    free(found);
    if (count == 0)
        complain("no room at %d,%d", at.x, at.y);
    return count > 0 ? EXIT_DONE : EXIT_NO;
}

static enum exit_status answer_list(const struct floor *floor, const gr_quadtree *tree,
                                    const struct arguments *arguments)
{
    struct queries queries;

    if (!queries_read_cells(&queries, arguments))
        return EXIT_UNUSABLE;
    progress_start_writing();
    for (size_t i = 0; i < queries.points.count && progress_update(i, queries.points.count); i++) {
        uint32_t room;
        const bool found = gr_quadtree_at(tree, queries.points.at[i], &room);
        for (const char *byte = found ? floor->rooms.at[room].info.id : "none"; *byte; byte++)
            putchar_unlocked(*byte);
        putchar_unlocked('\n');
    }
    free(queries.points.at);
    return EXIT_DONE;
}

static enum exit_status run_rooms(const struct arguments *arguments)
{
    struct opened_map opened;

    if (!GIVEN(arguments, AT) && !GIVEN(arguments, QUERIES)) {
        complain("rooms needs --at X,Y or --queries LIST; \"gridrogue show\" lists them all");
        return EXIT_UNUSABLE;
    }
    if (!open_map(&opened, arguments->operands[0], arguments, NEEDS_NO_ENDS))
        return EXIT_UNUSABLE;

    gr_quadtree *tree = floor_room_tree(opened.floor);
    const enum exit_status status = GIVEN(arguments, AT)
                                        ? answer_one(opened.floor, tree, arguments->at)
                                        : answer_list(opened.floor, tree, arguments);
    gr_quadtree_free(tree);
    close_map(&opened);
    return status;
}

const struct subcommand rooms_subcommand = {
    .name = "rooms",
    .operands = "FILE",
    .least = 1,
    .most = 1,
    .options = OPTION(AT) | OPTION(QUERIES) | OPTION(WALLS) | OPTION(SEED),
    .summary = "name the rooms that hold a cell",
    .details = "With --at, prints the id of each room there, smallest first.\n"
               "With --queries, prints the smallest room's id, or \"none\", for each line X,Y of "
               "LIST.\n"
               "Of equal rooms, the first in the file comes first.\n",
    .run = run_rooms,
};
