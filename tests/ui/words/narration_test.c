/* What the player is told of an adventure, and a game's own words for it. */
#include "ui/words/narration.h"

#include <string.h>
#include <sys/stat.h>

#include "support/program.h"
#include "support/scratch.h"
#include "support/test.h"
#include "support/test_game.h"

#define LEVER "[terrain lever]\nglyph = L\nlike = wall\n"
#define GATE "[terrain gate]\nglyph = G\nlike = wall\nopaque = no\n"
#define PULLED LEVER GATE "[event pulled]\nwhen = bump lever\n"
#define CRATE "[object crate]\nglyph = O\n"
#define MONK "[monster monk]\nglyph = M\n"
#define HEX "[level]\nmoves = hex\n"
#define STAIR "[terrain stair]\nglyph = S\nlike = exit\n"
#define SECRET "[terrain panel]\nglyph = P\nlike = wall\nhides = door\n"

static const struct {
    const char *sections, *rows, *commands, *told, *untold;
} scenes[] = {
    {PULLED "change = gate to floor\n", "L@.G>\n", "w", "The gate turns to floor, 2 east.\n",
     "places"},
    {PULLED "change = gate to door\n", "L@.G>\n", "w", "The gate turns into a door, 2 east.\n",
     "places"},
    {PULLED "change = gate to floor\n", "L@.GG>\n", "w", "in 2 places, the nearest 2 east.\n",
     "into"},
    {PULLED "change = gate to door\n", "L@.GG>\n", "w",
     "Now there are 2 doors, the nearest 2 east.\n", "turns"},
    {PULLED "end = lost\n", "L@.>\n", "w", "You have lost.\nLost on floor 1, ", "Killed"},
    {PULLED "end = won\n", "L@.>\n", "w", "You have won!\nWon on floor 1, ", "scape"},
    {PULLED "noise = 1\n", "L@.>\n", "w", "Nothing seems to happen.\n", "cannot"},
    {PULLED "noise = 1\n", "L@.>\n", "around", "A lever at 0,0: 1 west.\n", "wall"},
    {"", "@~~~~>\n", "around", "in 4 places, the nearest at 1,0: 1 east.\n", "2,0"},
    {"", "@.~>\n", "around", "Some water at 2,0: 2 east.\n", "A water"},
    {CRATE, ">@O#\n", "e", "There is no room to push the crate that way.\n", "You push"},
    {CRATE, ">@O.\n", "look e", "A crate. Walk into it to push it.\n", "Floor"},
    {CRATE, ">@O.\n", "around", "e: crate. w: exit.\nA crate at 2,0: 1 east.\n", "floor"},
    {CRATE, ">@O.\n", "threats", "Safe steps: e (a push) w.\n", "none"},
    {MONK "side = neutral\nsays = Peace.\n", ">@.M\n", "look 3,0", "Walk into it to talk.", "kill"},
    {MONK "side = neutral\nspeed = 0\n", ">@M\n", "e", "The monk is in the way.\n", "hit"},
    {MONK "side = friend\nfollows = yes\nstate = wandering\n", ">@..M\n", "look 4,0",
     "is following you,", "hunting"},
    {MONK "side = friend\nspeed = 0\n", ">@.M\n", "around", "A monk at 3,0: 2 east.\n", "hunting"},
    {"[level]\ndark = yes\n", "@...>\n", "around", "It is dark here.\n", "exit"},
    {"[item torch]\nglyph = T\neffect = none\nlight = 3\n", "@T>\n", "look e", "It gives light.",
     "dark"},
    {STAIR "if = has key 2\n", "@.S\n", "look 2,0", "To leave by it, you need 2 keys.", "always"},
    {STAIR "if = has key\nrefusal = No.\n", "@.S\n", "look 2,0", "It is not always open.\n", "key"},
    {STAIR "if = has key\nrefusal = No.\n", "@S\n", "e look 1,0", "\nNo.\n", "key"},
    {SECRET, ">@P.\n", "look e around map threats", "\n>@# \n", "anel"},
    {HEX, "...>\n....\n@...\n", "around", "An exit at 3,0: 2 north-east and 1 east.\n", "2 north "},
    {HEX, "...\n.@.\n..>\n", "around map",
     "1 south and 1 east.\nOpen ground runs 1 e, 1 s, 1 w, 1 n, 1 sw, 1 ne.\n. . .\n . @ .\n  . . "
     ">\n",
     "se:"},
    {HEX, "...\n.@.\n..>\n", "help", "n ne e s sw w: ", " nw"},
    {HEX, "...\n.@.\n..>\n", "look se run nw", "that way.\nA hexagon has no side that way.\n",
     "It is"},
    {"[message refused_solid]\ntext = Ow, %s%n {{! {a what} on turn {turn}.\n", "#@>\n", "w",
     "Ow, %s%n {! A wall on turn 0.\n", "cannot"},
    {"[item gem]\nglyph = J\neffect = none\nname = {who}%s\n[message took]\ntext = Got {name}.\n",
     "@J>\n", "e", "Got {who}%s.\n", "take"},
    {"[message won]\ntext =\n[message end_escaped]\ntext =\n", "@>\n", "e descend status",
     "on the exit.\nturn=2", "scape"},
};

TEST_EACH(text_mode_tells_of_each_part_of_an_adventure, ROWS(scenes))
{
    begin(scenes[_i].sections, scenes[_i].rows);

    const char *told = say(scenes[_i].commands);
    assert_contains(told, scenes[_i].told);
    assert_lacks(told, scenes[_i].untold);
}

TEST(every_refusal_and_every_stop_has_a_sentence)
{
    const struct game *game = begin("", "@>\n");

    for (enum refusal refusal = ACCEPTED + 1; refusal < REFUSAL_COUNT; refusal++)
        require(*sentences[refusal_sentence(refusal)].text, "refusal %d has none", refusal);
    for (enum stop_reason reason = STOP_NONE + 1; reason < STOP_GAME_OVER; reason++) {
        char *text =
            narrate_stop(game, &(struct autopilot){.stop.reason = reason}, BEARINGS_EXACT).text;
        require(text, "stop %d has none", reason);
        free(text);
    }
}

TEST(every_notice_has_a_sentence)
{
    struct game *game = begin("", "@r>\n");

    for (enum notice_type type = 0; type < NOTICE_TYPE_COUNT; type++) {
        game->notices.count = 0;
        emit_notice(game, (struct notice){type, &monster(0)->kind->info,
                                          &game_level(game)->terrains.at[TERRAIN_DOOR].info,
                                          .text = type == NOTICE_SAID ? "Hello." : NULL});

        char *text = narrate_notices(game, &(size_t){0}, BEARINGS_EXACT).text;
        require(text, "notice %d has none", type);
        free(text);
    }
}

TEST(a_game_has_its_own_title_words_and_score)
{
    mkdir("heist", S_IRWXU);
    write_file("heist/game.ini", "[game]\ntitle = The Job\nauthor = Anon\nstart = a.ini\n"
                                 "intro = Go.\nlost = Caught.\n"
                                 "[message end_lost]\ntext = Foiled in {level}.\n");
    write_level("heist/a.ini", STAIR "to = b.ini\n", "@S\n");
    write_level("heist/b.ini", "[level]\nname = Vault\n" PULLED "end = lost\n", "L@>\n");

    const char *out =
        gridrogue("look e e descend w", "play", "--text", "--save", "slot", "heist").out;
    assert_contains(out, "The Job, by Anon.\nGo.\n");
    assert_contains(out, "It leads to Vault.");
    assert_contains(out, "Caught.\nFoiled in Vault.\n");
    assert_contains(gridrogue("", "scores").out, "The Job  lost (pulled)      2");
}
