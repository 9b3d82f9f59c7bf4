/* Reads numbers. strtol would pass over line ends, and takes longer than looking up a room. */
#include "gridrogue/kit.h"

#include <ctype.h>
#include <stdlib.h>

static bool is_digit(char character)
{
    return character >= '0' && character <= '9';
}

/* Moves past all the digits, and says whether their number fits. */
static bool scan_digits(const char **text, uint64_t *number)
{
    bool overflows = false;

    for (*number = 0; is_digit(**text); ++*text) {
        overflows |= __builtin_mul_overflow(*number, 10, number);
        overflows |= __builtin_add_overflow(*number, (uint64_t)(**text - '0'), number);
    }
    return !overflows;
}

bool gr_scan_integer(const char **text, int64_t *number)
{
    const char *rest = *text;
    uint64_t size;

    while (*rest == ' ' || *rest == '\t')
        rest++;
    const bool negative = *rest == '-';
    rest += negative || *rest == '+';
    if (!is_digit(*rest))
        return false;
    if (!scan_digits(&rest, &size) || size > INT64_MAX)
        size = INT64_MAX;
    *number = negative ? -(int64_t)size : (int64_t)size;
    *text = rest;
    return true;
}

static bool scan_coordinate(const char **text, int32_t *coordinate)
{
    int64_t number = 0;
    const bool fits = gr_scan_integer(text, &number) && llabs(number) <= INT32_MAX;

    *coordinate = fits ? (int32_t)number : 0;
    return fits;
}

bool gr_scan_pair(const char **text, char between, gr_point *pair)
{
    if (!scan_coordinate(text, &pair->x) || tolower((uint8_t)(*text)[0]) != between)
        return false;
    ++*text;
    return scan_coordinate(text, &pair->y);
}

bool gr_scan_point(const char **text, gr_point *point)
{
    return gr_scan_pair(text, ',', point);
}

bool gr_parse_integer(const char *word, int64_t low, int64_t high, int64_t *number)
{
    *number = 0;
    return gr_scan_integer(&word, number) && !*word && *number >= low && *number <= high;
}

bool gr_parse_unsigned(const char *word, uint64_t *number)
{
    return is_digit(*word) && scan_digits(&word, number) && !*word;
}

bool gr_parse_cell(const char *word, gr_point *cell)
{
    return gr_scan_point(&word, cell) && !*word && abs(cell->x) <= GR_MAX_SIDE &&
           abs(cell->y) <= GR_MAX_SIDE;
}
