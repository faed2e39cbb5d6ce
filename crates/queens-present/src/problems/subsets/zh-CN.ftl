problem-subsets = 子集
subsets-task = 找出所有子集：每个元素先选，再不选。
subsets-test = 不用检查：每个选择都可以。
subsets-format = 输入最多 60 个元素，例如 1 2 3；或输入一个单词，表示它的各个字母。
subsets-choice = { items-choice }
subsets-try = { items-try }
subsets-place = { $way ->
    [take] 选 { $item }，继续往下。
   *[leave] 不选 { $item }，继续往下。
}
subsets-back = { items-back }
