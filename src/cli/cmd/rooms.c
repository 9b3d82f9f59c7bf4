/* gridrogue rooms: which rooms hold a cell. */
#include <stdio.h>

#include "cli/open_map.h"
#include "cli/progress.h"
#include "cli/query_file.h"
#include "cli/subcommands.h"

static int64_t area_of(gr_rect rect)
{
    return (int64_t)rect.w * rect.h;
}

/* The order of gr_quadtree_at: the smallest first, and of equals the first in the file. */
static int compare_rooms(const void *one, const void *other, void *context)
{
    const struct room *rooms = context;
    const uint32_t a = *(const uint32_t *)one, b = *(const uint32_t *)other;
    const int64_t larger = area_of(rooms[a].rect) - area_of(rooms[b].rect);

    return larger ? (larger > 0) - (larger < 0) : (a > b) - (a < b);
}

static enum exit_status answer_one(const struct floor *floor, const gr_quadtree *tree, gr_point at)
{
    if (!is_on_map(floor, "--at", at))
        return EXIT_UNUSABLE;

    uint32_t *found = gr_allocate(floor->rooms.count, sizeof *found);
    const size_t count =
        gr_quadtree_list(tree, (gr_rect){at.x, at.y, 1, 1}, found, floor->rooms.count);

    qsort_r(found, count, sizeof *found, compare_rooms, floor->rooms.at);
    for (size_t i = 0; i < count; i++)
        puts(floor->rooms.at[found[i]].info.id);
    free(found);
    if (count == 0)
        complain("no room at %d,%d", at.x, at.y);
    return count > 0 ? EXIT_DONE : EXIT_NO;
}

static enum exit_status answer_list(const struct floor *floor, const gr_quadtree *tree,
                                    const struct arguments *arguments)
{
    struct queries queries;

    if (!queries_read(&queries, arguments, 1))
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
    if (!open_map(&opened, arguments->operands[0], arguments, ENDS_NONE))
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
