/* The log of what the player has been told. */
#include "gridrogue/kit.h"

#include <stdarg.h>
#include <string.h>

enum { KEPT = 1000 };

void gr_messages_free(gr_messages *messages)
{
    GR_LIST_EACH (message, messages->list)
        free(message->text);
    free(messages->list.at);
    *messages = (gr_messages){0};
}

static void forget(gr_messages *messages, size_t first, size_t count)
{
    gr_message *gone = &messages->list.at[first];
    for (size_t i = 0; i < count; i++)
        free(gone[i].text);
    messages->list.count -= count;
    memmove(gone, gone + count, (messages->list.count - first) * sizeof *gone);
}

void gr_messages_add(gr_messages *messages, gr_sentence sentence, int32_t turn)
{
    if (!sentence.text)
        return;
    messages->added++;
    int32_t repeats = 1;
    const size_t last = messages->list.count - 1;
    if (messages->list.count > 0 && strcmp(messages->list.at[last].text, sentence.text) == 0) {
        repeats += messages->list.at[last].repeats;
        forget(messages, last, 1);
    }
    if (messages->list.count >= (size_t)2 * KEPT)
        forget(messages, 0, KEPT);
    GR_LIST_ADD(messages->list,
                (gr_message){sentence.text, sentence.colour, turn, repeats, messages->batch});
}

void gr_messages_say(gr_messages *messages, gr_colour colour, int32_t turn, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    gr_messages_add(messages, (gr_sentence){gr_vformat_text(format, arguments), colour}, turn);
    va_end(arguments);
}

char *gr_message_text(const gr_message *message)
{
    return message->repeats > 1 ? gr_format_text("%s (x%d)", message->text, message->repeats)
                                : gr_copy_text(message->text);
}
