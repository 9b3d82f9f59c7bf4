/* Lets the terminal be restored before a failed allocation ends the program. */
#ifndef BASE_ALLOC_H
#define BASE_ALLOC_H

/* Has a function called before the message is printed. It must not allocate. */
void gr_before_out_of_memory(void (*tidy_up)(void));

#endif
