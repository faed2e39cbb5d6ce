// Stands around a C++ file that has no main, as LeetCode does: it makes the call QUEENS_CALL, and
// writes the result as JSON.
#include <algorithm>
#include <array>
#include <bitset>
#include <cassert>
#include <cctype>
#include <climits>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <deque>
#include <fstream>
#include <functional>
#include <iomanip>
#include <iostream>
#include <iterator>
#include <limits>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <optional>
#include <queue>
#include <set>
#include <sstream>
#include <stack>
#include <string>
#include <string_view>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>
using namespace std;

#include "program.cpp"

template <class Value> void queens_write(ostream &file, const Value &value) {
    if constexpr (is_arithmetic_v<Value> && !is_same_v<Value, char>) {
        file << boolalpha << value;
    } else if constexpr (is_same_v<Value, char> || is_same_v<Value, string>) {
        file << quoted(string() + value);
    } else {
        const char *separator = "";
        file << '[';
        for (const auto &item : value) {
            file << separator;
            queens_write(file, item);
            separator = ",";
        }
        file << ']';
    }
}

template <class Call> void queens_call(Call call) {
    ofstream file("result");
    if constexpr (is_void_v<decltype(call())>) {
        call();
        file << "null";
    } else {
        queens_write(file, call());
    }
}

int main(int, char **arguments) {
    [[maybe_unused]] const int N = atoi(arguments[1]), n = N;
    queens_call([&] { return QUEENS_CALL; });
}
