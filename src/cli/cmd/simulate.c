/* gridrogue simulate: lets a bot play many games, and reports how they ended. */
#include <inttypes.h>
#include <string.h>
#include <strings.h>

#include "assist/bot/bot.h"
#include "cli/hunt_tally.h"
#include "cli/progress.h"
#include "cli/subcommands.h"
#include "gridrogue/kit.h"
#include "level/load.h"
#include "level/search_path.h"

enum { DEFAULT_GAMES = 100, BAR_COLUMNS = 40, NAME_COLUMNS = 26, STUCK_SEEDS_NAMED = 10 };

/* One bar of a chart. */
struct bar {
    const char *name;
    int32_t deaths;
    bool is_event; /* that loses the game, and kills nobody */
};

struct tally {
    int32_t games, won, died;
    int64_t winning_turns;
    struct hunt_tally hunt;
    struct bar *floors; /* one for each level */
    GR_LIST(struct bar) causes;
    GR_LIST(uint64_t) stuck;
};

static void count_death(struct tally *tally, const struct game *game)
{
    const bool is_event = game->ended_by != NULL;

    tally->died++;
    tally->floors[game->level_number - 1].deaths++;
    GR_LIST_EACH (cause, tally->causes)
        if (strcmp(cause->name, game->killer->name) == 0 && cause->is_event == is_event) {
            cause->deaths++;
            return;
        }
    GR_LIST_ADD(tally->causes, (struct bar){game->killer->name, 1, is_event});
}

static void count_game(struct tally *tally, const struct game *game)
{
    tally->games++;
    if (game->fate == FATE_DEAD) {
        count_death(tally, game);
    } else if (game->fate == FATE_WON) {
        tally->won++;
        tally->winning_turns += game->turn;
    } else {
        GR_LIST_ADD(tally->stuck, game->seed);
    }
}

static void print_bar(const struct bar *bar, int32_t deaths)
{
    const char *prefix = bar->is_event ? "lost: " : "";
    const int pad = NAME_COLUMNS - (int)(strlen(prefix) + gr_text_width(bar->name));
    fputs(prefix, stdout);
    gr_text_print(stdout, bar->name);
    printf("%*s %5d %3d%%", pad > 0 ? pad : 0, "", bar->deaths,
           (int)((100 * (int64_t)bar->deaths + deaths / 2) / deaths));
    for (int64_t i = 0; i * deaths < (int64_t)bar->deaths * BAR_COLUMNS; i++)
        fputs(i == 0 ? " #" : "#", stdout);
    putchar('\n');
}

static int deadliest_first(const void *left, const void *right)
{
    const struct bar *a = left;
    const struct bar *b = right;
    return a->deaths != b->deaths ? b->deaths - a->deaths : strcmp(a->name, b->name);
}

static void print_report(struct tally *tally, const struct adventure *adventure)
{
    printf("won %d of %d\n", tally->won, tally->games);
    printf("died %d, stuck %zu", tally->died, tally->stuck.count);
    for (size_t i = 0; i < tally->stuck.count && i < STUCK_SEEDS_NAMED; i++)
        printf("%s%" PRIu64, i == 0 ? ", with seed " : ", ", tally->stuck.at[i]);
    putchar('\n');
    if (tally->won > 0)
        printf("a win took %" PRId64 " turns on average\n", tally->winning_turns / tally->won);
    hunt_tally_print(&tally->hunt);
    if (tally->died == 0)
        return;

    puts("\nDeaths by floor");
    for (size_t i = 0; i < adventure->levels.count; i++) {
        if ((int32_t)i + 1 == adventure->tutorial && tally->floors[i].deaths == 0)
            continue;
        printf("%3d ", adventure_depth(adventure, (int32_t)i + 1));
        print_bar(&tally->floors[i], tally->died);
    }
    puts("\nDeaths by cause");
    qsort(tally->causes.at, tally->causes.count, sizeof(struct bar), deadliest_first);
    GR_LIST_EACH (cause, tally->causes) {
        fputs("    ", stdout);
        print_bar(cause, tally->died);
    }
}

static void play_games(const struct adventure *adventure, const struct arguments *arguments)
{
    const int32_t games = GIVEN(arguments, GAMES) ? arguments->games : DEFAULT_GAMES;
    const size_t floors = adventure->levels.count;
    struct tally tally = {.floors = gr_allocate(floors, sizeof(struct bar))};
    for (size_t i = 0; i < floors; i++)
        tally.floors[i].name = adventure->levels.at[i]->info.name;

    progress_start("Playing");
    for (bool going = true; going && tally.games < games;) {
        struct game *game = game_new(adventure, arguments->seed + (uint64_t)tally.games);
        struct bot bot = {arguments->bot, .family = arguments->family};
        struct hunt_record record = {0};
        hunt_record_note(&record, game);
        for (struct command command; going && bot_next(&bot, game, &command);) {
            game_apply(game, command);
            hunt_record_note(&record, game);
            going = progress_update((size_t)tally.games, (size_t)games);
        }
        if (going)
            count_game(&tally, game);
        hunt_tally_add(&tally.hunt, &record, game);
        bot_free(&bot);
        game_free(game);
    }
    progress_stop();
    print_report(&tally, adventure);
    free(tally.floors);
    free(tally.causes.at);
    free(tally.stuck.at);
}

static bool check_family(const struct adventure *adventure, const char *family)
{
    gr_spelling spelling = {.word = family};

    GR_LIST_EACH (level, adventure->levels) {
        GR_LIST_EACH (upgrade, (*level)->upgrades) {
            if (upgrade->family && strcasecmp(upgrade->family, family) == 0)
                return true;
            if (upgrade->family)
                gr_spelling_offer(&spelling, upgrade->family);
        }
    }
    complain("no upgrade is of the family \"%s\"%s", family, spelling.hint);
    return false;
}

static enum exit_status simulate(const struct arguments *arguments)
{
    char *path =
        arguments->operand_count > 0 ? gr_copy_text(arguments->operands[0]) : campaign_path();
    gr_diagnostics diagnostics = progress_diagnostics();
    progress_start("Loading");
    struct adventure *adventure =
        adventure_load_needing(path, arguments->walls, NEED_TO_PLAY, &diagnostics);
    progress_stop();
    free(path);
    if (!adventure)
        return EXIT_UNUSABLE;
    const bool is_known = !arguments->family || check_family(adventure, arguments->family);
    if (is_known)
        play_games(adventure, arguments);
    adventure_free(adventure);
    return is_known ? EXIT_DONE : EXIT_UNUSABLE;
}

const struct subcommand simulate_subcommand = {
    .name = "simulate",
    .operands = "[FILE]",
    .most = 1,
    .options = OPTION(BOT) | OPTION(FAMILY) | OPTION(GAMES) | OPTION(WALLS) | OPTION(SEED),
    .summary = "let a bot play many games, and chart its deaths",
    .details = "Lets a bot play many games, and reports its wins and where it died.\n"
               "Each game takes the next seed, and the bots know only what a player would.\n"
               "The careless one explores, and hits what is beside it.\n"
               "The brawler fights well and takes everything, but never flees.\n"
               "The diver heads for the exit, and takes nothing out of its way.\n"
               "The careful one weighs prizes against the lead, and fights or flees.\n"
               "With no way on, all try levers, characters, odd ground, walls and other exits.\n"
               "A game is stuck if the bot finds no way on, or makes no progress for long.\n",
    .run = simulate,
};
