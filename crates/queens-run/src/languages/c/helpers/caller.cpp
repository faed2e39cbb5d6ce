// Follows a C++ file that has no main: makes the call QUEENS_CALL, and writes its result as an event.
#undef main

template <class Value>
typename enable_if<is_arithmetic<Value>::value>::type queens_write(ostream &file, Value value) {
    file << boolalpha << value;
}

void queens_write(ostream &file, const string &text) {
    file << '"';
    for (char letter : text) {
        if (letter == '"' || letter == '\\') file << '\\';
        if (letter == '\n') file << "\\n";
        else if (letter < 0 || letter >= ' ') file << letter;
    }
    file << '"';
}

void queens_write(ostream &file, char letter) { queens_write(file, string(1, letter)); }

template <class List, class = typename List::iterator> void queens_write(ostream &file, const List &list) {
    const char *separator = "";
    file << '[';
    for (const typename List::value_type item : list) {
        file << separator;
        queens_write(file, item);
        separator = ",";
    }
    file << ']';
}

template <class Call> void queens_call(ostream &, Call call, true_type /* returns nothing */) { call(); }

template <class Call> void queens_call(ostream &file, Call call, false_type) {
    const auto result = call();
    file << "[\"result\",";
    queens_write(file, result);
    file << "]\n";
}

int main(int, char **arguments) {
    const int N = atoi(arguments[1]), n = N;
    ofstream file(string(getenv("QUEENS_STREAMS")) + "/result");
    const auto call = [&] { return QUEENS_CALL; };
    queens_call(file, call, is_void<decltype(call())>());
}
