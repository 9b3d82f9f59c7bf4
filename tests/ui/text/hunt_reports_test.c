/* Text mode tells all that the screen shows of the hunt. */
#include "rules/clouds.h"
#include "support/test.h"
#include "support/test_game.h"

#define QUARRY "[player]\nhearing = 9\nbreath = 2\n"
#define HUNTER "[monster hunter]\nglyph = X\nhp = 3\nlunge = 1\nrecovers = 5\n"
#define GUARD "[monster warden]\nglyph = W\nbehaviour = patrol\ncone = 90\nstate = wandering\n"
#define PACER "[monster pacer]\nglyph = p\nstate = wandering\ngait = paws\n"
#define SPARKS                                                                                     \
    "[cloud sparks]\nlasts = 1\nfades_to = blaze\n[cloud blaze]\nharm = 1\n"                       \
    "[event lit]\nwhen = wait\nspawn = sparks here\n"
#define PIT "[terrain pit]\nglyph = P\nharm = 99\n"
#define LEAD "[level]\nnemesis = hunter\n"

static const struct {
    const char *sections, *rows, *commands, *told;
} scenes[] = {
    {LEAD "lead = 40\n", "@.>\n", "hunt",
     "lead is 40 turns. The hunter comes in after 40 turns.\nYou have 2"},
    {"[level]\nnemesis = pup\n[monster pup]\nglyph = u\nhp = 1\n", "@.>\n", "e wait wait w hunt",
     "The pup is dead.\nYou have 2"},
    {"[level]\ndark = yes\n[monster it]\nglyph = i\nsenses = always\n", ">@....i\n", "wait map",
     "@.  i"},
    {SPARKS, ">@...\n", "wait", "You stand in sparks!\nSparks at 1,0: here."},
    {SPARKS, ">@...\n", "wait wait threats", "Next turn you will be hurt here."},
    {LEAD "lead = 3\n", "@.+.+.>\n", "e e e", "The hunter has come, 3 west, and"},
    {LEAD "lead = 4\n", "@.+.>\n", "e e e close look 0,0", "You hear the hunter here."},
    {"", ">@.\n", "hunt", "You are on floor 1 of 1.\n"},
    {LEAD "lead = 9\n[event slip]\nwhen = wait\nlead = -1\n", ">@.\n", "wait",
     "gains 1 turn on you."},
    {"", ">@...\n#.###\n", "around", "Open ground runs 3 e, 1 s, 1 w.\n"},
    {"[level]\nsight = 2\n", ">@....\n", "around", "runs 2 e or more, 1 w.\n"},
    {"[level]\nmapped = yes\n", "@..#\n##.#\n##.>\n", "route exit", "Go 2 e, 2 s, 1 e.\n"},
    {"[level]\nsight = 2\n", ">@......\n", "route 7,0",
     "Go 2 e. The rest is unseen: about 4 steps, starting e.\n"},
    {PIT, ">@.P\n", "threats e threats", "You can sprint: e (fatal) w.\n"},
    {PIT, ">@.P\n..PP\n..PP\n", "around", "Pit in 5 places, the nearest at 2,1:"},
    {"[monster page]\nglyph = p\nside = friend\nfollows = yes\nstate = wandering\n", ">@p\n",
     "threats", "Safe steps: e (a swap) w.\n"},
    {"", ">@.\n", "sprint e", "You have 1 of 2 breath."},
    {PACER, ">@+p#\n", "hunt", "Heard: 2 east.\n"},
    {PACER, "p+@>+p\n", "wait", "Heard: 2 west; 3 east.\n"},
    {PACER, ">@'..p\n", "close hunt", "You last saw a pacer at 5,0: 4 east."},
    {PACER, ">@'..p\n", "close look 5,0", "You last saw a pacer here."},
    {"", ">@..\n", "e e look 2,0", "Your scent lies here, 1 step old."},
    {"", ">.@X..\n", "threats", "You can sprint: w.\nYou can vault: e.\nYou can shove: e.\n"},
    {"", ">@X\n#X#\n", "threats", "You can shove: e (unsafe) s (unsafe)."},
    {"", ">...@X\n", "w", "is about to lunge at you."},
    {"", ">@X\n", "fight", "lies felled. It rises in"},
    {"", ">@X\n", "shove e", "It cannot act for 2 turns."},
    {"", ">@.X\n", "look nearest", "Lunges after 1 step at your heels"},
    {"", ">@.X\n", "look nearest", "Rises 5 turns after being felled."},
    {GUARD, ">@....W\n", "look nearest", "Sees only the 90 degrees ahead"},
    {GUARD, ">@....W.\n", "look nearest", "It faces east, and you are outside its gaze."},
    {GUARD, ">@....W.\n", "look 7,0", "The warden is looking this way."},
    {"[terrain gravel]\nglyph = G\nnoise = 5\n", ">@G\n", "threats", "how far they carry: e (5)."},
    {"", ">@.!\n", "places travel 2", "You take a healing potion."},
    {"", ">..@X\n", "flee exit", "You stop: the way on is in reach of a hunter"},
};

TEST_EACH(the_hunt_is_told, ROWS(scenes))
{
    char *sections = gr_format_text(QUARRY HUNTER "%s", scenes[_i].sections);

    begin(sections, scenes[_i].rows);
    free(sections);
    assert_contains(say(scenes[_i].commands), scenes[_i].told);
}

TEST(the_lead_is_told_unasked_only_when_it_has_changed_by_a_quarter)
{
    begin(QUARRY HUNTER LEAD "lead = 40\n", "@.>\n");

    const char *told = say("wait wait wait wait wait wait wait wait wait wait");
    assert_lacks(told, "Your lead is 39");
    assert_lacks(told, "Your lead is 31");
    assert_contains(told, "Your lead is 30");
}

TEST(a_cloud_is_told_and_its_verb_agrees_with_its_name)
{
    struct game *game = begin("[cloud spores]\nshown = :\narticle = some\nharm = 1\n", "@.>\n");

    cloud_add(game, game->player.at, &game_level(game)->clouds.at[0], 5);

    const char *told = say("wait look 0,0");
    assert_contains(told, "The spores hurt you for 1.");
    assert_contains(told, "You stand in spores!\nSpores at 0,0: here.");
    assert_contains(told, "Spores fill the air.");
}

TEST(a_player_in_grass_is_not_called_hidden_while_a_foe_beside_it_sees_in)
{
    begin("[player]\nhearing = 5\n[terrain tall]\nlike = grass\nglyph = T\n", ">@T..g\n");

    assert_contains(say("e"), "You are hidden.");
    assert_contains(say("wait wait wait"), "You are no longer hidden.");
}

TEST_EACH(a_hunter_behind_bars_is_said_to_have_no_way, 2)
{
    begin("[player]\nhearing = 5\n[terrain grate]\nglyph = G\ncost = 0\nopaque = no\n",
          _i ? ">@.G.g\n" : ">@...g\n");

    ck_assert_int_eq(strstr(say("wait"), "It has no way to you") != NULL, _i);
}
