/* The screens on which the player uses an item, and chooses an upgrade. */
#include "ui/play/item_screen.h"

#include "gridrogue/kit.h"
#include "rules/item_effects.h"
#include "ui/play/cursor.h"
#include "ui/play/menu.h"
#include "ui/words/describe.h"

/* The upgrades that the player has, after `otherwise` if the list below will be empty. */
static char *preamble(const struct actor *player, bool empty, const char *otherwise)
{
    gr_strbuf buffer;
    FILE *out = gr_strbuf_open(&buffer);
    if (empty)
        fprintf(out, "%s\n", otherwise);
    describe_upgrades(out, player);
    return gr_strbuf_close(&buffer);
}

void show_inventory(struct play *play)
{
    const struct actor *player = &play->session->game->player;
    char *text = preamble(player, player->inventory.count == 0, "You carry nothing.");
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
    if (chosen && item_aim(player->inventory.at[slot].kind) == AIM_NONE)
        play_give(play, (struct command){COMMAND_USE, .slot = slot});
    else if (chosen)
        start_aiming(play, player->inventory.at[slot].kind);
}

void choose_upgrade(struct play *play)
{
    const struct game *game = play->session->game;
    char *text = preamble(&game->player, game->offers.count == 0, "No upgrade is on offer.");
    GR_LIST(gr_menu_entry) entries = {0};
    GR_LIST_EACH (offer, game->offers)
        GR_LIST_ADD(entries, (gr_menu_entry){(*offer)->info.name,
                                             .description = (*offer)->info.description});

    const gr_menu menu = {"Choose an upgrade", text, entries.at, entries.count, .deliberate = true};
    size_t slot;
    if (menu_run(play, menu, "take", &slot))
        play_give(play, (struct command){COMMAND_CHOOSE, .slot = slot});
    free(entries.at);
    free(text);
}
