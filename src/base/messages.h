/* The log of what the player has been told. */
#ifndef BASE_MESSAGES_H
#define BASE_MESSAGES_H

#include <stdint.h>

#include "base/colour.h"
#include "base/list.h"

/* A sentence, which its receiver frees. Its text is NULL where there is nothing to say. */
struct sentence {
    char *text;
    enum colour colour;
};

struct message {
    char *text;
    enum colour colour;
    int32_t turn;    /* of its last repeat */
    int32_t repeats; /* 1 if it was said once */
    uint64_t batch;  /* which key or command it answers */
};

/* All zero is an empty log. It forgets the oldest of more than a thousand messages. */
struct messages {
    LIST(struct message) list;
    uint64_t batch; /* messages of this batch are fresh */
    uint64_t added; /* how many there have been */
};

void messages_free(struct messages *messages);

/* Takes the sentence. If it repeats the last message, that one is counted again instead. */
void messages_add(struct messages *messages, struct sentence sentence, int32_t turn);

/* "The rat hits you for 1. (x3)". The caller frees it. */
char *message_text(const struct message *message);

#endif
