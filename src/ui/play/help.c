/* The help screen: the keys in force, the rules in brief, and the puzzles. */
#include "ui/play/help.h"

#include <dirent.h>
#include <fnmatch.h>

#include "gridrogue/kit.h"
#include "level/load.h"
#include "level/search_path.h"
#include "ui/pager.h"
#include "ui/play/menu.h"
#include "ui/words/phrases.h"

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
    "you "
    "last saw a foe, ♪ is footsteps, ♫ your pursuer's, and × is where they are looking for you. "
    "Yellow ground is in "
    "a "
    "guard's gaze. With threats shown, red is where a blow can land, green is safe, dots are their "
    "routes, and violet is your scent.\n\n"
    "# Mouse\n"
    "Click a cell to go there, yourself to wait or descend, an item to use it, and a hint to press "
    "its key. The right button lists the commands, or goes back.\n\n";

static char *summary(const gr_keymap *keys)
{
    static const gr_direction compass[] = {GR_WEST,       GR_SOUTH,      GR_NORTH,
                                           GR_EAST,       GR_NORTH_WEST, GR_NORTH_EAST,
                                           GR_SOUTH_WEST, GR_SOUTH_EAST};
    static const gr_hint main_keys[] = {
        {ACTION_EXPLORE, "explore"},
        {ACTION_LOOK, "look, travel"},
        {ACTION_DESCEND, "take the exit"},
        {ACTION_WAIT, "wait a turn"},
        {ACTION_REST, "wait for a foe"},
        {ACTION_CLOSE, "close doors"},
        {ACTION_INVENTORY, "use an item"},
        {ACTION_THREATS, "show threats"},
        {ACTION_MESSAGES, "messages"},
        {ACTION_NEXT_TARGET, "next in view"},
        {ACTION_UPGRADES, "upgrades"},
        {ACTION_QUIT, "save and quit"},
        {ACTION_FIGHT, "strike or wait"},
        {ACTION_THROW, "throw again"},
        {ACTION_FLEE, "flee"},
        {ACTION_PLACES, "go to a place"},
        {ACTION_LEAVE, "leave the floor"},
        {ACTION_COMMANDS, "all commands"},
        {ACTION_SPRINT, "sprint"},
        {ACTION_VAULT, "vault"},
        {ACTION_SHOVE, "shove"},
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
    fputs("\nRead more, or try one of the puzzles:", out);
    return gr_strbuf_close(&buffer);
}

static void show_manual(struct play *play)
{
    char *keys = keymap_help(play->keys, CONTEXT_PLAY);
    char *text = gr_format_text("%s%s", rules, keys);
    pager_run(&play->console, "Help", text, PAGER_AT_TOP);
    free(text);
    free(keys);
}

struct puzzle {
    char *path, *name, *description;
};

struct puzzles {
    GR_LIST(struct puzzle) list;
};

static int is_level(const struct dirent *entry)
{
    return fnmatch("*.ini", entry->d_name, FNM_PERIOD) == 0;
}

static struct puzzles load_puzzles(void)
{
    struct puzzles puzzles = {0};
    char *folder = levels_path("puzzles");
    struct dirent **names = NULL;
    const int count = scandir(folder, &names, is_level, alphasort);
    for (int i = 0; i < count; i++) {
        char *path = gr_format_text("%s/%s", folder, names[i]->d_name);
        struct level *level = level_load(path, NEED_TO_PLAY, &(gr_diagnostics){0});
        if (level)
            GR_LIST_ADD(puzzles.list,
                        (struct puzzle){gr_copy_text(path), gr_copy_text(level->info.name),
                                        gr_copy_text(level->info.description)});
        level_free(level);
        free(path);
        free(names[i]);
    }
    free(names);
    free(folder);
    return puzzles;
}

void show_help(struct play *play)
{
    struct puzzles puzzles = load_puzzles();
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
    if (made && chosen == 0)
        show_manual(play);
    GR_LIST_EACH (puzzle, puzzles.list) {
        if (made && chosen == (size_t)(puzzle - puzzles.list.at) + 1) {
            free(play->puzzle);
            play->puzzle = gr_copy_text(puzzle->path);
            play->leaving = LEAVE_PUZZLE;
        }
        free(puzzle->path);
        free(puzzle->name);
        free(puzzle->description);
    }
    free(puzzles.list.at);
    free(text);
}

/* The entries have no letters, as each shows the key that it stands for. */
enum action choose_command(struct play *play)
{
    gr_menu_entry entries[ACTION_COUNT];
    enum action actions[ACTION_COUNT];
    size_t count = 0, chosen;

    for (enum action action = ACTION_WAIT; action < ACTION_COUNT; action++) {
        if (action >= ACTION_COMMANDS && action < ACTION_HELP)
            continue;
        actions[count] = action;
        entries[count++] = (gr_menu_entry){keymap_key_name(play->keys, CONTEXT_PLAY, action),
                                           .description = action_table[action].help};
    }
    return menu_run(play, (gr_menu){"Commands", .entries = entries, .count = count, .letters = ""},
                    "do", &chosen)
               ? actions[chosen]
               : ACTION_NONE;
}
