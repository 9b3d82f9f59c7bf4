/* What each key does. */
#include "term/keymap.h"

#include <limits.h>
#include <string.h>

static bool share_a_context(unsigned a, unsigned b)
{
    return a == 0 || b == 0 || (a & b) != 0;
}

static bool has_key(const gr_keymap *keymap, unsigned context, int action, uint32_t key)
{
    const struct binding *binding = &keymap->bindings[action];

    for (size_t i = 0; i < binding->count; i++)
        if (binding->keys[i] == key)
            return share_a_context(keymap->actions[action].contexts, context);
    return false;
}

enum key_fault gr_binding_add(struct binding *binding, const gr_keymap *keymap, int action,
                              const char *name, size_t length, int *rival)
{
    char *whole = gr_check_alloc(strndup(name, length));
    const uint32_t key = gr_key_parse(whole);

    free(whole);
    if (key == 0)
        return KEY_UNKNOWN;
    for (*rival = 0; binding->chosen && *rival < keymap->count; ++*rival)
        if (*rival != action && keymap->bindings[*rival].chosen &&
            has_key(keymap, keymap->actions[action].contexts, *rival, key))
            return KEY_TAKEN;
    if (binding->count == GR_MAX_KEYS_AN_ACTION)
        return KEY_ONE_TOO_MANY;
    binding->keys[binding->count] = key;
    binding->names[binding->count++] = gr_key_format(key);
    return KEY_ADDED;
}

static bool bind_names(gr_keymap *keymap, int action, const char *names, bool chosen)
{
    struct binding binding = {.chosen = chosen};
    int rival;

    for (size_t length; names && *(names += strspn(names, " ")); names += length) {
        length = strcspn(names, " ");
        if (gr_binding_add(&binding, keymap, action, names, length, &rival) != KEY_ADDED)
            return false;
    }
    keymap->bindings[action] = binding;
    return true;
}

gr_keymap *gr_keymap_new(const gr_action *actions, size_t count)
{
    if (count > SHRT_MAX || (!actions && count > 0))
        return NULL;

    gr_keymap *keymap = gr_allocate(1, sizeof *keymap + count * sizeof *keymap->bindings);
    keymap->actions = actions;
    keymap->count = (int)count;
    for (int action = 0; action < keymap->count; action++) {
        if (actions[action].name && !bind_names(keymap, action, actions[action].keys, false)) {
            free(keymap);
            return NULL;
        }
    }
    return keymap;
}

void gr_keymap_free(gr_keymap *keymap)
{
    free(keymap);
}

static bool is_action(const gr_keymap *keymap, int action)
{
    return action >= 0 && action < keymap->count && keymap->actions[action].name;
}

gr_status gr_keymap_bind(gr_keymap *keymap, int action, const char *keys)
{
    return is_action(keymap, action) && bind_names(keymap, action, keys, true) ? GR_OK : GR_INVALID;
}

int gr_keymap_action(const gr_keymap *keymap, unsigned context, gr_input input)
{
    int found = GR_NO_ACTION;

    for (int action = 0; input.type == GR_INPUT_KEY && action < keymap->count; action++)
        if (has_key(keymap, context, action, input.key) &&
            (found == GR_NO_ACTION || keymap->bindings[action].chosen))
            found = action;
    return found;
}

/* ---- Telling people about keys --------------------------------------------------------------- */

/* The name of the next key from `*index` on that does an action, and that no other has taken over.
 */
static const char *next_key(const gr_keymap *keymap, unsigned context, int action, size_t *index)
{
    while (is_action(keymap, action) && *index < keymap->bindings[action].count) {
        const gr_input input = {GR_INPUT_KEY, .key = keymap->bindings[action].keys[(*index)++]};

        if (gr_keymap_action(keymap, context, input) == action)
            return keymap->bindings[action].names[*index - 1].text;
    }
    return NULL;
}

const char *gr_keymap_key(const gr_keymap *keymap, unsigned context, int action)
{
    return next_key(keymap, context, action, &(size_t){0});
}

char *gr_keymap_keys(const gr_keymap *keymap, unsigned context, int action)
{
    gr_strbuf buffer;
    FILE *out = gr_strbuf_open(&buffer);
    size_t index = 0;
    const char *name = next_key(keymap, context, action, &index);

    fputs(name ? name : "unbound", out);
    while ((name = next_key(keymap, context, action, &index)) != NULL)
        fprintf(out, " %s", name);
    return gr_strbuf_close(&buffer);
}

char *gr_keymap_help(const gr_keymap *keymap, unsigned context, int first)
{
    enum { KEYS_COLUMNS = 16 };
    gr_strbuf buffer;
    FILE *out = gr_strbuf_open(&buffer);

    for (int action = GR_MAX(first, 0); action < keymap->count; action++) {
        const gr_action *row = &keymap->actions[action];
        if (!row->name || !share_a_context(row->contexts, context))
            continue;

        char *keys = gr_keymap_keys(keymap, context, action);
        const int gap = KEYS_COLUMNS - (int)gr_text_width(keys);
        fprintf(out, "%s%*s%s\n", keys, GR_MAX(gap, 1), "", row->help ? row->help : row->name);
        free(keys);
    }
    return gr_strbuf_close(&buffer);
}

/* A hint's key, of so many bytes, and the words after it. Without a key, it is not shown. */
struct hint_text {
    const char *key, *label;
    int key_length;
    int64_t columns;
};

static struct hint_text hint_text(const gr_keymap *keymap, unsigned context, gr_hint hint)
{
    const char *key = gr_keymap_key(keymap, context, hint.action);
    const int64_t columns = (int64_t)gr_text_width(hint.label);

    if (key)
        return (struct hint_text){key, hint.label, (int)strlen(key),
                                  (int64_t)gr_text_width(key) + 1 + columns};
    if (hint.action != GR_NO_ACTION)
        return (struct hint_text){0};

    const size_t word = strcspn(hint.label, " ");
    return (struct hint_text){hint.label, hint.label + word + (hint.label[word] == ' '), (int)word,
                              columns};
}

/* A row of hints that is being laid out. `hint` is the one that stands at `x`. */
struct hint_row {
    const gr_keymap *keymap;
    unsigned context;
    const gr_hint *hints;
    size_t count;
    int64_t x, end;
    struct hint_text hint;
    size_t next;
};

/* Moves on to the next hint that is shown, and says whether there is one. */
static bool next_hint(struct hint_row *row)
{
    enum { GAP = 2 };

    row->x += row->hint.key ? row->hint.columns + GAP : 0;
    while (row->next < row->count && row->x < row->end) {
        const struct hint_text last =
            hint_text(row->keymap, row->context, row->hints[row->count - 1]);

        row->hint = hint_text(row->keymap, row->context, row->hints[row->next++]);
        if (row->x + row->hint.columns + GAP + last.columns > row->end) {
            row->hint = last;
            row->next = row->count;
        }
        if (row->hint.key)
            return true;
    }
    return false;
}

void gr_keymap_draw_hints(const gr_keymap *keymap, unsigned context, gr_canvas *canvas, gr_point at,
                          const gr_hint *hints, size_t count)
{
    struct hint_row row = {keymap, context, hints, count, at.x, .end = canvas->width};

    while (next_hint(&row)) {
        at.x = (int32_t)row.x;
        at.x += gr_canvas_printf(canvas, at, canvas->width, GR_STYLE(GR_COLOUR_PLAIN, GR_BOLD),
                                 "%.*s", row.hint.key_length, row.hint.key);
        gr_canvas_printf(canvas, at, canvas->width, GR_STYLE(GR_COLOUR_GREY, 0), " %s",
                         row.hint.label);
    }
}

uint32_t gr_keymap_hinted_key(const gr_keymap *keymap, unsigned context, gr_rect area,
                              const gr_hint *hints, size_t count, int32_t column)
{
    struct hint_row row = {keymap, context, hints, count, area.x, .end = (int64_t)area.x + area.w};
    gr_key_text name = {""};

    while (next_hint(&row))
        if (column >= row.x && column < row.x + row.hint.columns)
            snprintf(name.text, sizeof name.text, "%.*s", row.hint.key_length, row.hint.key);
    return gr_key_parse(name.text);
}
