/* Words and glyphs for what the player looks at. */
#include "ui/words/describe.h"

#include <string.h>

#include "rules/clouds.h"
#include "rules/combat.h"
#include "rules/monsters/behaviours.h"
#include "rules/monsters/senses.h"
#include "rules/player_map.h"
#include "ui/words/describe_hunt.h"
#include "ui/words/narration.h"
#include "ui/words/phrases.h"

static struct monster_label character_label(const struct actor *character)
{
    if (character->kind->follows && actor_can_act(character))
        return (struct monster_label){"following", "is following you", GR_COLOUR_GREEN};
    if (character->side == SIDE_FRIEND)
        return (struct monster_label){"friend", "is on your side", GR_COLOUR_GREEN};
    return (struct monster_label){"neutral", "is peaceful", GR_COLOUR_GREY};
}

struct monster_label monster_label(const struct actor *monster)
{
    static const struct monster_label states[STATE_COUNT] = {
        [STATE_ASLEEP] = {"asleep", "is asleep", GR_COLOUR_BLUE},
        [STATE_WANDERING] = {"wandering", "is wandering", GR_COLOUR_GREY},
        [STATE_SEARCHING] = {"searching", "is searching for you", GR_COLOUR_YELLOW},
        [STATE_HUNTING] = {"hunting", "is hunting you", GR_COLOUR_RED},
    };
    if (!is_foe(monster) && monster->state != STATE_ASLEEP)
        return character_label(monster);
    if (is_felled(monster))
        return (struct monster_label){"felled", "lies felled", GR_COLOUR_GREEN};
    if (is_lunging(monster) && monster->state == STATE_HUNTING)
        return (struct monster_label){"lunging", "is about to lunge at you", GR_COLOUR_RED};
    if (monster->kind->speed == 0 && monster->state != STATE_ASLEEP)
        return (struct monster_label){"still", "stands still", GR_COLOUR_GREY};
    if (monster->aiming && monster->kind->behaviour == BEHAVIOUR_CHARGE)
        return (struct monster_label){"charging", "is about to charge at you", GR_COLOUR_RED};
    if (monster->aiming)
        return (struct monster_label){"aiming", "is aiming at you", GR_COLOUR_RED};
    if (monster->loot.count > 0 && monster->state != STATE_ASLEEP)
        return (struct monster_label){"fleeing", "is fleeing with its loot", GR_COLOUR_YELLOW};
    if (monster_is_lured(monster))
        return (struct monster_label){"lured", "is following a noise", GR_COLOUR_GREEN};
    return states[monster->state];
}

void describe_sighting(FILE *out, const struct game *game, const struct actor *monster)
{
    write_phrase(out, "{a who}, {where}, ",
                 (struct phrase_args){&monster->kind->info, .at = monster->at, .game = game});
    fprintf(out, "%s.", monster_label(monster).predicate);
    describe_stance(out, game, monster);
    fputc('\n', out);
}

static void describe_odds(FILE *out, const struct game *game, const struct actor *monster)
{
    if (monster->state == STATE_HUNTING && monster->kind->speed > 0 &&
        monster->energy + monster->kind->speed < TURN_ENERGY && turns_held_up(game, monster) == 0)
        fputs("It cannot act this turn. ", out);

    const int32_t yours = hits_to_kill(&game->player, monster);
    const int32_t its = monster->kind->speed > 0 ? hits_to_kill(monster, &game->player) : 0;
    if (yours > 0 && !is_felled(monster))
        fprintf(out, "You %s it in %d hit%s", monster->kind->recovers > 0 ? "fell" : "kill", yours,
                yours == 1 ? "" : "s");
    else
        fputs("You cannot hurt it", out);
    if (its > 0 && monster->kind->behaviour == BEHAVIOUR_CHARGE)
        fprintf(out, "; it kills you in %d, or sooner by charges of %d.", its,
                damage_dealt(monster, &game->player, charge_damage(monster)));
    else if (its > 0)
        fprintf(out, "; it kills you in %d.", its);
    else
        fputs("; it cannot hurt you.", out);
}

static void describe_light(FILE *out, const struct kind_info *thing)
{
    if (thing->light > 0)
        fputs(" It gives light.", out);
}

static void describe_monster(FILE *out, const struct game *game, const struct actor *monster)
{
    const struct monster_kind *kind = monster->kind;
    write_phrase(out, "{a who}", (struct phrase_args){.who = &kind->info});
    fprintf(out, " %s, with %d of %d health. ", monster_label(monster).predicate, monster->hp,
            monster->max_hp);
    if (is_foe(monster))
        describe_odds(out, game, monster);
    else
        fputs(kind->info.says && *kind->info.says ? "Walk into it to talk." : "It is no foe.", out);
    describe_stance(out, game, monster);
    write_phrase(out, " {about}", (struct phrase_args){.what = &kind->info});
    describe_abilities(out, kind);
    describe_light(out, &kind->info);
    fputc('\n', out);
}

/* What the rules make of terrain that has no description. */
static void describe_effects(FILE *out, const struct game *game, const struct terrain_kind *terrain)
{
    const struct cell_entry entry = enter_cell(terrain, actor_mover(&game->player));

    if (entry.turns == 0)
        fputs(" You cannot pass it.", out);
    if (entry.key)
        write_phrase(out, " Opening it uses up {a what}.",
                     (struct phrase_args){.what = &entry.key->info});
    if (terrain_is_shut(terrain) && !entry.key)
        fputs(" A step into it opens it.", out);
    if (entry.turns > 1)
        fprintf(out, " A step onto it takes %d turns.", entry.turns);
    if (entry.turns > 0 && entry.harm > 0)
        fprintf(out, " It hurts you for %d%s.", entry.harm,
                harm_lasts(entry) || game_level(game)->terrains.at[entry.becomes].harm > 0
                    ? ""
                    : ", once");
    if (entry.turns > 0 && terrain->noise > 0)
        fputs(" It is noisy underfoot.", out);
    if (terrain->opaque)
        fputs(" It blocks sight.", out);
    if (terrain_is_exit(terrain))
        fputs(" It is an exit.", out);
}

/* A description is written for a player without upgrades. */
static void describe_advantages(FILE *out, const struct game *game,
                                const struct terrain_kind *terrain)
{
    const struct mover mover = actor_mover(&game->player);
    const struct cell_entry own = enter_cell(terrain, mover);
    const struct cell_entry plain =
        enter_cell(terrain, (struct mover){mover.gait, .opens_locks = mover.opens_locks});

    if (own.turns < plain.turns)
        fprintf(out, " Your own steps into it take %d turn%s.", own.turns,
                own.turns == 1 ? "" : "s");
    if (own.harm < plain.harm)
        fputs(" It does not spring under you.", out);
}

/* What an exit asks the player to bring. One that has a refusal of its own keeps that secret. */
static void describe_conditions(FILE *out, const struct game *game, const struct terrain_kind *exit)
{
    const struct level *level = game_level(game);
    bool untold = false;

    GR_LIST_EACH (condition, exit->conditions) {
        const bool plain = !condition->negated && !*exit->refusal;
        const struct item_kind *item =
            plain && condition->type == CONDITION_HAS
                ? adventure_item(game->adventure, level, condition->subject)
                : NULL;
        const struct monster_kind *escort = plain && condition->type == CONDITION_WITH
                                                ? level_monster(level, condition->subject)
                                                : NULL;

        if (item)
            write_phrase(out, " To leave by it, you need {a what}.",
                         (struct phrase_args){.what = &item->info, .amount = condition->count});
        else if (escort)
            write_phrase(out, " To leave by it, you need {who} with you.",
                         (struct phrase_args){.who = &escort->info});
        else
            untold = true;
    }
    if (untold)
        fputs(" It is not always open.", out);
}

void describe_level(FILE *out, const struct level *level)
{
    const char *label = level->label ? level->label : "";
    const size_t length = strlen(label);

    fputs(level->info.name, out);
    if (length > 0)
        fprintf(out, ": %.*s", (int)(length - (label[length - 1] == '.')), label);
}

void describe_exit(FILE *out, const struct game *game, const struct terrain_kind *exit)
{
    const int32_t number = exit_destination(game_level(game), exit, game->seed);
    const struct level *beyond = number > 0 ? adventure_level(game->adventure, number) : NULL;

    if (beyond) {
        fputs(" It leads to ", out);
        describe_level(out, beyond);
        fputc('.', out);
    }
    describe_conditions(out, game, exit);
}

/* Takes the text, which may be NULL. */
static void write_line(FILE *out, char *text)
{
    if (text)
        fprintf(out, "%s\n", text);
    free(text);
}

/* Only a player who stands on an exit could try it, and so can know whether it is barred. */
static void describe_way_out(FILE *out, const struct game *game, gr_point cell)
{
    const struct command descend = {.type = COMMAND_DESCEND};

    if (game->prizes > 0)
        write_line(out, word_sentence(game, SENTENCE_EXIT_IS_SHUT, (struct phrase_args){0}));
    else if (gr_point_equal(cell, game->player.at) &&
             game_check(game, descend) == REFUSED_EXIT_BARRED)
        write_line(out, narrate_refusal(game, descend, REFUSED_EXIT_BARRED).text);
}

static void describe_thing(FILE *out, const char *template, const struct kind_info *thing,
                           int32_t count)
{
    write_phrase(out, template, (struct phrase_args){.what = thing, .amount = count});
    describe_light(out, thing);
    fputc('\n', out);
}

static void describe_air(FILE *out, const struct game *game, gr_point cell)
{
    const struct cloud *cloud = player_sees(game, cell) ? cloud_at(game, cell) : NULL;

    if (cloud && cloud->kind)
        describe_thing(out, "{name} fill{s} the air. {about}", &cloud->kind->info, 1);
    else if (cloud)
        fputs("Smoke hangs here.\n", out);
    if (player_sees(game, cell) && is_unlit(game, cell))
        fputs("It is dark here.\n", out);
}

static void describe_terrain(FILE *out, const struct game *game, const struct terrain_kind *terrain,
                             bool briefly)
{
    write_phrase(out, briefly ? "{name}." : "{name}. {about}",
                 (struct phrase_args){.what = &terrain->info});
    if (!*terrain->info.description)
        describe_effects(out, game, terrain);
    else
        describe_advantages(out, game, terrain);
    describe_light(out, &terrain->info);
    if (terrain_is_exit(terrain))
        describe_exit(out, game, terrain);
    fputc('\n', out);
}

void describe_cell(FILE *out, const struct game *game, gr_point cell)
{
    const struct actor *monster = visible_monster_at(game, cell);
    if (!player_has_seen(game, cell)) {
        if (monster)
            describe_monster(out, game, monster);
        else
            fputs("You have not seen that place.\n", out);
        return;
    }
    const struct monster_kind *sleeper = known_sleeper_at(game, cell);
    const struct pile *pile = known_pile_at(game, cell);
    const struct terrain_kind *terrain = known_terrain(game, cell);
    const struct object *object = known_object_at(game, cell);
    const struct room *room = known_room_at(game, cell);
    const bool own = gr_point_equal(cell, game->player.at);

    if (own)
        fputs("You are here.\n", out);
    if (monster)
        describe_monster(out, game, monster);
    else if (sleeper)
        write_phrase(out, "{a who} lay here.\n", (struct phrase_args){.who = &sleeper->info});
    if (object)
        describe_thing(out, "{a what}. {about}", &object->kind->info, 1);
    if (pile)
        describe_thing(out, "{a what}. {about}", &pile->stack.kind->info, pile->stack.count);
    describe_air(out, game, cell);
    const bool bare = !own && !monster && !sleeper && !pile && !object;
    const bool plain = terrain == &game_level(game)->terrains.at[TERRAIN_FLOOR];
    if (!plain || bare)
        describe_terrain(out, game, terrain, plain);
    if (terrain_is_exit(terrain))
        describe_way_out(out, game, cell);
    if (room)
        write_phrase(out, "{name}. {about}\n", (struct phrase_args){.what = &room->info});
}

void describe_upgrades(FILE *out, const struct actor *player)
{
    for (size_t i = 0; i < player->upgrades.count; i++)
        fprintf(out, "%s%s%s", i == 0 ? "Your upgrades: " : ", ", player->upgrades.at[i]->info.name,
                i + 1 == player->upgrades.count ? ".\n" : "");
}

static struct appearance appearance_of(const struct kind_info *thing, bool remembered, bool notable)
{
    return (struct appearance){thing->shown, thing->colour, remembered, notable};
}

struct appearance cell_appearance(const struct game *game, gr_point cell)
{
    if (gr_point_equal(cell, game->player.at))
        return (struct appearance){'@', GR_COLOUR_PLAIN, .notable = true};
    const struct actor *monster = visible_monster_at(game, cell);
    if (monster)
        return appearance_of(&monster->kind->info, false, true);
    if (!player_has_seen(game, cell))
        return (struct appearance){' ', GR_COLOUR_PLAIN, .remembered = true};

    const bool remembered = !player_sees(game, cell);
    const struct monster_kind *sleeper = known_sleeper_at(game, cell);
    const struct pile *pile = known_pile_at(game, cell);
    const struct terrain_kind *terrain = known_terrain(game, cell);
    if (sleeper)
        return (struct appearance){sleeper->info.shown, GR_COLOUR_GREY, .remembered = true};
    if (known_object_at(game, cell))
        return appearance_of(&known_object_at(game, cell)->kind->info, remembered, true);
    if (pile)
        return appearance_of(&pile->stack.kind->info, remembered, true);
    if (!remembered && cloud_at(game, cell))
        return appearance_of(&cloud_kind(cloud_at(game, cell))->info, false, false);
    return appearance_of(&terrain->info, remembered,
                         terrain_is_exit(terrain) || terrain->key ||
                             terrain_changes(terrain, WHEN_SPRUNG));
}

struct appearance true_appearance(const struct game *game, gr_point cell)
{
    const struct actor *monster = game_monster_at(game, cell);
    const struct pile *pile = game_pile_at(game, cell);
    if (gr_point_equal(cell, game->player.at))
        return cell_appearance(game, cell);
    if (monster)
        return appearance_of(&monster->kind->info, false, true);
    if (game_object_at(game, cell))
        return appearance_of(&game_object_at(game, cell)->kind->info, false, true);
    if (pile)
        return appearance_of(&pile->stack.kind->info, false, true);
    return appearance_of(&floor_terrain(game->floor, cell)->info, false, false);
}
