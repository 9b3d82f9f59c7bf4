/* Reads a file of plain settings, such as config.ini, whose meaning is the caller's business. */
#ifndef BASE_INI_SETTINGS_H
#define BASE_INI_SETTINGS_H

#include "base/diagnostics.h"

/* It lasts only for the visit. */
struct setting {
    const char *section, *key, *value; /* the section is empty above the first heading */
    struct location key_at, value_at;
};

typedef void setting_visitor(void *context, const struct setting *setting);

/* Visits each `key = value` in order, and reports each line that makes no sense. */
void settings_read(const char *path, struct diagnostics *diagnostics, setting_visitor *visit,
                   void *context);

#endif
