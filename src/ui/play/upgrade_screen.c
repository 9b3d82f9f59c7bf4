/* The menu of upgrades. */
#include "ui/play/upgrade_screen.h"

#include "ui/play/menu.h"
#include "ui/play/turns.h"
#include "ui/words/describe.h"
#include "ui/words/describe_hunt.h"

char *upgrades_text(const struct actor *player, const char *heading)
{
    gr_strbuf buffer;
    FILE *out = gr_strbuf_open(&buffer);

    fputs(heading, out);
    describe_upgrades(out, player);
    return gr_strbuf_close(&buffer);
}

static void run_upgrade_menu(struct play *play, bool deliberate)
{
    const struct game *game = play->session->game;
    char *text =
        upgrades_text(&game->player, game->offers.count == 0 ? "No upgrade is on offer.\n" : "");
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
