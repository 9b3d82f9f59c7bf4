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
    struct menu menu = {"Inventory", text, .verb = "use"};
    GR_LIST_EACH (stack, player->inventory)
        GR_LIST_ADD(menu.entries, (struct menu_entry){stack->kind->info.name,
                                                      stack->kind->info.description, stack});

    size_t slot;
    const bool chosen = menu_run(play, &menu, &slot);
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
    struct menu menu = {"Choose an upgrade", text, "take", .deliberate = true};
    GR_LIST_EACH (offer, game->offers)
        GR_LIST_ADD(menu.entries, (struct menu_entry){(*offer)->info.name,
                                                      .description = (*offer)->info.description});

    size_t slot;
    if (menu_run(play, &menu, &slot))
        play_give(play, (struct command){COMMAND_CHOOSE, .slot = slot});
    free(text);
}
