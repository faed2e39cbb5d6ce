#include <stdio.h>

void swap(char *s, int i, int j) {
    char t = s[i];
    s[i] = s[j];
    s[j] = t;
}

void permutations(char *s, int k, int n) {
    if (k == n) {
        puts(s);
        return;
    }
    for (int i = k; i < n; i++) {
        swap(s, k, i);
        permutations(s, k + 1, n);
        swap(s, k, i);
    }
}

int main(void) {
    char word[] = "ABCD";
    permutations(word, 0, 4);
    return 0;
}
