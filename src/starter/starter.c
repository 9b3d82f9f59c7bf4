/* Ember, a small roguelike to copy and make your own. libgridrogue-kit(3) walks through it. */
#include <gridrogue/kit.h>

/* ---- The level. Two tables tell the kit how to fill these structs from starter.ini. ---------- */

enum { SIDE = 64, CELLS = SIDE * SIDE, LEVEL = 1 << 0, KIND = 1 << 1 };
enum role { FLOOR, WALL, WATER, LAMP, TORCH, POTION, PRIZE, MONSTER, PLAYER };
static const char *const roles[] = {"floor",  "wall",  "water",   "lamp",   "torch",
                                    "potion", "prize", "monster", "player", NULL};
struct kind {
    const char *id;
    enum role role;
    uint32_t glyph;
    gr_colour colour;
    int32_t glow, health, speed;
    gr_dice power;
};
static struct level {
    gr_rows map;
    GR_LIST(struct kind) kinds;
} level;
static const gr_section_type sections[] = {{.name = "level"},
                                           {"kind", GR_SECTION_LIST(struct level, kinds)}};
static const gr_ini_key keys[] = {
    {"rows", LEVEL, GR_VALUE_ROWS, GR_FIELD(struct level, map), .high = SIDE, .legend = KIND,
     .required = true},
    {"role", KIND, GR_VALUE_WORD, GR_FIELD(struct kind, role), .words = roles, .required = true},
    {"glyph", KIND, GR_VALUE_GLYPH, GR_FIELD(struct kind, glyph), .required = true},
    {"colour", KIND, GR_VALUE_COLOUR, GR_FIELD(struct kind, colour)},
    {"glow", KIND, GR_VALUE_NUMBER, GR_FIELD(struct kind, glow), 0, 20},
    {"health", KIND, GR_VALUE_NUMBER, GR_FIELD(struct kind, health), 1, 999, .preset = "1"},
    {"speed", KIND, GR_VALUE_NUMBER, GR_FIELD(struct kind, speed), 0, 50, .preset = "10"},
    {"power", KIND, GR_VALUE_DICE, GR_FIELD(struct kind, power), 0, 999},
};
static const gr_ini_schema schema = {GR_SCHEMA(sections, keys)};

/* ---- The rules. The game has no pointers in it, so its bytes can be saved as they are. ------- */

struct thing {
    gr_point home, at; /* the glyph at its home gives its kind */
    int32_t health, energy;
    bool carried, woke;
};
static struct game {
    struct thing things[1 + CELLS]; /* the player is first */
    int32_t count, turn;
    gr_rng rng;
    bool seen[SIDE][SIDE], over;
} game;
static struct thing *const you = game.things;

/* These follow from the level and the game, and are not saved. */
static gr_grid *grid;
static gr_sight *sight;
static gr_light *light;
static gr_path *path;
static gr_explorer *explorer;
static gr_messages messages;
static GR_LIST(gr_point) foes;   /* the monsters in view */
static GR_LIST(int32_t) torches; /* the things that you can throw */
#define SAY(colour, ...) gr_messages_say(&messages, colour, game.turn, __VA_ARGS__)
#define KIND_AT(cell) ((const struct kind *)gr_rows_lookup(&level.map, cell, KIND))
#define THINGS_EACH(it)                                                                            \
    for (struct thing * (it) = you; (it) < you + game.count; (it)++)                               \
        if ((it)->health > 0 || (it) == you)

static struct thing *creature_at(gr_point cell)
{
    THINGS_EACH (it)
        if (gr_point_equal(it->at, cell) && KIND_AT(it->home)->role >= MONSTER)
            return it;
    return NULL;
}

static bool is_visible(gr_point cell)
{
    const gr_rgb shine = gr_light_at(light, cell);
    return gr_sight_sees(sight, cell) && shine.r + shine.g + shine.b > 0;
}

/* Works out the light, and what you see by it. Lamps are faint, because their light adds up. */
static void look(void)
{
    static gr_lamp lamps[CELLS];
    size_t count = foes.count = torches.count = 0;
    THINGS_EACH (it) {
        const struct kind *kind = KIND_AT(it->home);
        const gr_colour faint = gr_colour_mix(kind->colour, GR_RGB(0, 0, 0), 60);
        if (kind->glow > 0)
            lamps[count++] = (gr_lamp){it->at, kind->glow, gr_colour_rgb(faint)};
        if (kind->role == TORCH && it->carried)
            GR_LIST_ADD(torches, (int32_t)(it - you));
    }
    gr_light_cast(light, lamps, count);
    gr_sight_cast(sight, you->at, 0);
    GR_RECT_EACH (cell, gr_grid_bounds(grid)) {
        if (is_visible(cell) && creature_at(cell) && creature_at(cell) != you)
            GR_LIST_ADD(foes, cell);
        if ((game.seen[cell.y][cell.x] |= is_visible(cell)))
            gr_explorer_reveal(explorer, &cell, 1);
    }
}

/* Moves a thing to a cell, or strikes the creature that is there. A torch does both. */
static void move(struct thing *it, gr_point to)
{
    const struct kind *kind = KIND_AT(it->home);
    struct thing *victim = creature_at(to);
    int32_t harm = 0;
    if (!victim || kind->role == TORCH)
        it->at = to;
    if (!victim || victim == it || (kind->role == MONSTER && victim != you))
        return;
    gr_dice_roll(kind->power, &game.rng, &harm);
    victim->health = GR_MAX(victim->health - harm, 0);
    victim->woke = true;
    SAY(kind->colour, "The %s %s the %s.", kind->id, victim->health > 0 ? "hits" : "kills",
        KIND_AT(victim->home)->id);
}

/* A monster wakes when it sees you nearby. It goes round the others, if that is not far. */
static void chase(struct thing *it)
{
    static gr_obstacle others[CELLS];
    const gr_path_options options = {.obstacles = others, .count = foes.count};
    size_t length;
    for (size_t i = 0; i < foes.count; i++)
        others[i] = (gr_obstacle){foes.at[i], .extra = 5};
    it->woke |= gr_distance(GR_MOVES_8, it->at, you->at) < 7 && gr_grid_sees(grid, it->at, you->at);
    for (it->energy += KIND_AT(it->home)->speed; it->energy >= 10; it->energy -= 10)
        if (it->woke && you->health && gr_path_find_with(path, it->at, you->at, options) == GR_OK)
            move(it, gr_path_points(path, &length)[1]);
}

/* A command moves a thing: you, or a torch that you throw. Nothing else changes the game. */
struct command {
    int32_t thing;
    gr_point to;
};

static void apply(struct command command)
{
    game.turn++;
    game.things[command.thing].carried = false;
    move(&game.things[command.thing], command.to);
    THINGS_EACH (it) {
        const struct kind *kind = KIND_AT(it->home);
        if (it->carried) {
            it->at = you->at;
        } else if (kind->role < MONSTER && gr_point_equal(it->at, you->at)) {
            SAY(kind->colour, "You %s the %s.", kind->role == POTION ? "drink" : "take", kind->id);
            it->carried = true;
            if (kind->role == POTION)
                you->health = KIND_AT(you->home)->health;
            game.over |= kind->role == PRIZE;
        }
    }
    THINGS_EACH (it)
        if (KIND_AT(it->home)->role == MONSTER && !game.over)
            chase(it);
    if ((game.over |= you->health == 0))
        SAY(GR_COLOUR_PLAIN, you->health ? "You have won!" : "You have died.");
    look();
}

/* Makes the grid and a new game from the level. Returns false if the level has no player. */
static bool start(uint64_t seed)
{
    grid = gr_check_alloc(gr_grid_new(level.map.width, level.map.height, GR_MOVES_8_CUT));
    sight = gr_check_alloc(gr_sight_new(grid));
    light = gr_check_alloc(gr_light_new(grid));
    path = gr_check_alloc(gr_path_new(grid));
    explorer = gr_check_alloc(gr_explorer_new(grid, 3));
    game = (struct game){.count = 1, .rng = gr_rng_seed(seed, 0)};
    GR_RECT_EACH (cell, gr_grid_bounds(grid)) {
        const struct kind *kind = KIND_AT(cell);
        gr_grid_set(grid, cell, kind->role == FLOOR || kind->role > LAMP, kind->role != WALL);
        if (kind->role >= LAMP)
            game.things[kind->role == PLAYER ? 0 : game.count++] =
                (struct thing){.home = cell, .at = cell, .health = kind->health};
    }
    return you->health > 0;
}

/* ---- The screen and the keys ----------------------------------------------------------------- */

static enum { WALKING, AIMING, EXPLORING } mode;
static gr_camera camera;
static gr_point cursor;

/* What is in view stands in the colour of its light. What you only remember is dim. */
static void draw_cell(gr_canvas *canvas, gr_point cell, const struct kind *kind)
{
    const gr_colour ground = kind->role == WALL ? GR_RGB(210, 165, 180) : GR_RGB(115, 82, 100);
    gr_style style = {kind->colour, .background = gr_colour_lit(ground, gr_light_at(light, cell))};
    if (!is_visible(cell))
        style = (gr_style){GR_RGB(75, 80, 110), .background = GR_RGB(0, 0, 0)};
    gr_camera_put(&camera, canvas, cell, style, game.seen[cell.y][cell.x] ? kind->glyph : ' ');
}

static void draw(gr_canvas *canvas)
{
    const int32_t w = canvas->width, h = canvas->height, most = KIND_AT(you->home)->health;
    const gr_map_shape shape = {level.map.width, level.map.height, .pitch = 2};
    gr_camera_arrange(&camera, shape, (gr_rect){0, 1, w, h - 5});
    gr_camera_follow(&camera, mode == AIMING ? cursor : you->at, 6);
    GR_RECT_EACH (cell, gr_grid_bounds(grid)) /* The first kind is the floor under things. */
        draw_cell(canvas, cell, KIND_AT(cell)->role < LAMP ? KIND_AT(cell) : level.kinds.at);
    THINGS_EACH (it)
        if (!creature_at(it->at) || (creature_at(it->at) == it && is_visible(it->at)))
            draw_cell(canvas, it->at, KIND_AT(it->home));
    gr_cursor_draw(mode == AIMING ? cursor : you->at, canvas, &camera);
    gr_canvas_bar(canvas, (gr_rect){0, 0, 12, 1}, GR_COLOUR_RED, you->health, most);
    gr_canvas_printf(canvas, (gr_point){13, 0}, w, GR_PLAIN, "Health %d  Torches %zu  Turn %d%s",
                     you->health, torches.count, game.turn, mode == AIMING ? "  Aiming" : "");
    gr_messages_draw(&messages, canvas, (gr_rect){0, h - 4, w, 3});
    gr_canvas_print(canvas, (gr_point){0, h - 1}, w, GR_STYLE(GR_COLOUR_GREY, 0),
                    "Arrows or hjklyubn move  t aim/throw  Tab next  o explore  . wait  q quit");
}

static bool stops_torch(void *context, gr_point cell)
{
    (void)context;
    return creature_at(cell);
}

/* Answers an input. Returns whether it makes a command, which comes in as one to stand still. */
static bool decide(gr_input input, struct command *command)
{
    if (mode == AIMING) {
        const gr_choice choice = gr_cursor_respond(&cursor, input, &camera, foes.at, foes.count);
        const gr_point *line;
        size_t length;
        mode = choice == GR_CHOOSING && input.key != 't' ? AIMING : WALKING;
        if (mode == AIMING || choice == GR_CANCELLED ||
            gr_sight_shot(sight, cursor, stops_torch, NULL, &line, &length) != GR_OK)
            return false;
        while (gr_grid_cost(grid, line[length - 1]) == 0) /* It falls short of walls and water. */
            length--;
        *command = (struct command){torches.at[0], line[length - 1]};
        return length > 1;
    }
    if (input.key == 'o' || (mode == EXPLORING && input.type != GR_INPUT_KEY)) {
        const bool goes = !foes.count && gr_explorer_step(explorer, you->at, &command->to) == GR_OK;
        if (!goes)
            SAY(GR_COLOUR_PLAIN, foes.count ? "A monster is in view." : "You have seen it all.");
        mode = goes ? EXPLORING : WALKING;
        return goes;
    }
    mode = input.key == 't' && torches.count ? AIMING : WALKING;
    cursor = gr_cursor_next(you->at, foes.at, foes.count);
    gr_direction way;
    if (gr_key_direction(input.key, &way))
        command->to = gr_neighbour(you->at, way);
    return input.key == '.' || !gr_point_equal(command->to, you->at);
}

static int play(gr_terminal *terminal, gr_save *save, gr_saved saved)
{
    SAY(GR_COLOUR_PLAIN, "Find the ember (*). Throw torches (/) to burn, and to see.");
    if (saved.snapshot.size == sizeof game)
        game = *(const struct game *)saved.snapshot.at;
    look();
    for (size_t i = 0; saved.snapshot.size == sizeof game && i < saved.command_count; i++)
        apply(*(const struct command *)saved.commands[i].at);
    gr_save_snapshot(save, &game, sizeof game); /* If this fails, the next command tries again. */
    for (gr_input input = {0}; input.type != GR_INPUT_QUIT && input.key != 'q';) {
        struct command command = {0, you->at};
        messages.batch++;
        if (!game.over && decide(input, &command) && gr_grid_cost(grid, command.to) > 0) {
            apply(command);
            if (game.over)
                gr_save_remove(save);
            else if (!gr_save_command(save, &command, sizeof command) &&
                     !gr_save_snapshot(save, &game, sizeof game))
                SAY(GR_COLOUR_RED, "The game cannot be saved.");
        }
        draw(gr_terminal_canvas(terminal));
        gr_terminal_show(terminal);
        input = gr_terminal_wait(terminal, mode == EXPLORING && !game.over ? 25 : GR_FOREVER);
    }
    return 0;
}

int main(int argc, char **argv)
{
    gr_diagnostics report = {.out = stderr};
    gr_level_files *files = gr_level_load(&schema, "starter.ini", &level, sizeof level, &report);
    const bool ok = files && start(argc > 1 ? gr_hash_text(argv[1]) : gr_random_seed());
    if (files && !ok)
        gr_report_error(&report, gr_rows_locate(&level.map, you->at), "the map has no player");
    gr_saved saved; /* Each version of the level has a save of its own. */
    gr_save *save = ok ? gr_save_open(gr_level_files_digest(files).text, &saved, &report) : NULL;
    gr_terminal *terminal = save ? gr_terminal_open(NULL) : NULL;
    const int status = terminal ? play(terminal, save, saved) : 1;
    gr_terminal_close(terminal);
    gr_save_close(save);
    gr_level_files_free(files);
    return status;
}
