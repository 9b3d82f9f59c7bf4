/* What has been reported of a file. */
#ifndef BASE_MESSAGE_HISTORY_H
#define BASE_MESSAGE_HISTORY_H

#include "gridrogue/kit.h"

/* Kept with each source, so that no message is printed twice and their number is limited. */
struct gr_message_history {
    uint64_t hashes[GR_MAX_MESSAGES_A_FILE];
    size_t count;
    bool stopped;
};

#endif
