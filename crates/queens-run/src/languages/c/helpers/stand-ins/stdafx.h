/* What Visual Studio's template puts into its precompiled header. */
#include <stdio.h>
#include <tchar.h>
