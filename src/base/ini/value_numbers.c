/* Reads values that are made of numbers. */
#include "base/ini/value_types.h"

enum { MOST_DIGITS_QUOTED = 30 };

struct number {
    int64_t value;
    const char *text;
    int length;
};

/* Whether the text is just `count` whole numbers, parted by blanks or one of `separators`. */
static bool scan_numbers(const char *text, const char *separators, struct number *numbers,
                         size_t count)
{
    for (size_t i = 0; i < count; i++) {
        text += strspn(text, " \t");
        const char *after = text;
        if (i > 0 && *text && strstr(separators, gr_utf8_encode(gr_utf8_next(&after)).bytes))
            text = after + strspn(after, " \t");
        numbers[i].text = text;
        if (!gr_scan_integer(&text, &numbers[i].value))
            return false;
        numbers[i].length = (int)GR_MIN(text - numbers[i].text, MOST_DIGITS_QUOTED);
    }
    return text[strspn(text, " \t")] == '\0';
}

static bool check_within(const gr_value *value, const char *what, struct number number, int32_t low,
                         int32_t high)
{
    if (number.value >= low && number.value <= high)
        return true;
    gr_report_error(value->diagnostics, gr_entry_locate(value->entry, number.text),
                    "%s is out of range: it must be from %d to %d, not %.*s", what, low, high,
                    number.length, number.text);
    return false;
}

static gr_range limits_of(const gr_ini_key *key)
{
    return key->low || key->high ? (gr_range){key->low, key->high}
                                 : (gr_range){INT32_MIN, INT32_MAX};
}

void gr_read_number(const gr_value *value)
{
    const gr_ini_key *key = value->key;
    const gr_range limits = limits_of(key);
    int32_t *field = value->field;
    struct number number;

    if (gr_value_is_blank(value)) {
        *field = key->blank;
    } else if (!scan_numbers(value->entry->value, "", &number, 1)) {
        gr_value_report_form(value, "a whole number");
        gr_report_note(value->diagnostics, "Write one from %d to %d.", limits.low, limits.high);
    } else if (check_within(value, key->name, number, limits.low, limits.high)) {
        *field = (int32_t)number.value;
    }
}

void gr_read_range(const gr_value *value)
{
    const gr_ini_key *key = value->key;
    const gr_range limits = limits_of(key);
    gr_range *field = value->field;
    struct number ends[2];

    if (gr_value_is_blank(value)) {
        *field = (gr_range){key->blank, key->blank};
        return;
    }
    if (scan_numbers(value->entry->value, "", ends, 1)) {
        ends[1] = ends[0];
    } else if (!scan_numbers(value->entry->value, "-–", ends, 2)) {
        gr_value_report_form(value, "a number or a range, such as 3 or 2-5");
        return;
    }
    if (check_within(value, key->name, ends[0], limits.low, limits.high) &&
        check_within(value, "the end of the range", ends[1], (int32_t)ends[0].value, limits.high))
        *field = (gr_range){(int32_t)ends[0].value, (int32_t)ends[1].value};
}

/* Whether every total of the dice is within the key's limits. */
static bool check_totals(const gr_value *value, gr_dice dice)
{
    const gr_range limits = limits_of(value->key);
    const int64_t least = (int64_t)dice.count + dice.bonus;
    const int64_t most = (int64_t)dice.count * dice.sides + dice.bonus;

    if (least >= limits.low && most <= limits.high)
        return true;
    gr_report_error(value->diagnostics, gr_entry_locate(value->entry, value->entry->value),
                    "%s is out of range: it must be from %d to %d, but may come to %d",
                    value->key->name, limits.low, limits.high,
                    (int32_t)(least < limits.low ? least : most));
    return false;
}

void gr_read_dice(const gr_value *value)
{
    gr_dice dice;
    const gr_status status = gr_dice_parse(value->entry->value, &dice);

    if (status == GR_OK) {
        if (check_totals(value, dice))
            *(gr_dice *)value->field = dice;
        return;
    }
    gr_value_report_form(value,
                         status == GR_OVERFLOW ? "smaller" : "dice, such as 2d6+1, or a number");
    gr_report_note(value->diagnostics, "There may be up to %d dice, each with at least one side.",
                   GR_MAX_DICE);
}

bool gr_value_read_numbers(const gr_value *value, const char *form, const char *separators,
                           const gr_number_limits *limits, size_t count, int32_t *numbers)
{
    struct number *scanned = gr_allocate(count, sizeof *scanned);
    bool sound = scan_numbers(value->entry->value, separators, scanned, count);

    if (!sound)
        gr_value_report_form(value, form);
    for (size_t i = 0; sound && i < count; i++)
        sound = check_within(value, limits[i].name, scanned[i], limits[i].low, limits[i].high);
    for (size_t i = 0; sound && i < count; i++)
        numbers[i] = (int32_t)scanned[i].value;
    free(scanned);
    return sound;
}
