/* The wording of events, refusals and stops. The gaps are explained in phrases.h. */
#include "ui/narration.h"

#include "game/chart.h"
#include "game/pack.h"
#include "ui/phrases.h"

static const struct {
    const char *template;
    enum colour colour;
} events[EVENT_TYPE_COUNT] = {
    [EVENT_ARRIVED] = {"{name}. {about}", COLOUR_CYAN},
    [EVENT_ENTERED] = {"{name}. {about}", COLOUR_PLAIN},
    [EVENT_OFFERED] = {"You may choose an upgrade.", COLOUR_GREEN},
    [EVENT_UPGRADED] = {"{name}: {about}", COLOUR_GREEN},
    [EVENT_FOUND] = {"You see {a what}, {where}.", COLOUR_YELLOW},
    [EVENT_MET] = {"You see {a who}, {where}.", COLOUR_ORANGE},
    [EVENT_TOOK] = {"You take {a what}.", COLOUR_GREEN},
    [EVENT_UNLOCKED] = {"You unlock the door, and {what} stays in the lock.", COLOUR_PLAIN},
    [EVENT_UNSPIKED] = {"You wrench the spike out of the door.", COLOUR_PLAIN},
    [EVENT_CLOSED] = {"You close the door.", COLOUR_PLAIN},
    [EVENT_HIT] = {"You hit {who} for {n}.", COLOUR_PLAIN},
    [EVENT_AMBUSHED] = {"You hit {who} in its sleep, for {n}.", COLOUR_PLAIN},
    [EVENT_KILLED] = {"You kill {who}.", COLOUR_GREEN},
    [EVENT_STRUCK] = {"{who} hits you for {n}.", COLOUR_RED},
    [EVENT_HARMED] = {"{what} hurts you for {n}.", COLOUR_RED},
    [EVENT_DIED] = {"You die.", COLOUR_RED},
    [EVENT_WON] = {"You escape. You have won!", COLOUR_GREEN},
    [EVENT_ROUSED] = {"Everything wakes, and knows where you are. Run!", COLOUR_RED},
    [EVENT_HEALED] = {"You regain {n} health.", COLOUR_GREEN},
    [EVENT_HASTENED] = {"The world slows down around you.", COLOUR_GREEN},
    [EVENT_SLOWED] = {"The world catches up with you.", COLOUR_ORANGE},
    [EVENT_MAPPED] = {"Now you know the whole floor.", COLOUR_GREEN},
    [EVENT_SPIKED] = {"You drive a spike under the door.", COLOUR_PLAIN},
    [EVENT_SMOKED] = {"Smoke billows out around you.", COLOUR_PLAIN},
    [EVENT_PUSHED] = {"{who} is hurled back.", COLOUR_PLAIN},
    [EVENT_BLINKED] = {"You blink away.", COLOUR_PLAIN},
    [EVENT_SWAPPED] = {"You change places with {who}.", COLOUR_PLAIN},
    [EVENT_THREW] = {"You throw {a what}.", COLOUR_PLAIN},
    [EVENT_LULLED] = {"{who} falls asleep.", COLOUR_GREEN},
    [EVENT_WOKE] = {"{who} wakes.", COLOUR_ORANGE},
    [EVENT_NOTICED] = {"{who} notices you.", COLOUR_ORANGE},
    [EVENT_AIMED] = {"{who} takes aim!", COLOUR_ORANGE},
    [EVENT_SHOT] = {"{who} shoots you for {n}.", COLOUR_RED},
    [EVENT_MISSED] = {"{who} shoots, and misses.", COLOUR_PLAIN},
    [EVENT_FRIENDLY_FIRE] = {"{what} hits {who} for {n}.", COLOUR_PLAIN},
    [EVENT_BRACED] = {"{who} lowers its head to charge!", COLOUR_ORANGE},
    [EVENT_CHARGED] = {"{who} rams you for {n}.", COLOUR_RED},
    [EVENT_CRASHED] = {"{who} crashes for {n}, and reels.", COLOUR_GREEN},
    [EVENT_SMASHED] = {"{who} smashes the door.", COLOUR_ORANGE},
    [EVENT_STOLE] = {"{who} steals {a what}!", COLOUR_RED},
    [EVENT_CRIED] = {"{who} screams for the others!", COLOUR_ORANGE},
    [EVENT_TRAPPED] = {"{what} hurts {who} for {n}.", COLOUR_GREEN},
    [EVENT_PERISHED] = {"{who} dies.", COLOUR_GREEN},
};

/* Here {what} is the terrain stepped at, or the key for it, or the item used. */
static const char *const refusals[REFUSAL_COUNT] = {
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
};

static const char *const halts[HALT_REASON_COUNT] = {
    [HALT_THREAT] = "You stop: {a what} is near, {where}.",
    [HALT_SIGHTING] = "You stop for {what}.",
    [HALT_HURT] = "You stop: you were attacked.",
    [HALT_IN_THE_WAY] = "You stop: {a what} is in the way, {where}.",
    [HALT_BLOCKED] = "The way on is blocked by {what} at {cell} ({where}).",
    [HALT_NO_WAY] = "You know of no way there.",
    [HALT_UNSEEN] = "You have not seen that place.",
    [HALT_ARRIVED] = "You arrive.",
    [HALT_EXPLORED] = "Done: you have explored all that you can reach.",
    [HALT_RAN] = "You stop where the way changes.",
    [HALT_RESTED] = "You wait a while, and nothing comes.",
    [HALT_INTERRUPTED] = "You stop, as a key was pressed.",
};

struct sentence narrate_events(const struct game *game, size_t *next)
{
    const struct event *event = &game->events.at[(*next)++];
    struct subjects subjects = {event->who, event->what, event->amount, game->player.at, event->at};
    const char *template = events[event->type].template;

    for (; event->type == EVENT_MET && *next < game->events.count; ++*next) {
        if (game->events.at[*next].type != EVENT_MET || game->events.at[*next].who != event->who)
            break;
        template = "You see {a who}, {where}, and {n} more.";
        subjects.amount++;
    }
    return (struct sentence){phrase(template, subjects), events[event->type].colour};
}

bool is_low_health(const struct player *player, int32_t hp)
{
    return hp * 3 <= player->max_hp;
}

struct sentence narrate_wounds(const struct game *game, int32_t hp_before)
{
    const struct player *player = &game->player;
    const bool news = game->fate == FATE_PLAYING && is_low_health(player, player->hp) &&
                      !is_low_health(player, hp_before);
    return (struct sentence){news ? copy_text("You are badly hurt!") : NULL, COLOUR_RED};
}

const char *refusal_template(enum refusal refusal)
{
    return refusals[refusal];
}

struct sentence narrate_refusal(const struct game *game, struct command command,
                                enum refusal refusal)
{
    const struct terrain_kind *ahead =
        floor_terrain(game->chart.floor, gr_neighbour(game->player.at, command.direction));
    struct subjects subjects = {.what = &ahead->is};
    if (refusal == REFUSED_LOCKED && ahead->key)
        subjects.what = &ahead->key->is;
    if (command.type == COMMAND_USE && command.slot < game->player.pack.count)
        subjects.what = &game->player.pack.at[command.slot].kind->is;
    return (struct sentence){phrase(refusals[refusal], subjects), COLOUR_GREY};
}

static bool has_just_met(const struct game *game, gr_point cell)
{
    LIST_EACH (event, game->events)
        if (event->type == EVENT_MET && gr_point_equal(event->at, cell))
            return true;
    return false;
}

static const char *halt_template(const struct game *game, const struct pilot *pilot)
{
    const struct halt halt = pilot->halt;
    const struct item_kind *key = floor_terrain(game->chart.floor, halt.at)->key;
    if (halt.reason == HALT_THREAT && pilot->steps == 0)
        return "You cannot explore while {a what} is near, {where}.";
    if (halt.reason == HALT_THREAT && has_just_met(game, halt.at))
        return halts[HALT_SIGHTING];
    if (halt.reason == HALT_BLOCKED && key && pack_find(&game->player, key->is.id))
        return "The way on is blocked by {what} at {cell} ({where}). Walk into it to use your key.";
    return halts[halt.reason];
}

struct sentence narrate_halt(const struct game *game, const struct pilot *pilot)
{
    const struct subjects subjects = {
        .what = pilot->halt.what, .from = game->player.at, .at = pilot->halt.at};
    const char *template = halt_template(game, pilot);
    return (struct sentence){template ? phrase(template, subjects) : NULL, COLOUR_GREY};
}

char *narrate_fate(const struct game *game)
{
    const char *level = game_level(game)->is.name;
    const struct stack *prize = pack_find_effect(&game->player, EFFECT_PRIZE);
    if (game->fate != FATE_DEAD && prize) {
        char *carried = phrase(" with {what}", (struct subjects){.what = &prize->kind->is});
        char *fate = format_text("Escaped from %s%s, on turn %d.", level, carried, game->turn);
        free(carried);
        return fate;
    }
    if (game->fate != FATE_DEAD)
        return format_text("Escaped from %s, on turn %d.", level, game->turn);
    char *killed = phrase("Killed by {a who}", (struct subjects){.who = game->killer});
    char *fate =
        format_text("%s on floor %d, %s, on turn %d.", killed, game->depth, level, game->turn);
    free(killed);
    return fate;
}
