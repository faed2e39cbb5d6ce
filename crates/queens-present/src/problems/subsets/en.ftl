problem-subsets = Subsets
subsets-task = Find every subset: take each item in turn, and then leave it.
subsets-test = There is none: every choice is allowed.
subsets-format = Type up to 60 items, such as 1 2 3, or one word for its letters.
subsets-choice = { items-choice }
subsets-try = { items-try }
subsets-place = { $way ->
    [take] Take { $item }, and go on.
   *[leave] Leave { $item } out, and go on.
}
subsets-back = { items-back }
