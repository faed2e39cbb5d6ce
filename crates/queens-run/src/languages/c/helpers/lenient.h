/* Included before a program that does not compile as it is. It gives what LeetCode and Visual C++ do. */
#ifdef __cplusplus
#include "stand-ins/bits/stdc++.h"
/* The declaration takes the return type, so that `void main` becomes `int main`. */
#define main(...) queens_unused(); int main(__VA_ARGS__)
#else
#include <limits.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#endif
