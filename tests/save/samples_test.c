/*
 * Every later version must open the samples in tests/data as they are. Nothing here depends on what
 * the rules make of a command, and the game's own level files are out of reach.
 */
#include <inttypes.h>

#include "gridrogue/kit.h"
#include "rules/command_text.h"
#include "rules/player_map.h"
#include "save/log_entry.h"
#include "save/recording_read.h"
#include "save/snapshot.h"
#include "support/program.h"
#include "support/scratch.h"
#include "support/snapshots.h"
#include "support/test.h"
#include "ui/frame_player.h"

#define DATA SOURCE_DIR "/tests/data/"

static const char *sample(const char *path)
{
    setenv("GRIDROGUE_LEVELS", "/nonexistent", 1);
    return read_file(path);
}

static struct outcome resume(const char *save, const char *commands)
{
    return gridrogue(commands, "--text", "--save", write_file("slot", sample(save)));
}

/* ---- Saves ---- */

TEST(a_save_of_version_1_has_its_player)
{
    struct snapshot saved = load_snapshot(sample(DATA "save-1"));
    const struct game *game = saved.game;
    const struct actor *player = &game->player;

    ck_assert(saved.info.commands == 13 && saved.info.started == 1799065199);
    assert_contains(saved.info.recording, "-the-old-lodge-");
    ck_assert(game->seed == 36 && game->depth == 2 && game->turn == 10 && game->kills == 1);
    ck_assert_uint_eq(game->rng.state, 10464787052451719867U);
    assert_point(player->at, 5, 9);
    ck_assert(player->hp == 40 && player->max_hp == 40 && player->damage == 3 &&
              player->haste == 16);
    ck_assert(player->inventory.count == 2 && player->inventory.at[0].count == 3);
    ck_assert_ptr_eq(player->inventory.at[1].kind,
                     level_item(saved.adventure->levels.at[0], "tonic"));
    ck_assert(player->upgrades.count == 1 && player->upgrades.at[0]->talent == TALENT_HEALING);
    ck_assert(game->offers.count == 2 && game->offers.at[1]->talent == TALENT_DAMAGE);
    snapshot_free(&saved);
}

TEST(a_save_of_version_1_has_its_floor)
{
    struct snapshot saved = load_snapshot(sample(DATA "save-1"));
    const struct game *game = saved.game;
    const struct floor *floor = game->floor;

    ck_assert(floor->width == 30 && floor->height == 13 && floor->rooms.count == 4);
    ck_assert_str_eq(floor_terrain(floor, (gr_point){2, 9})->info.id, "moss");
    ck_assert_str_eq(floor_terrain(floor, (gr_point){9, 9})->info.id, "open_door");
    ck_assert_str_eq(known_terrain(game, (gr_point){19, 3})->info.id, "exit");
    ck_assert_str_eq(floor->rooms.at[1].info.name, "Wine Vault: № 1");
    ck_assert_str_eq(floor->rooms.at[1].info.description, "Casks, 100% dry.");
    ck_assert(gr_rect_contains(floor->rooms.at[1].rect, (gr_point){8, 10}));
    ck_assert(game->map.entered[1] && !game->map.entered[0]);
    assert_point(game->map.exits.at[0], 19, 3);
    assert_point(game->scent.at[0], 5, 9);
    ck_assert(game->clouds.count == 22 && game->clouds.at[0].until == 22);
    snapshot_free(&saved);
}

TEST(a_save_of_version_1_has_its_monsters_and_items)
{
    struct snapshot saved = load_snapshot(sample(DATA "save-1"));
    const struct game *game = saved.game;
    const struct actor *magpie = game_monster_at(game, (gr_point){6, 9});
    const gr_point bed = {13, 9};
    const struct pile *cheese = game_pile_at(game, (gr_point){17, 4});

    ck_assert(game->monsters.count == 6 && game->piles.count == 2);
    ck_assert(magpie->kind->behaviour == BEHAVIOUR_STEAL && magpie->kind->speed == 200);
    ck_assert(magpie->state == STATE_HUNTING && magpie->hp == 4 && magpie->met && magpie->stood);
    assert_point(magpie->goal, 5, 9);
    ck_assert(magpie->loot.kind->effect == EFFECT_SMOKE && magpie->loot.count == 1);
    ck_assert_int_eq(game_monster_at(game, bed)->state, STATE_ASLEEP);
    ck_assert_uint_eq(cell_index_at(&game->map.sleepers, bed), 5);
    ck_assert(cheese->seen && cheese->stack.count == 2);
    ck_assert_str_eq(cheese->stack.kind->info.id, "cheese");
    snapshot_free(&saved);
}

TEST(a_save_of_version_1_has_the_levels_before_and_after)
{
    struct snapshot saved = load_snapshot(sample(DATA "save-1"));
    ck_assert_uint_eq(saved.adventure->levels.count, 3);
    const struct level *lodge = saved.adventure->levels.at[0],
                       *crypt = saved.adventure->levels.at[2];

    ck_assert_str_eq(lodge->info.description, "Dust ; and 100% quiet.");
    ck_assert_str_eq(lodge->rooms.at[0].info.name, "Hall of Antlers 鹿");
    ck_assert_int_eq(level_item(lodge, "tonic")->power, 7);
    ck_assert_int_eq(level_monster(lodge, "hound")->senses, SENSE_SIGHT | SENSE_SCENT);
    ck_assert_int_eq(level_terrain(lodge, "pit")->base, TERRAIN_TRAP);

    ck_assert(crypt->recipe.layout == LAYOUT_CAVES && crypt->moves == GR_MOVES_4);
    ck_assert(crypt->pursuers.at[0].amount == 2 && crypt->choices.at[0].of.at[1].amount == 3);
    ck_assert(crypt->vaults.at[0].always && crypt->vaults.at[0].glyph_map.width == 6);
    ck_assert_ptr_eq(level_terrain(crypt, "gate")->key, level_item(crypt, "bone_key"));

    game_enter(saved.game, 3, NULL);
    ck_assert_int_eq(saved.game->prizes, 1);
    snapshot_free(&saved);
}

/* A later version may give its kinds other numbers. */
TEST(a_save_of_version_1_names_its_kinds_by_string)
{
    const char *text = sample(DATA "save-1");
    gr_strbuf buffer;
    FILE *out = gr_strbuf_open(&buffer);

    for (const char *end = strstr(text, "\nchecksum ") + 1; text < end; text++) {
        fputc(*text, out);
        if (strncmp(text, "\n[terrain rock]\n", strlen("\n[terrain rock]\n")) == 0)
            fputs(
                "[terrain first]\n[monster first]\n[item first]\n[upgrade first]\ntalent = quiet\n",
                out);
    }
    fflush(out);
    fprintf(out, "checksum %016" PRIx64 "\n",
            gr_digest_lines(buffer.text, buffer.text + buffer.size));

    struct snapshot saved = load_snapshot(gr_strbuf_close(&buffer));
    const struct game *game = saved.game;
    ck_assert_str_eq(game_level(game)->monsters.at[0].info.id, "first");
    ck_assert_str_eq(game->monsters.at[0]->kind->info.id, "beagle");
    ck_assert_str_eq(game->player.inventory.at[0].kind->info.id, "dart");
    ck_assert_str_eq(game->offers.at[0]->info.id, "vigour");
    ck_assert_str_eq(floor_terrain(game->floor, (gr_point){2, 9})->info.id, "moss");
    snapshot_free(&saved);
    free(buffer.text);
}

TEST(a_save_of_version_1_is_played_on_and_saved_again)
{
    const struct outcome resumed = resume(DATA "save-1", "status wait wait");
    ck_assert_str_eq(resumed.err, "");
    assert_contains(resumed.out, "turn=10 depth=2 x=5 y=9 hp=40 state=playing");
    assert_contains(resumed.out, " level=the-cellar\n");

    struct snapshot saved = load_snapshot(read_file("slot"));
    ck_assert_int_eq(saved.info.commands, 15);
    snapshot_free(&saved);
}

TEST(a_save_of_version_1_keeps_its_ending_and_what_was_never_seen)
{
    struct snapshot saved = load_snapshot(sample(DATA "ended-1"));

    ck_assert_str_eq(saved.game->killer->id, "bear");
    ck_assert_mem_eq(saved.game->map.seen, "\1\1\1\1\1\0", 6);
    assert_contains(resume(DATA "ended-1", "status").out, "turn=2 depth=1 x=1 y=0 hp=0 state=dead");
    snapshot_free(&saved);
}

TEST(a_save_of_version_2_has_its_files_its_messages_and_the_same_state_as_version_1)
{
    struct snapshot saved = load_snapshot(sample(DATA "save-2")),
                    old = load_snapshot(sample(DATA "save-1"));
    const struct level *lodge = saved.adventure->levels.at[0];

    ck_assert_uint_eq(saved.adventure->levels.count, 3);
    ck_assert_str_eq(lodge->rooms.at[0].info.name, "Hall of Antlers 鹿");
    ck_assert_int_eq(level_monster(lodge, "hound")->senses, SENSE_SIGHT | SENSE_SCENT);
    ck_assert_str_eq(saved.messages.list.at[0].text, "The Old Lodge. Dust ; and 100% quiet.");
    ck_assert_uint_eq(state_hash(saved.game), state_hash(old.game));
    snapshot_free(&saved);
    snapshot_free(&old);
}

/* ---- Logs ---- */

/* The sample, with the turns and hashes to which today's rules take its commands. */
static void write_log_of_today(struct game *game)
{
    const char *text = sample(DATA "log-1");
    FILE *out = fopen("slot.turns", "w");
    gr_line_reader reader;

    for (gr_line_reader_open(&reader, text, strlen(text)); gr_line_reader_has_line(&reader);
         gr_line_reader_advance(&reader)) {
        char *turn = strstr(reader.line, "turn ");
        struct log_entry step;
        struct command command;
        if (!turn) {
            fprintf(out, "%s\n", reader.line);
            continue;
        }
        require(log_entry_read(turn, &step) &&
                    command_read(game, step.command, &command) == PARSED_OK,
                "line %d is not understood", reader.number);
        if (game_apply(game, command) == ACCEPTED) {
            fprintf(out, "%.*s", (int)(turn - reader.line), reader.line);
            log_entry_write((struct log_entry){game->turn, step.command, state_hash(game)}, out);
        }
    }
    gr_line_reader_close(&reader);
    fclose(out);
}

TEST(a_log_of_version_1_is_followed_wherever_the_rules_agree_with_it)
{
    struct snapshot saved = load_snapshot(sample(DATA "save-1"));
    write_log_of_today(saved.game);
    ck_assert_int_gt(saved.game->turn, 10);

    char *status = status_line(saved.game);
    const struct outcome resumed = resume(DATA "save-1", "status");
    ck_assert_str_eq(resumed.err, "");
    assert_contains(resumed.out, status);
    free(status);
    snapshot_free(&saved);
}

TEST(a_log_that_version_1_left_after_a_crash_resumes_at_its_last_turn)
{
    write_file("slot.turns", sample(DATA "log-1"));
    const struct outcome resumed = resume(DATA "save-1", "status");

    ck_assert_str_eq(resumed.err, "");
    assert_contains(resumed.out, "turn=13 depth=2 x=6 y=9 hp=41 ");
}

/* ---- Recordings ---- */

static const struct {
    size_t frame;
    int32_t turn;
    const char *shown;
} sights[] = {
    {0, 0, "#@Tr>#"},         {0, 0, "Hall of Antlers 鹿."},  {2, 1, "#.@r>#"},
    {7, 6, "The Cellar"},     {14, 10, "Resumed at turn 10"}, {16, 10, "You kill the magpie."},
    {21, 13, "Health 41/41"},
};

/* Its starting state and its commands are made nonsense, so the rules can have no part in it. */
TEST_EACH(a_recording_of_version_1_plays_back_without_the_rules, ROWS(sights))
{
    write_file("whole.rec", sample(DATA "recording-1.rec"));
    shell("sed -E '3,/^checksum/{/^checksum/!d}; s/^(turn [0-9]+) [a-z]+/\\1 fly/' whole.rec "
          ">bare.rec");
    assert_lacks(read_file("bare.rec"), "[level]");

    gr_diagnostics diagnostics = {.out = stderr};
    gr_text_file *source = gr_text_file_read("bare.rec", &diagnostics);
    struct recording recording;
    ck_assert(recording_read(&recording, source, &diagnostics));
    ck_assert_uint_eq(recording.frames.count, 22);
    ck_assert_int_eq(recording.frames.at[sights[_i].frame].turn, sights[_i].turn);

    struct frame_player player = {.recording = &recording};
    frame_player_seek(&player, sights[_i].frame);
    char *screen = gr_canvas_text(&player.screen);
    assert_contains(screen, sights[_i].shown);
    ck_assert_uint_eq(gr_canvas_at(&player.screen, player.screen.cursor)->character, '@');
    free(screen);
    gr_canvas_free(&player.screen);
    recording_free(&recording);
    gr_text_file_free(source);
}

TEST(a_recording_of_version_1_starts_from_a_save_and_gets_a_verdict)
{
    const char *text = sample(DATA "recording-1.rec");
    struct snapshot start = load_snapshot(strchr(text, '\n') + 1);
    ck_assert(start.game->turn == 0 && start.game->seed == 36);
    ck_assert_str_eq(game_monster_at(start.game, (gr_point){3, 1})->kind->info.id, "rat");
    snapshot_free(&start);

    const struct outcome verified = gridrogue(text, "replay", "--verify", "-");
    ck_assert_str_eq(verified.err, "");
    assert_contains(verified.out, verified.status == 0 ? "all 20 commands match, up to turn 13"
                                                       : " differs, at command ");
    assert_mention(verified.out, "the rules have changed, from version 1 ", RULES_VERSION > 1);
    ck_assert_msg(verified.status == 0 || RULES_VERSION > 1,
                  "the rules have changed: raise RULES_VERSION");
}

/* ---- Scores ---- */

TEST(scores_of_version_1_are_listed)
{
    shell("mkdir -p .local/state/gridrogue");
    write_file(".local/state/gridrogue/scores", sample(DATA "scores-1"));
    setenv("TZ", "UTC", 1);

    const struct outcome listed = gridrogue("", "scores");
    ck_assert_str_eq(listed.err, "");
    assert_contains(
        listed.out,
        " # Game          Ending        Floor Turns Slain                 Seed Date\n"
        "*1 The Den       won               1     2     0                    0 2027-01-04\n"
        " 2 The Old Lodge gave up           2    13     2                   36 2027-01-04\n"
        " 3 The Den       died (bear)       1     2     0                    0 2027-01-04\n"
        " 4 The Old Lodge died (spike       1     1     0 18446744073709551615 2027-01-04\n"
        "                 pit)\n");
    assert_contains(listed.out, "/recordings/2027-01-04-the-den-wYn88D.rec\n");
    assert_contains(gridrogue("", "replay", "2").err, "/2027-01-04-the-old-lodge-PrHrcO.rec");
    assert_contains(gridrogue("", "replay", "5").err, "no recorded run of that rank");
}
