/* The log of what the player has been told. */
#ifndef GRIDROGUE_KIT_MESSAGES_H
#define GRIDROGUE_KIT_MESSAGES_H

#include "gridrogue/kit/canvas.h"
#include "gridrogue/kit/containers.h"

#ifdef __cplusplus
extern "C" {
#endif

#ifdef __GNUC__
#pragma GCC visibility push(default)
#endif

/* A sentence, which its receiver frees. Its text is NULL where there is nothing to say. */
typedef struct gr_sentence {
    char *text;
    gr_colour colour;
} gr_sentence;

typedef struct gr_message {
    char *text;
    gr_colour colour;
    int32_t turn;    /* of its last repeat */
    int32_t repeats; /* 1 if it was said once */
    uint64_t batch;  /* which key or command it answers */
} gr_message;

/* All zero is an empty log. It forgets the oldest of more than a thousand messages. */
typedef struct gr_messages {
    GR_LIST(gr_message) list;
    uint64_t batch; /* messages of this batch are fresh; add 1 before each command */
    uint64_t added; /* how many there have been */
} gr_messages;

void gr_messages_free(gr_messages *messages);

/* Takes the sentence. If it repeats the last message, that one is counted again instead. */
void gr_messages_add(gr_messages *messages, gr_sentence sentence, int32_t turn);

/* The same, from a format. */
__attribute__((format(printf, 4, 5))) void gr_messages_say(gr_messages *messages, gr_colour colour,
                                                           int32_t turn, const char *format, ...);

/* "The rat hits you for 1. (x3)". The caller frees it. */
char *gr_message_text(const gr_message *message);

/*
 * Draws the latest messages, wrapped. Those of one batch share a row where they fit, or run on if
 * rows are short. All but the last batch are grey, and it never is. Returns whether every fresh
 * message fitted. It scrolls by several messages at once, so the last rows may be blank.
 */
bool gr_messages_draw(const gr_messages *messages, gr_canvas *canvas, gr_rect area);

#ifdef __GNUC__
#pragma GCC visibility pop
#endif

#ifdef __cplusplus
}
#endif

#endif
