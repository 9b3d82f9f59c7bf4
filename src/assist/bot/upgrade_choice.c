/* Values an upgrade by its talent, and by what the events that ask for it would do. */
#include "assist/bot/upgrade_choice.h"

#include <strings.h>

static bool asks_for(const struct event *event, const struct upgrade_kind *upgrade)
{
    GR_LIST_EACH (condition, event->conditions)
        if (condition->type == CONDITION_KNOWS && !condition->negated &&
            strcasecmp(condition->subject, upgrade->info.id) == 0)
            return true;
    return false;
}

static int32_t worth_of(const struct game *game, const struct upgrade_kind *upgrade)
{
    static const int32_t talents[TALENT_COUNT] = {
        [TALENT_ARMOUR] = 6,   [TALENT_DAMAGE] = 5, [TALENT_HEALING] = 4,  [TALENT_HEALTH] = 3,
        [TALENT_SURPRISE] = 2, [TALENT_QUIET] = 2,  [TALENT_THROWING] = 1, [TALENT_WADING] = 1,
    };
    int32_t worth = talents[upgrade->talent];

    GR_LIST_EACH (event, game_level(game)->events)
        if (asks_for(event, upgrade))
            worth += event->heal + event->lead / 2 + (event->harm + event->daze) / 3;
    return worth;
}

bool pick_best_upgrade(const struct game *game, enum bot_style style, const char *family,
                       struct command *command)
{
    int32_t most = INT32_MIN;

    for (size_t i = 0; i < game->offers.count; i++) {
        const struct upgrade_kind *offer = game->offers.at[i];
        const int32_t worth = style == BOT_CARELESS ? 0 : worth_of(game, offer);

        if (worth > most &&
            (!family || (offer->family && strcasecmp(offer->family, family) == 0))) {
            most = worth;
            *command = (struct command){COMMAND_CHOOSE, .slot = i};
        }
    }
    return most > INT32_MIN;
}
