/* Follows a C file that has no main: calls LeetCode's function, and writes its result as an event. */
int main(int count, char **arguments) {
    char path[4096];
    int n = atoi(arguments[count - 1]);
    FILE *file;
    snprintf(path, sizeof path, "%s/result", getenv("QUEENS_STREAMS"));
    file = fopen(path, "w");
#ifdef QUEENS_solveNQueens
    {
        int boards = 0, *heights = NULL, board, row;
        char ***found = solveNQueens(n, &boards, &heights);
        fputs("[\"result\",[", file);
        for (board = 0; board < boards; board++) {
            fputs(board ? ",[" : "[", file);
            for (row = 0; row < n; row++) fprintf(file, "%s\"%.*s\"", row ? "," : "", n, found[board][row]);
            fputs("]", file);
        }
        fputs("]]\n", file);
    }
#else
    {
        int N = n;
        fprintf(file, "[\"result\",%ld]\n", (long)(QUEENS_CALL));
    }
#endif
    return fclose(file);
}
