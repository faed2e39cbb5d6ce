problem-knapsack = 0/1 背包
knapsack-task = 在重量 { $capacity } 以內裝進最大的價值。每件物品標著「重量:價值」，單位價值高的在前。
knapsack-test = 裝得下，而且上界比目前最好的大。
knapsack-format = 以「重量:價值」輸入最多 60 件物品，再接 <= 和容量，例如 2:40 5:30 10:50 5:10 <= 16。
knapsack-odd = { $text } 沒有成對：每件物品都要有重量和價值。
knapsack-choice = { $way ->
    [take] 選 #{ $item }
   *[leave] 不選 #{ $item }
}
knapsack-try = { $way ->
    [take] 試著選第 { $item } 件：重量 { $weight }，價值 { $value }。
   *[leave] 試著不選第 { $item } 件。
}
knapsack-place = { $way ->
    [take] 第 { $item } 件裝得下，選它。
   *[leave] 不選第 { $item } 件，繼續往下。
}
knapsack-back = { $way ->
    [take] 把第 { $item } 件拿出來。
   *[leave] 撤銷「不選第 { $item } 件」。
}
knapsack-heavy = 第 { $item } 件裝不下：重量會是 { $total }，超過了 { $capacity }。
knapsack-heavy-tag = { $total }>{ $capacity }
knapsack-bound = 剪枝：這樣最多只值 { $bound }，贏不了目前最好的 { $best }。
knapsack-bound-tag = ≤{ $bound }
knapsack-cut-bound = 依上界剪枝
knapsack-weight = 重量 { $number }
knapsack-capacity = 容量 { $number }
knapsack-value = 價值 { $value }，上界 { $bound }
knapsack-best = 目前最好 { $number }
