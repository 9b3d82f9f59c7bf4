/* Levels that span files: `include` and `next`. */
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "gridrogue/kit.h"
#include "level/adventure.h"
#include "level/file_cache.h"
#include "level/load.h"
#include "support/levels.h"
#include "support/scratch.h"
#include "support/test.h"

static void assert_refused(const char *path, const char *message)
{
    bool loads;
    char *messages = messages_of_file(path, &loads);

    assert_contains(messages, message);
    ck_assert(!loads);
    free(messages);
}

TEST(includes_are_read_in_order_and_each_only_once)
{
    use_small_bestiary();
    ck_assert_int_eq(mkdir("kinds", 0700), 0);
    write_file("base.ini", "[monster ogre]\nhp = 10\n");
    write_file("kinds/a.ini", "[level]\ninclude = ../base.ini\n[monster ogre]\nhp = 11\n");
    write_file("b.ini", "[level]\ninclude = base.ini\n[monster ogre]\nlike = ogre\ndamage = 7\n");
    struct level *level = load_clean("[level]\ninclude = kinds/a.ini, b.ini\n" TINY_MAP);

    ck_assert_int_eq(level_monster(level, "ogre")->hp, 11);
    ck_assert_int_eq(level_monster(level, "ogre")->damage, 7);
    ck_assert_str_eq(level_files(level)->documents.at[0]->source->name, "level.ini");
    ck_assert_str_eq(level_files(level)->documents.at[1]->source->name, "game/bestiary.ini");
    ck_assert_str_eq(level_files(level)->documents.at[4]->source->name, "b.ini");
    ck_assert_uint_eq(level_files(level)->documents.count, 5);
    level_free(level);
}

TEST(an_include_warns_of_what_is_not_a_definition)
{
    bool loads;
    write_file("b.ini", "[item gem]\n[player]\nhp = 1\n");
    char *messages =
        messages_of_file(write_file("a.ini", "[level]\ninclude = b.ini\n" TINY_MAP), &loads);

    assert_contains(messages, "b.ini:2:1: warning: this is ignored");
    ck_assert(loads);
    free(messages);
}

static const char *const ways_out[] = {"../out.ini", "../lost.ini",     "link.ini",
                                       "up/out.ini", "../own2/out.ini", "/out.ini"};

TEST_EACH(next_and_include_stay_in_the_folder, 2 * ROWS(ways_out))
{
    char *text = gr_format_text("[level]\n%s = %s\n" TINY_MAP, _i % 2 ? "next" : "include",
                                ways_out[_i / 2]);

    ck_assert(mkdir("own", 0700) == 0 && mkdir("own2", 0700) == 0);
    write_file("out.ini", TINY_MAP);
    write_file("own2/out.ini", TINY_MAP);
    ck_assert(symlink("../out.ini", "own/link.ini") == 0 && symlink("..", "own/up") == 0);
    assert_refused(write_file("own/a.ini", text), "is outside the level's own folder");
    free(text);
}

TEST(a_pipe_is_not_waited_on_as_an_include)
{
    ck_assert_int_eq(mkfifo("pipe", 0600), 0);
    assert_refused(write_file("a.ini", "[level]\ninclude = pipe\n"), "not an ordinary file");
}

/* Writes 0.ini to COUNT.ini. Each but the last has a key that names the next, `times` times. */
static void write_series(int count, const char *key, int times, const char *rest)
{
    for (int i = 0; i <= count; i++) {
        char name[16];
        snprintf(name, sizeof name, "%d.ini", i);
        FILE *file = fopen(name, "w");
        fprintf(file, "[level]\n%s", i < count ? key : "");
        for (int time = 0; time < times && i < count; time++)
            fprintf(file, "%s%d.ini", time ? ", " : " = ", i + 1);
        fprintf(file, "\n%s", rest);
        fclose(file);
    }
}

TEST(an_include_that_multiplies_itself_is_refused)
{
    write_series(40, "include", 2, "");
    assert_refused("0.ini", "is included twice");
}

TEST(includes_cannot_go_on_for_ever)
{
    write_series(120, "include", 1, "");
    assert_refused("0.ini", "too many includes");
}

static void assert_no_adventure(const char *path, const char *message)
{
    char messages[1024] = "";
    gr_diagnostics diagnostics = {.out = fmemopen(messages, sizeof messages, "w")};

    ck_assert_ptr_null(adventure_load(path, &diagnostics));
    fclose(diagnostics.out);
    assert_contains(messages, message);
    assert_lacks(strstr(messages, "error:") + 1, "error:");
}

TEST(a_chain_cannot_multiply_a_large_include)
{
    char *remark = gr_format_text("[item gem]\n;%*s\n", 3 << 20, "");

    write_file("large.ini", remark);
    write_series(100, "next", 1, "include = large.ini\n" TINY_MAP);
    assert_no_adventure("0.ini", "too much to load");
    free(remark);
}

TEST(an_adventure_is_the_whole_chain)
{
    write_series(2, "next", 1, TINY_MAP);
    struct adventure *adventure = adventure_load("0.ini", &(gr_diagnostics){0});

    ck_assert_uint_eq(adventure->levels.count, 3);
    ck_assert_str_eq(adventure->levels.at[2]->info.name, "2");
    ck_assert_ptr_null(adventure->levels.at[2]->next);
    adventure_free(adventure);
}

TEST(a_loop_further_down_the_chain_is_found)
{
    write_series(2, "next", 1, TINY_MAP);
    write_file("2.ini", "[level]\nnext = ./1.ini\n" TINY_MAP);
    assert_no_adventure("0.ini", "2.ini:2:8: error: next loops");
}

TEST(a_fault_in_a_shared_include_is_told_once)
{
    write_file("shared.ini", "[monster ogre]\nhp = 0\n");
    write_series(3, "next", 1, "include = shared.ini\n" TINY_MAP);
    assert_no_adventure("0.ini", "shared.ini:2:6: error: hp is out of range");
}

/* Such a level is read twice. The sanitizers check that the first reading leaks nothing. */
TEST(a_level_that_its_game_includes_keeps_its_vaults_and_the_last_word)
{
    write_file("game.ini", "[game]\nstart = a.ini\ninclude = a.ini\n[monster ogre]\nhp = 5\n");
    write_file("a.ini", "[monster ogre]\nhp = 9\n[vault nook]\nrows = |...|\n" TINY_MAP);
    struct adventure *adventure = adventure_load(".", &(gr_diagnostics){0});

    ck_assert_ptr_nonnull(adventure);
    const struct level *level = adventure->levels.at[0];
    const struct vault *nook = &level->vaults.at[level->vaults.count - 1];
    ck_assert_int_eq(level_monster(level, "ogre")->hp, 9);
    ck_assert_str_eq(nook->info.id, "nook");
    ck_assert_int_eq(nook->glyph_map.width, 3);
    adventure_free(adventure);
}

TEST(a_level_in_memory_includes_nothing)
{
    static const char text[] = "[level]\ninclude = b.ini\n" TINY_MAP;

    write_file("b.ini", "[item gem]\n");
    ck_assert_ptr_null(
        level_load_text("a.ini", text, strlen(text), NEED_NOTHING, &(gr_diagnostics){0}));
}

static const char *const pipings[] = {TINY_MAP, "@.>\n"};

TEST_EACH(standard_input_may_hold_any_format, ROWS(pipings))
{
    ck_assert_ptr_nonnull(freopen(write_file("piped", pipings[_i]), "r", stdin));
    struct level *level = load_clean_file("-");

    ck_assert_int_eq(level->glyph_map.width, 3);
    ck_assert_str_eq(level->info.name, "untitled");
    level_free(level);
}

TEST(a_kind_cannot_be_like_one_in_a_later_file)
{
    write_file("b.ini", "[monster pup]\nlike = dog\n");
    assert_refused(write_file("a.ini", "[level]\ninclude = b.ini\n[monster dog]\n"),
                   "b.ini:2:8: error: dog is not defined until a later file");
}

TEST(a_chain_may_reach_its_limit_but_not_pass_it)
{
    for (int depth = 0; depth <= MAX_CHAIN; depth++) {
        char *name = gr_format_text("%d.ini", depth);
        char *text = gr_format_text("[level]\n%snext = %d.ini\n" TINY_MAP,
                                    depth < MAX_CHAIN ? "" : "; ", depth + 1);
        write_file(name, text);
        free(name);
        free(text);
    }
    use_small_bestiary();
    struct adventure *adventure = adventure_load("1.ini", &(gr_diagnostics){0});
    ck_assert_uint_eq(adventure->levels.count, MAX_CHAIN);
    adventure_free(adventure);

    gr_strbuf buffer;
    ck_assert_ptr_null(adventure_load("0.ini", &(gr_diagnostics){.out = gr_strbuf_open(&buffer)}));
    assert_contains(gr_strbuf_close(&buffer), "998.ini:2:8: error: the chain is too long");
    free(buffer.text);
}

static const struct {
    const char *setting, *message;
} bad_recipes[] = {
    {"scatter = wall 5", "game.ini:5:11: error: wall is solid"},
    {"scatter = grass 60, water 60", "game.ini:5:11: error: scatter adds up"},
    {"exits = door", "game.ini:5:9: error: door is no exit"},
};

TEST_EACH(a_recipe_in_game_ini_is_checked_as_a_levels_own_is, 2 * ROWS(bad_recipes))
{
    char *text = gr_format_text("[game]\nstart = a.ini\n[level]\ngenerate = rooms\n%s\n",
                                bad_recipes[_i / 2].setting);

    write_file("game.ini", text);
    assert_no_adventure(write_file("a.ini", _i % 2 ? "[level]\nsight = 5\n" : "[player]\nhp = 5\n"),
                        bad_recipes[_i / 2].message);
    free(text);
}

TEST_EACH(an_exit_with_a_way_needs_its_room_in_every_level_that_it_may_lead_to, 2)
{
    write_file(_i ? "b.ini" : "c.ini", TINY_MAP "[room porch]\nrect = 0, 0, 1, 1\n");
    write_file(_i ? "c.ini" : "b.ini", TINY_MAP);
    assert_no_adventure(write_file("a.ini", "[level]\nways = b.ini, c.ini\n" TINY_MAP
                                            "[terrain exit]\nway = 1\narrive = porch\n"),
                        _i ? "It must be in c," : "It must be in b,");
}

/* None of these terrains is drawn, but each can come to be on the floor. */
static const char *const undrawn[] = {
    "[map]\nrows = |@>|\n[terrain floor]\nburns_to = hole\n",
    "[map]\nrows = |@>|\n[terrain water]\nburns_to = hole\n",
    "[map]\nrows = |@>|\n[terrain trap]\nsprings_to = hole\n",
    "[level]\ngenerate = cavern\n[terrain bridge]\nburns_to = hole\n",
};

TEST_EACH(an_exit_is_followed_even_if_only_undrawn_terrain_can_turn_into_it, ROWS(undrawn))
{
    char *text = gr_format_text("%s[terrain hole]\nlike = exit\nto = lost.ini\n", undrawn[_i]);

    assert_no_adventure(write_file("a.ini", text), "\"lost.ini\" is missing");
    free(text);
}
