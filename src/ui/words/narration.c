/* The wording of notices, refusals and stops. The gaps are explained in phrases.h. */
#include "ui/words/narration.h"

#include "gridrogue/kit.h"
#include "rules/inventory.h"
#include "rules/player_map.h"
#include "ui/words/phrases.h"

static const struct {
    const char *template;
    gr_colour colour;
} notices[NOTICE_TYPE_COUNT] = {
    [NOTICE_ARRIVED] = {"{name}. {about}", GR_COLOUR_CYAN},
    [NOTICE_ENTERED] = {"{name}. {about}", GR_COLOUR_PLAIN},
    [NOTICE_OFFERED] = {"You may choose an upgrade.", GR_COLOUR_GREEN},
    [NOTICE_UPGRADED] = {"{name}: {about}", GR_COLOUR_GREEN},
    [NOTICE_FOUND] = {"You see {a what}, {where}.", GR_COLOUR_YELLOW},
    [NOTICE_MET] = {"You see {a who}, {where}.", GR_COLOUR_ORANGE},
    [NOTICE_TOOK] = {"You take {a what}.", GR_COLOUR_GREEN},
    [NOTICE_UNLOCKED] = {"You unlock the door, and {what} stays in the lock.", GR_COLOUR_PLAIN},
    [NOTICE_UNSPIKED] = {"You wrench the spike out of the door.", GR_COLOUR_PLAIN},
    [NOTICE_CLOSED] = {"You close the door.", GR_COLOUR_PLAIN},
    [NOTICE_HIT] = {"You hit {who} for {n}.", GR_COLOUR_PLAIN},
    [NOTICE_AMBUSHED] = {"You hit {who} in its sleep, for {n}.", GR_COLOUR_PLAIN},
    [NOTICE_KILLED] = {"You kill {who}.", GR_COLOUR_GREEN},
    [NOTICE_STRUCK] = {"{who} hits you for {n}.", GR_COLOUR_RED},
    [NOTICE_HARMED] = {"{what} hurts you for {n}.", GR_COLOUR_RED},
    [NOTICE_DIED] = {"You die.", GR_COLOUR_RED},
    [NOTICE_WON] = {"You escape. You have won!", GR_COLOUR_GREEN},
    [NOTICE_MOVED_OBJECT] = {"You push {what}.", GR_COLOUR_GREY},
    [NOTICE_REVEALED] = {"You find {a what}, {where}!", GR_COLOUR_YELLOW},
    [NOTICE_PASSED] = {"You change places with {who}.", GR_COLOUR_GREY},
    [NOTICE_UNDONE] = {"You take that back.", GR_COLOUR_GREY},
    [NOTICE_RESTARTED] = {"You start the level again.", GR_COLOUR_GREY},
    [NOTICE_SPRINTED] = {"You sprint.", GR_COLOUR_GREY},
    [NOTICE_VAULTED] = {"You vault clear.", GR_COLOUR_GREY},
    [NOTICE_SLAMMED] = {"You slam the door behind you.", GR_COLOUR_PLAIN},
    [NOTICE_BREATHED] = {"You have your breath back.", GR_COLOUR_GREEN},
    [NOTICE_DAZED] = {"{who} is dazed.", GR_COLOUR_GREEN},
    [NOTICE_COILED] = {"{who} is about to lunge!", GR_COLOUR_ORANGE},
    [NOTICE_STUMBLED] = {"{who} lunges, misses, and stumbles.", GR_COLOUR_GREEN},
    [NOTICE_FELLED] = {"{who} is down, but will rise in {n} turns.", GR_COLOUR_GREEN},
    [NOTICE_HEARD] = {"You hear something, {where}.", GR_COLOUR_YELLOW},
    [NOTICE_LOST_TRACK] = {"{who} has lost you.", GR_COLOUR_GREEN},
    [NOTICE_CALLED_OFF] = {"{who} gives up the search.", GR_COLOUR_GREEN},
    [NOTICE_NEMESIS_NEAR] = {"{who} is {n} turns from this floor.", GR_COLOUR_ORANGE},
    [NOTICE_NEMESIS_CAME] = {"{who} has come, and is on your trail!", GR_COLOUR_RED},
    [NOTICE_LEAD_GAINED] = {"You gain {n} turns on {who}.", GR_COLOUR_GREEN},
    [NOTICE_LEAD_LOST] = {"{who} gains {n} turns on you.", GR_COLOUR_ORANGE},
    [NOTICE_RELEASED] = {"There is a burst of {name}.", GR_COLOUR_ORANGE},
    [NOTICE_SAID] = {"", GR_COLOUR_CYAN},
    [NOTICE_RECEIVED] = {"You receive {a what}.", GR_COLOUR_GREEN},
    [NOTICE_GAVE_UP] = {"You part with {a what}.", GR_COLOUR_PLAIN},
    [NOTICE_CHANGED] = {"{who} is now {name}, {where}.", GR_COLOUR_YELLOW},
    [NOTICE_BECAME] = {"{who} becomes {a what}!", GR_COLOUR_ORANGE},
    [NOTICE_VANISHED] = {"{who} is gone.", GR_COLOUR_PLAIN},
    [NOTICE_FOLLOWED] = {"{who} comes with you.", GR_COLOUR_GREEN},
    [NOTICE_LOST] = {"You have lost.", GR_COLOUR_RED},
    [NOTICE_ROUSED] = {"Everything wakes, and knows where you are. Run!", GR_COLOUR_RED},
    [NOTICE_HEALED] = {"You regain {n} health.", GR_COLOUR_GREEN},
    [NOTICE_HASTENED] = {"The world slows down around you.", GR_COLOUR_GREEN},
    [NOTICE_SLOWED] = {"The world catches up with you.", GR_COLOUR_ORANGE},
    [NOTICE_MAPPED] = {"Now you know the whole floor.", GR_COLOUR_GREEN},
    [NOTICE_SPIKED] = {"You drive a spike under the door.", GR_COLOUR_PLAIN},
    [NOTICE_SMOKED] = {"Smoke billows out around you.", GR_COLOUR_PLAIN},
    [NOTICE_PUSHED] = {"{who} is hurled back.", GR_COLOUR_PLAIN},
    [NOTICE_PUSH_BLOCKED] = {"{who} reels, but has no room to be hurled back.", GR_COLOUR_PLAIN},
    [NOTICE_BLINKED] = {"You blink away.", GR_COLOUR_PLAIN},
    [NOTICE_BLINK_BLOCKED] = {"You stay put: something lurks there.", GR_COLOUR_ORANGE},
    [NOTICE_SWAPPED] = {"You change places with {who}.", GR_COLOUR_PLAIN},
    [NOTICE_THREW] = {"You throw {a what}.", GR_COLOUR_PLAIN},
    [NOTICE_LULLED] = {"{who} falls asleep.", GR_COLOUR_GREEN},
    [NOTICE_LURED] = {"{who} turns to follow the noise.", GR_COLOUR_GREEN},
    [NOTICE_LURE_TOO_NEAR] = {"{who} is too close to you to be drawn away.", GR_COLOUR_ORANGE},
    [NOTICE_LURE_UNHEARD] = {"{who} does not hear it.", GR_COLOUR_PLAIN},
    [NOTICE_STAYED_DRY] = {"The water runs off {what}.", GR_COLOUR_PLAIN},
    [NOTICE_WOKE] = {"{who} wakes.", GR_COLOUR_ORANGE},
    [NOTICE_ALERTED] = {"{who} notices you.", GR_COLOUR_ORANGE},
    [NOTICE_AIMED] = {"{who} takes aim!", GR_COLOUR_ORANGE},
    [NOTICE_SHOT] = {"{who} shoots you for {n}.", GR_COLOUR_RED},
    [NOTICE_MISSED] = {"{who} shoots, and misses.", GR_COLOUR_PLAIN},
    [NOTICE_FRIENDLY_FIRE] = {"{what} hits {who} for {n}.", GR_COLOUR_PLAIN},
    [NOTICE_BRACED] = {"{who} lowers its head to charge!", GR_COLOUR_ORANGE},
    [NOTICE_CHARGED] = {"{who} rams you for {n}.", GR_COLOUR_RED},
    [NOTICE_CRASHED] = {"{who} crashes for {n}, and reels.", GR_COLOUR_GREEN},
    [NOTICE_SMASHED] = {"{who} smashes the door.", GR_COLOUR_ORANGE},
    [NOTICE_STOLE] = {"{who} steals {a what}!", GR_COLOUR_RED},
    [NOTICE_CRIED] = {"{who} screams for the others!", GR_COLOUR_ORANGE},
    [NOTICE_TRAPPED] = {"{what} hurts {who} for {n}.", GR_COLOUR_GREEN},
    [NOTICE_PERISHED] = {"{who} dies.", GR_COLOUR_GREEN},
};

/* For terrain that is opened or shut by keys of its own, and is like no door. */
static const char *const notices_without_door[NOTICE_TYPE_COUNT] = {
    [NOTICE_UNSPIKED] = "You force a way through {what}.",
    [NOTICE_CLOSED] = "You close {what}.",
    [NOTICE_SPIKED] = "You drive a spike into {what}.",
    [NOTICE_SMASHED] = "{who} smashes {what}.",
};

/* Here {what} is the terrain stepped at, or the key for it, or the item used. */
static const char *const refusals[REFUSAL_COUNT] = {
    [REFUSED_NO_COMMAND] = "That is no command.",
    [REFUSED_GAME_OVER] = "The game is over.",
    [REFUSED_SOLID] = "You cannot pass {what}.",
    [REFUSED_CORNER] = "You cannot cut that corner.",
    [REFUSED_NO_DIAGONALS] = "There are no diagonal steps on this level.",
    [REFUSED_LOCKED] = "The door is locked. It needs {a what}.",
    [REFUSED_NO_SUCH_SIDE] = "A hexagon has no side that way.",
    [REFUSED_PUSH_DIAGONAL] = "You can push only along a row or a column.",
    [REFUSED_PUSH_BLOCKED] = "There is no room to push it that way.",
    [REFUSED_IN_THE_WAY] = "Somebody is in the way.",
    [REFUSED_EXIT_BARRED] = "You cannot leave this way yet.",
    [REFUSED_NO_USE_HERE] = "{what} is of no use here.",
    [REFUSED_NO_BREATH] = "You have no breath for that.",
    [REFUSED_NO_WAY_CLEAR] = "That way is not clear.",
    [REFUSED_NOTHING_TO_VAULT] = "There is no monster or hazard there to vault.",
    [REFUSED_NO_LANDING] = "You see nowhere to land.",
    [REFUSED_NOBODY_TO_SHOVE] = "There is no foe there to shove.",
    [REFUSED_NOT_IN_DOORWAY] = "You can slam only the door that you stand in.",
    [REFUSED_NO_UNDO] = "Nothing can be taken back on this level.",
    [REFUSED_NOTHING_TO_UNDO] = "There is nothing to take back.",
    [REFUSED_NO_EXIT] = "There is no exit here.",
    [REFUSED_EXIT_SHUT] = "The exit stays shut until you take the prize.",
    [REFUSED_NO_DOOR] = "There is no door beside you that you can shut.",
    [REFUSED_NO_ITEM] = "You have no such item.",
    [REFUSED_NO_OFFER] = "No such upgrade is on offer.",
    [REFUSED_NOT_USED] = "{what} needs only to be carried.",
    [REFUSED_UNHURT] = "You are not hurt.",
    [REFUSED_UNSEEN] = "You cannot see that place.",
    [REFUSED_TOO_FAR] = "That is out of range.",
    [REFUSED_NO_ROOM] = "{what} needs free ground.",
    [REFUSED_NO_MONSTER] = "{what} needs a monster as its target.",
    [REFUSED_NOBODY_NEAR] = "No monster is beside you.",
    [REFUSED_NO_FOOTING] = "That monster cannot leave the water to take your place.",
};

static const char *const stops[STOP_REASON_COUNT] = {
    [STOP_THREAT] = "You stop: {a what} is near, {where}.",
    [STOP_SIGHTING] = "You stop for {what}.",
    [STOP_HURT] = "You stop: you were attacked.",
    [STOP_IN_THE_WAY] = "You stop: {a what} is in the way, {where}.",
    [STOP_IN_REACH] = "You stop: the way on is in reach of {a what}, {where}.",
    [STOP_WOULD_WAKE] = "You stop: the way on is noisy, and would wake {what}, {where}.",
    [STOP_WOULD_KILL] = "You stop: {what} would kill you on the next step.",
    [STOP_BLOCKED] = "The way on is blocked by {what} at {cell} ({where}).",
    [STOP_NO_WAY] = "You know of no way there.",
    [STOP_UNSEEN] = "You have not seen that place.",
    [STOP_ARRIVED] = "You arrive.",
    [STOP_EXPLORED] = "Done: you have explored all that you can reach.",
    [STOP_RAN] = "You stop where the way changes.",
    [STOP_RESTED] = "You wait a while, and nothing comes.",
    [STOP_INTERRUPTED] = "You stop, as a key was pressed.",
};

static const char *notice_template(const struct notice *notice)
{
    if (notices_without_door[notice->type]) {
        const enum builtin_terrain base = ((const struct terrain_kind *)notice->what)->base;
        if (base < TERRAIN_DOOR || base > TERRAIN_SPIKED_DOOR)
            return notices_without_door[notice->type];
    }
    return notices[notice->type].template;
}

gr_sentence narrate_notices(const struct game *game, size_t *next)
{
    const struct notice *notice = &game->notices.at[(*next)++];
    struct phrase_args args = {notice->who, notice->what, notice->amount, game->player.at,
                               notice->at};
    const char *template = notice_template(notice);
    const struct story *story = &game_level(game)->story;
    const bool loses = notice->type == NOTICE_LOST || notice->type == NOTICE_DIED;
    const char *own = notice->type == NOTICE_WON ? story->won : loses ? story->lost : notice->text;

    if (own && *own)
        return (gr_sentence){gr_copy_text(own), notices[notice->type].colour};

    for (; notice->type == NOTICE_MET && *next < game->notices.count; ++*next) {
        if (game->notices.at[*next].type != NOTICE_MET ||
            game->notices.at[*next].who != notice->who)
            break;
        template = "You see {a who}, {where}, and {n} more.";
        args.amount++;
    }
    return (gr_sentence){phrase(template, args), notices[notice->type].colour};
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
    return (gr_sentence){news ? gr_copy_text("You are badly hurt!") : NULL, GR_COLOUR_RED};
}

gr_sentence ask_about_fatal_step(const struct kind_info *killer)
{
    return (gr_sentence){
        phrase("{what} would kill you there. Go anyway?", (struct phrase_args){.what = killer}),
        GR_COLOUR_RED};
}

const char *refusal_template(enum refusal refusal)
{
    return refusals[refusal];
}

gr_sentence narrate_refusal(const struct game *game, struct command command, enum refusal refusal)
{
    const bool steps = command.type == COMMAND_STEP && refusal != REFUSED_NO_COMMAND;
    const struct terrain_kind *ahead = known_terrain(
        game, steps ? gr_neighbour(game->player.at, command.direction) : game->player.at);
    struct phrase_args args = {.what = &ahead->info};
    if (refusal == REFUSED_EXIT_BARRED && *ahead->refusal)
        return (gr_sentence){gr_copy_text(ahead->refusal), GR_COLOUR_GREY};
    if (refusal == REFUSED_LOCKED && ahead->key)
        args.what = &ahead->key->info;
    if (command.type == COMMAND_USE && command.slot < game->player.inventory.count)
        args.what = &game->player.inventory.at[command.slot].kind->info;
    return (gr_sentence){phrase(refusals[refusal], args), GR_COLOUR_GREY};
}

static bool has_just_met(const struct game *game, gr_point cell)
{
    GR_LIST_EACH (notice, game->notices)
        if (notice->type == NOTICE_MET && gr_point_equal(notice->at, cell))
            return true;
    return false;
}

static const char *stop_template(const struct game *game, const struct autopilot *autopilot)
{
    const struct stop stop = autopilot->stop;
    const struct item_kind *key = known_terrain(game, stop.at)->key;
    if (stop.reason == STOP_THREAT && autopilot->steps == 0)
        return "You cannot explore while {a what} is near, {where}.";
    if (stop.reason == STOP_THREAT && has_just_met(game, stop.at))
        return stops[STOP_SIGHTING];
    if (stop.reason == STOP_BLOCKED && key && inventory_find(&game->player, key->info.id))
        return "The way on is blocked by {what} at {cell} ({where}). Walk into it to use your key.";
    return stops[stop.reason];
}

gr_sentence narrate_stop(const struct game *game, const struct autopilot *autopilot)
{
    const struct phrase_args args = {
        .what = autopilot->stop.what, .from = game->player.at, .at = autopilot->stop.at};
    const char *template = stop_template(game, autopilot);
    return (gr_sentence){template ? phrase(template, args) : NULL, GR_COLOUR_GREY};
}

char *narrate_fate(const struct game *game)
{
    const char *level = game_level(game)->info.name;
    const struct item_stack *prize = inventory_find_effect(&game->player, EFFECT_PRIZE);
    if (game->fate != FATE_DEAD && prize) {
        char *carried = phrase(" with {what}", (struct phrase_args){.what = &prize->kind->info});
        char *fate = gr_format_text("Escaped from %s%s, on turn %d.", level, carried, game->turn);
        free(carried);
        return fate;
    }
    if (game->fate != FATE_DEAD)
        return gr_format_text("Escaped from %s, on turn %d.", level, game->turn);
    char *killed = phrase("Killed by {a who}", (struct phrase_args){.who = game->killer});
    char *fate =
        gr_format_text("%s on floor %d, %s, on turn %d.", killed, game->depth, level, game->turn);
    free(killed);
    return fate;
}
