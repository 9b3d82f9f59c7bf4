/* Words for what the map draws of the hunt. */
#include "ui/words/describe_hunt.h"

#include "assist/destinations.h"
#include "rules/hearing.h"
#include "rules/noise.h"
#include "ui/words/describe.h"
#include "ui/words/phrases.h"

const char *direction_name(gr_direction direction)
{
    static const char *const names[GR_DIRECTIONS] = {
        [GR_NORTH] = "north",           [GR_EAST] = "east",
        [GR_SOUTH] = "south",           [GR_WEST] = "west",
        [GR_NORTH_EAST] = "north-east", [GR_SOUTH_EAST] = "south-east",
        [GR_SOUTH_WEST] = "south-west", [GR_NORTH_WEST] = "north-west",
    };
    return names[direction];
}

/* ---- Monsters -------------------------------------------------------------------------------- */

int32_t turns_held_up(const struct game *game, const struct actor *monster)
{
    return reads_the_hunt(game) && is_dazed(monster) && monster->kind->speed > 0
               ? (TURN_ENERGY - monster->energy - 1) / monster->kind->speed
               : 0;
}

void describe_stance(FILE *out, const struct game *game, const struct actor *monster)
{
    const int32_t held = turns_held_up(game, monster);

    if (is_felled(monster))
        fprintf(out, " It rises in %d turn%s.", monster->oblivious,
                gr_plural((size_t)monster->oblivious));
    if (held > 0)
        fprintf(out, " It cannot act for %d turn%s.", held, gr_plural((size_t)held));
    if (sees_in_a_cone(monster))
        fprintf(out, " It faces %s, and you are %s its gaze.", direction_name(monster->facing),
                has_back_turned(game, monster) ? "outside" : "within");
}

void describe_abilities(FILE *out, const struct monster_kind *kind)
{
    if (kind->lunge > 0)
        fprintf(out, " Lunges after %d step%s at your heels: a step and a blow at once.",
                kind->lunge, gr_plural((size_t)kind->lunge));
    if (kind->cone > 0)
        fprintf(out, " Sees only the %d degrees ahead while wandering.", kind->cone);
    if (kind->gains == 1)
        fputs(" Takes an extra step each turn, until it is close.", out);
    else if (kind->gains > 1)
        fprintf(out, " Takes an extra step every %d turns, until it is close.", kind->gains);
    if (kind->recovers > 0)
        fprintf(out, " Rises %d turn%s after being felled.", kind->recovers,
                gr_plural((size_t)kind->recovers));
}

/* ---- Cells ----------------------------------------------------------------------------------- */

const struct actor *watcher_of(struct navigator *navigator, gr_point cell)
{
    const struct game *game = navigator->game;

    for (size_t rank = 0; rank < game->visible.count; rank++) {
        const struct actor *guard = visible_monster(game, rank);
        if (sees_in_a_cone(guard) && !gr_point_equal(cell, guard->at) &&
            player_has_seen(game, cell) && !known_terrain(game, cell)->opaque &&
            gr_sight_sees(known_cone_of(navigator, guard), cell))
            return guard;
    }
    return NULL;
}

int32_t noise_of_step(const struct game *game, gr_point cell)
{
    return reach_of_player_noise(game, cell, known_terrain(game, cell)->noise);
}

static void describe_traces(FILE *out, const struct game *game, gr_point cell)
{
    gr_point presumed;

    GR_LIST_EACH (id, game->heard)
        if (gr_point_equal(game_actor(game, *id)->at, cell))
            write_phrase(out, "You hear {who} here.\n",
                         (struct phrase_args){.who = *id == game->nemesis
                                                         ? &game_actor(game, *id)->kind->info
                                                         : NULL});
    MONSTERS_EACH (monster, game)
        if (has_fresh_mark(game, monster) && gr_point_equal(monster->seen_at, cell))
            write_phrase(out, "You last saw {a who} here.\n",
                         (struct phrase_args){.who = &monster->kind->info});
    if (find_presumed_place(game, &presumed) && gr_point_equal(presumed, cell))
        fputs("They last saw you here, and will look here.\n", out);
    for (size_t age = 1; age < SCENT_STEPS && age < game->scent.count; age++) {
        if (gr_point_equal(game->scent.at[game->scent.count - 1 - age], cell)) {
            fprintf(out, "Your scent lies here, %zu step%s old.\n", age, gr_plural(age));
            break;
        }
    }
    if (player_has_seen(game, cell) && noise_of_step(game, cell) > 0)
        fprintf(out, "A step here is heard %d steps away.\n", noise_of_step(game, cell));
}

void describe_marks(FILE *out, struct navigator *navigator, gr_point cell)
{
    const struct game *game = navigator->game;
    const struct rumour *rumour =
        player_has_seen(game, cell) ? NULL : find_rumour(game, NULL, cell);
    const struct actor *watcher = watcher_of(navigator, cell);

    if (rumour) {
        write_phrase(out, "{a what} is rumoured to lie near here.",
                     (struct phrase_args){.what = rumour->what});
        if (rumour->is_exit)
            describe_exit(out, game, (const struct terrain_kind *)rumour->what);
        else
            write_phrase(out, " {about}", (struct phrase_args){.what = rumour->what});
        fputc('\n', out);
    }
    if (watcher)
        write_phrase(out, "{who} is looking this way.\n",
                     (struct phrase_args){.who = &watcher->kind->info});
    if (reads_the_hunt(game) && floor_contains(game->floor, cell))
        describe_traces(out, game, cell);
}

char *upgrade_title(const struct upgrade_kind *upgrade)
{
    return upgrade->family ? gr_format_text("%s (%s)", upgrade->info.name, upgrade->family)
                           : gr_copy_text(upgrade->info.name);
}
