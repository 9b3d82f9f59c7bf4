/* The screen of past messages. */
#include "ui/play/message_screen.h"

#include "base/strbuf.h"
#include "ui/pager.h"

void show_messages(struct play *play)
{
    struct strbuf buffer;
    FILE *out = strbuf_open(&buffer);
    LIST_EACH (message, play->session->messages.list) {
        char *text = message_text(message);
        fprintf(out, "%5d  %s\n", message->turn, text);
        free(text);
    }
    char *text = strbuf_close(&buffer);
    pager_run(play->terminal, play->keys, "Messages, by turn", text, PAGER_AT_BOTTOM);
    free(text);
}
