/* Writes what the copy of a program does, as docs/recordings.md describes. It draws no conclusions,
   and is compiled as C or as C++, like the program. */
#include "recorder.h"
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MOST_NESTED = 6, MOST_NAMES = 4, LONGEST_VALUE = 1 << 16 };

typedef struct { char *name, *text; } Seen;
typedef struct { int line, count; Seen *seen; } Call;

static FILE *events;
static int output, has_ended;
static long printed, lines_left, stops, longest_list, longest_side, most_rows, deepest, endless;
/* Call 0 has the global variables. `noted` is the call whose variables are being written. */
static Call *calls, *noted;
static int depth;

/* The value that is being written, the names that lead to it, and what ends each list that is open. */
static char value[LONGEST_VALUE + 1];
static const char *names[32], *closers[MOST_NESTED + 1];
static int used, named, nested, is_too_long;

static void take_output(void) {
    struct stat file;
    if (fstat(output, &file) != 0 || file.st_size <= printed) return;
    printed = file.st_size;
    fprintf(events, "[\"printed\",%ld]\n", printed);
    /* It may go on to wait for ever. */
    fflush(events);
}

static void finish(const char *how, int line) {
    if (has_ended++) return;
    if (lines_left > 0) take_output();
    lines_left = 0;
    fprintf(events, line ? "[\"end\",\"%s\",%d,\"\"]\n" : "[\"end\",\"%s\",null,\"\"]\n", how, line);
    fflush(events);
}

static void at_exit(void) { fflush(stdout); finish("finished", 0); }

static void at_fault(int number) {
    /* With large frames the stack runs out before `endless`. */
    int is_deep = depth > deepest;
    finish(is_deep ? "recursion" : "crashed", calls[is_deep ? depth / 2 : depth].line);
    _exit(128 + number);
}

static void begin(void) {
    static const int faults[] = {SIGSEGV, SIGABRT, SIGFPE, SIGILL,
#ifndef _WIN32
                                 SIGBUS, SIGTRAP
#endif
    };
    char path[4096];
    unsigned at;
    if (events) return;
    sscanf(getenv("QUEENS_LIMITS"), "%ld %ld %ld %ld %ld %ld %ld", &lines_left, &stops, &longest_list,
           &longest_side, &most_rows, &deepest, &endless);
    snprintf(path, sizeof path, "%s/events", getenv("QUEENS_STREAMS"));
    events = fopen(path, "wb");
    output = dup(1);
    calls = (Call *)calloc(endless + 1, sizeof *calls);
    atexit(at_exit);
    for (at = 0; at < sizeof faults / sizeof *faults; at++) {
#ifdef _WIN32
        signal(faults[at], at_fault);
#else
        static char room[1 << 17];
        static stack_t stack;
        static struct sigaction action;
        stack.ss_sp = room, stack.ss_size = sizeof room;
        action.sa_handler = at_fault, action.sa_flags = SA_ONSTACK;
        sigaltstack(&stack, NULL);
        sigaction(faults[at], &action, NULL);
#endif
    }
}

static void cut(void) {
    lines_left = 0;
    fputs("[\"cut\"]\n", events);
    if (stops) finish("time", 0), _exit(0);
    fflush(events);
}

/* A recording has one stack, so only the thread that began it is recorded. */
static __thread int is_recorded_thread;
/* Before `main`, some global objects are not yet made. */
static int are_globals_made;

int queens_enter(const char *function) {
    if (!events) is_recorded_thread = 1;
    if (!is_recorded_thread) return 0;
    begin();
    if (depth == endless) finish("recursion", calls[depth / 2].line), _exit(0);
    if (lines_left > 0 && depth == deepest) cut();
    if (lines_left > 0) fprintf(events, "[\"call\",\"%s\"]\n", function);
    return ++depth;
}

void queens_leave(int *call) {
    Call *own = &calls[*call];
    if (!*call) return;
    while (own->count > 0) own->count--, free(own->seen[own->count].name), free(own->seen[own->count].text);
    depth = *call - 1;
    if (lines_left > 0) fputs("[\"return\"]\n", events);
}

int queens_at(int line) {
    if (!is_recorded_thread) return 0;
    calls[depth].line = line;
    if (lines_left == 0) return 0;
    take_output();
    noted = calls;
    if (are_globals_made) queens_globals();
    noted = &calls[depth];
    return 1;
}

/* This file is linked last, so this runs after her constructors. */
__attribute__((constructor)) static void after_her_globals(void) { are_globals_made = 1; }

void queens_step(void) {
    fprintf(events, "%d\n", calls[depth].line);
    if (--lines_left == 0) cut();
}

static void add(const char *text) {
    while (*text && used < LONGEST_VALUE) value[used++] = *text++;
    is_too_long |= *text != 0;
}

static void add_item(const char *text) {
    if (used > 0 && value[used - 1] != '[') add(",");
    add(text);
}

void queens_name(const char *name) {
    if (nested == 0) names[named++] = name, used = is_too_long = 0;
}

void queens_done(void) {
    char name[400];
    int at, length = 0;
    if (nested > 0) return;
    for (at = 0; at < named && used > 0; at++) {
        const char *letter = names[at];
        if (length > 0) name[length++] = '.';
        while (*letter && length < 90 * (at + 1)) name[length++] = *letter++;
    }
    named--;
    if (used == 0) return;
    name[length] = value[used] = 0;
    used = 0;
    for (at = 0; at < noted->count && strcmp(noted->seen[at].name, name) != 0; at++) {}
    if (is_too_long || (at < noted->count && strcmp(noted->seen[at].text, value) == 0)) return;
    if (at < noted->count) free(noted->seen[at].text);
    else noted->seen = (Seen *)realloc(noted->seen, ++noted->count * sizeof(Seen)), noted->seen[at].name = strdup(name);
    noted->seen[at].text = strdup(value);
    fprintf(events, "[\"%s\",\"%s\",%s]\n", noted == calls ? "global" : "set", name, value);
}

void queens_number(long long number) {
    char digits[24], *first = digits + sizeof digits - 1;
    unsigned long long rest = number < 0 ? 0 - (unsigned long long)number : (unsigned long long)number;
    *first = 0;
    do *--first = (char)('0' + rest % 10); while (rest /= 10);
    if (number < 0) *--first = '-';
    add_item(first);
}

void queens_real(double number) {
    char digits[40];
    snprintf(digits, sizeof digits, "%.15g", number);
    add_item(number - number == 0 && !strchr(digits, ',') ? digits : "null");
}

void queens_truth(int truth) { add_item(truth ? "true" : "false"); }

void queens_unknown(void) { add_item("{\"text\":\"\\u2026\"}"); }

void queens_letter(int letter) {
    char own = (char)letter;
    if (letter >= ' ') queens_letters(&own, 1);
    else queens_number(letter);
}

/* Bytes with no letter among them are numbers. */
void queens_letters(const char *letters, long count) {
    long at, end = 0, most = nested > 0 ? 2 * longest_side : longest_list;
    for (at = 0; at < count && at < most; at++)
        if (letters[at] >= ' ' || letters[at] < -1) end = at + 1;
    if (end == 0 && count != 0) {
        end = queens_open(count, 0);
        for (at = 0; at < end; at++) queens_number(letters[at]);
        queens_close(end);
        return;
    }
    add_item("\"");
    for (at = 0; at < end; at++) {
        char own[3] = {'\\', (char)((unsigned char)letters[at] < ' ' ? ' ' : letters[at]), 0};
        add(own + (own[1] != '"' && own[1] != '\\'));
    }
    add("\"");
}

static long open_list(long count, long most, const char *start, const char *end) {
    if (count < 0 || nested == MOST_NESTED) return queens_unknown(), -1;
    add_item(start);
    closers[nested++] = end;
    return count < most ? count : most;
}

long queens_open(long count, int is_table) {
    return open_list(count, is_table || nested > 0 ? longest_side : longest_list, "[", "]");
}

long queens_open_growing(long count, int is_table, const char *kind) {
    if (is_table && !kind && count > most_rows) {
        char length[40];
        snprintf(length, sizeof length, "{\"length\":%ld}", count);
        return add_item(length), -1;
    }
    return open_list(count, longest_list, !kind ? "[" : *kind == 's' ? "{\"set\":[" : "{\"map\":[", kind ? "]}" : "]");
}

void queens_close(long count) {
    if (count >= 0) add(closers[--nested]);
}

/* An object's fields are variables of their own or, inside a list, a list. */
int queens_record(void) { return nested > 0 ? queens_open(1, 0) > 0 : named < MOST_NAMES; }

void queens_record_end(void) {
    if (nested > 0) queens_close(1);
}

/* What may be read, in the order of the addresses. No two overlap. */
typedef struct { const char *start, *end; } Region;
static Region *regions;
static long region_count, region_room;

/* The first that ends after that address. */
static long region_after(const char *address) {
    long low = 0, high = region_count;
    while (low < high) {
        long middle = (low + high) / 2;
        if (regions[middle].end > address) high = middle;
        else low = middle + 1;
    }
    return low;
}

/* Takes out those that overlap it, and puts it in if it is kept. */
static void replace_regions(const void *address, size_t size, int is_kept) {
    const char *start = (const char *)address;
    long first, last;
    if (!start || !size || (events && (!is_recorded_thread || lines_left == 0))) return;
    for (last = first = region_after(start); last < region_count && regions[last].start < start + size; last++) {}
    if (region_count + 1 > region_room) regions = (Region *)realloc(regions, (region_room = 2 * region_room + 64) * sizeof(Region));
    if (first + is_kept != last) memmove(regions + first + is_kept, regions + last, (region_count - last) * sizeof(Region));
    region_count += first + is_kept - last;
    if (is_kept) regions[first].start = start, regions[first].end = start + size;
}

void queens_lend(const void *start, size_t size) { replace_regions(start, size, 1); }

long queens_extent(const void *pointer, size_t item) {
    const char *address = (const char *)pointer;
    long at = region_after(address);
    return item && at < region_count && regions[at].start <= address ? (long)((regions[at].end - address) / item) : -1;
}

void *queens_realloc(void *old, size_t size) {
    void *moved;
    replace_regions(old, 1, 0);
    moved = realloc(old, size);
    return queens_lend(moved, size), moved;
}

void *queens_malloc(size_t size) { return queens_realloc(NULL, size); }

void *queens_calloc(size_t count, size_t size) {
    void *made = calloc(count, size);
    return queens_lend(made, count * size), made;
}

void queens_free(void *old) { replace_regions(old, 1, 0), free(old); }

#ifdef __cplusplus
/* `new[]` and `delete[]` go through these. */
void *operator new(size_t size) {
    void *made = queens_malloc(size ? size : 1);
    if (!made) finish("memory", 0), _exit(0);
    return made;
}
void operator delete(void *old) noexcept { queens_free(old); }
void operator delete(void *old, size_t) noexcept { queens_free(old); }
#endif
