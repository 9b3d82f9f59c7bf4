/* Times whole turns: among a thousand hunters, and on huge levels where little is going on. */
#include <libtcod/fov.h>
#include <libtcod/path.h>
#include <math.h>

#include "bench/bench.h"
#include "bench/process.h"
#include "bench/town.h"
#include "level/load.h"
#include "rules/player_map.h"
#include "ui/play/screen.h"

/* ---- Hunters --------------------------------------------------------------------------------- */

enum { ARENA_SIDE = 512, HUNTERS = 1000, TURNS_TIMED = 60, TURNS_TO_JAM = 1200 };

struct hunt {
    struct adventure *adventure;
    struct session session;
    gr_canvas canvas;
    struct view_state view;
    gr_rng rng;
};

static struct adventure *load_arena(const char *layout, const char *behaviour)
{
    FILE *out = scratch_create("arena.ini");

    fprintf(out,
            "[level]\nbestiary = no\ngenerate = %s\nsize = %dx%d\nsupplies = hunter %d\n"
            "[monster hunter]\nglyph = h\nhp = %d\ndamage = 0\nsenses = always\nbehaviour = %s\n",
            layout, ARENA_SIDE, ARENA_SIDE, HUNTERS, MAX_HP, behaviour);
    fclose(out);
    return gr_check_alloc(adventure_load(SCRATCH "/arena.ini", &(gr_diagnostics){.out = stderr}));
}

/* The player steps if there is room, so that no flood can be kept from the turn before. */
static struct command dodge(struct hunt *hunt)
{
    const struct game *game = hunt->session.game;
    const uint32_t first = gr_rng_below(&hunt->rng, GR_DIRECTIONS);

    for (uint32_t turned = 0; turned < GR_DIRECTIONS; turned++) {
        const struct command step = {COMMAND_STEP, .direction = (first + turned) % GR_DIRECTIONS};
        if (game_check(game, step) == ACCEPTED &&
            game_is_vacant(game, gr_neighbour(game->player.at, step.direction)))
            return step;
    }
    return (struct command){.type = COMMAND_WAIT};
}

static void take_turns(void *context)
{
    struct hunt *hunt = context;

    for (int turn = 0; turn < TURNS_TIMED; turn++) {
        session_apply(&hunt->session, dodge(hunt));
        gr_canvas_reset(&hunt->canvas, STANDARD_WIDTH, STANDARD_HEIGHT);
        screen_draw(&hunt->canvas, &hunt->session, &hunt->view);
    }
}

struct peer {
    TCOD_dijkstra_t field;
    gr_point source;
};

static void flood_by_peer(void *context)
{
    const struct peer *peer = context;
    TCOD_dijkstra_compute(peer->field, peer->source.x, peer->source.y);
}

static void race_peer(struct hunt *hunt, struct peer *peer)
{
    struct contender race[] = {{take_turns, hunt, 0}, {flood_by_peer, peer, 0}};

    bench_race(race, GR_COUNT_OF(race));
    const double turn = race[0].seconds / TURNS_TIMED;
    printf("%8.2f ms of %5.1f: %.3f", turn * 1e3, race[1].seconds * 1e3, turn / race[1].seconds);
}

static void time_hunt(const char *layout, const char *behaviour)
{
    struct hunt hunt = {load_arena(layout, behaviour), .rng = gr_rng_seed(5, 0)};
    struct game *game = game_new(hunt.adventure, 1);
    TCOD_Map *map = gr_check_alloc(TCOD_map_new(ARENA_SIDE, ARENA_SIDE));

    if (game->active.count != HUNTERS)
        bench_fail("%zu hunters, not %d", game->active.count, HUNTERS);
    for (gr_point cell = {0, 0}; cell.y < ARENA_SIDE; cell.y++)
        for (cell.x = 0; cell.x < ARENA_SIDE; cell.x++)
            TCOD_map_set_properties(map, cell.x, cell.y, true,
                                    floor_terrain(game->floor, cell)->cost > 0);
    struct peer peer = {gr_check_alloc(TCOD_dijkstra_new(map, 1)), game->player.at};

    session_open(&hunt.session, game, NULL);
    printf("%-6s%-6s", layout, behaviour);
    race_peer(&hunt, &peer);
    while (game->turn < TURNS_TO_JAM)
        game_apply(game, (struct command){.type = COMMAND_WAIT});
    race_peer(&hunt, &peer);
    putchar('\n');

    TCOD_dijkstra_delete(peer.field);
    TCOD_map_delete(map);
    gr_canvas_free(&hunt.canvas);
    session_close(&hunt.session);
    adventure_free(hunt.adventure);
}

BENCH(hunters)
{
    scratch_clear();
    printf("A turn with %d hunters on %dx%d, as a part of one libtcod flood (target 0.2)\n"
           "%39s%27s\n",
           HUNTERS, ARENA_SIDE, ARENA_SIDE, "approaching", "jammed");
    time_hunt("rooms", "chase");
    time_hunt("rooms", "pack");
    time_hunt("caves", "chase");
    time_hunt("caves", "pack");
}

/* ---- Quiet turns ----------------------------------------------------------------------------- */

enum { BATCHES = 5, PACES = 50 };

struct manner {
    const char *name;
    enum channel channel;
    const char *east, *west;
    const char *options[3];
};

/* The first batch is not the least: it pays for what is made when first needed, and for a save. */
static double time_pacing(const struct manner *manner, const char *level)
{
    const struct process process =
        process_start(manner->channel, WORDS("play", level, "--seed=1", "--new", manner->options[0],
                                             manner->options[1]));
    double least = INFINITY;

    process_type(&process, "");
    for (int batch = 0; batch < BATCHES; batch++) {
        const double before = process_cost_so_far(&process).seconds;
        for (int pace = 0; pace < PACES; pace++)
            process_type(&process, pace % 2 ? manner->west : manner->east);
        least = fmin(least, process_cost_so_far(&process).seconds - before);
    }
    process_stop(&process);
    return least / PACES;
}

/* Even the small town reaches beyond the wanderers that the player keeps awake. */
BENCH(turns)
{
    static const struct {
        const char *file;
        struct town town;
    } levels[] = {
        {"small.ini", {5, 13, 0}}, {"large.ini", {100, 13, 0}}, {"huge.ini", {315, 13, 0}}};
    static const struct manner manners[] = {
        {"text", ON_SOCKET, "e\n", "w\n", {"--text"}},
        {"text, saved", ON_SOCKET, "e\n", "w\n", {"--text", "--save=slot"}},
        {"terminal", ON_TERMINAL, "l", "h", {"--reload"}},
        {"terminal, saved", ON_TERMINAL, "l", "h", {NULL}},
    };

    printf("%-16s", "us a turn");
    for (size_t i = 0; i < GR_COUNT_OF(levels); i++)
        printf("%6d square", town_side(levels[i].town));
    puts("   tenfold (target 13)   huge to small (target 2)");
    scratch_clear();
    for (size_t i = 0; i < GR_COUNT_OF(levels); i++)
        town_write(levels[i].town, levels[i].file);
    for (const struct manner *manner = manners; manner < manners + GR_COUNT_OF(manners); manner++) {
        double seconds[GR_COUNT_OF(levels)];
        printf("%-16s", manner->name);
        for (size_t i = 0; i < GR_COUNT_OF(levels); i++) {
            seconds[i] = time_pacing(manner, levels[i].file);
            printf("%13.1f", seconds[i] * 1e6);
        }
        printf("%21.2fx%26.2fx\n", seconds[2] / seconds[1], seconds[2] / seconds[0]);
    }
}
