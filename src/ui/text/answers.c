/* Sends reports to the transcript, when they are asked for and after each command. */
#include "ui/text/answers.h"

#include <string.h>

#include "assist/news.h"
#include "ui/text/reports.h"
#include "ui/words/story.h"

void print_buffer(struct dialogue *dialogue, gr_strbuf *buffer)
{
    char *text = gr_strbuf_close(buffer);
    for (char *line = text, *end; (end = strchr(line, '\n')); line = end + 1) {
        *end = '\0';
        session_print_line(dialogue->session, line);
    }
    free(text);
}

void answer(struct dialogue *dialogue, void (*report)(FILE *out, struct navigator *navigator))
{
    gr_strbuf buffer;
    report(gr_strbuf_open(&buffer), dialogue->session->navigator);
    print_buffer(dialogue, &buffer);
}

void report_story(FILE *out, struct navigator *navigator)
{
    if (navigator->game->chronicle.chapters.count == 0)
        fputs("There is nothing to tell yet.\n", out);
    tell_floors(out, navigator->game);
    tell_closest_call(out, navigator->game);
}

void list_places(struct dialogue *dialogue)
{
    gr_strbuf buffer;

    free(dialogue->places.at);
    dialogue->places = list_destinations(dialogue->session->navigator);
    report_places(gr_strbuf_open(&buffer), dialogue->session->game, dialogue->places);
    print_buffer(dialogue, &buffer);
}

/* A new floor starts with its rumours. */
static void tell_of_hunt(struct dialogue *dialogue)
{
    const struct game *game = dialogue->session->game;
    gr_strbuf buffer;

    if (dialogue->told.level_number != game->level_number) {
        dialogue->places.count = 0;
        if (game->rumours.count > 0)
            list_places(dialogue);
    }
    report_hunt_news(gr_strbuf_open(&buffer), game, &dialogue->told);
    print_buffer(dialogue, &buffer);
}

void tell_outcome(struct dialogue *dialogue, int32_t hp_before)
{
    struct session *session = dialogue->session;
    const struct game *game = session->game;
    if (game->fate != FATE_PLAYING) {
        char *fate = narrate_fate(game);
        if (*fate)
            session_say(session, GR_COLOUR_PLAIN, "%s", fate);
        free(fate);
        if (game->chronicle.chapters.count > 1 || hunter_on(game, game->level_number))
            answer(dialogue, report_story);
        return;
    }
    if (game->player.hp != hp_before)
        fprintf(session->transcript, "You have %d of %d health.\n", game->player.hp,
                game->player.max_hp);
    tell_of_hunt(dialogue);
    if (game->visible.count + game->company.count > 0)
        answer(dialogue, report_monsters);
    if (was_offered_upgrades(game))
        answer(dialogue, report_offers);
}
