/*
 * Turns the bytes that a terminal sends into keys and mouse reports.
 *
 * Curses decodes only the sequences that terminfo lists for TERM, and hands over any other as Esc
 * and loose letters, which a game would obey. So sequences are framed here by their syntax, as
 * ECMA-48 gives it, and each is then known or dropped whole.
 */
#include "term/decode.h"

#include <ctype.h>
#include <string.h>

enum { MAX_PARAMETERS = 3, MAX_PARAMETER = 99999 };

/* Esc, then [ or O, then numbers between semicolons, then a final character. */
struct sequence {
    char introducer, marker, final; /* the marker is any other character before the final one */
    int32_t parameters[MAX_PARAMETERS];
};

static const uint32_t keys_by_letter[128] = {
    ['A'] = GR_KEY_UP,     ['B'] = GR_KEY_DOWN,   ['C'] = GR_KEY_RIGHT,
    ['D'] = GR_KEY_LEFT,   ['E'] = GR_KEY_CENTRE, ['G'] = GR_KEY_CENTRE,
    ['F'] = GR_KEY_END,    ['H'] = GR_KEY_HOME,   ['Z'] = GR_KEY_TAB | GR_KEY_SHIFT,
    ['P'] = GR_KEY_F1,     ['Q'] = GR_KEY_F1 + 1, ['R'] = GR_KEY_F1 + 2,
    ['S'] = GR_KEY_F1 + 3,
};

/* Esc [ number ~ */
static const uint32_t keys_by_number[] = {
    [1] = GR_KEY_HOME,    [2] = GR_KEY_INSERT,    [3] = GR_KEY_DELETE,   [4] = GR_KEY_END,
    [5] = GR_KEY_PAGE_UP, [6] = GR_KEY_PAGE_DOWN, [7] = GR_KEY_HOME,     [8] = GR_KEY_END,
    [11] = GR_KEY_F1,     [12] = GR_KEY_F1 + 1,   [13] = GR_KEY_F1 + 2,  [14] = GR_KEY_F1 + 3,
    [15] = GR_KEY_F1 + 4, [17] = GR_KEY_F1 + 5,   [18] = GR_KEY_F1 + 6,  [19] = GR_KEY_F1 + 7,
    [20] = GR_KEY_F1 + 8, [21] = GR_KEY_F1 + 9,   [23] = GR_KEY_F1 + 10, [24] = GR_KEY_F1 + 11,
};

static gr_input key_input(uint32_t key)
{
    return (gr_input){.type = key ? GR_INPUT_KEY : GR_INPUT_NONE, .key = key};
}

/* Keys and mouse reports both give Shift, Alt and Ctrl as three bits, in that order. */
static uint32_t modifiers(int32_t bits)
{
    return (bits & 1 ? GR_KEY_SHIFT : 0) | (bits & 2 ? GR_KEY_ALT : 0) |
           (bits & 4 ? GR_KEY_CTRL : 0);
}

static uint32_t sequence_key(const struct sequence *sequence)
{
    enum { ALL_MODIFIERS = 7, KEYPAD_OFFSET = 'p' - '0' };
    const size_t number = (size_t)sequence->parameters[0];
    const int32_t held = GR_MAX(sequence->parameters[1], 1) - 1;
    const char final = sequence->final;
    uint32_t key = 0;

    /* In application mode, the keypad sends Esc O and a letter for Enter and for *+,-./0 to 9. */
    if (sequence->introducer == 'O' && (final == 'M' || (final >= 'j' && final <= 'y')))
        return (uint32_t)(final - KEYPAD_OFFSET);
    if (final == '~' && number < GR_COUNT_OF(keys_by_number))
        key = keys_by_number[number];
    else if (number <= 1)
        key = keys_by_letter[(size_t) final];
    if (key == 0 || sequence->marker || held > ALL_MODIFIERS)
        return 0;
    return key | modifiers(held);
}

/* xterm's mouse report: a button code, and a column and row that count from 1. */
static gr_input mouse_input(int32_t code, int32_t column, int32_t row, bool released)
{
    enum {
        MODIFIERS = 28,
        MOTION = 32,
        NO_BUTTON = 3,
        WHEEL_UP = 64,
        WHEEL_DOWN,
        BACK = 128,
        FORWARD
    };
    const int32_t button = code & ~(MODIFIERS | MOTION);
    gr_input input = {.key = modifiers((code & MODIFIERS) >> 2), .at = {column - 1, row - 1}};

    if (button == WHEEL_UP || button == WHEEL_DOWN) {
        input.type = GR_INPUT_WHEEL;
        input.wheel = button == WHEEL_UP ? -1 : 1;
        return input;
    }
    if (button >= 0 && button < NO_BUTTON)
        input.button = (gr_button)(GR_BUTTON_LEFT + button);
    else if (button == BACK || button == FORWARD)
        input.button = button == BACK ? GR_BUTTON_BACK : GR_BUTTON_FORWARD;
    else if (button != NO_BUTTON)
        return (gr_input){.type = GR_INPUT_NONE};

    /* The older kind of report does not say which button was let go. */
    if (code & MOTION)
        input.type = GR_INPUT_HOVER;
    else
        input.type = released || button == NO_BUTTON ? GR_INPUT_RELEASE : GR_INPUT_CLICK;
    return input;
}

/* Returns the position of the final character, or `count` if it has not arrived. */
static size_t parse_sequence(const char *bytes, size_t count, struct sequence *sequence)
{
    size_t at = 2, parameter = 0;

    *sequence = (struct sequence){.introducer = bytes[1]};
    for (; at < count && bytes[at] >= ' ' && bytes[at] < '@' && bytes[at] != '$'; at++) {
        int32_t *number = &sequence->parameters[parameter];

        if (bytes[at] == ';' && parameter + 1 < MAX_PARAMETERS)
            parameter++;
        else if (isdigit((unsigned char)bytes[at]) && *number <= MAX_PARAMETER)
            *number = *number * 10 + (bytes[at] - '0');
        else
            sequence->marker = bytes[at];
    }
    /* A $ ends rxvt's shifted keys, but in a terminal's marked replies a letter follows it. */
    if (at < count && bytes[at] == '$' && sequence->marker)
        at++;
    return at;
}

static size_t decode_sequence(const char *bytes, size_t count, gr_input *input)
{
    enum { OLD_MOUSE_LENGTH = 6, CONSOLE_KEY_LENGTH = 4 };
    struct sequence sequence;
    const size_t at = parse_sequence(bytes, count, &sequence);
    const bool bare = at == 2 && sequence.introducer == '[';

    if (at == count)
        return 0;
    if (bytes[at] < ' ' || bytes[at] > '~')
        return at; /* it was broken off, perhaps by the next one */
    sequence.final = bytes[at];

    if (bare && sequence.final == '[') { /* F1 to F5 on the Linux console */
        if (count < CONSOLE_KEY_LENGTH)
            return 0;
        if (bytes[3] >= 'A' && bytes[3] <= 'E')
            *input = key_input((uint32_t)(GR_KEY_F1 + bytes[3] - 'A'));
        return CONSOLE_KEY_LENGTH;
    }
    if (bare && sequence.final == 'M') { /* the older mouse report: three bytes, each plus 32 */
        const unsigned char *report = (const unsigned char *)bytes + 3;

        if (count < OLD_MOUSE_LENGTH)
            return 0;
        *input = mouse_input(report[0] - ' ', report[1] - ' ', report[2] - ' ', false);
        return OLD_MOUSE_LENGTH;
    }
    if (sequence.marker == '<' && (sequence.final == 'M' || sequence.final == 'm'))
        *input = mouse_input(sequence.parameters[0], sequence.parameters[1], sequence.parameters[2],
                             sequence.final == 'm');
    else
        *input = key_input(sequence_key(&sequence));
    return at + 1;
}

/* A control string, such as a terminal's reply about its colours, ends with Bell or Esc \. */
static size_t control_string_length(const char *bytes, size_t count)
{
    for (size_t at = 2; at < count; at++)
        if (bytes[at] == '\a' || (bytes[at] == '\\' && bytes[at - 1] == GR_KEY_ESCAPE))
            return at + 1;
    return 0;
}

static uint32_t character_key(uint32_t character)
{
    if (character == '\n' || character == '\b')
        return character == '\n' ? GR_KEY_ENTER : GR_KEY_BACKSPACE;
    if (character >= 1 && character <= 'z' - 'a' + 1 && character != GR_KEY_TAB &&
        character != GR_KEY_ENTER)
        return ('a' + character - 1) | GR_KEY_CTRL;
    return character;
}

static size_t decode_character(const char *bytes, size_t count, gr_input *input)
{
    enum { LONGEST = 4, FIRST_LEAD_BYTE = 0xc2 };
    char text[LONGEST + 1] = "";
    const char *end = text;

    memcpy(text, bytes, count < LONGEST ? count : LONGEST);
    const uint32_t character = gr_utf8_next(&end);

    if (character == GR_NOT_A_CHARACTER)
        return count < LONGEST && (unsigned char)bytes[0] >= FIRST_LEAD_BYTE ? 0 : 1;
    *input = key_input(character_key(character));
    return character == 0 ? 1 : (size_t)(end - text);
}

static size_t decode_whole(const char *bytes, size_t count, gr_input *input)
{
    if (bytes[0] != GR_KEY_ESCAPE)
        return decode_character(bytes, count, input);
    if (count == 1)
        return 0;
    if (bytes[1] == '[' || bytes[1] == 'O')
        return decode_sequence(bytes, count, input);
    if (bytes[1] != '\0' && strchr("]P^_X", bytes[1]))
        return control_string_length(bytes, count);
    if (bytes[1] == GR_KEY_ESCAPE) {
        *input = key_input(GR_KEY_ESCAPE);
        return 1;
    }
    const size_t length = decode_character(bytes + 1, count - 1, input);
    if (input->type == GR_INPUT_KEY)
        input->key |= GR_KEY_ALT;
    return length == 0 ? 0 : length + 1;
}

bool gr_input_introduces_sequence(char byte)
{
    return byte != '\0' && strchr("[O]P^_X", byte);
}

size_t gr_input_decode(const char *bytes, size_t count, bool final, gr_input *input)
{
    *input = (gr_input){.type = GR_INPUT_NONE};
    const size_t length = count == 0 ? 0 : decode_whole(bytes, count, input);

    const bool escaped = count > 1 && bytes[0] == GR_KEY_ESCAPE;
    const bool begun = escaped && (count > 2 || bytes[1] == '[' || bytes[1] == 'O');

    if (length > 0 || count == 0 || !final || begun)
        return length;
    if (count == 1 && bytes[0] == GR_KEY_ESCAPE)
        *input = key_input(GR_KEY_ESCAPE);
    else if (escaped && gr_input_introduces_sequence(bytes[1])) /* no control string has followed */
        *input = key_input((uint32_t)bytes[1] | GR_KEY_ALT);
    return count;
}

/* The reply is Esc ]11;rgb:R/G/B, where each channel has from one to four hexadecimal digits. */
bool gr_input_tells_background(const char *bytes, size_t count, gr_colour *background)
{
    enum { CHANNELS = 3, MOST_DIGITS = 4 };
    static const char start[] = "\033]11;rgb:";
    char text[sizeof "\033]11;rgb:ffff/ffff/ffff\033\\"] = "";
    unsigned long channels[CHANNELS];

    memcpy(text, bytes, GR_MIN(count, sizeof text - 1));
    if (strncmp(text, start, strlen(start)) != 0)
        return false;

    const char *channel = text + strlen(start);
    for (size_t i = 0; i < CHANNELS; i++) {
        const size_t digits = strspn(channel, "0123456789abcdefABCDEF");

        if (digits == 0 || digits > MOST_DIGITS || (i + 1 < CHANNELS && channel[digits] != '/'))
            return false;
        channels[i] = strtoul(channel, NULL, 16) * 255 / ((1UL << 4 * digits) - 1);
        channel += digits + 1;
    }
    *background = GR_RGB(channels[0], channels[1], channels[2]);
    return true;
}
