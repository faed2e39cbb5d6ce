/* Follows a C file that has no main: makes the call QUEENS_CALL, and writes its result as an event. */
#undef main
#include "given.c"

int main(int count, char **arguments) {
    int N = atoi(arguments[1]), n = N;
    FILE *file = queens_given_file = fopen(getenv("QUEENS_RESULT"), "w");
    queens_given_texts = arguments + 2;
#ifdef QUEENS_LEETCODE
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
        enum { IS_VOID = __builtin_types_compatible_p(__typeof__(QUEENS_CALL), void) };
        long result = (long)__builtin_choose_expr(IS_VOID, (QUEENS_CALL, 0), QUEENS_CALL);
        if (!IS_VOID) fprintf(file, "[\"result\",%ld]\n", result);
    }
#endif
    return fclose(file);
}
