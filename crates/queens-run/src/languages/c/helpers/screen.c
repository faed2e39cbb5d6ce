/* Linked with a source that holds many variants: chooses one, and ends it when it has no fuel left. */
#include <stdio.h>
#include <stdlib.h>

#include "screen.h"

long queens_variant;
static long fuel;

__attribute__((constructor(101))) static void choose(void) {
    if (sscanf(getenv("QUEENS_VARIANT"), "%ld %ld", &queens_variant, &fuel) != 2) abort();
}

void queens_turn(void) {
    /* The runner knows this status. */
    if (--fuel < 0) _Exit(250);
}

/* Nobody is watching, so its pauses are left out. */
#ifndef _WIN32
#ifdef __cplusplus
extern "C" {
#endif
__attribute__((weak)) unsigned sleep(unsigned seconds) { return 0 * seconds; }
__attribute__((weak)) int usleep(unsigned microseconds) { return 0 * (int)microseconds; }
#ifdef __cplusplus
}
#endif
#endif
