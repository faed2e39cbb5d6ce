/* Linked with every C and C++ program, so that what it has printed is not lost if it waits or crashes. */
#include <stdio.h>
#include <stdlib.h>
#ifdef __cplusplus
#include <iostream>
#include <new>

/* The runner knows this status. */
static void out_of_memory() { _Exit(251); }
#endif

#if !defined __cplusplus && !defined _WIN32
/* Turbo C has these even for a program that does not include conio.h. */
__attribute__((weak)) int getch(void) { return '\r'; }
__attribute__((weak)) void clrscr(void) {}
#endif

__attribute__((constructor)) static void unbuffer(void) {
    setvbuf(stdout, NULL, _IONBF, 0);
#ifdef __cplusplus
    static std::ios_base::Init streams;
    std::cout << std::unitbuf;
    std::set_new_handler(out_of_memory);
#endif
}
