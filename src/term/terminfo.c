/*
 * The one caller of curses, of which only terminfo is used. Its screens could not show RGB on a
 * terminal whose entry says 256 colours, and would allow only so many pairs of them.
 */
#include "term/terminfo.h"

#include <curses.h>
#include <string.h>
#include <term.h>
#include <unistd.h>

/* The strings that have been handed out with their pauses cut, and the last move. */
static GR_LIST(char *) copies;
static char *last_move;

bool gr_terminfo_open(void)
{
    int found;

    use_env(FALSE); /* LINES and COLUMNS go stale */
    return setupterm(NULL, STDOUT_FILENO, &found) == OK;
}

void gr_terminfo_close(void)
{
    while (copies.count > 0)
        free(copies.at[--copies.count]);
    free(copies.at);
    free(last_move);
    copies.at = NULL;
    copies.capacity = 0;
    last_move = NULL;
    del_curterm(cur_term);
}

/* A pause, such as $<5>, is for a terminal on a serial line without flow control. */
static char *without_pauses(const char *string)
{
    char *copy = gr_copy_text(string);

    for (char *start = copy, *end; (start = strstr(start, "$<")) && (end = strchr(start, '>'));)
        memmove(start, end + 1, strlen(end + 1) + 1);
    return copy;
}

const char *gr_terminfo_string(const char *capability)
{
    const char *string = tigetstr(capability);

    if (!string || (intptr_t)string == -1) /* -1 is for a name that it does not know */
        return "";
    if (!strstr(string, "$<"))
        return string;
    return GR_LIST_ADD(copies, without_pauses(string));
}

int gr_terminfo_number(const char *capability)
{
    return tigetnum(capability);
}

bool gr_terminfo_flag(const char *capability)
{
    return tigetflag(capability) > 0;
}

const char *gr_terminfo_move(gr_point to)
{
    const char *sequence = tiparm(cursor_address, to.y, to.x);

    free(last_move);
    return last_move = without_pauses(sequence ? sequence : "");
}

bool gr_terminfo_is_standard(void)
{
    static const char standard[] = "\033[%i%p1%d;%p2%dH";

    return cursor_address && strncmp(cursor_address, standard, strlen(standard)) == 0;
}

static const char *variable(const char *name)
{
    const char *value = getenv(name);

    return value ? value : "";
}

static bool has_truecolour(void)
{
    return strcmp(variable("COLORTERM"), "truecolor") == 0 ||
           strcmp(variable("COLORTERM"), "24bit") == 0 || gr_terminfo_flag("Tc") ||
           gr_terminfo_flag("RGB") || gr_terminfo_number("RGB") > 0 || *gr_terminfo_string("RGB");
}

static int32_t count_colours(void)
{
    if (*variable("NO_COLOR") || max_colors < 8 || !gr_terminfo_is_standard())
        return 0;
    if (has_truecolour())
        return GR_TRUECOLOUR;
    return max_colors >= 256 ? 256 : max_colors >= 16 ? 16 : 8;
}

struct gamut gr_terminfo_gamut(void)
{
    /* COLORFGBG ends with the background's number, as in "0;15". The whites are 7 and 15. */
    const char *paper = strrchr(variable("COLORFGBG"), ';');

    return (struct gamut){count_colours(),
                          paper && (strcmp(paper, ";7") == 0 || strcmp(paper, ";15") == 0)};
}
