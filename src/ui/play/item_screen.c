/* The keys that use an item: from the inventory, or again. */
#include "ui/play/item_screen.h"

#include "assist/quick_commands.h"
#include "rules/inventory.h"
#include "rules/item_effects.h"
#include "ui/play/cursor.h"
#include "ui/play/menu.h"
#include "ui/play/turns.h"
#include "ui/play/upgrade_screen.h"

void use_item(struct play *play, size_t slot)
{
    const struct item_kind *kind = play->session->game->player.inventory.at[slot].kind;

    if (item_aim(kind) == AIM_NONE)
        play_give(play, (struct command){COMMAND_USE, .slot = slot});
    else
        start_aiming(play, slot);
}

void show_inventory(struct play *play)
{
    const struct actor *player = &play->session->game->player;
    char *text = upgrades_text(player, player->inventory.count == 0 ? "You carry nothing.\n" : "");
    GR_LIST(gr_menu_entry) entries = {0};
    GR_LIST_EACH (stack, player->inventory) {
        const struct kind_info *info = &stack->kind->info;
        GR_LIST_ADD(entries, (gr_menu_entry){info->name, info->description, info->shown,
                                             info->colour, stack->count});
    }

    const gr_menu menu = {"Inventory", text, entries.at, .count = entries.count};
    size_t slot;
    const bool chosen = menu_run(play, menu, "use", &slot);
    free(entries.at);
    free(text);
    if (chosen)
        use_item(play, slot);
}

void throw_again(struct play *play)
{
    const struct game *game = play->session->game;
    const char *thrown = game->chronicle.last_thrown;
    const struct item_stack *stack = thrown ? inventory_find(&game->player, thrown) : NULL;
    struct command command;

    if (!thrown)
        session_say(play->session, GR_COLOUR_GREY,
                    "You have thrown nothing yet; %s lists your items.",
                    keymap_key_name(play->keys, CONTEXT_PLAY, ACTION_INVENTORY));
    else if (!stack)
        session_say(play->session, GR_COLOUR_GREY, "You have no more of what you last threw.");
    else if (!throw_at_nearest(game, inventory_slot(&game->player, stack), &command))
        session_say(play->session, GR_COLOUR_GREY, "No foe is in view.");
    else
        play_give(play, command);
}
