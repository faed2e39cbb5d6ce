/* What console programs use of Windows: pauses, colours and code pages, which all do nothing here. */
#pragma once
#include <stdlib.h>
#include <string.h>
#include <time.h>
typedef int BOOL;
typedef unsigned short WORD;
typedef unsigned long DWORD;
typedef void *HANDLE;
#define TRUE 1
#define FALSE 0
#define Sleep(milliseconds) ((void)0)
#define GetTickCount() ((DWORD)(clock() * 1000.0 / CLOCKS_PER_SEC))
#define GetStdHandle(which) ((HANDLE)0)
#define SetConsoleTextAttribute(console, colour) ((void)0)
#define SetConsoleOutputCP(page) ((void)0)
#define SetConsoleCP(page) ((void)0)
