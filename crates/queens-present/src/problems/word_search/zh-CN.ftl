problem-word-search = 单词搜索
word-search-task = 沿着相邻的格子拼出 { $word }，每格最多用一次。
word-search-test = 这一格在网格内，有下一个字母，而且不在路径上。
word-search-format = 输入每一行的字母，再输入 = 和单词，例如 NOT/OON = NOON。
word-search-choice = 到{ cell }
word-search-try = 在{ cell }找 { $letter }。
word-search-place = 这一格是 { $letter }，而且没走过，所以走过去。
word-search-back = 从{ cell }退回。
word-search-edge = 这样会走出网格。
word-search-edge-tag = 出界
word-search-visited = { cell }已经在路径上。
word-search-visited-tag = 走过
word-search-letter = { cell }是 { $own }，但单词需要 { $letter }。
word-search-letter-tag = { $own }
word-search-ragged = 这一行有 { $count } 个字母，最后一行却有 { $width } 个。
word-search-large = 网格最多 { $side } 行、{ $side } 列，单词最多 { $most } 个字母。
