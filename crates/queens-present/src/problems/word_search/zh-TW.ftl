problem-word-search = 單字搜尋
word-search-task = 沿著相鄰的格子拼出 { $word }，每格最多用一次。
word-search-test = 這一格在方格內，有下一個字母，而且不在路徑上。
word-search-format = 輸入每一列的字母，再輸入 = 和單字，例如 NOT/OON = NOON。
word-search-choice = 到{ cell }
word-search-try = 在{ cell }找 { $letter }。
word-search-place = 這一格是 { $letter }，而且沒走過，所以走過去。
word-search-back = 從{ cell }退回。
word-search-edge = 這樣會走出方格。
word-search-edge-tag = 出界
word-search-visited = { cell }已經在路徑上。
word-search-visited-tag = 走過
word-search-letter = { cell }是 { $own }，但單字需要 { $letter }。
word-search-letter-tag = { $own }
word-search-ragged = 這一列有 { $count } 個字母，最後一列卻有 { $width } 個。
word-search-large = 方格最多 { $side } 列、{ $side } 欄，單字最多 { $most } 個字母。
