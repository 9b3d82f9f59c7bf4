/* What text mode tells of the hunt. */
#include "ui/text/hunt_reports.h"

#include "assist/forecast.h"
#include "rules/clouds.h"
#include "rules/command_text.h"
#include "rules/hearing.h"
#include "rules/nemesis.h"
#include "ui/words/describe.h"
#include "ui/words/describe_hunt.h"
#include "ui/words/phrases.h"

enum { FOOTSTEPS_TOLD_UNASKED = 3 };

/* ---- The hunt -------------------------------------------------------------------------------- */

static void report_lead(FILE *out, const struct game *game)
{
    const int32_t lead = game->player.lead, start = game->player.head_start;
    const struct phrase_args nemesis = {.who = &nemesis_kind(game)->info};

    if (is_nemesis_dead(game)) {
        write_phrase(out, "{who} is dead.\n", nemesis);
        return;
    }
    fprintf(out, "Your lead is %d turn%s. ", lead, gr_plural((size_t)lead));
    write_phrase(out, "{who} ", nemesis);
    if (nemesis_of(game))
        fputs("is on this floor.\n", out);
    else
        fprintf(out, "comes in after %d turn%s.\n", start, gr_plural((size_t)start));
}

static void report_breath(FILE *out, const struct game *game)
{
    fprintf(out, "You have %d of %d breath.\n", game->player.breath, game->player.max_breath);
}

struct footstep {
    const struct kind_info *who; /* only the nemesis is known by its tread */
    gr_point at;
    int32_t steps;
};

static int most_pressing_first(const void *left, const void *right)
{
    const struct footstep *a = left, *b = right;

    if (a->who != b->who)
        return a->who ? -1 : 1;
    if (a->steps != b->steps)
        return a->steps - b->steps;
    return a->at.y != b->at.y ? a->at.y - b->at.y : a->at.x - b->at.x;
}

static void report_footsteps(FILE *out, const struct game *game, size_t most)
{
    GR_LIST(struct footstep) heard = {0};

    GR_LIST_EACH (id, game->heard) {
        const struct actor *foe = game_actor(game, *id);
        GR_LIST_ADD(heard,
                    (struct footstep){*id == game->nemesis ? &foe->kind->info : NULL, foe->at,
                                      steps_between(game->floor, foe->at, game->player.at)});
    }
    if (heard.count == 0)
        return;
    qsort(heard.at, heard.count, sizeof *heard.at, most_pressing_first);
    for (size_t i = 0; i < heard.count && i < most; i++) {
        fputs(i == 0 ? "Heard: " : "; ", out);
        write_phrase(out, heard.at[i].who ? "{where}, {who}" : "{where}",
                     (struct phrase_args){heard.at[i].who, .at = heard.at[i].at, .game = game});
    }
    if (heard.count > most)
        fprintf(out, "; and %zu more", heard.count - most);
    fputs(".\n", out);
    free(heard.at);
}

void report_hunt(FILE *out, struct navigator *navigator)
{
    const struct game *game = navigator->game;
    gr_point presumed;

    fprintf(out, "You are on floor %d of %d.\n", game->depth, adventure_deepest(game->adventure));
    if (nemesis_kind(game))
        report_lead(out, game);
    if (game->player.max_breath > 0)
        report_breath(out, game);
    if (game->heard.count == 0)
        fputs("You hear nothing.\n", out);
    report_footsteps(out, game, SIZE_MAX);
    MONSTERS_EACH (monster, game)
        if (has_fresh_mark(game, monster))
            write_phrase(
                out, "You last saw {a who} at {cell}: {where}.\n",
                (struct phrase_args){&monster->kind->info, .at = monster->seen_at, .game = game});
    if (find_presumed_place(game, &presumed))
        write_phrase(out, "They look for you at {cell}: {where}.\n",
                     (struct phrase_args){.at = presumed, .game = game});
}

/* A lead is news once it is a quarter off what was last told, so a short one is told more often. */
static bool is_lead_news(const struct game *game, const struct hunt_told *told)
{
    const int32_t change = abs(game->player.lead - told->lead);

    return told->level_number != game->level_number || (change > 1 && 4 * change >= told->lead);
}

/* Whether the last command's notices have just placed all that is heard. */
static bool are_footsteps_told(const struct game *game)
{
    GR_LIST_EACH (notice, game->notices)
        if (notice->type == NOTICE_HEARD)
            return game->heard.count == 1;
    return false;
}

static bool sees_dangerous_cloud(const struct game *game)
{
    GR_LIST_EACH (cloud, game->clouds)
        if (player_sees(game, cloud->at) && cloud_endangers(game, &game->player, cloud->at))
            return true;
    return false;
}

void report_hunt_news(FILE *out, const struct game *game, struct hunt_told *told)
{
    const struct cloud *cloud = cloud_at(game, game->player.at);
    const bool hidden = reads_the_hunt(game) && is_hidden_from_the_hunt(game);

    if (nemesis_kind(game) && is_lead_news(game, told)) {
        report_lead(out, game);
        told->lead = game->player.lead;
    }
    if (game->player.breath != told->breath)
        report_breath(out, game);
    if (hidden != told->hidden)
        fputs(hidden ? "You are hidden.\n" : "You are no longer hidden.\n", out);
    if (cloud_endangers(game, &game->player, game->player.at))
        write_phrase(out, "You stand in {name}!\n",
                     (struct phrase_args){.what = &cloud_kind(cloud)->info});
    if (sees_dangerous_cloud(game))
        report_clouds(out, game);
    if (!are_footsteps_told(game))
        report_footsteps(out, game, FOOTSTEPS_TOLD_UNASKED);
    *told = (struct hunt_told){game->level_number, told->lead, game->player.breath, hidden};
}

/* ---- Moves ----------------------------------------------------------------------------------- */

static void report_breath_move(FILE *out, const struct game *game, enum command_type type,
                               const char *name)
{
    bool any = false;

    DIRECTIONS_EACH (side) {
        const struct command move = {type, .direction = side};
        if (game_check(game, move) != ACCEPTED)
            continue;
        fprintf(out, "%s %s", any ? "" : name, direction_word(side));
        if (!is_harmless(game, move))
            fputs(forecast_command(game, move).killer ? " (fatal)" : " (unsafe)", out);
        any = true;
    }
    fputs(any ? ".\n" : "", out);
}

static void report_telltale_steps(FILE *out, struct navigator *navigator)
{
    const struct game *game = navigator->game;
    bool watched = false, loud = false;

    DIRECTIONS_EACH (side)
        if (is_known_move(game, side) &&
            watcher_of(navigator, gr_neighbour(game->player.at, side))) {
            fprintf(out, "%s %s", watched ? "" : "Watched steps:", direction_word(side));
            watched = true;
        }
    fputs(watched ? ".\n" : "", out);
    DIRECTIONS_EACH (side) {
        const int32_t noise = is_known_move(game, side) && reads_the_hunt(game)
                                  ? noise_of_step(game, gr_neighbour(game->player.at, side))
                                  : 0;
        if (noise > 0)
            fprintf(out, "%s %s (%d)",
                    loud ? "" : "Loud steps, and how far they carry:", direction_word(side), noise);
        loud |= noise > 0;
    }
    fputs(loud ? ".\n" : "", out);
}

void report_moves(FILE *out, struct navigator *navigator)
{
    const struct game *game = navigator->game;

    report_telltale_steps(out, navigator);
    if (game->player.max_breath > 0 && game->player.breath == 0)
        report_breath(out, game);
    report_breath_move(out, game, COMMAND_SPRINT, "You can sprint:");
    report_breath_move(out, game, COMMAND_VAULT, "You can vault:");
    report_breath_move(out, game, COMMAND_SHOVE, "You can shove:");
    report_breath_move(out, game, COMMAND_SLAM, "You can slam:");
}

/* ---- Clouds and places ----------------------------------------------------------------------- */

struct cloud_group {
    const struct cloud_kind *kind;
    int32_t cells;
    gr_point nearest;
};

void report_clouds(FILE *out, const struct game *game)
{
    const gr_point here = game->player.at;
    GR_LIST(struct cloud_group) groups = {0};

    GR_LIST_EACH (cloud, game->clouds) {
        size_t i = 0;
        if (!player_sees(game, cloud->at))
            continue;
        while (i < groups.count && groups.at[i].kind != cloud_kind(cloud))
            i++;
        if (i == groups.count)
            GR_LIST_ADD(groups, (struct cloud_group){cloud_kind(cloud), .nearest = cloud->at});
        groups.at[i].cells++;
        if (squared_distance(game->floor, cloud->at, here) <
            squared_distance(game->floor, groups.at[i].nearest, here))
            groups.at[i].nearest = cloud->at;
    }
    GR_LIST_EACH (group, groups)
        write_phrase(out,
                     group->cells > 1 ? "{name} in {n} places, the nearest at {cell}: {where}.\n"
                                      : "{name} at {cell}: {where}.\n",
                     (struct phrase_args){NULL, &group->kind->info, group->cells, group->nearest,
                                          .game = game});
    free(groups.at);
}

void report_places(FILE *out, const struct game *game, destination_list places)
{
    if (places.count == 0)
        fputs("You know of no exit or item on this floor.\n", out);
    for (size_t i = 0; i < places.count; i++) {
        const struct destination *place = &places.at[i];

        fprintf(out, "%zu: ", i + 1);
        write_phrase(
            out,
            place->rumoured ? "{a what}, rumoured near {cell}: {where}."
                            : "{a what} at {cell}: {where}.",
            (struct phrase_args){NULL, place->what, place->count, place->at, .game = game});
        if (place->turns == GR_UNREACHED)
            fputs(" No clear way is known.", out);
        else if (!place->rumoured && place->turns > 1)
            fprintf(out, " It is %d turns away.", place->turns);
        if (place->exit)
            describe_exit(out, game, place->exit);
        fputc('\n', out);
    }
}
