/*
 * Turns the bytes that a terminal sends into keys and mouse reports.
 *
 * Curses decodes only the sequences that terminfo lists for TERM, and hands over any other as Esc
 * and loose letters, which a game would obey. So sequences are framed here by their syntax, as
 * ECMA-48 gives it, and each is then known or dropped whole.
 */
#include "gridrogue/kit.h"

#include <ctype.h>
#include <string.h>

enum { MAX_PARAMETERS = 3, MAX_PARAMETER = 99999 };

/* Esc, then [ or O, then numbers between semicolons, then a final character. */
struct sequence {
    char introducer, marker, final; /* the marker is any other character before the final one */
    int32_t parameters[MAX_PARAMETERS];
};

static const uint32_t keys_by_letter[128] = {
    ['A'] = GR_PRESS_UP,   ['B'] = GR_PRESS_DOWN,   ['C'] = GR_PRESS_RIGHT,
    ['D'] = GR_PRESS_LEFT, ['E'] = GR_PRESS_CENTRE, ['G'] = GR_PRESS_CENTRE,
    ['F'] = GR_PRESS_END,  ['H'] = GR_PRESS_HOME,   ['Z'] = GR_PRESS_TAB | GR_PRESS_SHIFT,
};

/* Esc [ number ~ */
static const uint32_t keys_by_number[] = {
    [1] = GR_PRESS_HOME,    [2] = GR_PRESS_INSERT,    [3] = GR_PRESS_DELETE, [4] = GR_PRESS_END,
    [5] = GR_PRESS_PAGE_UP, [6] = GR_PRESS_PAGE_DOWN, [7] = GR_PRESS_HOME,   [8] = GR_PRESS_END,
};

static gr_input key_input(uint32_t key)
{
    return (gr_input){.type = key ? GR_INPUT_KEY : GR_INPUT_NONE, .key = key};
}

static uint32_t sequence_key(const struct sequence *sequence)
{
    enum { SHIFT_MODIFIER = 2, KEYPAD_OFFSET = 'p' - '0' };
    const size_t number = (size_t)sequence->parameters[0];
    const int32_t modifier = sequence->parameters[1];
    const char final = sequence->final;
    uint32_t key = 0;

    /* In application mode, the keypad sends Esc O and a letter for Enter and for *+,-./0 to 9. */
    if (sequence->introducer == 'O' && (final == 'M' || (final >= 'j' && final <= 'y')))
        return (uint32_t)(final - KEYPAD_OFFSET);
    if (final == '~' && number < GR_COUNT_OF(keys_by_number))
        key = keys_by_number[number];
    else if (number <= 1)
        key = keys_by_letter[(size_t) final];
    if (key == 0 || sequence->marker || modifier > SHIFT_MODIFIER)
        return 0;
    return modifier == SHIFT_MODIFIER ? key | GR_PRESS_SHIFT : key;
}

/* xterm's mouse report: a button code, and a column and row that count from 1. */
static gr_input mouse_input(int32_t code, int32_t column, int32_t row)
{
    enum { FIRST_BUTTON = 0, MODIFIERS = 28, MOTION = 32, WHEEL_UP = 64, WHEEL_DOWN = 65 };
    gr_input input = {.at = {column - 1, row - 1}};

    code &= ~MODIFIERS;
    if (code == FIRST_BUTTON) {
        input.type = GR_INPUT_CLICK;
    } else if (code == WHEEL_UP || code == WHEEL_DOWN) {
        input.type = GR_INPUT_WHEEL;
        input.wheel = code == WHEEL_UP ? -1 : 1;
    } else if (code & MOTION) {
        input.type = GR_INPUT_HOVER;
    }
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

    if (bare && sequence.final == '[') /* F1 to F5 on the Linux console */
        return count < CONSOLE_KEY_LENGTH ? 0 : CONSOLE_KEY_LENGTH;
    if (bare && sequence.final == 'M') { /* the older mouse report: three bytes, each plus 32 */
        const unsigned char *report = (const unsigned char *)bytes + 3;

        if (count < OLD_MOUSE_LENGTH)
            return 0;
        *input = mouse_input(report[0] - ' ', report[1] - ' ', report[2] - ' ');
        return OLD_MOUSE_LENGTH;
    }
    if (sequence.marker == '<' && sequence.final == 'M')
        *input =
            mouse_input(sequence.parameters[0], sequence.parameters[1], sequence.parameters[2]);
    else
        *input = key_input(sequence_key(&sequence));
    return at + 1;
}

/* A control string, such as a terminal's reply about its colours, ends with Bell or Esc \. */
static size_t control_string_length(const char *bytes, size_t count)
{
    for (size_t at = 2; at < count; at++)
        if (bytes[at] == '\a' || (bytes[at] == '\\' && bytes[at - 1] == GR_PRESS_ESCAPE))
            return at + 1;
    return 0;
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
    *input = key_input(character == '\n'   ? GR_PRESS_ENTER
                       : character == '\b' ? GR_PRESS_BACKSPACE
                                           : character);
    return character == 0 ? 1 : (size_t)(end - text);
}

static size_t decode_whole(const char *bytes, size_t count, gr_input *input)
{
    gr_input with_alt;

    if (bytes[0] != GR_PRESS_ESCAPE)
        return decode_character(bytes, count, input);
    if (count == 1)
        return 0;
    if (bytes[1] == '[' || bytes[1] == 'O')
        return decode_sequence(bytes, count, input);
    if (bytes[1] != '\0' && strchr("]P^_X", bytes[1]))
        return control_string_length(bytes, count);
    if (bytes[1] == GR_PRESS_ESCAPE) {
        *input = key_input(GR_PRESS_ESCAPE);
        return 1;
    }
    const size_t length = decode_character(bytes + 1, count - 1, &with_alt);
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

    const bool begun = count > 1 && bytes[0] == GR_PRESS_ESCAPE &&
                       (count > 2 || gr_input_introduces_sequence(bytes[1]));

    if (length > 0 || count == 0 || !final || begun)
        return length;
    if (count == 1 && bytes[0] == GR_PRESS_ESCAPE)
        *input = key_input(GR_PRESS_ESCAPE);
    return count;
}
