/* Puts statuses into words. */
#include "gridrogue.h"

const char *gr_status_text(gr_status status)
{
    static const char *const texts[] = {
        [GR_OK] = "done",
        [GR_NO_PATH] = "no path",
        [GR_SOLID] = "solid cell",
        [GR_OUTSIDE] = "outside the grid",
        [GR_NOT_FOUND] = "not found",
        [GR_OVERFLOW] = "number too great",
        [GR_INVALID] = "invalid argument",
        [GR_NO_MEMORY] = "out of memory",
    };
    return (size_t)status < sizeof texts / sizeof *texts ? texts[status] : "unknown status";
}
