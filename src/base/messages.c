/* The log of what the player has been told. */
#include "base/messages.h"

#include <string.h>

#include "base/strbuf.h"

enum { KEPT = 1000 };

void messages_free(struct messages *messages)
{
    LIST_EACH (message, messages->list)
        free(message->text);
    free(messages->list.at);
    *messages = (struct messages){0};
}

static void forget(struct messages *messages, size_t first, size_t count)
{
    struct message *gone = &messages->list.at[first];
    for (size_t i = 0; i < count; i++)
        free(gone[i].text);
    messages->list.count -= count;
    memmove(gone, gone + count, (messages->list.count - first) * sizeof *gone);
}

void messages_add(struct messages *messages, struct sentence sentence, int32_t turn)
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
    LIST_ADD(messages->list,
             (struct message){sentence.text, sentence.colour, turn, repeats, messages->batch});
}

char *message_text(const struct message *message)
{
    return message->repeats > 1 ? format_text("%s (x%d)", message->text, message->repeats)
                                : copy_text(message->text);
}
