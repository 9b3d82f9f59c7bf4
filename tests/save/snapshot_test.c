/* A snapshot holds all that matters, and one that makes no sense is refused. */
#include "save/snapshot.h"

#include <inttypes.h>

#include "assist/bot/bot.h"
#include "gridrogue/kit.h"
#include "level/file_cache.h"
#include "level/load.h"
#include "save/log_entry.h"
#include "support/program.h"
#include "support/random_play.h"
#include "support/scratch.h"
#include "support/snapshots.h"
#include "support/test.h"
#include "support/test_game.h"

static char *text_of(const struct game *game)
{
    return snapshot_write(game, &(struct run_info){.started = 1}, NULL, &(uint64_t){0});
}

/* Gives the twin the same state as the game, by way of its own snapshot. */
static void save_and_load(struct snapshot *twin, const struct game *game)
{
    char *expected = text_of(game), *text = text_of(twin->game ? twin->game : game);
    require(strcmp(text, expected) == 0, "the snapshots differ on turn %d", game->turn);
    snapshot_free(twin);
    *twin = load_snapshot(text);
    require(state_hash(twin->game) == state_hash(game), "loading changes turn %d", game->turn);
    free(text);
    free(expected);
}

static void apply_to_both(struct game *game, struct game *twin, struct command command)
{
    const enum refusal refusal = game_apply(game, command);
    require(game_apply(twin, command) == refusal && state_hash(twin) == state_hash(game),
            "the games part on turn %d", game->turn);
    require(refusal != ACCEPTED || twin->notices.count == game->notices.count,
            "the notices differ on turn %d", game->turn);
}

TEST_EACH(saving_and_loading_changes_nothing_among_every_monster_and_item, 30)
{
    struct game *game = begin_file(write_crowded_level("crowd.ini", _i), (uint64_t)_i);
    struct snapshot twin = {0};
    gr_rng rng = gr_rng_seed((uint64_t)_i, 1);

    for (int i = 0; i < 700; i++) {
        if (i == 0 || gr_rng_below(&rng, 12) == 0)
            save_and_load(&twin, game);
        apply_to_both(game, twin.game, random_command(game, &rng));
    }
    save_and_load(&twin, game);
    snapshot_free(&twin);
}

TEST_EACH(saving_loading_and_copying_change_nothing_in_an_eventful_game, 30)
{
    struct game *game = begin_file(write_eventful_game("game", _i), (uint64_t)_i), *copy = NULL;
    struct snapshot twin = {0};
    gr_rng rng = gr_rng_seed((uint64_t)_i, 1);

    for (int i = 0; i < 900; i++) {
        if (i == 0 || gr_rng_below(&rng, 12) == 0) {
            save_and_load(&twin, game);
            game_free(copy);
            copy = game_copy(game);
        }
        const struct command command = random_command(game, &rng);
        apply_to_both(game, twin.game, command);
        game_apply(copy, command);
        ck_assert_uint_eq(state_hash(copy), state_hash(game));
    }
    ck_assert_int_gt(game->firings, 0);
    game_free(copy);
    snapshot_free(&twin);
}

TEST_EACH(saving_and_loading_change_nothing_in_the_medley, 30)
{
    struct game *game = begin_file(MEDLEY, (uint64_t)_i);
    struct snapshot twin = {0};
    gr_rng rng = gr_rng_seed((uint64_t)_i, 1);

    for (int i = 0; i < 600; i++) {
        if (i == 0 || gr_rng_below(&rng, 12) == 0)
            save_and_load(&twin, game);
        apply_to_both(game, twin.game, random_command(game, &rng));
    }
    save_and_load(&twin, game);
    snapshot_free(&twin);
}

TEST_EACH(saving_and_loading_changes_nothing_in_the_campaign, 8)
{
    struct game *game = begin_file(SOURCE_DIR "/levels/campaign", (uint64_t)_i);
    struct snapshot twin = {0};
    struct bot bot = {0};
    gr_rng rng = gr_rng_seed((uint64_t)_i, 2);

    save_and_load(&twin, game);
    for (struct command command; bot_next(&bot, game, &command);) {
        apply_to_both(game, twin.game, command);
        if (gr_rng_below(&rng, 200) == 0)
            save_and_load(&twin, game);
    }
    save_and_load(&twin, game);
    bot_free(&bot);
    snapshot_free(&twin);
}

TEST(a_run_that_an_event_lost_is_loaded_though_the_player_is_unhurt)
{
    const struct game *game = begin("[event late]\nwhen = turn 1\nend = lost\n", "@>\n");
    struct snapshot twin = {0};

    say("wait");
    save_and_load(&twin, game);
    ck_assert_int_eq(twin.game->fate, FATE_DEAD);
    snapshot_free(&twin);
}

TEST(an_item_keeps_the_kind_that_it_had_on_its_own_floor)
{
    write_level("below.ini", "[item potion]\neffect = heal\npower = 1\n", "@>\n");
    const struct game *game =
        begin("[level]\nnext = below.ini\n[item potion]\nglyph = !\neffect = heal\npower = 77\n",
              "@!>\n");
    say("e e descend");

    struct snapshot twin = {0};
    save_and_load(&twin, game);
    ck_assert_int_eq(twin.game->player.inventory.at[0].kind->power, 77);
    snapshot_free(&twin);
}

TEST(a_floor_keeps_more_terrains_than_there_are_letters_and_odd_names)
{
    gr_strbuf buffer;
    FILE *out = gr_strbuf_open(&buffer);
    fputs("[level]\ngenerate = rooms\nscatter = t59 30\n"
          "[place odd]\ndepth = 1\nweight = 1000\nname = 100% a=b: 大\n",
          out);
    for (int i = 0; i < 60; i++)
        fprintf(out, "[terrain t%d]\nglyph = %lc\n", i, 0xC0 + i);
    char *level = gr_strbuf_close(&buffer);
    const struct game *game = begin_file(write_file("level.ini", level), 1);
    free(level);

    struct snapshot twin = {0};
    save_and_load(&twin, game);
    ck_assert_mem_eq(twin.game->floor->terrain, game->floor->terrain, floor_area(game->floor));
    ck_assert_uint_eq(twin.game->floor->rooms.count, game->floor->rooms.count);
    for (size_t i = 0; i < game->floor->rooms.count; i++)
        ck_assert_str_eq(twin.game->floor->rooms.at[i].info.name,
                         game->floor->rooms.at[i].info.name);
    snapshot_free(&twin);
}

TEST(a_level_is_loaded_though_spelling_it_out_takes_it_past_the_limits_of_a_file)
{
    enum { KINDS = 70000 };
    FILE *file = fopen(write_level("level.ini", "[level]\nbestiary = no\n", "@>\n"), "a");
    for (int i = 0; i < KINDS; i++)
        fprintf(file, "[monster m%d]\n[item i%d]\n", i, i);
    fclose(file);

    /* Like a level from a save of version 1, it has no file to be copied. */
    const char *written = read_file("level.ini");
    struct level *level =
        level_load_text("level.ini", written, strlen(written), NEED_TO_PLAY, &(gr_diagnostics){0});
    const struct adventure adventure = {.levels = {&level, 1, 1}};
    struct game *game = game_new(&adventure, 0);
    char *text = text_of(game);
    size_t keys_written = 0;
    for (const char *byte = text; *byte; byte++)
        keys_written += *byte == '=' || *byte == '[';
    ck_assert_uint_gt(keys_written, GR_MAX_STATEMENTS);

    struct snapshot loaded = load_snapshot(text);
    ck_assert_uint_eq(game_level(loaded.game)->monsters.count, KINDS);
    snapshot_free(&loaded);
    game_free(game);
    level_free(level);
    free(text);
}

TEST(a_save_has_each_file_once_and_needs_none_of_them)
{
    shell("mkdir more; for i in $(seq 200); do echo \"[monster m$i]\"; done >more/deep.ini;"
          "printf '[level]\\ninclude = deep.ini\\n' >more/kinds.ini; printf '@.>' >41.txt;"
          "for i in $(seq 40); do n=$((i + 1)).ini; [ $i = 40 ] && n=41.txt;"
          "printf '[level]\\ninclude = more/kinds.ini\\nnext = %s\\n[map]\\nrows = |@>|\\n' $n "
          ">$i.ini; done");
    char *text = text_of(begin_file("1.ini", 0));
    shell("rm -r more *.ini *.txt");
    ck_assert_ptr_null(strstr(strstr(text, "[monster m200]") + 1, "[monster m200]"));

    struct snapshot loaded = load_snapshot(text);
    char *again = text_of(loaded.game);
    ck_assert_uint_eq(loaded.adventure->levels.count, 41);
    ck_assert_ptr_nonnull(level_monster(loaded.adventure->levels.at[39], "m200"));
    ck_assert_str_eq(loaded.adventure->levels.at[39]->info.name, "40");
    ck_assert(strcmp(again, text) == 0);
    snapshot_free(&loaded);
    free(again);
    free(text);
}

static const struct {
    const char *from, *to, *fault;
} forgeries[] = {
    {"gridrogue save 2", "gridrogue save 3", "newer version"},
    {"player at", "player mana=3 at",
     "newer version of gridrogue: this one does not know \"mana\""},
    {"terrain kind=rock", "pet kind=cat\nterrain kind=rock", "should come here"},
    {"game depth=1", "game depth=2", "there is no level 2"},
    {"game depth=1", "game", "depth cannot be"},
    {"floor width=6", "floor width=4096", "not the size of its level"},
    {"player at=1,0", "player at=6,0", "at cannot be \"6,0\""},
    {"player at=1,0", "player at=0,0", "someone is in a wall"},
    {"player at=1,0", "player at=3,0", "two things share a cell"},
    {" hp=20 ", " hp=21 ", "health does not fit"},
    {" hp=20 ", " ", "health does not fit"},
    {" hp=20 ", " hp ", "\"hp\" has no value"},
    {" hp=20 ", " hp=99999999999999999999 ", "hp cannot be"},
    {"kind=rat", "kind=dragon", "kind cannot be \"dragon\""},
    {"kind=rat", "kind=2:rat", "kind cannot be"},
    {"kind=rat", "kind=rat loot_count=1", "loot is of no kind"},
    {"kind=rat", "kind=rat target=2", "target does not exist"},
    {"kind=rat", "kind=rat heading=up", "heading cannot be"},
    {"pack kind=dart", "pack kind=2:dart", "kind cannot be"},
    {"pack kind=dart", "pack kind=dart count=1\npack kind=dart", "listed twice"},
    {"player at", "entered room=1\nplayer at", "there is no room 1"},
    {"ground b", "ground 9b", "a whole \"ground\" row"},
    {"ground b", "ground Zz", "a whole \"ground\" row"},
    {"ground b", "ground ?", "a whole \"ground\" row"},
    {"checksum", "sleeper monster=1\nchecksum", "there is no monster 1"},
    {"run started=1", "run recording=../x", "in another folder"},
    {"[map]", "[mop]", "level 1 cannot be loaded"},
    {"\nlevel\n", "\nlevel file=9\n", "there is no file 9"},
    {"\nlevel\n", "\nlink name=x to=9\nlevel\n", "there is no file 9"},
};

TEST_EACH(nonsense_with_a_right_checksum_is_refused, ROWS(forgeries))
{
    char *text = text_of(begin("[player]\nitems = dart\n", "#@.r.>\n"));
    const char *from = strstr(text, forgeries[_i].from);
    ck_assert_ptr_nonnull(from);
    char *edited = gr_format_text("%.*s%s%s", (int)(from - text), text, forgeries[_i].to,
                                  from + strlen(forgeries[_i].from));
    char *sum = strstr(edited, "\nchecksum ") + 1;
    sprintf(sum, "checksum %016" PRIx64 "\n", gr_digest_lines(edited, sum));

    gr_line_reader reader;
    gr_line_reader_open(&reader, edited, strlen(edited));
    ck_assert_ptr_null(snapshot_read(&reader).game);
    assert_contains(reader.fault, forgeries[_i].fault);
    gr_line_reader_close(&reader);
    free(edited);
    free(text);
}

TEST(the_hash_notices_a_hunter_that_is_out_of_sight)
{
    struct game *game = begin("[monster seeker]\nglyph = m\nsenses = always\n", "@.+....m>\n");
    const uint64_t before = state_hash(game);
    monster(0)->hp++;
    ck_assert_uint_ne(state_hash(game), before);
}
