/* Builds small programs on the kit, as its users do. */
#ifndef TESTS_SUPPORT_KIT_PROGRAM_H
#define TESTS_SUPPORT_KIT_PROGRAM_H

/* Compiles NAME.c in the scratch folder into NAME. The test fails on any warning. */
void build_kit_program(const char *name);

/* Does so for the program that opens libgridrogue-kit-terminal(3), as ./field. */
void build_terminal_example(void);

#endif
