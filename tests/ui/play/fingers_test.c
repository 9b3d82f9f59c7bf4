/* The one-key commands, the mouse, and keys that do nothing. */
#include <stdlib.h>

#include "support/program.h"
#include "support/scratch.h"
#include "support/test.h"
#include "support/test_game.h"

#define TALL_FLOOR ".\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n"

static const char *play(const char *sections, const char *rows, const char *keys)
{
    setenv("GRIDROGUE_HEADLESS", "80x24", 1);
    return gridrogue(keys, "play", write_level("level.ini", sections, rows), "--seed", "1").out;
}

/* Plays `before`, and then clicks the first place where some text stands on the screen. */
static const char *click_on(const char *sections, const char *rows, const char *before,
                            const char *text)
{
    const char *screen = play(sections, rows, before), *found = strstr(screen, text);
    gr_point at = {0, 0};
    char keys[80];

    require(found, "no \"%s\" in:\n%s", text, screen);
    while (screen < found)
        at = gr_utf8_next(&screen) == '\n' ? (gr_point){0, at.y + 1} : (gr_point){at.x + 1, at.y};
    snprintf(keys, sizeof keys, "%s click:%d,%d", before, at.x, at.y);
    return play(sections, rows, keys);
}

static const char brutes[] = "[monster ogre]\nglyph = O\nhp = 30\ndamage = 2\nsenses = always\n"
                             "[monster imp]\nglyph = I\nhp = 3\ndamage = 1\nsenses = always\n"
                             "[monster slug]\nglyph = U\nhp = 30\nspeed = 50\nsenses = always\n"
                             "[monster wolf]\nglyph = V\nhp = 30\nspeed = 200\nsenses = always\n"
                             "[monster post]\nglyph = P\nspeed = 0\n"
                             "[player]\nitems = dart 2\nbreath = 2\n";

static const struct {
    const char *rows, *keys, *shown, *absent;
} keys[] = {
    {"O@I>\n", "f", "You kill the imp", "You hit the ogre"},
    {"I@O>\n", "f", "You kill the imp", "You hit the ogre"},
    {">@...O\n", "f", ">@..O", "You hit"},
    {">@......O\n", "a", "You have thrown nothing yet", "Turn 1"},
    {">@.....O\n", "i a Enter a", "Turn 2", "dart x"},
    {">@.....O\n", "i a Enter a a", "You have no more", "Turn 3"},
    {">@.....I\n", "i a Enter a", "No foe is in view", "Turn 2"},
    {"@.....>\n", "G", "Victory", "You arrive"},
    {"O.@......>\n", "F Enter", "Turn 7", "hits you"},
    {"V....@.......>\n", "F Enter", "in reach of", "hits you"},
    {"O.@......>\n", "F l o Esc", "Turn 0", "Flee where"},
    {"!...@.!..>\n", "g", "5 turns away", "no clear way"},
    {"!...@.!..>\n", "g b", "Turn 2", "Travel where"},
    {">U..@...............\n", "o", "Turn 7", "hits you"},
    {">O..@...............\n", "o", "Turn 0", "explored all"},
    {">@...........U\n", "o", "You stop", "hits you"},
    {">@..................\n............P.......\n", "o", "explored all", "You stop"},
    {"@..>\n", "s l", "Breath 1/2", "Turn 1"},
    {"@..>\n", "s", "Sprint which way?  Move that way", "Breath 1/2"},
    {"@..>\n", "s l m", "You sprint", "which way"},
    {"@^.>\n", "V l", ".^@>", "Breath 2/2"},
    {">@O...\n", "p l", "Breath 1/2", "@O"},
    {"@..>\n", "V", "no monster or hazard", "Breath 1/2"},
    {"P@.>\n", "V", "to land", "no monster or hazard"},
    {"@..>\n", "p", "o explore", "which way"},
    {"@..>\n", "s l s h s", "no breath for that", "Move that way"},
    {">@...O\n", "f", "With no foe to strike, you wait", "Turn 0"},
    {"@.>\n", "i a", "nothing in reach", "Aim the"},
    {"@.>\n", "Enter", "does nothing here   Arrows move  o explore", "Turn 1"},
    {"@.>\n", "", "Items: i + letter", "Turn 1"},
    {"@.>\n", "t", "a blow lands", "Turn 1"},
    {"@..>\n", "s Esc", "You save your breath", "Breath 1/2"},
    {"@....\n.....\n...O>\n", "", "an ogre, to the south-east.", "2 south"},
    {">@..=.\n", "o", "by the locked door (", " at 4,0"},
    {"@.>\n", "Enter", "Enter does nothing here", "Turn 1"},
    {"@.>\n", "v", "v does nothing here", "Turn 1"},
    {"@.>\n", "F5", "F5 does nothing here", "Turn 1"},
    {"@.>\n", "i Alt-q", "Alt-q does nothing here", "Turn 1"},
    {"@.>\n", "x h", "h does nothing here", "Turn 1"},
    {"@.>\n", "i z", "z does nothing here", "Turn 1"},
    {"@.>\n", "m x", "x does nothing here", "Turn 1"},
    {"@>\n", "G x", "x does nothing here", "Turn 3"},
    {"@.>\n", "click:1,1", "A click does nothing here", "Turn 1"},
    {"@.>\n", "i click:1,1", "A click does nothing here", "Turn 1"},
    {"@.>\n", "m Esc", "Turn 0", "does nothing"},
    {"@.>\n", "E", "Effects are off", "Turn 1"},
    {"@.>\n", "right-click:1,1 Enter", "Turn 1", "Commands"},
    {"@.>\n", ": E", "Effects are off", "Commands"},
    {"@.>\n", ": i", "Inventory", "Commands"},
    {"@.>\n", ": q", "o explore", "Commands"},
    {"@.>\n", "i right-click:1,1", "Turn 0", "Inventory"},
};

/* The screen is printed before the script ends, since that closes any menu. */
TEST_EACH(a_key_does_its_job_or_says_why_not, ROWS(keys))
{
    char *script = gr_format_text("%s show", keys[_i].keys);
    const char *screen = play(brutes, keys[_i].rows, script);

    assert_contains(screen, keys[_i].shown);
    assert_lacks(screen, keys[_i].absent);
    free(script);
}

TEST(leaving_asks_which_way_where_exits_lead_apart)
{
    static const char fork[] = "[terrain hatch]\nglyph = H\nlike = exit\nto = below.ini\n";

    write_level("below.ini", "[level]\nname = Below\n", "@>\n");
    assert_contains(play(fork, ">@..H\n", "G show"), "to Below; 3 turns away");
    assert_contains(play(fork, ">@..H\n", "G b"), "Floor 2");
}

TEST(the_way_that_was_chosen_is_not_asked_for_again)
{
    static const char fork[] = "[terrain hatch]\nglyph = H\nlike = exit\nto = below.ini\n"
                               "[level]\nmapped = yes\n[event halt]\nwhen = turn 1\nsay = Halt.\n";

    write_level("below.ini", "[level]\nname = Below\n", "@>\n");
    assert_contains(play(fork, "@>...H\n", "G b"), "Halt.");
    assert_contains(play(fork, "@>...H\n", "G b G"), "Floor 2");
}

TEST(a_flight_goes_on_to_the_place_last_chosen)
{
    static const char halting[] = "[event halt]\nwhen = turn 1\nsay = Halt.\n";

    assert_contains(play(halting, ">@....!\n", "g b F F"), "You take a healing potion");
    assert_contains(play(halting, ">@....!\n", "g b F F F F >"), "Victory");
}

/* The seeds move the rumour, and some put its middle on ground that is already seen. */
TEST_EACH(a_flight_to_a_rumoured_exit_ends_on_it, 8)
{
    const char *level = write_level("level.ini", "[level]\nrumours = yes\n", "@....+>\n");
    const char seed[] = {(char)('1' + _i), '\0'};

    setenv("GRIDROGUE_HEADLESS", "80x24", 1);
    assert_contains(gridrogue("F F >", "play", level, "--seed", seed).out, "Victory");
}

TEST(the_keys_for_a_chase_stay_while_a_foe_is_only_just_out_of_view)
{
    static const char hunt[] = "[player]\nhearing = 5\n[monster post]\nglyph = P\nspeed = 0\n";

    assert_contains(play(hunt, ">.@+.P\n", "l h c show"), "Turn 3");
    assert_lacks(play(hunt, ">.@+.P\n", "l h c show"), "post ");
    assert_contains(play(hunt, ">.@+.P\n", "l h c show"), "F flee");
    assert_lacks(play(hunt, ">.@+.P\n", "l h c z show"), "F flee");
}

TEST(a_key_is_not_held_if_another_was_typed_at_its_prompt)
{
    static const char fit[] = "[player]\nbreath = 3\n";

    assert_contains(play(fit, ">@+....o\n", "pace:50 s l s l show"), "Breath 1/3");
}

TEST(the_help_shows_every_move_that_costs_breath)
{
    static const char *const moves[] = {"s sprint", "V vault", "p shove", "C slam"};

    for (size_t i = 0; i < ROWS(moves); i++)
        assert_contains(play("", "@>\n", "? show"), moves[i]);
}

TEST(a_place_keeps_its_letter_as_the_player_moves_and_others_go)
{
    static const char rows[] = "!...@./....>\n";

    assert_contains(play("", rows, "g show"), "b / dart");
    assert_contains(play("", rows, "g Esc h 4 h g show"), "b / dart");
    assert_contains(play("", rows, "g b g show"), "c ! ");
    assert_contains(play("", rows, "g b g c"), "Turn 8");
}

TEST(a_rumour_hands_its_letter_on_and_the_place_last_chosen_is_selected)
{
    static const char level[] =
        "[level]\nrumours = yes\nsight = 3\n[item gem]\nglyph = G\n"
        "effect = heal\nrumoured = yes\n[event halt]\nwhen = turn 10\nsay = Halt.\n";
    static const char rows[] = ">@..........G....\n"
                               "##########/######\n";

    assert_contains(play(level, rows, "g show"), "  b G gem   rumoured");
    assert_contains(play(level, rows, "g b g Enter g show"), "> b G gem      1 turn away");
}

TEST(travel_feels_its_way_to_what_is_seen_across_the_dark)
{
    static const char dark[] =
        "[level]\ndark = yes\n[item gem]\nglyph = G\nlight = 1\neffect = heal\n";

    assert_contains(play(dark, ">@......G\n", "g b"), "You take a gem");
}

static const char throwers[] = "[item pot]\nglyph = T\neffect = decoy\nrange = 4\n"
                               "[monster post]\nglyph = P\nhp = 30\nspeed = 0\n"
                               "[monster far]\nglyph = F\nspeed = 0\n[player]\nitems = pot 3\n";

TEST(aiming_starts_on_a_foe_and_tab_keeps_to_those_in_range)
{
    assert_lacks(play(throwers, "P..@......F>\n", "i a show"), "You are here");
    assert_contains(play(throwers, "P..@......F>\n", "i a Tab Enter"), "Turn 1");
    assert_contains(play(throwers, "P..@......F>\n", "i a Tab Tab Enter"), "Turn 1");
}

TEST(the_item_last_thrown_is_remembered_by_a_resumed_run)
{
    const char *level = write_level("level.ini", brutes, ">@...P...O\n");

    setenv("GRIDROGUE_HEADLESS", "80x24", 1);
    gridrogue("i a Enter q", "play", level, "--save", "slot");
    assert_contains(gridrogue("a", "play", level, "--save", "slot").out, "Turn 2");
}

TEST(effects_stay_off_in_a_puzzle)
{
    assert_contains(play("", "@.>\n", "E ? b E show"), "Effects are on");
}

TEST(a_short_menu_leaves_the_map_in_view_and_cuts_nothing)
{
    static const char wordy[] =
        "[item tome]\nglyph = T\neffect = heal\ndescription = It goes on and on, and on and on, "
        "and on and on, and on and on, to the end.\n[player]\nitems = tome, dart\n";
    const char *screen = play(wordy, "@.>\n", "i j show");

    assert_contains(screen, "@.>");
    assert_contains(screen, "the end.");
}

TEST(long_news_covers_nothing_beside_the_player)
{
    char *words = gr_format_text("[level]\ndescription = %0*d end\n", 500, 0);

    assert_contains(play(words, TALL_FLOOR "@\n.\n>\n", ""), "   >   ");
    free(words);
}

static const struct {
    const char *size, *keys;
} lookers[] = {{"80x24", "x Tab"},
               {"100x30", "x Tab"},
               {"100x30", "i a"},
               {"120x32", "x Tab"},
               {"160x50", "i a"}};

/* The post is at the foot of a tall floor, where the description would cover it. */
TEST_EACH(a_long_description_is_whole_and_below_what_it_describes, ROWS(lookers))
{
    char *words = gr_format_text("[monster post]\nglyph = P\nspeed = 0\n"
                                 "description = %0*d Finis.\n[player]\nitems = dart\n",
                                 480, 0);
    char *script = gr_format_text("resize:%s %s show", lookers[_i].size, lookers[_i].keys);
    const char *screen = play(words, TALL_FLOOR TALL_FLOOR "P\n@\n>\n", script),
               *player = strchr(screen, '@');

    require(player, "no player in:\n%s", screen);
    assert_contains(player, "A post stands still");
    assert_contains(player, "Finis.");
    free(script);
    free(words);
}

TEST(a_long_description_moves_nothing_under_the_mouse)
{
    char *words = gr_format_text("[monster post]\nglyph = P\nspeed = 0\nhp = 30\n"
                                 "description = %0*d Finis.\n",
                                 450, 0);

    assert_contains(play(words, ">@P\n", "hover:29,9 show"), "Finis.");
    assert_contains(play(words, ">@P\n", "hover:29,9 click:29,9"), "You hit the post");
    free(words);
}

TEST(a_wrapped_message_leaves_the_column_of_turns_clear)
{
    char *words = gr_format_text("[level]\ndescription = Hark. %0*d Finis.\n", 70, 0);

    assert_contains(play(words, "@>\n", "m show"), "\n        000");
    free(words);
}

TEST(a_letter_takes_an_upgrade_at_once)
{
    assert_lacks(play("[level]\noffers = 2\n", "@>\n", "+ b show"), "+ upgrade");
}

TEST(a_step_too_many_takes_no_upgrade_from_a_menu_that_opened_unasked)
{
    static const char relic[] = "[item relic]\nglyph = U\neffect = upgrade\npower = 3\n";

    assert_contains(play(relic, ".@.\nU.>\n", "pace:900 b b b show"), "Choose an upgrade");
    assert_lacks(play(relic, ".@.\nU.>\n", "pace:900 b b Enter"), "+ upgrade");
    assert_lacks(play(relic, ".@.\nU.>\n", "pace:2000 b b"), "+ upgrade");
}

TEST(a_level_can_reword_the_goal_in_the_panel)
{
    static const char words[] = "[message goal_prize]\ntext = Find the cat\n"
                                "[message goal_escape]\ntext = Run home\n"
                                "[item cat]\nglyph = C\neffect = prize\n";

    assert_contains(play(words, "@C.>\n", ""), "Find the cat");
    assert_contains(play(words, "@C.>\n", "l"), "Run home");
}

TEST(a_level_can_reword_why_an_aim_will_not_do)
{
    static const char words[] = "[message refused_no_room]\ntext = Taken.\n"
                                "[item hop]\nglyph = H\neffect = blink\n"
                                "[monster post]\nglyph = P\nspeed = 0\n[player]\nitems = hop\n";

    assert_contains(play(words, "@P>\n", "i a h show"), "Taken.");
}

TEST(a_nudge_of_the_mouse_while_looking_spends_no_turn)
{
    assert_contains(play("", "@....>\n", "x l hover:30,9 l Esc"), "Turn 0");
}

static const struct {
    const char *rows, *before, *clicked, *shown;
} clicks[] = {
    {"@.>\n", "", "wait", "Turn 1"},
    {"@.>\n", "", "@", "Turn 1"},
    {"@.>\n", "l l", "@", "Victory"},
    {">@..O\n", "", "dart x2", "Aim the dart"},
    {">@I\n", "", "I imp", "You kill the imp"},
    {"@>\n", "G", "another run", "Turn 0"},
};

TEST_EACH(a_click_does_what_it_points_at, ROWS(clicks))
{
    assert_contains(click_on(brutes, clicks[_i].rows, clicks[_i].before, clicks[_i].clicked),
                    clicks[_i].shown);
}

TEST(a_crowd_pushes_no_item_off_the_panel)
{
    const char *screen =
        play("[player]\nitems = potion, dart 3, decoy, blink, spike, sleep, snare, "
             "gust, haste, smoke, map\n",
             "gggggggg\nggg@gggg\nggggggg>\n", "");

    assert_contains(screen, "Health 20/20");
    assert_contains(screen, "a !");
    assert_contains(screen, "b /3");
    assert_contains(screen, "n ]");
    assert_contains(screen, "and 13 more: g\n");
}

TEST(each_kind_of_monster_that_gets_no_row_in_the_panel_shows_its_glyph)
{
    static const char ogre[] = "[monster ogre]\nglyph = O\nhp = 30\n";
    static const char crowd[] = "ggggg..\nggggg..\ngg@gg.O\nggggg.>\n";

    assert_contains(play(ogre, crowd, ""), " more: g O\n");
}
