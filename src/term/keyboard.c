/* Frames inputs in a stream of bytes: by terminfo, by their syntax, and round pastes. */
#include "term/keyboard.h"

#include "term/decode.h"

/* No link holds back the rest of a sequence for longer. What comes after that is typed afresh. */
enum { LONGEST_STALL_MS = 3000 };

static const char paste_start[] = "\033[200~", paste_end[] = "\033[201~";

/* The first match counts. Some entries give kind and kri the wrong way round, so they come late. */
static const struct {
    const char *capability;
    uint32_t key;
    bool on_keypad; /* entries disagree on these, so what decode.c makes of one comes first */
} capabilities[] = {
    {"kcuu1", .key = GR_KEY_UP},
    {"kcud1", .key = GR_KEY_DOWN},
    {"kcub1", .key = GR_KEY_LEFT},
    {"kcuf1", .key = GR_KEY_RIGHT},
    {"khome", .key = GR_KEY_HOME},
    {"kend", .key = GR_KEY_END},
    {"kpp", .key = GR_KEY_PAGE_UP},
    {"knp", .key = GR_KEY_PAGE_DOWN},
    {"kich1", .key = GR_KEY_INSERT},
    {"kdch1", .key = GR_KEY_DELETE},
    {"kcbt", .key = GR_KEY_TAB | GR_KEY_SHIFT},
    {"kUP", .key = GR_KEY_UP | GR_KEY_SHIFT},
    {"kDN", .key = GR_KEY_DOWN | GR_KEY_SHIFT},
    {"kLFT", .key = GR_KEY_LEFT | GR_KEY_SHIFT},
    {"kRIT", .key = GR_KEY_RIGHT | GR_KEY_SHIFT},
    {"kHOM", .key = GR_KEY_HOME | GR_KEY_SHIFT},
    {"kEND", .key = GR_KEY_END | GR_KEY_SHIFT},
    {"kPRV", .key = GR_KEY_PAGE_UP | GR_KEY_SHIFT},
    {"kNXT", .key = GR_KEY_PAGE_DOWN | GR_KEY_SHIFT},
    {"kIC", .key = GR_KEY_INSERT | GR_KEY_SHIFT},
    {"kDC", .key = GR_KEY_DELETE | GR_KEY_SHIFT},
    {"kri", .key = GR_KEY_UP | GR_KEY_SHIFT},
    {"kind", .key = GR_KEY_DOWN | GR_KEY_SHIFT},
    {"ka1", GR_KEY_HOME, true},
    {"ka3", GR_KEY_PAGE_UP, true},
    {"kb2", GR_KEY_CENTRE, true},
    {"kbeg", GR_KEY_CENTRE, true},
    {"kc1", GR_KEY_END, true},
    {"kc3", GR_KEY_PAGE_DOWN, true},
    {"kent", GR_KEY_ENTER, true},
};

_Static_assert(GR_COUNT_OF(capabilities) <= MOST_LISTED_KEYS, "there is room to list them all");

void gr_keyboard_list_keys(struct keyboard *keyboard,
                           const char *(*look_up)(const char *capability))
{
    for (size_t i = 0; i < GR_COUNT_OF(capabilities); i++) {
        const char *bytes = look_up(capabilities[i].capability);
        gr_input known;

        if (strlen(bytes) < 2) /* a single byte is a key of its own */
            continue;
        gr_input_decode(bytes, strlen(bytes), true, &known);
        if (!capabilities[i].on_keypad || known.type != GR_INPUT_KEY)
            keyboard->listed[keyboard->listed_count++] =
                (struct listed_key){bytes, capabilities[i].key};
    }
}

static bool starts_with(const char *bytes, size_t count, const char *start)
{
    return count >= strlen(start) && memcmp(bytes, start, strlen(start)) == 0;
}

/* As gr_input_decode, from a place in the bytes. */
static size_t decode(const struct keyboard *keyboard, size_t at, bool final, gr_input *input)
{
    const char *bytes = keyboard->bytes + at;
    const size_t count = keyboard->count - at;

    *input = (gr_input){.type = GR_INPUT_NONE};
    if (starts_with(bytes, count, paste_start)) {
        input->type = GR_INPUT_PASTE;
        return strlen(paste_start);
    }
    for (const struct listed_key *listed = keyboard->listed;
         listed < keyboard->listed + keyboard->listed_count; listed++) {
        if (starts_with(bytes, count, listed->bytes)) {
            *input = (gr_input){GR_INPUT_KEY, .key = listed->key};
            return strlen(listed->bytes);
        }
        if (!final && strncmp(bytes, listed->bytes, count) == 0)
            return 0;
    }
    return gr_input_decode(bytes, count, final, input);
}

static void drop(struct keyboard *keyboard, size_t count)
{
    keyboard->count -= count;
    memmove(keyboard->bytes, keyboard->bytes + count, keyboard->count);
}

/* Drops what has come of a paste, but for what may be the start of its end. */
static void skip_paste(struct keyboard *keyboard)
{
    const size_t length = strlen(paste_end);
    size_t pasted = 0;

    while (pasted + length <= keyboard->count &&
           memcmp(keyboard->bytes + pasted, paste_end, length) != 0)
        pasted++;
    keyboard->pasting = pasted + length > keyboard->count;
    drop(keyboard, keyboard->pasting ? pasted : pasted + length);
}

/*
 * What follows a lone Esc, or what passed for Alt and a key, may be the rest of a sequence. It is
 * then not taken for keys. A control string's text comes in a burst, and starts with a digit.
 */
static void rejoin_start(struct keyboard *keyboard)
{
    const char next = keyboard->bytes[0];
    const size_t length = strlen(keyboard->start);
    const bool goes_on =
        length == 1 ? gr_input_introduces_sequence(next) : next >= '0' && next <= '9';

    if (goes_on && (keyboard->count > 1 || next == '[')) {
        memmove(keyboard->bytes + length, keyboard->bytes, keyboard->count);
        memcpy(keyboard->bytes, keyboard->start, length);
        keyboard->count += length;
    }
    *keyboard->start = '\0';
}

/* Keeps the input that has just been taken if it is all there is, and could start a sequence. */
static void note_start(struct keyboard *keyboard, size_t length)
{
    const bool starts =
        length > 0 && length == keyboard->count && keyboard->bytes[0] == GR_KEY_ESCAPE &&
        (length == 1 || (length == 2 && gr_input_introduces_sequence(keyboard->bytes[1])));

    snprintf(keyboard->start, sizeof keyboard->start, "%.*s", starts ? (int)length : 0,
             keyboard->bytes);
}

bool gr_keyboard_take(struct keyboard *keyboard, bool final, gr_input *input)
{
    *input = (gr_input){.type = GR_INPUT_NONE};
    if (keyboard->pasting)
        skip_paste(keyboard);
    if (keyboard->pasting || keyboard->count == 0)
        return false;
    if (*keyboard->start)
        rejoin_start(keyboard);

    size_t length = decode(keyboard, 0, final, input);
    if (length == 0 && keyboard->count >= KEYBOARD_BYTES)
        length = keyboard->count; /* a sequence without an end */
    for (gr_input next; input->type == GR_INPUT_HOVER && length < keyboard->count;) {
        const size_t next_length = decode(keyboard, length, false, &next);
        if (next.type != GR_INPUT_HOVER)
            break;
        length += next_length;
        *input = next;
    }
    if (gr_input_tells_background(keyboard->bytes, length, &keyboard->background))
        input->type = GR_INPUT_REDRAW;
    note_start(keyboard, length);
    keyboard->pasting = input->type == GR_INPUT_PASTE;
    drop(keyboard, length);
    return length > 0;
}

void gr_keyboard_expire(struct keyboard *keyboard, int64_t now_ms)
{
    if (keyboard->stalled_ms && now_ms - keyboard->stalled_ms > LONGEST_STALL_MS) {
        keyboard->count = 0;
        *keyboard->start = '\0';
        keyboard->stalled_ms = 0;
    }
}

void gr_keyboard_note_stall(struct keyboard *keyboard, bool taken, int64_t now_ms)
{
    const bool stalled = *keyboard->start || (!taken && !keyboard->pasting && keyboard->count > 0);

    if (!stalled || taken || !keyboard->stalled_ms)
        keyboard->stalled_ms = stalled ? now_ms : 0;
}

bool gr_keyboard_has_key(const struct keyboard *keyboard)
{
    if (keyboard->count == 0)
        return false;

    struct keyboard copy = *keyboard;
    for (gr_input input; gr_keyboard_take(&copy, true, &input);)
        if (input.type == GR_INPUT_KEY || input.type == GR_INPUT_CLICK)
            return true;
    return false;
}
