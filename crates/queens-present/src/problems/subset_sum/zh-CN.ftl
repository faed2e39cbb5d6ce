problem-subset-sum = 子集和
subset-sum-task = 找出和为 { $target } 的所有子集。
subset-sum-test = 和没有超出目标，而且还有机会达到。
subset-sum-format = 输入最多 60 个正整数，再接 = 和目标值，例如 5 10 12 13 15 18 = 30。
subset-sum-choice = { items-choice }
subset-sum-try = { items-try }
subset-sum-place = { $way ->
    [take] 选 { $item }，和变为 { $after }。
   *[leave] 不选 { $item }，和仍是 { $before }。
}
subset-sum-back = { items-back }
subset-sum-over = 剪枝：加上 { $item }，和是 { $sum }，超过了 { $target }。
subset-sum-over-tag = { $sum }>{ $target }
subset-sum-short = { $way ->
    [take] 剪枝：即使 { $item } 和剩下的全选，也只有 { $sum }，不到 { $target }。
   *[leave] 剪枝：不选 { $item }，剩下的全选也只有 { $sum }，不到 { $target }。
}
subset-sum-short-tag = { $sum }<{ $target }
subset-sum-cut-over = 超出就剪枝
subset-sum-cut-short = 不够就剪枝
subset-sum-gauge = 和 { $sum }，还剩 { $rest }
subset-sum-target = 目标 { $target }
