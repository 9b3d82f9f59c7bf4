/* Tells people about keys: the line of hints, the help screen and the manual. */
#include <string.h>

#include "gridrogue/kit.h"
#include "ui/keys/actions.h"

enum { HINT_GAP = 2, KEYS_COLUMNS = 16, COMPASS_COLUMNS = 24 };

static int32_t hint_width(const struct keymap *keys, enum context context, struct hint hint)
{
    return (int32_t)(gr_text_width(keymap_key_name(keys, context, hint.action)) + 1 +
                     gr_text_width(hint.label));
}

void keymap_draw_hints(const struct keymap *keys, enum context context, gr_canvas *canvas,
                       int32_t row, const struct hint *hints, size_t count)
{
    gr_point at = {0, row};

    for (size_t i = 0; i < count; i++) {
        const int32_t needed = hint_width(keys, context, hints[i]) + HINT_GAP +
                               hint_width(keys, context, hints[count - 1]);

        if (at.x + needed > canvas->width)
            i = count - 1;
        if (!keymap_has_key(keys, context, hints[i].action))
            continue;
        at.x += gr_canvas_print(canvas, at, canvas->width, GR_STYLE(GR_COLOUR_PLAIN, GR_BOLD),
                                keymap_key_name(keys, context, hints[i].action));
        at.x += gr_canvas_printf(canvas, at, canvas->width, GR_STYLE(GR_COLOUR_GREY, 0), " %s",
                                 hints[i].label);
        at.x += HINT_GAP;
    }
}

/* Writes the keys that do an action, and then blanks up to `columns`. */
static void write_keys(FILE *out, const struct keymap *keys, enum context context,
                       enum action action, int columns)
{
    const struct binding *binding = &keys->bindings[action];
    int written = 0;

    for (size_t i = 0; i < binding->count; i++) {
        if (key_serves(keys, context, binding->keys[i].key, action)) {
            fprintf(out, "%s ", binding->keys[i].name);
            written += (int)gr_text_width(binding->keys[i].name) + 1;
        }
    }
    if (written == 0)
        written = fprintf(out, "%s ", keymap_key_name(keys, context, action));
    fprintf(out, "%*s", written < columns ? columns - written : 0, "");
}

/* Lays out the eight actions from `first` by their directions. */
static void write_compass(FILE *out, const struct keymap *keys, enum context context,
                          enum action first)
{
    static const char *const points[GR_DIRECTIONS] = {"E", "S", "W", "N", "SE", "SW", "NW", "NE"};

    for (gr_point offset = {0, -1}; offset.y <= 1; offset.y++) {
        for (offset.x = -1; offset.x <= 1; offset.x++) {
            gr_direction direction;

            if (gr_direction_between((gr_point){0, 0}, offset, &direction)) {
                const int taken = fprintf(out, "%2s: ", points[direction]);
                write_keys(out, keys, context, first + direction, COMPASS_COLUMNS - taken);
            } else {
                fprintf(out, "%*s", COMPASS_COLUMNS, "");
            }
        }
        fputc('\n', out);
    }
}

char *keymap_help(const struct keymap *keys, enum context context)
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
    fputs("# Keys\n", out);
    for (enum action action = ACTION_RUN + GR_DIRECTIONS; action < ACTION_COUNT; action++) {
        if (action_table[action].contexts & context) {
            write_keys(out, keys, context, action, KEYS_COLUMNS);
            fprintf(out, "%s\n", action_table[action].help);
        }
    }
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
        const struct action_row *row = &action_table[action];

        if (headings[action])
            fprintf(out, ".Ss %s\n.Bl -column \"L Shift-Right\" \"run_north_west\"\n",
                    headings[action]);
        fprintf(out, ".It Li \"\\&%s\" Ta Cm %s Ta %s\n", row->keys, row->id, row->help);
        if (action + 1 == ACTION_COUNT || headings[action + 1])
            fputs(".El\n", out);
    }
}
