/* A random maze gives the same answer in every style as when it is drawn with # and dots. */
#include "gridrogue/kit.h"
#include "support/program.h"
#include "support/test.h"

enum { MAZES = 48, MOST_ROOMS = 8, MARGIN = 1, PAGE = 2 * MOST_ROOMS + 1 + 2 * MARGIN };

enum cell { OUTSIDE, WALL, FLOOR, START, GOAL, CELL_KINDS };

/* Rooms are two cells apart, with a wall or a passage between them. */
struct maze {
    gr_rng rng;
    int32_t columns, rows;
    gr_rect notch; /* rooms that are left out, to make an L or a U */
    enum cell cells[PAGE][PAGE];
};

static enum cell *cell_at(struct maze *maze, gr_point at)
{
    return &maze->cells[at.y][at.x];
}

static gr_point centre_of(gr_point room)
{
    return (gr_point){MARGIN + 2 * room.x + 1, MARGIN + 2 * room.y + 1};
}

static bool has_room(const struct maze *maze, gr_point room)
{
    return gr_rect_contains((gr_rect){0, 0, maze->columns, maze->rows}, room) &&
           !gr_rect_contains(maze->notch, room);
}

/* Each passage is open by chance, so that some mazes have loops and some have no route. */
static void build_room(struct maze *maze, gr_point room)
{
    const gr_point centre = centre_of(room);

    *cell_at(maze, centre) = FLOOR;
    for (gr_direction side = GR_EAST; side <= GR_NORTH_EAST; side++) {
        enum cell *cell = cell_at(maze, gr_neighbour(centre, side));
        const bool is_passage = side <= GR_NORTH && has_room(maze, gr_neighbour(room, side));
        if (*cell == OUTSIDE)
            *cell = is_passage && gr_rng_below(&maze->rng, 3) ? FLOOR : WALL;
    }
}

enum placing { IN_A_ROOM, IN_THE_WALL, BEFORE_A_GAP, PLACINGS };

static void place_end(struct maze *maze, enum cell end, enum placing placing)
{
    for (;;) {
        const int32_t x = gr_rng_between(&maze->rng, 0, maze->columns - 1);
        const gr_point room = {x, gr_rng_between(&maze->rng, 0, maze->rows - 1)};
        const gr_direction side = (gr_direction)gr_rng_below(&maze->rng, 4);
        const gr_point wall = gr_neighbour(centre_of(room), side),
                       beyond = gr_neighbour(wall, side);
        if (*cell_at(maze, centre_of(room)) != FLOOR || *cell_at(maze, wall) != WALL ||
            *cell_at(maze, beyond) != OUTSIDE)
            continue;
        if (placing == BEFORE_A_GAP)
            *cell_at(maze, wall) = FLOOR;
        *cell_at(maze, (gr_point[]){centre_of(room), wall, beyond}[placing]) = end;
        return;
    }
}

static struct maze random_maze(int seed)
{
    struct maze maze = {.rng = gr_rng_seed((uint64_t)seed, 0)};
    const enum placing placing = (enum placing)(seed % PLACINGS);
    const int shape = seed / PLACINGS % 3;

    maze.columns = gr_rng_between(&maze.rng, 5, MOST_ROOMS);
    maze.rows = gr_rng_between(&maze.rng, 4, MOST_ROOMS);
    if (shape == 1)
        maze.notch = (gr_rect){3, 0, MOST_ROOMS, 2};
    else if (shape == 2 && placing != BEFORE_A_GAP)
        maze.notch = (gr_rect){1, 0, maze.columns - 2, maze.rows - 1};
    for (gr_point room = {0, 0}; room.y < maze.rows; room.y++)
        for (room.x = 0; room.x < maze.columns; room.x++)
            if (has_room(&maze, room))
                build_room(&maze, room);
    place_end(&maze, START, placing);
    place_end(&maze, GOAL, placing);
    return maze;
}

static const struct style {
    const char *glyphs[CELL_KINDS];
    const char *before, *between, *after; /* each row's cells */
    const char *across, *down;            /* walls that are not corners, if they differ */
    const char *option;
} styles[] = {
    {{"#", "#", ".", "@", ">"}, "", "", "", .option = NULL},
    {{" ", "#", " ", "@", ">"}, "", "", "", .option = NULL},
    {{" ", "#", " ", "S", "E"}, "    ", "", "  \r", .option = NULL},
    {{"\u00A0", "#", "\u00A0", "s", "g"}, "", "", "", .option = NULL},
    {{" ", "X", ".", "Y", ">"}, "", "", "", .option = NULL},
    {{" ", "X", " ", "S", "G"}, " ", "", "", .option = NULL},
    {{" ", "x", " ", "S", "X"}, "", "", "", .option = NULL},
    {{" ", "+", " ", "@", "X"}, "", "", "", .option = NULL},
    {{" ", "+", " ", "S", "E"}, "", "", "", .across = "-", .down = "|"},
    {{" ", "┼", " ", "S", "E"}, "  ", "", "", .across = "─", .down = "│"},
    {{" ", "█", " ", "S", "E"}, "", "", "", .option = NULL},
    {{" ", "▒", ".", "S", "E"}, "", "", "", .option = NULL},
    {{"#", "#", ".", "S", "E"}, "  ", " ", "", .option = NULL},
    {{"#", "#", " ", "S", "E"}, "", " ", "", .option = NULL},
    {{"X", "X", ".", "S", "E"}, "", ",", "", .option = NULL},
    {{"1", "1", "0", "S", "E"}, "  ", "", "", .option = NULL},
    {{"1", "1", "0", "S", "G"}, "", ",", "", .option = NULL},
    {{"1", "1", "0", "S", "E"}, "", " ", "", .option = NULL},
    {{"1", "1", "0", "S", "E"}, "", "\t", "", .option = NULL},
    {{"1", "1", "0", "S", "E"}, "", ";", ";", .option = NULL},
    {{"1", "1", "0", "'S'", "'E'"}, "  [", ", ", "],", .option = NULL},
    {{"0", "0", "1", "S", "E"}, "", ",", "", .option = "--walls=0"},
    {{" ", "*", " ", "S", "E"}, "", "", "", .option = "--walls=*"},
    {{"⬛", "⬛", "⬜", "S", "E"}, "", "", "", .option = "--walls=⬛"},
};

static const char *glyph_at(const struct maze *maze, const struct style *style, int x, int y)
{
    const bool by_a_room_across = (x - MARGIN) % 2, by_a_room_down = (y - MARGIN) % 2;

    if (maze->cells[y][x] == WALL && style->across && by_a_room_across != by_a_room_down)
        return by_a_room_across ? style->across : style->down;
    return style->glyphs[maze->cells[y][x]];
}

static char *draw(const struct maze *maze, const struct style *style)
{
    gr_strbuf text;
    FILE *out = gr_strbuf_open(&text);

    for (int y = 0; y < PAGE; y++) {
        for (int x = 0; x < PAGE; x++)
            fprintf(out, "%s%s", x ? style->between : style->before, glyph_at(maze, style, x, y));
        fprintf(out, "%s\n", style->after);
    }
    return gr_strbuf_close(&text);
}

static void require_answer(const char *expected, struct outcome outcome, const char *drawing)
{
    require(!*outcome.err && strncmp(outcome.out, expected, strcspn(expected, "\n") + 1) == 0,
            "%s\nshould give\n%s\nbut gives\n%s%s", drawing, expected, outcome.out, outcome.err);
}

TEST_EACH(every_style_gives_the_same_route_and_so_does_its_conversion, MAZES)
{
    const struct maze maze = random_maze(_i);
    const char *moves = _i % 2 ? "--moves=4" : "--moves=8", *expected = NULL;

    for (size_t i = 0; i < ROWS(styles); i++) {
        char *drawing = draw(&maze, &styles[i]);
        const struct outcome outcome = gridrogue(drawing, "path", "-", moves, styles[i].option);
        expected = expected ? expected : outcome.out;
        require_answer(expected, outcome, drawing);
        if (i == (size_t)_i % ROWS(styles)) {
            const char *level = gridrogue(drawing, "convert", "-", styles[i].option).out;
            require_answer(expected, gridrogue(level, "path", "-", moves), drawing);
        }
        free(drawing);
    }
}
