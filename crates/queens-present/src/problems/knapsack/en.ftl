problem-knapsack = Knapsack
knapsack-task = Pack the most value into a weight of { $capacity }. Each item shows weight:value, the best for its weight first.
knapsack-test = It fits, and its bound beats the best so far.
knapsack-format = Type up to 60 items as weight:value, then <= and the capacity, such as 2:40 5:30 10:50 5:10 <= 16.
knapsack-odd = { $text } has no partner: each item needs a weight and a value.
knapsack-choice = { $way ->
    [take] Take #{ $item }
   *[leave] Leave #{ $item }
}
knapsack-try = { $way ->
    [take] Try taking item { $item }, of weight { $weight } and value { $value }.
   *[leave] Try leaving item { $item } out.
}
knapsack-place = { $way ->
    [take] Item { $item } fits, so take it.
   *[leave] Leave item { $item } out, and go on.
}
knapsack-back = { $way ->
    [take] take item { $item } out again.
   *[leave] undo leaving item { $item } out.
}
knapsack-heavy = Item { $item } does not fit: the weight would be { $total }, which is over { $capacity }.
knapsack-heavy-tag = { $total }>{ $capacity }
knapsack-bound = Cut: this way is worth at most { $bound }, which does not beat the best so far, { $best }.
knapsack-bound-tag = ≤{ $bound }
knapsack-cut-bound = Cut by the bound
knapsack-weight = Weight { $number }
knapsack-capacity = Capacity { $number }
knapsack-value = Value { $value }, and at most { $bound }
knapsack-best = Best { $number }
