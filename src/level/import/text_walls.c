/* Takes the walls of a .txt map from the user's list, or else from how the map is drawn. */
#include "level/import/text_walls.h"

#include "gridrogue/kit.h"

enum {
    FIRST_BOX_DRAWING = 0x2500,
    LIGHT_SHADE = 0x2591,
    DARK_SHADE = 0x2593,
    BLACK_SQUARE = 0x25A0 /* it follows the box-drawing and the block characters */
};

/* More exits than one to a side are likelier to be pillars. */
enum { MOST_LIKELY_EXITS = 4 };

static void add_wall(struct wall_marks *walls, const struct text_grid *grid, uint8_t mark)
{
    walls->is_wall[mark] = grid->has[mark];
    walls->any |= grid->has[mark];
}

bool blanks_are_rock(const struct text_grid *grid)
{
    return grid->has['.'];
}

char *walls_text(const struct text_grid *grid, const struct wall_marks *walls)
{
    gr_strbuf text;
    FILE *out = gr_strbuf_open(&text);

    for (size_t mark = 0; mark < MARK_COUNT; mark++)
        if (walls->is_wall[mark])
            fputs(gr_utf8_encode(grid->characters[mark]).bytes, out);
    return gr_strbuf_close(&text);
}

bool dots_stand_alone(const struct text_grid *grid)
{
    for (const uint8_t *dot = NULL; (dot = text_grid_find(grid, '.', dot));) {
        const gr_point at = text_grid_point(grid, dot);
        if ((at.x > 0 && dot[-1] == '.') || (at.y > 0 && dot[-grid->width] == '.'))
            return false;
    }
    return grid->has['.'];
}

void advise_walls(const struct text_grid *grid, const struct wall_marks *walls, uint8_t mark,
                  const char *otherwise, gr_diagnostics *diagnostics)
{
    const gr_utf8_bytes character = gr_utf8_encode(grid->characters[mark]);
    const char *rock = !grid->has[' '] || !blanks_are_rock(grid) ? ""
                       : dots_stand_alone(grid)                  ? "."
                                                                 : " ";
    char *others = walls_text(grid, walls);

    gr_report_note(
        diagnostics, "If %s is a wall, give --walls '%s%s%s'. If it is %s, give --walls '%s%s'.",
        character.bytes, others, character.bytes, rock, otherwise, *others ? others : "#", rock);
    free(others);
}

struct wall_marks walls_listed(const struct text_grid *grid, const char *characters,
                               gr_diagnostics *diagnostics)
{
    struct wall_marks walls = {0};

    for (size_t mark = ' ' + 1; mark < MARK_COUNT; mark++)
        if (grid->has[mark] && strstr(characters, gr_utf8_encode(grid->characters[mark]).bytes))
            add_wall(&walls, grid, (uint8_t)mark);
    if (grid->has['#'] && !walls.is_wall['#']) {
        gr_report_warning(diagnostics, text_grid_locate(grid, text_grid_find(grid, '#', NULL)),
                          "# is read as floor, since --walls does not list it");
        gr_report_note(diagnostics, "List every character that is a wall.");
    }
    return walls;
}

/* ---- Characters that are nothing but walls --------------------------------------------------- */

static bool is_shade(uint32_t character)
{
    return character >= LIGHT_SHADE && character <= DARK_SHADE;
}

static void add_solid_characters(struct wall_marks *walls, const struct text_grid *grid)
{
    add_wall(walls, grid, '#');
    for (size_t mark = FIRST_NUMBERED_MARK; mark < MARK_COUNT; mark++) {
        const uint32_t character = grid->characters[mark];
        if (character >= FIRST_BOX_DRAWING && character <= BLACK_SQUARE && !is_shade(character))
            add_wall(walls, grid, (uint8_t)mark);
    }
}

/* A dash alone is often floor, so it needs a bar, or else corners and some other floor. */
static void add_lines(struct wall_marks *walls, const struct text_grid *grid)
{
    if (grid->has['|'] || (grid->has['-'] && grid->has['+'] && text_grid_has_any(grid, " ."))) {
        add_wall(walls, grid, '|');
        add_wall(walls, grid, '-');
        add_wall(walls, grid, '+');
    }
}

static void add_darkest_shade(struct wall_marks *walls, const struct text_grid *grid)
{
    for (uint32_t shade = DARK_SHADE; shade >= LIGHT_SHADE && !walls->any; shade--)
        for (size_t mark = FIRST_NUMBERED_MARK; mark < MARK_COUNT; mark++)
            if (grid->characters[mark] == shade)
                add_wall(walls, grid, (uint8_t)mark);
}

/* ---- X and +, which are also an exit and a door ---------------------------------------------- */

/* How the cells that have one mark lie. A line is three in a row. */
struct pattern {
    size_t count; /* it may stop short once there are lines both ways */
    const uint8_t *first, *line_across, *line_down;
};

static struct pattern find_pattern(const struct text_grid *grid, uint8_t mark)
{
    const size_t width = (size_t)grid->width;
    struct pattern pattern = {.first = text_grid_find(grid, mark, NULL)};

    for (const uint8_t *cell = pattern.first; cell && !(pattern.line_across && pattern.line_down);
         cell = text_grid_find(grid, mark, cell)) {
        const gr_point at = text_grid_point(grid, cell);
        pattern.count++;
        if (!pattern.line_across && at.x + 2 < grid->width && cell[1] == mark && cell[2] == mark)
            pattern.line_across = cell;
        if (!pattern.line_down && at.y + 2 < grid->height && cell[width] == mark &&
            cell[2 * width] == mark)
            pattern.line_down = cell;
    }
    return pattern;
}

/* The start of a line, or NULL. */
static const uint8_t *line_in(struct pattern pattern)
{
    return pattern.line_across ? pattern.line_across : pattern.line_down;
}

static bool has_goal_letter(const struct text_grid *grid)
{
    return text_grid_has_any(grid, "EGeg");
}

/* The mark that is the wall of a map that has no other, or PAST_END. */
static uint8_t choose_x_or_plus(const struct text_grid *grid, struct pattern x, struct pattern plus)
{
    const bool x_may_be_the_goal = text_grid_has_any(grid, "@YSs") && !grid->has['>'];

    if (x.line_across && x.line_down)
        return 'X';
    if (plus.line_across && plus.line_down)
        return '+';
    if ((x.first && has_goal_letter(grid)) || (line_in(x) && !x_may_be_the_goal))
        return 'X';
    if ((plus.count > 1 && has_goal_letter(grid)) || (line_in(plus) && grid->height > 1))
        return '+';
    return PAST_END;
}

/* Doors and further exits make little sense where nothing stops a route. */
static bool is_open_ground(const struct text_grid *grid, const struct wall_marks *walls)
{
    return !walls->any && !(grid->has[' '] && blanks_are_rock(grid));
}

static void question_x(const struct text_grid *grid, const struct wall_marks *walls,
                       struct pattern x, gr_diagnostics *diagnostics)
{
    const gr_location at = text_grid_locate(grid, line_in(x) ? line_in(x) : x.first);

    if (has_goal_letter(grid))
        gr_report_error(diagnostics, at, "X could be a wall or another goal");
    else if (line_in(x) || x.count > MOST_LIKELY_EXITS ||
             (is_open_ground(grid, walls) && (x.count > 1 || grid->has['>'])))
        gr_report_warning(diagnostics, at, "each X is read as an exit, but may be meant as a wall");
    else
        return;
    advise_walls(grid, walls, 'X', "an exit", diagnostics);
}

static void question_plus(const struct text_grid *grid, const struct wall_marks *walls,
                          struct pattern plus, gr_diagnostics *diagnostics)
{
    if (!line_in(plus) && !(is_open_ground(grid, walls) && plus.count > 1))
        return;
    gr_report_warning(diagnostics,
                      text_grid_locate(grid, line_in(plus) ? line_in(plus) : plus.first),
                      "each + is read as a door, but may be meant as a wall");
    advise_walls(grid, walls, '+', "a door", diagnostics);
}

/* A map is drawn in one style, so the first that fits is taken, and the others stay unknown. */
struct wall_marks walls_guessed(const struct text_grid *grid, gr_diagnostics *diagnostics)
{
    const struct pattern x = find_pattern(grid, 'X'), plus = find_pattern(grid, '+');
    struct wall_marks walls = {0};

    add_solid_characters(&walls, grid);
    if (!walls.any)
        add_lines(&walls, grid);
    if (!walls.any)
        add_darkest_shade(&walls, grid);
    if (!walls.any)
        add_wall(&walls, grid, '1');
    if (!walls.any)
        add_wall(&walls, grid, 'x');
    if (!walls.any)
        add_wall(&walls, grid, choose_x_or_plus(grid, x, plus));

    if (x.first && !walls.is_wall['X'])
        question_x(grid, &walls, x, diagnostics);
    if (plus.first && !walls.is_wall['+'])
        question_plus(grid, &walls, plus, diagnostics);
    return walls;
}
