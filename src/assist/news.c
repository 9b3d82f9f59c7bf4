/* Looks through the last command's notices. */
#include "assist/news.h"

#include "level/definitions.h"

static bool comes_of_an_event(const struct game *game, const struct notice *notice)
{
    if (notice->type == NOTICE_SAID)
        return notice->what == definition_find(game_level(game), SECTION_EVENT, notice->what->id);
    return notice->type == NOTICE_CHANGED || notice->type == NOTICE_BECAME ||
           notice->type == NOTICE_VANISHED || notice->type == NOTICE_RECEIVED ||
           notice->type == NOTICE_GAVE_UP || notice->type == NOTICE_REVEALED ||
           notice->type == NOTICE_ROUSED;
}

bool was_eventful(const struct game *game)
{
    GR_LIST_EACH (notice, game->notices)
        if (comes_of_an_event(game, notice))
            return true;
    return false;
}

const struct notice *news_of_nemesis(const struct game *game)
{
    GR_LIST_EACH (notice, game->notices)
        if (notice->type == NOTICE_NEMESIS_NEAR || notice->type == NOTICE_NEMESIS_CAME ||
            (notice->type == NOTICE_HEARD && notice->who))
            return notice;
    return NULL;
}

bool was_offered_upgrades(const struct game *game)
{
    GR_LIST_EACH (notice, game->notices)
        if (notice->type == NOTICE_OFFERED)
            return true;
    return false;
}

bool was_hurt(const struct game *game)
{
    GR_LIST_EACH (notice, game->notices)
        if (is_attack_on_player(notice) || notice->type == NOTICE_HARMED)
            return true;
    return false;
}

bool met_only_foes(const struct game *game)
{
    GR_LIST_EACH (notice, game->notices)
        if (notice->type == NOTICE_FOUND ||
            (notice->type == NOTICE_MET &&
             ((const struct monster_kind *)notice->who)->side != SIDE_FOE))
            return false;
    return !was_hurt(game) && !was_eventful(game) && !news_of_nemesis(game) &&
           !was_offered_upgrades(game);
}
