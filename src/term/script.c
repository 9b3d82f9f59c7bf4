/* Reads the words of a headless terminal's script. */
#include "term/script.h"

#include <string.h>

enum { LONGEST_PACE_MS = 3600000 };

static const char blanks[] = " \t\r\n";

/* Each is followed by a cell of the screen. */
static const struct {
    const char *prefix;
    gr_input input;
} mouse_words[] = {
    {"click:", {GR_INPUT_CLICK, .button = GR_BUTTON_LEFT}},
    {"middle-click:", {GR_INPUT_CLICK, .button = GR_BUTTON_MIDDLE}},
    {"right-click:", {GR_INPUT_CLICK, .button = GR_BUTTON_RIGHT}},
    {"drag:", {GR_INPUT_HOVER, .button = GR_BUTTON_LEFT}},
    {"release:", {GR_INPUT_RELEASE, .button = GR_BUTTON_LEFT}},
    {"hover:", {GR_INPUT_HOVER, .button = GR_BUTTON_NONE}},
    {"wheel-up:", {GR_INPUT_WHEEL, .wheel = -1}},
    {"wheel-down:", {GR_INPUT_WHEEL, .wheel = 1}},
};

bool gr_is_canvas_size(gr_point size)
{
    return gr_rect_contains((gr_rect){1, 1, GR_MAX_CANVAS_SIDE, GR_MAX_CANVAS_SIDE}, size);
}

bool gr_script_parse_size(const char *word, gr_point *size)
{
    return gr_scan_pair(&word, 'x', size) && *word == '\0' && gr_is_canvas_size(*size);
}

/* Whether a word starts with the prefix, which it is then moved past. */
static bool take_prefix(const char **word, const char *prefix)
{
    const bool found = strncmp(*word, prefix, strlen(prefix)) == 0;

    *word += found ? strlen(prefix) : 0;
    return found;
}

static bool parse_step(const char *word, struct step *step)
{
    int64_t ms = 0;

    for (size_t i = 0; i < GR_COUNT_OF(mouse_words); i++) {
        if (take_prefix(&word, mouse_words[i].prefix)) {
            *step = (struct step){STEP_INPUT, .input = mouse_words[i].input};
            return gr_parse_cell(word, &step->input.at);
        }
    }
    if (take_prefix(&word, "resize:")) {
        *step = (struct step){STEP_RESIZE, .input.type = GR_INPUT_REDRAW};
        return gr_script_parse_size(word, &step->size);
    }
    if (take_prefix(&word, "background:")) {
        *step = (struct step){STEP_BACKGROUND, .input.type = GR_INPUT_REDRAW};
        return *word == '#' && gr_colour_parse(word, &step->background);
    }
    if (take_prefix(&word, "pace:")) {
        const bool valid = gr_parse_integer(word, 0, LONGEST_PACE_MS, &ms);
        *step = (struct step){STEP_PACE, .pace_ms = (int32_t)ms};
        return valid;
    }
    *step = (struct step){strcmp(word, "show") == 0 ? STEP_SHOW : STEP_INPUT,
                          .input = {GR_INPUT_KEY, .key = gr_key_parse(word)}};
    return step->kind == STEP_SHOW || step->input.key != 0;
}

char *gr_script_add(struct script *script, const char *text)
{
    const size_t count_before = script->steps.count;

    while (*(text += strspn(text, blanks))) {
        char *word = gr_check_alloc(strndup(text, strcspn(text, blanks)));
        struct step step;

        if (!parse_step(word, &step)) {
            script->steps.count = count_before;
            return word;
        }
        GR_LIST_ADD(script->steps, step);
        text += strlen(word);
        free(word);
    }
    return NULL;
}
