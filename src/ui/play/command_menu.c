/* Lists the commands to choose from. */
#include "ui/play/command_menu.h"

#include "ui/play/menu.h"

/* The actions between these two serve other screens, such as the ending and a replay. */
static bool is_listed(enum action action)
{
    return action < ACTION_COMMANDS || action >= ACTION_HELP;
}

/* The entries have no letters, as each shows the key that chooses it. */
enum action choose_command(struct play *play)
{
    gr_menu_entry entries[ACTION_COUNT];
    enum action actions[ACTION_COUNT];
    size_t count = 0, chosen;

    for (enum action action = ACTION_WAIT; action < ACTION_COUNT; action++) {
        if (!is_listed(action))
            continue;
        actions[count] = action;
        entries[count++] = (gr_menu_entry){keymap_key_name(play->keys, CONTEXT_PLAY, action),
                                           .description = action_table[action].help};
    }

    const gr_menu menu = {"Commands", .entries = entries, .count = count, .letters = ""};
    return menu_run_linked(play, menu, (struct menu_links){.actions = actions}, "do", &chosen)
               ? actions[chosen]
               : ACTION_NONE;
}
