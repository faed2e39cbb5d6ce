#include <array>
#include <bitset>
#include <iostream>
#include <set>
#include <vector>

struct Search {
    int n;
    std::vector<std::pair<int, int>> queens;
    std::bitset<16> taken;
    std::set<int> falling;
    std::array<bool, 32> rising{};
    void place(int row);
};

void Search::place(int row) {
    if (row == n) {
        for (const auto &[own, col] : queens) std::cout << col + 1 << (own + 1 < n ? " " : "\n");
    }
    for (int col = 0; row < n && col < n; ++col) {
        if (taken[col] || falling.count(row - col) || rising[row + col]) continue;
        queens.push_back({row, col});
        taken[col] = rising[row + col] = true;
        falling.insert(row - col);
        place(row + 1);
        taken[col] = rising[row + col] = false;
        falling.erase(row - col);
        queens.pop_back();
    }
}

int main() {
    auto *search = new Search;
    std::cin >> search->n;
    int unused[search->n][2];
    auto start = [&](int row) { search->place(row); };
    start(0);
    delete search;
}
