/* Included before every program: Visual C++'s own names. */
#ifndef _WIN32
#define __int64 long long
#define scanf_s scanf
#define printf_s printf
#define sprintf_s snprintf
#define fscanf_s fscanf
#define fopen_s(file, name, mode) ((*(file) = fopen(name, mode)) == NULL)
#endif
