/* Films a session for its recording: the plain play screen, whatever the terminal shows. */
#ifndef UI_PLAY_FILMING_H
#define UI_PLAY_FILMING_H

#include "ui/play/scene.h"

/* It starts as all zero. */
struct filming {
    const struct session *session;
    struct scene scene;
    struct canvas last, next;
};

/* The camera borrows both. */
struct camera filming_start(struct filming *filming, const struct session *session);
void filming_free(struct filming *filming);

#endif
