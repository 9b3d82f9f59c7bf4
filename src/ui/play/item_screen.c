/* The screens on which the player uses an item, and chooses an upgrade. */
#include "ui/play/item_screen.h"

#include "assist/quick_commands.h"
#include "rules/inventory.h"
#include "rules/item_effects.h"
#include "ui/play/cursor.h"
#include "ui/play/menu.h"
#include "ui/words/describe.h"
#include "ui/words/describe_hunt.h"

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

void use_item(struct play *play, size_t slot)
{
    const struct item_kind *kind = play->session->game->player.inventory.at[slot].kind;

    if (item_aim(kind) == AIM_NONE)
        play_give(play, (struct command){COMMAND_USE, .slot = slot});
    else
        start_aiming(play, kind);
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
    if (chosen)
        use_item(play, slot);
}

void throw_again(struct play *play)
{
    const struct game *game = play->session->game;
    const struct item_stack *stack =
        play->last_thrown ? inventory_find(&game->player, play->last_thrown) : NULL;
    struct command command;

    if (!play->last_thrown)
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

static void run_upgrade_menu(struct play *play, bool deliberate)
{
    const struct game *game = play->session->game;
    char *text = preamble(&game->player, game->offers.count == 0, "No upgrade is on offer.");
    GR_LIST(gr_menu_entry) entries = {0};
    GR_LIST(char *) titles = {0};
    GR_LIST_EACH (offer, game->offers) {
        char *title = upgrade_title(*offer);
        GR_LIST_ADD(titles, title);
        GR_LIST_ADD(entries, (gr_menu_entry){title, .description = (*offer)->info.description});
    }

    const gr_menu menu = {"Choose an upgrade", text, entries.at, .count = entries.count,
                          .deliberate = deliberate};
    size_t slot;
    if (menu_run(play, menu, "take", &slot))
        play_give(play, (struct command){COMMAND_CHOOSE, .slot = slot});
    GR_LIST_EACH (title, titles)
        free(*title);
    free(titles.at);
    free(entries.at);
    free(text);
}

void choose_upgrade(struct play *play)
{
    run_upgrade_menu(play, false);
}

void offer_upgrades(struct play *play)
{
    run_upgrade_menu(play, true);
}
