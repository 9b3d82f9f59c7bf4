/* The wording of events, refusals and stops. The gaps are explained in phrases.h. */
#include "ui/words/narration.h"

#include "gridrogue/kit.h"
#include "rules/inventory.h"
#include "rules/player_map.h"
#include "ui/words/phrases.h"

static const struct {
    const char *template;
    gr_colour colour;
} events[EVENT_TYPE_COUNT] = {
    [EVENT_ARRIVED] = {"{name}. {about}", GR_COLOUR_CYAN},
    [EVENT_ENTERED] = {"{name}. {about}", GR_COLOUR_PLAIN},
    [EVENT_OFFERED] = {"You may choose an upgrade.", GR_COLOUR_GREEN},
    [EVENT_UPGRADED] = {"{name}: {about}", GR_COLOUR_GREEN},
    [EVENT_FOUND] = {"You see {a what}, {where}.", GR_COLOUR_YELLOW},
    [EVENT_MET] = {"You see {a who}, {where}.", GR_COLOUR_ORANGE},
    [EVENT_TOOK] = {"You take {a what}.", GR_COLOUR_GREEN},
    [EVENT_UNLOCKED] = {"You unlock the door, and {what} stays in the lock.", GR_COLOUR_PLAIN},
    [EVENT_UNSPIKED] = {"You wrench the spike out of the door.", GR_COLOUR_PLAIN},
    [EVENT_CLOSED] = {"You close the door.", GR_COLOUR_PLAIN},
    [EVENT_HIT] = {"You hit {who} for {n}.", GR_COLOUR_PLAIN},
    [EVENT_AMBUSHED] = {"You hit {who} in its sleep, for {n}.", GR_COLOUR_PLAIN},
    [EVENT_KILLED] = {"You kill {who}.", GR_COLOUR_GREEN},
    [EVENT_STRUCK] = {"{who} hits you for {n}.", GR_COLOUR_RED},
    [EVENT_HARMED] = {"{what} hurts you for {n}.", GR_COLOUR_RED},
    [EVENT_DIED] = {"You die.", GR_COLOUR_RED},
    [EVENT_WON] = {"You escape. You have won!", GR_COLOUR_GREEN},
    [EVENT_ROUSED] = {"Everything wakes, and knows where you are. Run!", GR_COLOUR_RED},
    [EVENT_HEALED] = {"You regain {n} health.", GR_COLOUR_GREEN},
    [EVENT_HASTENED] = {"The world slows down around you.", GR_COLOUR_GREEN},
    [EVENT_SLOWED] = {"The world catches up with you.", GR_COLOUR_ORANGE},
    [EVENT_MAPPED] = {"Now you know the whole floor.", GR_COLOUR_GREEN},
    [EVENT_SPIKED] = {"You drive a spike under the door.", GR_COLOUR_PLAIN},
    [EVENT_SMOKED] = {"Smoke billows out around you.", GR_COLOUR_PLAIN},
    [EVENT_PUSHED] = {"{who} is hurled back.", GR_COLOUR_PLAIN},
    [EVENT_PUSH_BLOCKED] = {"{who} reels, but has no room to be hurled back.", GR_COLOUR_PLAIN},
    [EVENT_BLINKED] = {"You blink away.", GR_COLOUR_PLAIN},
    [EVENT_BLINK_BLOCKED] = {"You stay put: something lurks there.", GR_COLOUR_ORANGE},
    [EVENT_SWAPPED] = {"You change places with {who}.", GR_COLOUR_PLAIN},
    [EVENT_THREW] = {"You throw {a what}.", GR_COLOUR_PLAIN},
    [EVENT_LULLED] = {"{who} falls asleep.", GR_COLOUR_GREEN},
    [EVENT_LURED] = {"{who} turns to follow the noise.", GR_COLOUR_GREEN},
    [EVENT_LURE_TOO_NEAR] = {"{who} is too close to you to be drawn away.", GR_COLOUR_ORANGE},
    [EVENT_LURE_UNHEARD] = {"{who} does not hear it.", GR_COLOUR_PLAIN},
    [EVENT_STAYED_DRY] = {"The water runs off {what}.", GR_COLOUR_PLAIN},
    [EVENT_WOKE] = {"{who} wakes.", GR_COLOUR_ORANGE},
    [EVENT_NOTICED] = {"{who} notices you.", GR_COLOUR_ORANGE},
    [EVENT_AIMED] = {"{who} takes aim!", GR_COLOUR_ORANGE},
    [EVENT_SHOT] = {"{who} shoots you for {n}.", GR_COLOUR_RED},
    [EVENT_MISSED] = {"{who} shoots, and misses.", GR_COLOUR_PLAIN},
    [EVENT_FRIENDLY_FIRE] = {"{what} hits {who} for {n}.", GR_COLOUR_PLAIN},
    [EVENT_BRACED] = {"{who} lowers its head to charge!", GR_COLOUR_ORANGE},
    [EVENT_CHARGED] = {"{who} rams you for {n}.", GR_COLOUR_RED},
    [EVENT_CRASHED] = {"{who} crashes for {n}, and reels.", GR_COLOUR_GREEN},
    [EVENT_SMASHED] = {"{who} smashes the door.", GR_COLOUR_ORANGE},
    [EVENT_STOLE] = {"{who} steals {a what}!", GR_COLOUR_RED},
    [EVENT_CRIED] = {"{who} screams for the others!", GR_COLOUR_ORANGE},
    [EVENT_TRAPPED] = {"{what} hurts {who} for {n}.", GR_COLOUR_GREEN},
    [EVENT_PERISHED] = {"{who} dies.", GR_COLOUR_GREEN},
};

/* For terrain that is opened or shut by keys of its own, and is like no door. */
static const char *const events_without_door[EVENT_TYPE_COUNT] = {
    [EVENT_UNSPIKED] = "You force a way through {what}.",
    [EVENT_CLOSED] = "You close {what}.",
    [EVENT_SPIKED] = "You drive a spike into {what}.",
    [EVENT_SMASHED] = "{who} smashes {what}.",
};

/* Here {what} is the terrain stepped at, or the key for it, or the item used. */
static const char *const refusals[REFUSAL_COUNT] = {
    [REFUSED_NO_COMMAND] = "That is no command.",
    [REFUSED_GAME_OVER] = "The game is over.",
    [REFUSED_SOLID] = "You cannot pass {what}.",
    [REFUSED_CORNER] = "You cannot cut that corner.",
    [REFUSED_NO_DIAGONALS] = "There are no diagonal steps on this level.",
    [REFUSED_LOCKED] = "The door is locked. It needs {a what}.",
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

static const char *event_template(const struct event *event)
{
    if (events_without_door[event->type]) {
        const enum builtin_terrain base = ((const struct terrain_kind *)event->what)->base;
        if (base < TERRAIN_DOOR || base > TERRAIN_SPIKED_DOOR)
            return events_without_door[event->type];
    }
    return events[event->type].template;
}

gr_sentence narrate_events(const struct game *game, size_t *next)
{
    const struct event *event = &game->events.at[(*next)++];
    struct phrase_args args = {event->who, event->what, event->amount, game->player.at, event->at};
    const char *template = event_template(event);

    for (; event->type == EVENT_MET && *next < game->events.count; ++*next) {
        if (game->events.at[*next].type != EVENT_MET || game->events.at[*next].who != event->who)
            break;
        template = "You see {a who}, {where}, and {n} more.";
        args.amount++;
    }
    return (gr_sentence){phrase(template, args), events[event->type].colour};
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
    if (refusal == REFUSED_LOCKED && ahead->key)
        args.what = &ahead->key->info;
    if (command.type == COMMAND_USE && command.slot < game->player.inventory.count)
        args.what = &game->player.inventory.at[command.slot].kind->info;
    return (gr_sentence){phrase(refusals[refusal], args), GR_COLOUR_GREY};
}

static bool has_just_met(const struct game *game, gr_point cell)
{
    GR_LIST_EACH (event, game->events)
        if (event->type == EVENT_MET && gr_point_equal(event->at, cell))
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
