static int path[64], **found, *lengths, count;

static void go(int *candidates, int size, int start, int left, int depth) {
    if (left == 0) {
        found[count] = malloc(sizeof(int) * depth);
        memcpy(found[count], path, sizeof(int) * depth);
        lengths[count++] = depth;
        return;
    }
    for (int i = start; i < size; i++) {
        if (candidates[i] > left) continue;
        path[depth] = candidates[i];
        go(candidates, size, i, left - candidates[i], depth + 1);
    }
}

int **combinationSum(int *candidates, int candidatesSize, int target, int *returnSize, int **returnColumnSizes) {
    found = malloc(sizeof(int *) * 200);
    lengths = *returnColumnSizes = malloc(sizeof(int) * 200);
    go(candidates, candidatesSize, 0, target, 0);
    *returnSize = count;
    return found;
}
