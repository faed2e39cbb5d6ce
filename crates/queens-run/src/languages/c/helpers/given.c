/* Makes the lists and tables of a call out of the program's arguments, and writes those that it returns. */

static char **queens_given_texts;
static FILE *queens_given_file;
static int queens_given_count, *queens_given_lengths;
static void *queens_given_first;
static int queens_given_are_letters;

static int queens_given_signs(const char *text, char sign, char end) {
    int count = 0;
    for (; *text && *text != end; text++) count += *text == sign;
    return count;
}

/* Of a table's rows, or of a list's items. */
static int queens_given_length(int place) {
    int rows = queens_given_signs(queens_given_texts[place], '/', 0);
    return rows ? rows : queens_given_signs(queens_given_texts[place], ',', 0);
}

static int *queens_given_widths(int place) {
    int rows = queens_given_length(place), *widths = malloc(sizeof(int) * rows), row;
    for (row = 0; row < rows; row++) widths[row] = queens_given_signs(queens_given_texts[place], ',', '/');
    return widths;
}

static void *queens_given_row(const char *text, int are_letters) {
    int count = queens_given_signs(text, ',', '/'), cell;
    void *row = are_letters ? calloc(count + 1, 1) : calloc(count, sizeof(int));
    for (cell = 0; cell < count; cell++, text = strchr(text, ',') + 1) {
        if (are_letters) ((char *)row)[cell] = *text;
        else ((int *)row)[cell] = atoi(text);
    }
    return row;
}

/* By the number of its dimensions. */
#define queens_given_0(place, are_letters) atoi(queens_given_texts[place])
#define queens_given_1(place, are_letters) queens_given_row(queens_given_texts[place], are_letters)

static void *queens_given_2(int place, int are_letters) {
    const char *text = queens_given_texts[place];
    int count = queens_given_length(place), row;
    void **rows = malloc(sizeof(void *) * count);
    for (row = 0; row < count; row++, text = strchr(text, '/') + 1) rows[row] = queens_given_row(text, are_letters);
    if (place == 0) queens_given_first = rows, queens_given_are_letters = are_letters;
    return rows;
}

/* With no `lengths`, each row is a string. */
static void queens_give(void **rows, int count, const int *lengths, int are_letters) {
    int row, cell;
    fputs("[\"result\",[", queens_given_file);
    for (row = 0; row < count; row++) {
        fputs(row ? "," : "", queens_given_file);
        if (are_letters) {
            fprintf(queens_given_file, "\"%.*s\"", lengths ? lengths[row] : 1000, (char *)rows[row]);
            continue;
        }
        fputs("[", queens_given_file);
        for (cell = 0; cell < lengths[row]; cell++) fprintf(queens_given_file, cell ? ",%d" : "%d", ((int *)rows[row])[cell]);
        fputs("]", queens_given_file);
    }
    fputs("]]\n", queens_given_file);
}

static void queens_give_lists(void *rows) { queens_give(rows, queens_given_count, queens_given_lengths, 0); }

static void queens_give_words(void *rows) { queens_give(rows, queens_given_count, NULL, 1); }

static void queens_give_first(void) {
    queens_give(queens_given_first, queens_given_length(0), queens_given_widths(0), queens_given_are_letters);
}

static void queens_give_truth(int truth) { fprintf(queens_given_file, "[\"result\",%s]\n", truth ? "true" : "false"); }
