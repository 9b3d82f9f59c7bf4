/* Lists the commands to choose from. */
#include "ui/play/command_menu.h"

#include "ui/play/menu.h"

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
