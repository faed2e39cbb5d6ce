// Follows a C++ file that has no main: makes the call QUEENS_CALL, and writes its result as an event.
#undef main

template <class Value>
typename enable_if<is_arithmetic<Value>::value>::type queens_result(FILE *file, Value value) {
    if (is_same<Value, bool>::value) fputs(value ? "true" : "false", file);
    else fprintf(file, "%.17g", static_cast<double>(value));
}

void queens_result(FILE *file, const string &text) {
    fputc('"', file);
    for (char letter : text) {
        if (letter == '"' || letter == '\\') fputc('\\', file);
        if (letter == '\n') fputs("\\n", file);
        else if (letter < 0 || letter >= ' ') fputc(letter, file);
    }
    fputc('"', file);
}

void queens_result(FILE *file, char letter) { queens_result(file, string(1, letter)); }

template <class List, class = typename List::iterator> void queens_result(FILE *file, const List &list) {
    const char *separator = "";
    fputc('[', file);
    for (const typename List::value_type item : list) {
        fputs(separator, file);
        queens_result(file, item);
        separator = ",";
    }
    fputc(']', file);
}

// The lists and tables of the call come as the program's arguments: a comma follows each cell, and a slash each row.
char **queens_texts;

template <class Number>
typename enable_if<is_arithmetic<Number>::value>::type queens_read(const string &text, Number &number) {
    number = is_same<Number, char>::value ? text[0] : atol(text.c_str());
}

template <class List, class = typename List::iterator>
void queens_read(const string &text, List &list) {
    const char sign = text.find('/') == string::npos ? ',' : '/';
    for (size_t start = 0, end; (end = text.find(sign, start)) != string::npos; start = end + 1) {
        typename List::value_type item;
        queens_read(text.substr(start, end - start), item);
        list.insert(list.end(), item);
    }
}

// It is made once, so that what the call leaves in it can be read.
template <int place, class Value>
Value &queens_given() {
    static Value value;
    static const bool is_read = (queens_read(queens_texts[place], value), true);
    return value;
}

template <class Call> void queens_make(FILE *, Call call, true_type /* returns nothing */) { call(); }

template <class Call> void queens_make(FILE *file, Call call, false_type) {
    const auto result = call();
    fputs("[\"result\",", file);
    queens_result(file, result);
    fputs("]\n", file);
}

/* She may have defined `int` as `long long`. */
signed main(signed, char **arguments) {
    const int N = atoi(arguments[1]), n = N;
    FILE *file = fopen(getenv("QUEENS_RESULT"), "w");
    queens_texts = arguments + 2;
    const auto call = [&] { return QUEENS_CALL; };
    queens_make(file, call, is_void<decltype(call())>());
    return fclose(file);
}
