/* The names of keys, and the directions that some stand for. */
#include "gridrogue/kit.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

struct named_key {
    uint32_t key;
    const char *name;
};

static const struct named_key prefixes[] = {
    {GR_KEY_CTRL, "Ctrl-"}, {GR_KEY_ALT, "Alt-"}, {GR_KEY_SHIFT, "Shift-"}};

/* A semicolon needs a name because it starts a comment in a settings file. */
static const struct named_key special_keys[] = {
    {' ', "Space"},
    {';', "Semicolon"},
    {GR_KEY_TAB, "Tab"},
    {GR_KEY_ENTER, "Enter"},
    {GR_KEY_ESCAPE, "Esc"},
    {GR_KEY_BACKSPACE, "Backspace"},
    {GR_KEY_UP, "Up"},
    {GR_KEY_DOWN, "Down"},
    {GR_KEY_LEFT, "Left"},
    {GR_KEY_RIGHT, "Right"},
    {GR_KEY_HOME, "Home"},
    {GR_KEY_END, "End"},
    {GR_KEY_PAGE_UP, "PgUp"},
    {GR_KEY_PAGE_DOWN, "PgDn"},
    {GR_KEY_CENTRE, "Centre"},
    {GR_KEY_INSERT, "Insert"},
    {GR_KEY_DELETE, "Delete"},
    {GR_KEY_F1, "F1"},
    {GR_KEY_F1 + 1, "F2"},
    {GR_KEY_F1 + 2, "F3"},
    {GR_KEY_F1 + 3, "F4"},
    {GR_KEY_F1 + 4, "F5"},
    {GR_KEY_F1 + 5, "F6"},
    {GR_KEY_F1 + 6, "F7"},
    {GR_KEY_F1 + 7, "F8"},
    {GR_KEY_F1 + 8, "F9"},
    {GR_KEY_F1 + 9, "F10"},
    {GR_KEY_F1 + 10, "F11"},
    {GR_KEY_F12, "F12"},
};

static uint32_t bare_key(const char *name)
{
    const char *rest = name;
    const uint32_t character = gr_utf8_next(&rest);

    if (*rest == '\0')
        return gr_character_width(character) > 0 ? character : 0;
    for (size_t i = 0; i < GR_COUNT_OF(special_keys); i++)
        if (strcasecmp(name, special_keys[i].name) == 0)
            return special_keys[i].key;
    return 0;
}

static bool is_among(uint32_t key, const char *characters)
{
    return key > 0 && key <= '~' && strchr(characters, (int)key);
}

/* Whether a terminal can send a key with these modifiers as something of its own. */
static bool can_be_sent(uint32_t key, uint32_t modifiers)
{
    /* The terminal keeps Ctrl-C, Q, S and Z, and sends H, I, J and M as other keys. */
    static const char with_ctrl[] = "abdefgklnoprtuvwxy";
    /* Alt is sent as Esc, and after Esc these start a sequence. */
    static const char not_with_alt[] = "\033[O";

    if (key >= GR_KEY_UP)
        return true;
    if (modifiers & GR_KEY_SHIFT)
        return key == GR_KEY_TAB && modifiers == GR_KEY_SHIFT;
    if (modifiers & GR_KEY_CTRL)
        return is_among(key, with_ctrl);
    return key != 0 && !(modifiers & GR_KEY_ALT && is_among(key, not_with_alt));
}

/* Moves past the name of a modifier, and returns its bit; or returns 0. */
static uint32_t take_prefix(const char **name)
{
    for (size_t i = 0; i < GR_COUNT_OF(prefixes); i++) {
        if (strncasecmp(*name, prefixes[i].name, strlen(prefixes[i].name)) == 0) {
            *name += strlen(prefixes[i].name);
            return prefixes[i].key;
        }
    }
    return 0;
}

uint32_t gr_key_parse(const char *name)
{
    uint32_t modifiers = 0;

    for (uint32_t modifier; (modifier = take_prefix(&name)) != 0;)
        modifiers |= modifier;

    uint32_t key = bare_key(name);
    if (modifiers & GR_KEY_CTRL && key >= 'A' && key <= 'Z')
        key = (uint32_t)tolower((int)key);
    return can_be_sent(key, modifiers) ? key | modifiers : 0;
}

gr_key_text gr_key_format(uint32_t key)
{
    const uint32_t bare = key & ~(uint32_t)GR_KEY_MODIFIERS;
    const gr_utf8_bytes character = gr_utf8_encode(gr_character_width(bare) > 0 ? bare : '?');
    const char *name = character.bytes;
    gr_key_text whole = {""};
    char *end = whole.text;

    for (size_t i = 0; i < GR_COUNT_OF(prefixes); i++)
        if (key & prefixes[i].key)
            end = stpcpy(end, prefixes[i].name);
    for (size_t i = 0; i < GR_COUNT_OF(special_keys); i++)
        if (bare == special_keys[i].key)
            name = special_keys[i].name;
    stpcpy(end, name);
    return whole;
}

bool gr_key_direction(uint32_t key, gr_direction *direction)
{
    static const uint32_t keys[GR_DIRECTIONS][3] = {
        [GR_EAST] = {GR_KEY_RIGHT, '6', 'l'},
        [GR_SOUTH] = {GR_KEY_DOWN, '2', 'j'},
        [GR_WEST] = {GR_KEY_LEFT, '4', 'h'},
        [GR_NORTH] = {GR_KEY_UP, '8', 'k'},
        [GR_SOUTH_EAST] = {GR_KEY_PAGE_DOWN, '3', 'n'},
        [GR_SOUTH_WEST] = {GR_KEY_END, '1', 'b'},
        [GR_NORTH_WEST] = {GR_KEY_HOME, '7', 'y'},
        [GR_NORTH_EAST] = {GR_KEY_PAGE_UP, '9', 'u'},
    };

    for (int way = 0; way < GR_DIRECTIONS; way++) {
        if (key == keys[way][0] || key == keys[way][1] || key == keys[way][2]) {
            *direction = (gr_direction)way;
            return true;
        }
    }
    return false;
}
