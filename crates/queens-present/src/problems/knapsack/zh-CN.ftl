problem-knapsack = 0/1 背包
knapsack-task = 在重量 { $capacity } 以内装入最大的价值。每件物品标着“重量:价值”，单位价值高的在前。
knapsack-test = 装得下，而且上界比当前最优的大。
knapsack-format = 以“重量:价值”输入最多 60 件物品，再接 <= 和容量，例如 2:40 5:30 10:50 5:10 <= 16。
knapsack-odd = { $text } 没有成对：每件物品都要有重量和价值。
knapsack-choice = { $way ->
    [take] 选 #{ $item }
   *[leave] 不选 #{ $item }
}
knapsack-try = { $way ->
    [take] 尝试选第 { $item } 件：重量 { $weight }，价值 { $value }。
   *[leave] 尝试不选第 { $item } 件。
}
knapsack-place = { $way ->
    [take] 第 { $item } 件装得下，选它。
   *[leave] 不选第 { $item } 件，继续往下。
}
knapsack-back = { $way ->
    [take] 把第 { $item } 件取出。
   *[leave] 撤销“不选第 { $item } 件”。
}
knapsack-heavy = 第 { $item } 件装不下：重量会是 { $total }，超过了 { $capacity }。
knapsack-heavy-tag = { $total }>{ $capacity }
knapsack-bound = 剪枝：这样最多只值 { $bound }，超不过当前最优的 { $best }。
knapsack-bound-tag = ≤{ $bound }
knapsack-cut-bound = 按上界剪枝
knapsack-weight = 重量 { $number }
knapsack-capacity = 容量 { $number }
knapsack-value = 价值 { $value }，上界 { $bound }
knapsack-best = 当前最优 { $number }
