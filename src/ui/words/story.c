/* Words a run's chronicle. */
#include "ui/words/story.h"

#include "rules/nemesis.h"
#include "ui/words/phrases.h"

const struct kind_info *hunter_on(const struct game *game, int32_t level_number)
{
    const struct monster_kind *kind =
        nemesis_sent_by(adventure_level(game->adventure, level_number));

    return kind ? &kind->info : NULL;
}

static void tell_lead(FILE *out, const struct kind_info *hunter, int32_t lead)
{
    write_phrase(out, ", {who} ", (struct phrase_args){.who = hunter});
    if (lead == 0)
        fputs("at your heels", out);
    else
        fprintf(out, "%d turn%s behind", lead, gr_plural((size_t)lead));
}

void tell_closest_call(FILE *out, const struct game *game)
{
    const struct close_call call = game->chronicle.closest;

    if (call.level_number == 0)
        return;
    fprintf(out, "Closest call: floor %d, turn %d: %d of %d health",
            adventure_depth(game->adventure, call.level_number), call.turn, call.hp, call.max_hp);
    if (hunter_on(game, call.level_number))
        tell_lead(out, hunter_on(game, call.level_number), call.lead);
    fputs(".\n", out);
}

/* Which ninth of its floor a cell is in. */
static const char *part_of_floor(const struct level *level, gr_point cell)
{
    static const char *const parts[3][3] = {{"north-west", "north", "north-east"},
                                            {"west", "middle", "east"},
                                            {"south-west", "south", "south-east"}};
    const gr_rect bounds = level_bounds(level);

    return parts[(6 * cell.y + 3) / (2 * bounds.h)][(6 * cell.x + 3) / (2 * bounds.w)];
}

static void tell_floor(FILE *out, const struct game *game, const struct chapter *chapter)
{
    const struct level *level = adventure_level(game->adventure, chapter->level_number);
    const struct kind_info *hunter = hunter_on(game, chapter->level_number);
    const struct reading least = chapter_least(chapter, 0, 1);
    const int32_t turns = chapter->last_turn - chapter->first_turn;
    const char *from = part_of_floor(level, chapter->first_at),
               *to = part_of_floor(level, chapter->last_at);

    fprintf(out, "Floor %d, %s: %d turn%s, ",
            adventure_depth(game->adventure, chapter->level_number), level->info.name, turns,
            gr_plural((size_t)turns));
    if (from == to)
        fprintf(out, "starting and ending in the %s. ", from);
    else
        fprintf(out, "from the %s to the %s. ", from, to);
    if (hunter && chapter->hunted) {
        write_phrase(out, "{who} followed", (struct phrase_args){.who = hunter});
        fprintf(out, " as far as the %s. ", part_of_floor(level, chapter->nemesis_at));
    }
    fprintf(out, "Least health %d of %d", least.hp, chapter->max_hp);
    if (hunter)
        fprintf(out, ", least lead %d", least.lead);
    fputs(".\n", out);
}

void tell_floors(FILE *out, const struct game *game)
{
    GR_LIST_EACH (chapter, game->chronicle.chapters)
        tell_floor(out, game, chapter);
}
