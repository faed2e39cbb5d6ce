problem-word-search = Word search
word-search-task = Spell { $word } from square to neighbouring square, and use none twice.
word-search-test = The square is in the grid, has the next letter, and is not on the path.
word-search-format = Type the rows of letters, and then = and the word, as in NOT/OON = NOON.
word-search-choice = To { cell }
word-search-try = Look for { $letter } at { cell }.
word-search-place = The square has { $letter } and is new, so go there.
word-search-back = step back from { cell }.
word-search-edge = That would leave the grid.
word-search-edge-tag = edge
word-search-visited = That square, { cell }, is on the path already.
word-search-visited-tag = visited
word-search-letter = That square, { cell }, has { $own }, and the word needs { $letter }.
word-search-letter-tag = { $own }
word-search-ragged = This row has { $count } letters, and the last has { $width }.
word-search-large = A grid may have { $side } rows and { $side } columns, and a word { $most } letters.
