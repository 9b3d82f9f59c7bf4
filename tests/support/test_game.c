/* A game on a level that is drawn in the test, played in the words of text mode. */
#include "support/test_game.h"

#include <string.h>

#include "gridrogue/kit.h"
#include "support/scratch.h"
#include "support/test.h"
#include "ui/text/text_mode.h"
#include "ui/words/phrases.h"

static struct adventure *adventure;
static struct session session;
static GR_LIST(char *) answers;

const char *write_level(const char *name, const char *sections, const char *rows)
{
    gr_strbuf buffer;
    FILE *out = gr_strbuf_open(&buffer);
    fprintf(out, "%s\n[map]\nrows =\n", sections);
    for (const char *end; (end = strchr(rows, '\n')); rows = end + 1)
        fprintf(out, "  |%.*s|\n", (int)(end - rows), rows);
    char *text = gr_strbuf_close(&buffer);
    write_file(name, text);
    free(text);
    return name;
}

struct game *begin_file(const char *path, uint64_t seed)
{
    if (adventure) {
        session_close(&session);
        adventure_free(adventure);
    }
    adventure = adventure_load(path, &(gr_diagnostics){.out = stderr});
    require(adventure, "%s does not load", path);
    session_open(&session, game_new(adventure, seed), NULL);
    session.bearings = BEARINGS_EXACT; /* as in text mode */
    return session.game;
}

struct game *begin(const char *sections, const char *rows)
{
    return begin_file(write_level("story.ini", sections, rows), 0);
}

const char *say(const char *commands)
{
    gr_strbuf buffer;
    FILE *in = fmemopen((void *)commands, strlen(commands), "r");
    session.transcript = gr_strbuf_open(&buffer);
    const size_t faults = text_mode_run(&session, in);
    fclose(in);
    char *answer = gr_strbuf_close(&buffer);
    GR_LIST_ADD(answers, answer);
    require(faults == 0, "\"%s\" was answered:\n%s", commands, answer);
    return answer;
}

void repeat(const char *commands, int times)
{
    for (; times > 0; times--)
        say(commands);
}

struct actor *monster(size_t number)
{
    require(number < session.game->monsters.count, "there is no monster %zu", number);
    return session.game->monsters.at[number];
}

struct navigator *navigator_of(const struct game *game)
{
    require(game == session.game, "that game is over");
    return session.navigator;
}
