/* Included before a C or C++ program, so that its output appears at the line that prints it, and is
   not lost in a crash. */
#include <stdio.h>
#ifdef __cplusplus
#include <iostream>
#endif

__attribute__((constructor)) static void queens_unbuffer(void) {
    setvbuf(stdout, NULL, _IONBF, 0);
#ifdef __cplusplus
    static std::ios_base::Init streams;
    std::cout << std::unitbuf;
#endif
}
