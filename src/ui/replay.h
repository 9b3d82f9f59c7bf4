/* The screen that plays a recording back. */
#ifndef UI_REPLAY_H
#define UI_REPLAY_H

#include "store/recording.h"
#include "ui/keys.h"
#include "ui/terminal.h"

/* The screen as of one frame. Start with the recording, and the rest zero. */
struct projector {
    const struct recording *recording;
    struct canvas screen;
    size_t shown; /* how many frames lead up to it */
};

void projector_seek(struct projector *projector, size_t frame);

void replay_run(struct terminal *terminal, const struct keys *keys,
                const struct recording *recording);

#endif
