problem-subset-sum = Subset sum
subset-sum-task = Find every subset of these numbers that adds up to { $target }.
subset-sum-test = The sum is not over the target, and can still reach it.
subset-sum-format = Type up to 60 positive numbers, then = and the target, such as 5 10 12 13 15 18 = 30.
subset-sum-choice = { items-choice }
subset-sum-try = { items-try }
subset-sum-place = { $way ->
    [take] Take { $item }. The sum is now { $after }.
   *[leave] Leave { $item } out. The sum stays { $before }.
}
subset-sum-back = { items-back }
subset-sum-over = Cut: with { $item } the sum would be { $sum }, which is over { $target }.
subset-sum-over-tag = { $sum }>{ $target }
subset-sum-short = { $way ->
    [take] Cut: even { $item } and all the rest make only { $sum }, short of { $target }.
   *[leave] Cut: without { $item }, all the rest make only { $sum }, short of { $target }.
}
subset-sum-short-tag = { $sum }<{ $target }
subset-sum-cut-over = Cut when over
subset-sum-cut-short = Cut when short
subset-sum-gauge = Sum { $sum }, and { $rest } to come
subset-sum-target = Target { $target }
