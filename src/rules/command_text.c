/* Commands as words. */
#include "rules/command_text.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "gridrogue/kit.h"
#include "rules/inventory.h"
#include "rules/item_effects.h"

static const char *const directions[GR_DIRECTIONS] = {"e", "s", "w", "n", "se", "sw", "nw", "ne"};

static const char *const verbs[COMMAND_TYPE_COUNT] = {
    [COMMAND_WAIT] = "wait",   [COMMAND_DESCEND] = "descend", [COMMAND_CLOSE] = "close",
    [COMMAND_USE] = "use",     [COMMAND_CHOOSE] = "choose",   [COMMAND_SPRINT] = "sprint",
    [COMMAND_VAULT] = "vault", [COMMAND_SHOVE] = "shove",     [COMMAND_SLAM] = "slam",
    [COMMAND_UNDO] = "undo",   [COMMAND_RESTART] = "restart",
};

const char *direction_word(gr_direction direction)
{
    return directions[direction];
}

bool read_direction(const char *word, gr_direction *direction)
{
    for (*direction = 0; *direction <= GR_NORTH_EAST; ++*direction)
        if (strcasecmp(word, directions[*direction]) == 0)
            return true;
    return false;
}

const char *fate_word(enum fate fate)
{
    return fate == FATE_PLAYING ? "playing" : fate == FATE_WON ? "won" : "dead";
}

char *command_words(struct command command, const struct item_kind *kind)
{
    if (command.type == COMMAND_STEP)
        return gr_copy_text(directions[command.direction]);
    const char *verb = verbs[command.type];
    if (command_costs_breath(command.type))
        return gr_format_text("%s %s", verb, directions[command.direction]);
    if (command.type == COMMAND_CHOOSE)
        return gr_format_text("%s %zu", verb, command.slot + 1);
    if (!kind)
        return gr_copy_text(verb);

    if (item_aim(kind) == AIM_NONE)
        return gr_format_text("%s %s", verb, kind->info.id);
    return gr_format_text("%s %s %d,%d", verb, kind->info.id, command.target.x, command.target.y);
}

char *command_write(const struct game *game, struct command command)
{
    const bool uses = command.type == COMMAND_USE;

    return command_words(command, uses ? game->player.inventory.at[command.slot].kind : NULL);
}

static enum parse_result read_use(const struct game *game, char *words, struct command *command)
{
    const struct item_stack *stack = inventory_find(&game->player, gr_text_cut(&words, ' '));
    if (!stack)
        return PARSED_BAD_ITEM;
    command->slot = inventory_slot(&game->player, stack);
    if (item_aim(stack->kind) == AIM_NONE)
        return words ? PARSED_BAD_ITEM : PARSED_OK;
    if (!words)
        return PARSED_UNFINISHED;
    return gr_parse_cell(words, &command->target) ? PARSED_OK : PARSED_BAD_CELL;
}

static enum parse_result read_choice(const char *word, struct command *command)
{
    int64_t number;
    if (!gr_parse_integer(word, 1, GR_MAX_SIDE, &number))
        return PARSED_BAD_NUMBER;
    command->slot = (size_t)number - 1;
    return PARSED_OK;
}

static enum parse_result read_words(const struct game *game, char *words, struct command *command)
{
    const char *verb = gr_text_cut(&words, ' ');
    if (read_direction(verb, &command->direction))
        return words ? PARSED_UNKNOWN : PARSED_OK;
    command->direction = GR_EAST;
    do {
        if (++command->type == COMMAND_TYPE_COUNT)
            return PARSED_UNKNOWN;
    } while (strcasecmp(verb, verbs[command->type]) != 0);

    if (command->type != COMMAND_USE && command->type != COMMAND_CHOOSE &&
        !command_costs_breath(command->type))
        return words ? PARSED_UNKNOWN : PARSED_OK;
    if (!words)
        return PARSED_UNFINISHED;
    if (command_costs_breath(command->type))
        return read_direction(words, &command->direction) ? PARSED_OK : PARSED_BAD_DIRECTION;
    return command->type == COMMAND_USE ? read_use(game, words, command)
                                        : read_choice(words, command);
}

enum parse_result command_read(const struct game *game, const char *text, struct command *command)
{
    *command = (struct command){.type = COMMAND_STEP};
    char *words = gr_copy_text(text);
    const enum parse_result reading = read_words(game, words, command);
    free(words);
    return reading;
}

char *status_line(const struct game *game)
{
    const struct actor *player = &game->player;
    int64_t keys = 0;
    GR_LIST_EACH (stack, player->inventory)
        keys += stack->kind->effect == EFFECT_KEY ? stack->count : 0;
    return gr_format_text("turn=%d depth=%d x=%d y=%d hp=%d state=%s max_hp=%d keys=%" PRId64
                          " kills=%d seed=%" PRIu64 " breath=%d lead=%d damage=%d level=%s",
                          game->turn, game->depth, player->at.x, player->at.y, player->hp,
                          fate_word(game->fate), player->max_hp, keys, game->kills, game->seed,
                          player->breath, player->lead, player->damage,
                          game_level(game)->file_stem);
}
