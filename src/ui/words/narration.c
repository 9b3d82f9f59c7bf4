/* Chooses the sentence for each notice, refusal, stop and ending. level/sentence_list.h has them.
 */
#include "ui/words/narration.h"

#include "gridrogue/kit.h"
#include "rules/inventory.h"
#include "rules/player_map.h"
#include "ui/words/phrases.h"

static const struct {
    enum sentence sentence;
    gr_colour colour;
} notices[NOTICE_TYPE_COUNT] = {
    [NOTICE_ARRIVED] = {SENTENCE_ARRIVED, GR_COLOUR_CYAN},
    [NOTICE_ENTERED] = {SENTENCE_ENTERED, GR_COLOUR_PLAIN},
    [NOTICE_OFFERED] = {SENTENCE_OFFERED, GR_COLOUR_GREEN},
    [NOTICE_UPGRADED] = {SENTENCE_UPGRADED, GR_COLOUR_GREEN},
    [NOTICE_FOUND] = {SENTENCE_FOUND, GR_COLOUR_YELLOW},
    [NOTICE_MET] = {SENTENCE_MET, GR_COLOUR_ORANGE},
    [NOTICE_TOOK] = {SENTENCE_TOOK, GR_COLOUR_GREEN},
    [NOTICE_UNLOCKED] = {SENTENCE_UNLOCKED, GR_COLOUR_PLAIN},
    [NOTICE_UNSPIKED] = {SENTENCE_UNSPIKED, GR_COLOUR_PLAIN},
    [NOTICE_CLOSED] = {SENTENCE_CLOSED, GR_COLOUR_PLAIN},
    [NOTICE_HIT] = {SENTENCE_HIT, GR_COLOUR_PLAIN},
    [NOTICE_AMBUSHED] = {SENTENCE_AMBUSHED, GR_COLOUR_PLAIN},
    [NOTICE_SURPRISED] = {SENTENCE_SURPRISED, GR_COLOUR_PLAIN},
    [NOTICE_KILLED] = {SENTENCE_KILLED, GR_COLOUR_GREEN},
    [NOTICE_STRUCK] = {SENTENCE_STRUCK, GR_COLOUR_RED},
    [NOTICE_HARMED] = {SENTENCE_HARMED, GR_COLOUR_RED},
    [NOTICE_DIED] = {SENTENCE_DIED, GR_COLOUR_RED},
    [NOTICE_WON] = {SENTENCE_WON, GR_COLOUR_GREEN},
    [NOTICE_MOVED_OBJECT] = {SENTENCE_MOVED_OBJECT, GR_COLOUR_GREY},
    [NOTICE_REVEALED] = {SENTENCE_REVEALED, GR_COLOUR_YELLOW},
    [NOTICE_PASSED] = {SENTENCE_PASSED, GR_COLOUR_GREY},
    [NOTICE_UNDONE] = {SENTENCE_UNDONE, GR_COLOUR_GREY},
    [NOTICE_RESTARTED] = {SENTENCE_RESTARTED, GR_COLOUR_GREY},
    [NOTICE_SPRINTED] = {SENTENCE_SPRINTED, GR_COLOUR_GREY},
    [NOTICE_VAULTED] = {SENTENCE_VAULTED, GR_COLOUR_GREY},
    [NOTICE_SLAMMED] = {SENTENCE_SLAMMED, GR_COLOUR_PLAIN},
    [NOTICE_BREATHED] = {SENTENCE_BREATHED, GR_COLOUR_GREEN},
    [NOTICE_DAZED] = {SENTENCE_DAZED, GR_COLOUR_GREEN},
    [NOTICE_LUNGE_SIGNALLED] = {SENTENCE_LUNGE_SIGNALLED, GR_COLOUR_ORANGE},
    [NOTICE_STUMBLED] = {SENTENCE_STUMBLED, GR_COLOUR_GREEN},
    [NOTICE_FELLED] = {SENTENCE_FELLED, GR_COLOUR_GREEN},
    [NOTICE_HEARD] = {SENTENCE_HEARD, GR_COLOUR_YELLOW},
    [NOTICE_LOST_TRACK] = {SENTENCE_LOST_TRACK, GR_COLOUR_GREEN},
    [NOTICE_CALLED_OFF] = {SENTENCE_CALLED_OFF, GR_COLOUR_GREEN},
    [NOTICE_NEMESIS_NEAR] = {SENTENCE_NEMESIS_NEAR, GR_COLOUR_ORANGE},
    [NOTICE_NEMESIS_CAME] = {SENTENCE_NEMESIS_CAME, GR_COLOUR_RED},
    [NOTICE_LEAD_GAINED] = {SENTENCE_LEAD_GAINED, GR_COLOUR_GREEN},
    [NOTICE_LEAD_LOST] = {SENTENCE_LEAD_LOST, GR_COLOUR_ORANGE},
    [NOTICE_RELEASED] = {SENTENCE_RELEASED, GR_COLOUR_ORANGE},
    [NOTICE_SAID] = {NO_SENTENCE, GR_COLOUR_CYAN},
    [NOTICE_RECEIVED] = {SENTENCE_RECEIVED, GR_COLOUR_GREEN},
    [NOTICE_GAVE_UP] = {SENTENCE_GAVE_UP, GR_COLOUR_PLAIN},
    [NOTICE_CHANGED] = {SENTENCE_CHANGED, GR_COLOUR_YELLOW},
    [NOTICE_BECAME] = {SENTENCE_BECAME, GR_COLOUR_ORANGE},
    [NOTICE_VANISHED] = {SENTENCE_VANISHED, GR_COLOUR_PLAIN},
    [NOTICE_FOLLOWED] = {SENTENCE_FOLLOWED, GR_COLOUR_GREEN},
    [NOTICE_PURSUED] = {SENTENCE_PURSUED, GR_COLOUR_RED},
    [NOTICE_LOST] = {SENTENCE_LOST, GR_COLOUR_RED},
    [NOTICE_ROUSED] = {SENTENCE_ROUSED, GR_COLOUR_RED},
    [NOTICE_HEALED] = {SENTENCE_HEALED, GR_COLOUR_GREEN},
    [NOTICE_HASTENED] = {SENTENCE_HASTENED, GR_COLOUR_GREEN},
    [NOTICE_SLOWED] = {SENTENCE_SLOWED, GR_COLOUR_ORANGE},
    [NOTICE_MAPPED] = {SENTENCE_MAPPED, GR_COLOUR_GREEN},
    [NOTICE_SPIKED] = {SENTENCE_SPIKED, GR_COLOUR_PLAIN},
    [NOTICE_SMOKED] = {SENTENCE_SMOKED, GR_COLOUR_PLAIN},
    [NOTICE_PUSHED] = {SENTENCE_PUSHED, GR_COLOUR_PLAIN},
    [NOTICE_PUSH_BLOCKED] = {SENTENCE_PUSH_BLOCKED, GR_COLOUR_PLAIN},
    [NOTICE_BLINKED] = {SENTENCE_BLINKED, GR_COLOUR_PLAIN},
    [NOTICE_BLINK_BLOCKED] = {SENTENCE_BLINK_BLOCKED, GR_COLOUR_ORANGE},
    [NOTICE_SWAPPED] = {SENTENCE_SWAPPED, GR_COLOUR_PLAIN},
    [NOTICE_THREW] = {SENTENCE_THREW, GR_COLOUR_PLAIN},
    [NOTICE_LULLED] = {SENTENCE_LULLED, GR_COLOUR_GREEN},
    [NOTICE_LURED] = {SENTENCE_LURED, GR_COLOUR_GREEN},
    [NOTICE_LURE_TOO_NEAR] = {SENTENCE_LURE_TOO_NEAR, GR_COLOUR_ORANGE},
    [NOTICE_LURE_UNHEARD] = {SENTENCE_LURE_UNHEARD, GR_COLOUR_PLAIN},
    [NOTICE_STAYED_DRY] = {SENTENCE_STAYED_DRY, GR_COLOUR_PLAIN},
    [NOTICE_WOKE] = {SENTENCE_WOKE, GR_COLOUR_ORANGE},
    [NOTICE_ALERTED] = {SENTENCE_ALERTED, GR_COLOUR_ORANGE},
    [NOTICE_AIMED] = {SENTENCE_AIMED, GR_COLOUR_ORANGE},
    [NOTICE_SHOT] = {SENTENCE_SHOT, GR_COLOUR_RED},
    [NOTICE_MISSED] = {SENTENCE_MISSED, GR_COLOUR_PLAIN},
    [NOTICE_FRIENDLY_FIRE] = {SENTENCE_FRIENDLY_FIRE, GR_COLOUR_PLAIN},
    [NOTICE_BRACED] = {SENTENCE_BRACED, GR_COLOUR_ORANGE},
    [NOTICE_CHARGED] = {SENTENCE_CHARGED, GR_COLOUR_RED},
    [NOTICE_CRASHED] = {SENTENCE_CRASHED, GR_COLOUR_GREEN},
    [NOTICE_SMASHED] = {SENTENCE_SMASHED, GR_COLOUR_ORANGE},
    [NOTICE_STOLE] = {SENTENCE_STOLE, GR_COLOUR_RED},
    [NOTICE_CRIED] = {SENTENCE_CRIED, GR_COLOUR_ORANGE},
    [NOTICE_TRAPPED] = {SENTENCE_TRAPPED, GR_COLOUR_GREEN},
    [NOTICE_PERISHED] = {SENTENCE_PERISHED, GR_COLOUR_GREEN},
};

/* For terrain that is opened or shut by keys of its own, and is like no door. */
static const enum sentence notices_without_door[NOTICE_TYPE_COUNT] = {
    [NOTICE_UNSPIKED] = SENTENCE_UNSPIKED_OTHER,
    [NOTICE_CLOSED] = SENTENCE_CLOSED_OTHER,
    [NOTICE_SPIKED] = SENTENCE_SPIKED_OTHER,
    [NOTICE_SMASHED] = SENTENCE_SMASHED_OTHER,
};

static const enum sentence refusals[REFUSAL_COUNT] = {
    [REFUSED_NO_COMMAND] = SENTENCE_REFUSED_NO_COMMAND,
    [REFUSED_GAME_OVER] = SENTENCE_REFUSED_GAME_OVER,
    [REFUSED_SOLID] = SENTENCE_REFUSED_SOLID,
    [REFUSED_CORNER] = SENTENCE_REFUSED_CORNER,
    [REFUSED_NO_DIAGONALS] = SENTENCE_REFUSED_NO_DIAGONALS,
    [REFUSED_LOCKED] = SENTENCE_REFUSED_LOCKED,
    [REFUSED_NO_SUCH_SIDE] = SENTENCE_REFUSED_NO_SUCH_SIDE,
    [REFUSED_PUSH_DIAGONAL] = SENTENCE_REFUSED_PUSH_DIAGONAL,
    [REFUSED_PUSH_BLOCKED] = SENTENCE_REFUSED_PUSH_BLOCKED,
    [REFUSED_IN_THE_WAY] = SENTENCE_REFUSED_IN_THE_WAY,
    [REFUSED_EXIT_BARRED] = SENTENCE_REFUSED_EXIT_BARRED,
    [REFUSED_NO_USE_HERE] = SENTENCE_REFUSED_NO_USE_HERE,
    [REFUSED_NO_BREATH] = SENTENCE_REFUSED_NO_BREATH,
    [REFUSED_NO_WAY_CLEAR] = SENTENCE_REFUSED_NO_WAY_CLEAR,
    [REFUSED_NOTHING_TO_VAULT] = SENTENCE_REFUSED_NOTHING_TO_VAULT,
    [REFUSED_NO_LANDING] = SENTENCE_REFUSED_NO_LANDING,
    [REFUSED_NOBODY_TO_SHOVE] = SENTENCE_REFUSED_NOBODY_TO_SHOVE,
    [REFUSED_NOT_IN_DOORWAY] = SENTENCE_REFUSED_NOT_IN_DOORWAY,
    [REFUSED_NO_UNDO] = SENTENCE_REFUSED_NO_UNDO,
    [REFUSED_NOTHING_TO_UNDO] = SENTENCE_REFUSED_NOTHING_TO_UNDO,
    [REFUSED_NO_EXIT] = SENTENCE_REFUSED_NO_EXIT,
    [REFUSED_EXIT_SHUT] = SENTENCE_REFUSED_EXIT_SHUT,
    [REFUSED_NO_DOOR] = SENTENCE_REFUSED_NO_DOOR,
    [REFUSED_NO_ITEM] = SENTENCE_REFUSED_NO_ITEM,
    [REFUSED_NO_OFFER] = SENTENCE_REFUSED_NO_OFFER,
    [REFUSED_NOT_USED] = SENTENCE_REFUSED_NOT_USED,
    [REFUSED_UNHURT] = SENTENCE_REFUSED_UNHURT,
    [REFUSED_UNSEEN] = SENTENCE_REFUSED_UNSEEN,
    [REFUSED_TOO_FAR] = SENTENCE_REFUSED_TOO_FAR,
    [REFUSED_NO_ROOM] = SENTENCE_REFUSED_NO_ROOM,
    [REFUSED_NO_MONSTER] = SENTENCE_REFUSED_NO_MONSTER,
    [REFUSED_NOBODY_NEAR] = SENTENCE_REFUSED_NOBODY_NEAR,
    [REFUSED_NO_FOOTING] = SENTENCE_REFUSED_NO_FOOTING,
};

static const enum sentence stops[STOP_REASON_COUNT] = {
    [STOP_THREAT] = SENTENCE_STOP_THREAT,
    [STOP_SIGHTING] = SENTENCE_STOP_SIGHTING,
    [STOP_HURT] = SENTENCE_STOP_HURT,
    [STOP_EVENT] = SENTENCE_STOP_EVENT,
    [STOP_NEMESIS] = SENTENCE_STOP_NEMESIS,
    [STOP_LEAD] = SENTENCE_STOP_LEAD,
    [STOP_FOOTSTEPS] = SENTENCE_STOP_FOOTSTEPS,
    [STOP_AT_DOOR] = SENTENCE_STOP_AT_DOOR,
    [STOP_IN_THE_WAY] = SENTENCE_STOP_IN_THE_WAY,
    [STOP_IN_REACH] = SENTENCE_STOP_IN_REACH,
    [STOP_WOULD_WAKE] = SENTENCE_STOP_WOULD_WAKE,
    [STOP_WOULD_KILL] = SENTENCE_STOP_WOULD_KILL,
    [STOP_BLOCKED] = SENTENCE_STOP_BLOCKED,
    [STOP_NO_WAY] = SENTENCE_STOP_NO_WAY,
    [STOP_UNSEEN] = SENTENCE_STOP_UNSEEN,
    [STOP_ARRIVED] = SENTENCE_STOP_ARRIVED,
    [STOP_EXPLORED] = SENTENCE_STOP_EXPLORED,
    [STOP_RAN] = SENTENCE_STOP_RAN,
    [STOP_RESTED] = SENTENCE_STOP_RESTED,
    [STOP_INTERRUPTED] = SENTENCE_STOP_INTERRUPTED,
};

gr_sentence narrate_title(const struct game *game)
{
    const struct story *story = &game_level(game)->story;
    const enum sentence title = story->author ? SENTENCE_TITLE_AND_AUTHOR : SENTENCE_TITLE;

    return (gr_sentence){
        word_sentence(game, story->title ? title : NO_SENTENCE, (struct phrase_args){0}),
        GR_COLOUR_PLAIN};
}

/* Ground, such as floor or water, is not counted, and so takes no article. */
static enum sentence change_sentence(const struct notice *notice)
{
    const struct terrain_kind *now = (const struct terrain_kind *)notice->what;
    const bool is_ground = terrain_is_open(now) && !terrain_changes(now, WHEN_SPRUNG) &&
                           (now->traits & (TRAIT_BARE | TRAIT_LIQUID) || now->opaque);

    if (notice->amount > 1)
        return is_ground ? SENTENCE_CHANGED_MUCH_GROUND : SENTENCE_CHANGED_SEVERAL;
    return is_ground ? SENTENCE_CHANGED_GROUND : SENTENCE_CHANGED;
}

/* Its footsteps are no news on the turn that it comes in. */
static enum sentence heard_nemesis_sentence(const struct game *game)
{
    GR_LIST_EACH (notice, game->notices)
        if (notice->type == NOTICE_NEMESIS_CAME)
            return NO_SENTENCE;
    return SENTENCE_HEARD_NEMESIS;
}

static enum sentence notice_sentence(const struct game *game, const struct notice *notice)
{
    if (notices_without_door[notice->type]) {
        const enum builtin_terrain base = ((const struct terrain_kind *)notice->what)->base;
        if (base < TERRAIN_DOOR || base > TERRAIN_SPIKED_DOOR)
            return notices_without_door[notice->type];
    }
    if (notice->type == NOTICE_CHANGED)
        return change_sentence(notice);
    if (notice->type == NOTICE_WON && game->ended_by)
        return SENTENCE_WON_BY_EVENT;
    if (notice->type == NOTICE_HEARD && notice->who)
        return heard_nemesis_sentence(game);
    return notices[notice->type].sentence;
}

static gr_colour notice_colour(const struct notice *notice)
{
    const bool harmless =
        notice->type == NOTICE_MET && ((const struct monster_kind *)notice->who)->side != SIDE_FOE;

    return harmless ? GR_COLOUR_YELLOW : notices[notice->type].colour;
}

gr_sentence narrate_notices(const struct game *game, size_t *next, enum bearings bearings)
{
    const struct notice *notice = &game->notices.at[(*next)++];
    struct phrase_args args = {notice->who, notice->what, notice->amount, .at = notice->at,
                               .bearings = bearings};
    enum sentence sentence = notice_sentence(game, notice);
    const struct story *story = &game_level(game)->story;
    const bool loses = notice->type == NOTICE_LOST || notice->type == NOTICE_DIED;
    const char *own = notice->type == NOTICE_WON ? story->won : loses ? story->lost : notice->text;

    if (own && *own)
        return (gr_sentence){gr_copy_text(own), notice_colour(notice)};

    const bool gathers = notice->type == NOTICE_MET || notice->type == NOTICE_HEARD;
    for (; gathers && *next < game->notices.count; ++*next) {
        if (game->notices.at[*next].type != notice->type ||
            game->notices.at[*next].who != notice->who)
            break;
        sentence = notice->type == NOTICE_MET ? SENTENCE_MET_SEVERAL : SENTENCE_HEARD_SEVERAL;
        args.amount++;
    }
    return (gr_sentence){word_sentence(game, sentence, args), notice_colour(notice)};
}

bool is_low_health(const struct actor *player, int32_t hp)
{
    return hp * 3 <= player->max_hp;
}

gr_sentence narrate_wounds(const struct game *game, int32_t hp_before)
{
    const struct actor *player = &game->player;
    const bool news = game->fate == FATE_PLAYING && is_low_health(player, player->hp) &&
                      !is_low_health(player, hp_before);
    return (gr_sentence){
        word_sentence(game, news ? SENTENCE_BADLY_HURT : NO_SENTENCE, (struct phrase_args){0}),
        GR_COLOUR_RED};
}

gr_sentence ask_about_fatal_step(const struct kind_info *killer)
{
    return (gr_sentence){
        phrase("{what} would kill you there. Go anyway?", (struct phrase_args){.what = killer}),
        GR_COLOUR_RED};
}

enum sentence refusal_sentence(enum refusal refusal)
{
    return refusals[refusal];
}

gr_sentence narrate_refusal(const struct game *game, struct command command, enum refusal refusal)
{
    const bool steps = command.type == COMMAND_STEP && refusal != REFUSED_NO_COMMAND;
    const gr_point cell =
        steps ? gr_neighbour(game->player.at, command.direction) : game->player.at;
    const struct terrain_kind *ahead = known_terrain(game, cell);
    const struct object *object = known_object_at(game, cell);
    const struct actor *monster = visible_monster_at(game, cell);
    struct phrase_args args = {monster ? &monster->kind->info : NULL,
                               object ? &object->kind->info : &ahead->info, .at = cell};

    if (refusal == REFUSED_EXIT_BARRED && *ahead->refusal)
        return (gr_sentence){gr_copy_text(ahead->refusal), GR_COLOUR_GREY};
    if (refusal == REFUSED_LOCKED && ahead->key)
        args.what = &ahead->key->info;
    if (command.type == COMMAND_USE && command.slot < game->player.inventory.count) {
        args.what = &game->player.inventory.at[command.slot].kind->info;
        args.amount = game->player.inventory.at[command.slot].kind->range;
    }
    return (gr_sentence){word_sentence(game, refusals[refusal], args), GR_COLOUR_GREY};
}

static bool has_just_met(const struct game *game, gr_point cell)
{
    GR_LIST_EACH (notice, game->notices)
        if (notice->type == NOTICE_MET && gr_point_equal(notice->at, cell))
            return true;
    return false;
}

static enum sentence stop_sentence(const struct game *game, const struct autopilot *autopilot)
{
    const struct stop stop = autopilot->stop;
    const struct item_kind *key = known_terrain(game, stop.at)->key;

    if (stop.reason == STOP_THREAT && autopilot->steps == 0)
        return SENTENCE_STOP_CANNOT_EXPLORE;
    if (stop.reason == STOP_THREAT && has_just_met(game, stop.at))
        return SENTENCE_STOP_SIGHTING;
    if (stop.reason == STOP_BLOCKED && key && inventory_find(&game->player, key->info.id))
        return SENTENCE_STOP_AT_LOCK;
    if (stop.reason == STOP_BLOCKED && known_object_at(game, stop.at))
        return SENTENCE_STOP_AT_OBJECT;
    return stops[stop.reason];
}

gr_sentence narrate_stop(const struct game *game, const struct autopilot *autopilot,
                         enum bearings bearings)
{
    const struct phrase_args args = {
        .what = autopilot->stop.what, .at = autopilot->stop.at, .bearings = bearings};

    return (gr_sentence){word_sentence(game, stop_sentence(game, autopilot), args), GR_COLOUR_GREY};
}

char *narrate_fate(const struct game *game)
{
    const struct item_stack *prize = inventory_find_effect(&game->player, EFFECT_PRIZE);
    const bool lost = game->fate == FATE_DEAD;
    enum sentence ending = prize ? SENTENCE_END_WITH_PRIZE : SENTENCE_END_ESCAPED;

    if (game->ended_by)
        ending = lost ? SENTENCE_END_LOST : SENTENCE_END_WON;
    else if (lost)
        ending = SENTENCE_END_KILLED;

    char *text = word_sentence(
        game, ending,
        (struct phrase_args){game->killer, .what = prize ? &prize->kind->info : NULL});
    return text ? text : gr_copy_text("");
}
