/* The calling program's name, and the folders that are named after it. */
#include "gridrogue/kit.h"

#include <errno.h>

static const char *chosen_name;

void gr_set_program_name(const char *name)
{
    chosen_name = name;
}

/* POSIX tells the name to main alone, so this needs an extension. */
static const char *name_as_run(void)
{
#if defined HAVE_GETPROGNAME
    return getprogname();
#elif defined HAVE_PROGRAM_INVOCATION_SHORT_NAME
    return program_invocation_short_name;
#else
    return NULL;
#endif
}

const char *gr_program_name(void)
{
    const char *name = chosen_name && *chosen_name ? chosen_name : name_as_run();

    return name && *name ? name : "game";
}

/*
 * The XDG specification says to ignore a relative path. Without a home, the path is one at which no
 * file can be found or made.
 */
static char *own_path(const char *variable, const char *in_home, const char *name)
{
    const char *folder = getenv(variable), *home = getenv("HOME");

    if (folder && *folder == '/')
        return gr_format_text("%s/%s/%s", folder, gr_program_name(), name);
    return gr_format_text("%s/%s/%s/%s", home && *home ? home : "/dev/null/HOME", in_home,
                          gr_program_name(), name);
}

char *gr_state_path(const char *name)
{
    return own_path("XDG_STATE_HOME", ".local/state", name);
}

char *gr_config_path(const char *name)
{
    return own_path("XDG_CONFIG_HOME", ".config", name);
}
