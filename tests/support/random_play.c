/* Random play, on levels where anything may happen. */
#include "support/random_play.h"

#include "gridrogue/kit.h"
#include "rules/player_map.h"
#include "support/scratch.h"

struct command random_command(const struct game *game, gr_rng *rng)
{
    struct command command = {COMMAND_STEP, gr_rng_below(rng, GR_DIRECTIONS),
                              gr_rng_below(rng, (uint32_t)game->player.inventory.count + 1),
                              game->player.at};
    if (gr_rng_below(rng, 4) == 0)
        command.type = gr_rng_below(rng, COMMAND_TYPE_COUNT);
    command.target.x += gr_rng_between(rng, -4, 4);
    command.target.y += gr_rng_between(rng, -4, 4);
    if (game->visible.count > 0 && gr_rng_below(rng, 2))
        command.target = visible_monster(game, 0)->at;
    return command;
}

const char *write_crowded_level(const char *name, int variety)
{
    static const char *const layouts[] = {"rooms", "caves", "maze"};
    char *text = gr_format_text(
        "[level]\ngenerate = %s\nmoves = %d\nsight = %d\nsize = 27x13\nmonsters = 0\noffers = 3\n"
        "scatter = water 12, grass 12, trap 3, gravel 4\n"
        "supplies = rat, jackal 3, hound, guard, archer, thief, brute, bat, crier, gargoyle, "
        "prize\n"
        "pursuers = orc 3\n[player]\nhp = 300\nitems = potion 9, dart 9, decoy 9, smoke 9, blink "
        "9, spike 9, haste 9,"
        " sleep 9, snare 9, gust 9, swap 9, flood 9, map\n",
        layouts[variety % 3], variety % 4 ? 8 : 4, variety % 5 ? 8 : 1);
    write_file(name, text);
    free(text);
    return name;
}
