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
        fprintf(out, "%5d  %s\n", message->turn, text);
        free(text);
    }
    char *text = gr_strbuf_close(&buffer);
    pager_run(play->terminal, play->keys, "Messages, by turn", text, PAGER_AT_BOTTOM);
    free(text);
}
