/* The console of Turbo C and Visual C++: nothing is cleared or coloured, and every key is Enter. */
#pragma once
#include <stdio.h>
#define clrscr() ((void)0)
#define textcolor(colour) ((void)0)
#define textbackground(colour) ((void)0)
#define cprintf printf
static int getch(void) { return '\r'; }
static int kbhit(void) { return 0; }
#define getche getch
#define _getch getch
#define _getche getch
#define _kbhit kbhit
