/* The game in words, through the real program. */
#include <string.h>

#include "gridrogue/kit.h"
#include "support/manual.h"
#include "support/program.h"
#include "support/scratch.h"
#include "support/test.h"
#include "support/test_game.h"
#include "ui/text/text_mode.h"
#include "ui/words/phrases.h"

static struct outcome play(const char *sections, const char *rows, const char *commands)
{
    return gridrogue(commands, "play", "--text", write_level("level.ini", sections, rows));
}

TEST(status_is_one_line_and_the_end_of_input_is_quit)
{
    const struct outcome outcome = play("", "###\n#@>\n", "status");
    ck_assert_int_eq(outcome.status, 0);
    assert_contains(outcome.out, "\nturn=0 depth=1 x=1 y=1 hp=20 state=playing ");
    assert_contains(outcome.out, " seed=0 breath=0 lead=0 damage=3 level=level\n");
}

TEST(commands_may_be_typed_in_any_way)
{
    const char *out = play("", "@....>\n",
                           "\xEF\xBB\xBF"
                           "E\r\n\te  Travel\n4,0\r\nSTATUS\r\nquit e status")
                          .out;
    assert_contains(out, "turn=4 depth=1 x=4 y=0");
    assert_lacks(out, "turn=5");
}

TEST(a_word_that_is_not_understood_is_named_safely_and_takes_no_turn)
{
    const char *out =
        play("", "@.>\n", "jump\033[2J %s travel 1;0 use wand choose x run up status").out;
    assert_contains(out, "\"jump?[2J\" is not a command");
    assert_contains(out, "\"%s\" is not a command");
    assert_contains(out, "\"1;0\" is not a place");
    assert_contains(out, "\"wand\" is not an item that you carry");
    assert_contains(out, "\"x\" is not the number");
    assert_contains(out, "\"up\" is not a direction");
    assert_contains(out, "turn=0 ");
}

TEST(an_endless_word_ends_the_game)
{
    write_level("level.ini", "", "@.>\n");
    assert_contains(shell("\"$GRIDROGUE\" --text level.ini </dev/zero").out,
                    "No command has a word");
}

TEST(only_status_prints_a_line_like_its_own)
{
    const char *out =
        play("[level]\nname = turn=0 depth=1\n[room r]\nname = turn=9\nrect = 0,0,1,1\n", "@.>\n",
             "look 0,0 around")
            .out;
    assert_contains(out, "urn=9");
    ck_assert(strncmp(out, "turn=", 5) != 0);
    assert_lacks(out, "\nturn=");
}

TEST(a_monster_is_told_by_its_bearing_and_its_state)
{
    assert_contains(play("", "..h\n...\n...\n...\n@>.\n", "wait").out, "is hunting you.\n");
    assert_contains(
        play("[monster hound]\nglyph = h\nlike = hound\nsenses = always\n", ".h\n..\n..\n@>\n", "")
            .out,
        "A hound, 3 north and 1 east, is hunting you.\n");
}

TEST(look_gives_the_monster_its_odds_and_the_smallest_room)
{
    const char *out = play("[room hall]\nrect = 0,0,5,1\n"
                           "[room nook]\nname = Закуток\nrect = 3,0,1,1\ndescription = Snug.\n",
                           "@..g>\n", "look 3,0")
                          .out;
    assert_contains(out, "A goblin is wandering, with 6 of 6 health. You kill it in 2 hits; it "
                         "kills you in 10. It takes");
    assert_contains(out, "\nЗакуток. Snug.\n");
}

TEST(a_direction_is_a_place_and_around_names_who_stands_there)
{
    const char *out = play("", ">@g\n", "look e around").out;
    assert_contains(out, "with 6 of 6 health");
    assert_contains(out, "e: goblin. w: exit.");
}

TEST(a_neighbour_that_is_felt_but_not_seen_can_be_looked_at)
{
    assert_contains(play("[level]\nsight = 1\n", "@>\n.r\n", "look nearest").out, "4 of 4 health");
}

TEST(a_description_is_inherited_only_while_it_holds)
{
    const char *out = play("[monster big]\nglyph = B\nlike = hound\nhp = 50\nspeed = 150\n"
                           "[monster slow]\nglyph = S\nlike = hound\nspeed = 50\n"
                           "[item sip]\nglyph = s\nlike = potion\npower = 1\n",
                           ">@BSs\n", "look 2,0 look 3,0 look 4,0")
                          .out;
    assert_contains(out, "in 10. It outruns you");
    assert_contains(out, "in 10. It takes the shortest way to you.\nA sip. It heals you.\n");
}

TEST(an_indented_key_with_a_colon_is_a_key_even_under_a_description)
{
    assert_contains(
        play("[monster m]\nglyph = m\nspeed = 0\ndescription = Big.\n  hp: 99\n", ">@m\n", "look e")
            .out,
        "99 of 99 health. You kill it in 33 hits; it cannot hurt you. Big.\n");
}

TEST(remarks_among_rows_are_not_rows)
{
    write_file("level.ini", "[map]\nrows =\n  |#@...>#|\n#  |  ###  |\n  #|#.....#|\n  # end #\n"
                            "# each row ends with |\n# -----|\n");
    ck_assert_str_eq(gridrogue("", "check", "--strict", "level.ini").err, "");
}

TEST(a_quoted_line_of_a_description_may_start_like_a_key)
{
    assert_contains(
        play("[level]\nname = Cage\ndescription = The tag reads\n  \"Name: unknown\"\n", "@>\n", "")
            .out,
        "Cage. The tag reads Name: unknown\n");
}

TEST(speech_at_both_ends_of_a_description_keeps_its_quotes)
{
    assert_contains(play("[level]\ndescription = \"Run,\" it says, \"now.\"\n", "@>\n", "").out,
                    " \"Run,\" it says, \"now.\"\n");
    assert_contains(play("[level]\ndescription = \"It says \"run\" twice.\"\n", "@>\n", "").out,
                    ". It says \"run\" twice.\n");
}

TEST(a_monster_behind_a_door_is_seen_before_it_strikes)
{
    assert_contains(
        play("[monster lurker]\nglyph = l\ngait = paws\nsenses = always\n", ">@+l\n", "e").out,
        "You see a lurker, 1 east.\nThe lurker hits you");
}

TEST(the_prize_is_named_at_the_shut_exit_and_in_victory)
{
    const char *out = play("", "@$>\n", "look exit e e descend").out;
    assert_contains(out, "It is shut until you take the prize.");
    assert_contains(out, "Escaped from level with the Hunter's Horn, on turn 3.");
}

TEST(monsters_of_one_kind_are_met_in_one_sentence)
{
    assert_contains(play("", ">@..jjj.g\n", "").out,
                    "You see a jackal, 3 east, and 2 more.\nYou see a goblin, 7 east.\n");
}

TEST(low_health_is_warned_of_once)
{
    const char *out =
        play("[terrain coals]\nglyph = c\nharm = 1\n[player]\nhp = 6\n", "@ccccc>\n", "e e e e e")
            .out;
    assert_contains(out, "You are badly hurt!\nYou are at 4,0.");
    assert_lacks(strstr(out, "You are at 4,0."), "badly hurt");
}

TEST(explore_says_when_the_player_has_the_key_to_what_blocks_it)
{
    assert_contains(play("", "@(.=.>\n", "explore").out, "(2 east). Walk into it to use your key.");
    assert_lacks(play("", "@..=.(>\n", "explore").out, "your key");
}

TEST(map_prints_the_rows_as_they_are_known)
{
    assert_contains(play("", "#####\n#@+>#\n#####\n", "map").out, "\n###  \n#@+  \n###  \n");
}

TEST(linked_levels_can_be_won_without_a_map)
{
    write_level("second.ini", "", "(..+..@.=.>\n");
    write_level("first.ini", "[level]\nnext = second.ini\n", "@.+..#\n####.#\n>....#\n");
    const char *out =
        gridrogue("explore travel exit descend explore explore explore around travel 8,0 "
                  "travel exit descend status",
                  "first.ini", "--text")
            .out;
    assert_contains(out, "blocked by the locked door at 8,0");
    assert_contains(out, "depth=2 x=10 y=0 hp=20 state=won");
}

TEST(a_bad_level_is_refused_with_its_place)
{
    const struct outcome outcome = play("", "@.\n>§\n", "status");
    ck_assert_int_eq(outcome.status, 2);
    ck_assert_str_eq(outcome.out, "");
    assert_contains(outcome.err, "level.ini:5:5: error: ");
}

TEST(the_log_merges_repeats_but_keeps_the_order_of_blows)
{
    static const char *const said[] = {"Hello.",   "You hit.", "It hits.",
                                       "You hit.", "It hits.", "It hits."};
    gr_messages messages = {0};
    for (size_t i = 0; i < ROWS(said); i++)
        gr_messages_add(&messages, (gr_sentence){gr_copy_text(said[i]), GR_COLOUR_PLAIN},
                        (int32_t)i);
    ck_assert_uint_eq(messages.list.count, 5);
    char *last = gr_message_text(&messages.list.at[4]);
    ck_assert_str_eq(last, "It hits. (x2)");
    free(last);
    gr_messages_free(&messages);
}

TEST(the_manual_lists_the_commands)
{
    gr_strbuf buffer;
    text_mode_write_manual(gr_strbuf_open(&buffer));
    char *text = gr_strbuf_close(&buffer);
    assert_manual_part("gridrogue.6", "text", text);
    free(text);
}

TEST(no_text_of_a_level_spells_a_field_of_status)
{
    const char *out = play("[terrain a]\nglyph = A\nshown = t\n[terrain b]\nglyph = B\nshown = u\n"
                           "[terrain c]\nglyph = C\nshown = r\n[terrain d]\nglyph = D\nshown = n\n"
                           "[room r]\nrect = 0,1,1,1\ndescription = So state=won.\n",
                           "ABCD=\n@...>\n", "map")
                          .out;
    assert_contains(out, "\nturn:\n");
    assert_contains(out, "state:won");
}

static const struct {
    const char *keys, *told;
} articles[] = {
    {"name = apple\n", "You take an apple."},
    {"name = unicorn horn\narticle = a\n", "You take a unicorn horn."},
    {"name = boots\narticle = a pair of\n", "You take a pair of boots."},
    {"name = Excalibur\narticle = none\n", "You take Excalibur."},
    {"name = knife\nplural = knives\ncount = 2\n", "You take 2 knives."},
};

TEST_EACH(an_author_can_set_the_article_and_the_plural, ROWS(articles))
{
    char *item = gr_format_text("[item k]\nglyph = k\n%s", articles[_i].keys);
    assert_contains(play(item, "@k>\n", "e").out, articles[_i].told);
    free(item);
}

static const struct {
    const char *sections, *command, *told, *untold;
} descriptions[] = {
    {"[terrain x]\nglyph = x\ncost = 0\nopens_to = floor\n", "look e e",
     "You force a way through the x.", "spike"},
    {"[monster ram]\nglyph = x\nlike = brute\nstate = asleep\n", "look e", "sooner by charges of 8",
     "cannot"},
    {"[terrain x]\nglyph = x\nlike = trap\n[level]\nbestiary = no\noffers = 1\n[upgrade u]\ntalent "
     "= light_feet\n",
     "choose 1 look e", "It does not spring under you.", "turns"},
    {"[terrain x]\nglyph = x\nharm = 6\n", "look e", "It hurts you for 6.", "once"},
    {"[terrain x]\nglyph = x\nlike = water\ncost = 1\nnoise = 0\n", "look e", "X.", "slow"},
    {"[terrain x]\nglyph = x\nlike = grass\nopaque = no\ncost = 3\n", "look e", "takes 3 turns",
     "sight"},
    {"[terrain x]\nglyph = x\nlike = grass\ncolour = red\n", "look e", "hides whoever", "turns"},
    {"[terrain x]\nglyph = x\n[level]\nbestiary = no\noffers = 1\n[upgrade u]\ntalent = quiet\n",
     "upgrades", "heard less far", "cells"},
};

TEST_EACH(a_description_is_not_inherited_by_what_it_would_be_false_of, ROWS(descriptions))
{
    const char *out = play(descriptions[_i].sections, "@x>\n", descriptions[_i].command).out;
    assert_contains(out, descriptions[_i].told);
    assert_lacks(out, descriptions[_i].untold);
}
