/* Tells people about keys: the help screen and the manual. */
#include "ui/keys/keymap.h"

enum { COMPASS_COLUMNS = 24 };

/* Lays out the eight actions from `first` by their directions. */
static void write_compass(FILE *out, const gr_keymap *keys, enum context context, enum action first)
{
    static const char *const points[GR_DIRECTIONS] = {"E", "S", "W", "N", "SE", "SW", "NW", "NE"};

    for (gr_point offset = {0, -1}; offset.y <= 1; offset.y++) {
        for (offset.x = -1; offset.x <= 1; offset.x++) {
            gr_direction direction;

            if (gr_direction_between((gr_point){0, 0}, offset, &direction)) {
                char *names = gr_keymap_keys(keys, context, (int)(first + direction));
                const int taken =
                    fprintf(out, "%2s: ", points[direction]) + (int)gr_text_width(names);

                fprintf(out, "%s%*s", names, GR_MAX(COMPASS_COLUMNS - taken, 1), "");
                free(names);
            } else {
                fprintf(out, "%*s", COMPASS_COLUMNS, "");
            }
        }
        fputc('\n', out);
    }
}

char *keymap_help(const gr_keymap *keys, enum context context)
{
    gr_strbuf buffer;
    FILE *out = gr_strbuf_open(&buffer);

    if (action_table[ACTION_MOVE].contexts & context) {
        fputs(context == CONTEXT_PLAY ? "# Move, or attack\n" : "# Move the cursor\n", out);
        write_compass(out, keys, context, ACTION_MOVE);
        fputs(context == CONTEXT_PLAY ? "\n# Run\n" : "\n# Move it further\n", out);
        write_compass(out, keys, context, ACTION_RUN);
        fputc('\n', out);
    }

    char *others = gr_keymap_help(keys, context, ACTION_RUN + GR_DIRECTIONS);
    fprintf(out, "# Keys\n%s", others);
    free(others);
    return gr_strbuf_close(&buffer);
}

void keymap_write_manual(FILE *out)
{
    static const char *const headings[ACTION_COUNT] = {
        [ACTION_MOVE] = "Moving the player or the cursor", [ACTION_WAIT] = "Playing",
        [ACTION_PAUSE] = "Replaying and watching",         [ACTION_SET_START] = "Watching",
        [ACTION_LINE_UP] = "Reading help and messages",    [ACTION_CONFIRM] = "Everywhere",
    };

    for (enum action action = ACTION_MOVE; action < ACTION_COUNT; action++) {
        const gr_action *row = &action_table[action];

        if (headings[action])
            fprintf(out, ".Ss %s\n.Bl -column \"L Shift-Right\" \"run_north_west\"\n",
                    headings[action]);
        fprintf(out, ".It Li \"\\&%s\" Ta Cm %s Ta %s\n", row->keys, row->name, row->help);
        if (action + 1 == ACTION_COUNT || headings[action + 1])
            fputs(".El\n", out);
    }
}
