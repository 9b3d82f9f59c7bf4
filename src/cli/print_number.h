/* Prints numbers on standard output, in bulk. */
#ifndef CLI_PRINT_NUMBER_H
#define CLI_PRINT_NUMBER_H

#include <stdint.h>

/* Prints a number that is not negative, with blanks before it to fill `width` columns. */
void print_number(int32_t number, int width);
int digits_in(int32_t number);

#endif
