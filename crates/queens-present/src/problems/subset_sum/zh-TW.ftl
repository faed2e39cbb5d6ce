problem-subset-sum = 子集合加總
subset-sum-task = 找出總和是 { $target } 的所有子集合。
subset-sum-test = 總和沒有超過目標，而且還有機會達到。
subset-sum-format = 輸入最多 60 個正整數，再接 = 和目標值，例如 5 10 12 13 15 18 = 30。
subset-sum-choice = { items-choice }
subset-sum-try = { items-try }
subset-sum-place = { $way ->
    [take] 選 { $item }，總和變成 { $after }。
   *[leave] 不選 { $item }，總和仍是 { $before }。
}
subset-sum-back = { items-back }
subset-sum-over = 剪枝：加上 { $item }，總和是 { $sum }，超過了 { $target }。
subset-sum-over-tag = { $sum }>{ $target }
subset-sum-short = { $way ->
    [take] 剪枝：就算 { $item } 和剩下的全選，也只有 { $sum }，不到 { $target }。
   *[leave] 剪枝：不選 { $item }，剩下的全選也只有 { $sum }，不到 { $target }。
}
subset-sum-short-tag = { $sum }<{ $target }
subset-sum-cut-over = 超過就剪枝
subset-sum-cut-short = 不足就剪枝
subset-sum-gauge = 總和 { $sum }，還剩 { $rest }
subset-sum-target = 目標 { $target }
