problem-subsets = 子集合
subsets-task = 找出所有子集合：每個元素先選，再不選。
subsets-test = 不用檢查：每個選擇都可以。
subsets-format = 輸入最多 60 個元素，例如 1 2 3；或輸入一個單字，代表它的各個字母。
subsets-choice = { items-choice }
subsets-try = { items-try }
subsets-place = { $way ->
    [take] 選 { $item }，繼續往下。
   *[leave] 不選 { $item }，繼續往下。
}
subsets-back = { items-back }
