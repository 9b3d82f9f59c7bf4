/* Tells a program which version of the library it is running with. */
#include "gridrogue.h"

int32_t gr_version(void)
{
    return GR_VERSION;
}
