/* Visual Studio's names for narrow text. */
#pragma once
typedef char _TCHAR, TCHAR;
#define _tmain main
#define _T(text) text
