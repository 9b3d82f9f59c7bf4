/* The screen of past messages. */
#include "ui/play/message_screen.h"

#include "gridrogue/kit.h"
#include "ui/pager.h"

void show_messages(struct play *play)
{
    gr_strbuf buffer;
    FILE *out = gr_strbuf_open(&buffer);
    GR_LIST_EACH (message, play->session->messages.list) {
        char *text = gr_message_text(message);
        fprintf(out, "%*d  %s\n", LOG_LABEL_WIDTH - 2, message->turn, text);
        free(text);
    }
    char *text = gr_strbuf_close(&buffer);
    pager_run(&play->console, "Messages, by turn", text, PAGER_LOG);
    free(text);
}

void page_long_news(struct play *play)
{
    const gr_messages *messages = &play->session->messages;

    if (play->paged_batch == messages->batch)
        return;
    play->paged_batch = messages->batch;
    if (screen_holds_news(gr_terminal_canvas(play->terminal), play->session))
        return;

    gr_strbuf buffer;
    FILE *out = gr_strbuf_open(&buffer);
    GR_LIST_EACH (message, messages->list)
        if (message->batch == messages->batch)
            fprintf(out, "\n%s\n", message->text);
    char *text = gr_strbuf_close(&buffer);
    pager_run(&play->console, adventure_title(play->session->game->adventure), text, PAGER_PROSE);
    free(text);
}
