/* The help screen: the keys in force, the rules in brief, and the puzzles. */
#include "ui/play/help.h"

#include "ui/pager.h"
#include "ui/play/menu.h"
#include "ui/play/puzzles.h"

static const char rules[] =
    "# Rules\n"
    "Find the exit, >, of each floor. Every blow hits, and you move first. Nothing is gained by "
    "killing or by waiting, and wounds do not heal by themselves.\n\n"
    "Monsters know only what they see, smell or hear. Out of their sight, they go to where they "
    "last sensed you, and soon give up. Look at one to learn its habit.\n\n"
    "Fights, water and gravel make noise, which wakes sleepers and is muffled by doors. A sleeper "
    "takes three times the damage.\n\n"
    "Water takes two turns a step and breaks your scent. Tall grass hides you from all but "
    "neighbours. Traps hurt monsters too, and those that are after you do not avoid them.\n\n"
    "Where something follows you, your lead is the turns that it needs to come. Breath pays for a "
    "sprint, a vault, a shove or a slam, and comes back while no foe sees you.\n\n"
    "# The map\n"
    "A sign in a haze is a rumour: the thing lies near there. An underlined grey letter is where "
    "you last saw a foe, ♪ is footsteps, ♫ your pursuer's, and × is where they are looking for "
    "you. Yellow ground is in a guard's gaze. With threats shown, dots are their routes, and a "
    "key above the log explains the colours.\n\n"
    "# Mouse\n"
    "Click a cell to go there, yourself to wait or descend, an item to use it, and a hint to press "
    "its key. The right button lists the commands, or goes back.\n\n";

static char *summary(const gr_keymap *keys)
{
    static const gr_direction compass[] = {GR_WEST,       GR_SOUTH,      GR_NORTH,
                                           GR_EAST,       GR_NORTH_WEST, GR_NORTH_EAST,
                                           GR_SOUTH_WEST, GR_SOUTH_EAST};
    static const gr_hint main_keys[] = {
        {ACTION_EXPLORE, "explore"},       {ACTION_FIGHT, "strike or wait"},
        {ACTION_INVENTORY, "use an item"}, {ACTION_LOOK, "look, travel"},
        {ACTION_THROW, "throw again"},     {ACTION_UPGRADES, "upgrades"},
        {ACTION_PLACES, "go to a place"},  {ACTION_FLEE, "flee"},
        {ACTION_THREATS, "show threats"},  {ACTION_DESCEND, "take the exit"},
        {ACTION_SPRINT, "sprint"},         {ACTION_NEXT_TARGET, "next in view"},
        {ACTION_LEAVE, "leave the floor"}, {ACTION_VAULT, "vault"},
        {ACTION_MESSAGES, "messages"},     {ACTION_WAIT, "wait a turn"},
        {ACTION_SHOVE, "shove"},           {ACTION_EFFECTS, "effects on, off"},
        {ACTION_REST, "wait for a foe"},   {ACTION_SLAM, "slam a door"},
        {ACTION_COMMANDS, "all commands"}, {ACTION_QUIT, "save and quit"},
        {ACTION_CLOSE, "close doors"},
    };
    gr_strbuf buffer;
    FILE *out = gr_strbuf_open(&buffer);
    const bool arrows = arrows_move(keys);
    fprintf(out, "Move and attack with%s", arrows ? " the arrows, the keypad or" : "");
    for (size_t i = 0; i < GR_COUNT_OF(compass); i++)
        fprintf(out, " %s", keymap_key_name(keys, CONTEXT_PLAY, ACTION_MOVE + compass[i]));
    fputs(".\n\n", out);
    for (size_t i = 0; i < GR_COUNT_OF(main_keys); i++)
        fprintf(out, "%7s %-15s%s",
                keymap_key_name(keys, CONTEXT_PLAY, (enum action)main_keys[i].action),
                main_keys[i].label, i % 3 == 2 ? "\n" : "");
    fputs("\n\nRead more, or try one of the puzzles:", out);
    return gr_strbuf_close(&buffer);
}

static void show_manual(struct play *play)
{
    char *keys = keymap_help(play->keys, CONTEXT_PLAY);
    char *text = gr_format_text("%s%s", rules, keys);
    pager_run(&play->console, "Help", text, PAGER_PROSE);
    free(text);
    free(keys);
}

void show_help(struct play *play)
{
    struct puzzles puzzles = puzzles_load();
    char *text = summary(play->keys);
    GR_LIST(gr_menu_entry) entries = {0};
    GR_LIST_ADD(entries,
                (gr_menu_entry){"Rules and all keys",
                                .description = "How monsters hunt, and what each key does."});
    GR_LIST_EACH (puzzle, puzzles.list)
        GR_LIST_ADD(entries, (gr_menu_entry){puzzle->name, .description = puzzle->description});

    size_t chosen;
    const bool made = menu_run(play, (gr_menu){"Help", text, entries.at, .count = entries.count},
                               "open", &chosen);
    free(entries.at);
    if (made && chosen == 0) {
        show_manual(play);
    } else if (made) {
        free(play->puzzle);
        play->puzzle = gr_copy_text(puzzles.list.at[chosen - 1].path);
        play->leaving = LEAVE_PUZZLE;
    }
    puzzles_free(&puzzles);
    free(text);
}
