/* How the bytes that a terminal sends become inputs. */
#ifndef TERM_DECODE_H
#define TERM_DECODE_H

#include "gridrogue/kit.h"

/* Whether a byte after Esc starts a longer sequence. */
bool gr_input_introduces_sequence(char byte);

/*
 * Decodes the first key or mouse report in `bytes`, and returns its length. A sequence that means
 * nothing here is taken whole, as GR_INPUT_NONE. Returns 0 if the bytes stop short of its end.
 *
 * `final` says that no more have followed for a while. Then a lone Esc is a key, as is Alt with one
 * of ]P^_X, but what is surely the start of a sequence still waits for its end.
 */
size_t gr_input_decode(const char *bytes, size_t count, bool final, gr_input *input);

/* Whether a whole sequence tells the colour of the terminal's background, and which it is. */
bool gr_input_tells_background(const char *bytes, size_t count, gr_colour *background);

#endif
