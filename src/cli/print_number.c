/* Prints numbers in bulk, which printf is too slow for. */
#include "cli/print_number.h"

#include <stdio.h>

void print_number(int32_t number, int width)
{
    char digits[sizeof "2147483647"];
    int count = 0;

    do
        digits[count++] = (char)('0' + number % 10);
    while (number /= 10);
    for (; width > count; width--)
        putchar_unlocked(' ');
    while (count > 0)
        putchar_unlocked(digits[--count]);
}

int digits_in(int32_t number)
{
    return snprintf(NULL, 0, "%d", number);
}
