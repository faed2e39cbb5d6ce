problem-hamilton = 漢米爾頓迴路
hamilton-task = 從 { $first } 出發，每個頂點恰好經過一次，最後回到 { $first }。
hamilton-test = 這個頂點還不在路線上。
hamilton-format = { graph-format }
hamilton-draw = { graph-draw }
hamilton-choice = 到 { $vertex }
hamilton-try = 從 { $from } 試著走到 { $vertex }。
hamilton-place = { $vertex } 還不在路線上，走過去。
hamilton-back = 從 { $vertex } 退回 { $from }。
hamilton-visited = { $way ->
    [full] 所有頂點（包括 { $vertex }）都走過了，但無法回到 { $first } 形成迴路。
   *[open] { $vertex } 已經在路線上了。
}
hamilton-visited-tag = 走過
