/* Reads and rolls dice, such as 2d6+1. */
#include <string.h>

#include "gridrogue.h"

/* Every number that is too great for 32 bits is read as this one. */
#define TOO_GREAT (INT64_C(1) << 32)

/* The numbers are wider than a gr_dice's, so that they can be checked before they are narrowed. */
static gr_status check_dice(int64_t count, int64_t sides, int64_t bonus)
{
    if (count < 0 || count > GR_MAX_DICE || (count > 0 && sides < 1))
        return GR_INVALID;
    if (sides > INT32_MAX || bonus < INT32_MIN || count * sides + bonus > INT32_MAX)
        return GR_OVERFLOW;
    return GR_OK;
}

static void skip_blanks(const char **text)
{
    *text += strspn(*text, " \t");
}

/* Passes the next character if it is one of `choices`, and returns it. Otherwise it returns 0. */
static char read_one_of(const char **text, const char *choices)
{
    if (**text == '\0' || !strchr(choices, **text))
        return '\0';
    return *(*text)++;
}

/* Returns false, and leaves `number` alone, if there is no digit. */
static bool read_number(const char **text, int64_t *number)
{
    const size_t digits = strspn(*text, "0123456789");

    if (digits > 0)
        *number = 0;
    for (size_t i = 0; i < digits; i++) {
        *number = *number * 10 + (*(*text)++ - '0');
        if (*number > TOO_GREAT)
            *number = TOO_GREAT;
    }
    return digits > 0;
}

/* Reads the "2d6" or "d6" that the text starts with. If there is none, it changes nothing. */
static bool read_dice(const char **text, int64_t *count, int64_t *sides)
{
    const char *rest = *text;
    int64_t written_count = 1;

    read_number(&rest, &written_count);
    if (!read_one_of(&rest, "dD") || !read_number(&rest, sides))
        return false;
    *count = written_count;
    *text = rest;
    return true;
}

gr_status gr_dice_parse(const char *text, gr_dice *dice)
{
    int64_t count = 0, sides = 0, bonus = 0;

    if (!text)
        return GR_INVALID;
    skip_blanks(&text);
    const bool has_dice = read_dice(&text, &count, &sides);
    skip_blanks(&text);
    const char sign = read_one_of(&text, "+-");
    skip_blanks(&text);
    if ((sign || !has_dice) && !read_number(&text, &bonus))
        return GR_INVALID;
    skip_blanks(&text);
    if (*text != '\0')
        return GR_INVALID;
    if (sign == '-')
        bonus = -bonus;

    const gr_status status = check_dice(count, sides, bonus);
    if (status == GR_OK)
        *dice = (gr_dice){(int32_t)count, (int32_t)sides, (int32_t)bonus};
    return status;
}

gr_status gr_dice_roll(gr_dice dice, gr_rng *rng, int32_t *total)
{
    const gr_status status = check_dice(dice.count, dice.sides, dice.bonus);

    if (status != GR_OK)
        return status;
    *total = dice.bonus;
    for (int32_t i = 0; i < dice.count; i++)
        *total += gr_rng_between(rng, 1, dice.sides);
    return GR_OK;
}
