problem-maze = 迷宮
maze-task = 找出從 S 到 E、不重複經過格子的所有路徑。依序試下、左、右、上。
maze-test = 那一格在迷宮裡、是通道，而且不在路徑上。
maze-format = 逐列輸入 #（牆）和 .（通道），並標出 S 和 E；或用 1（通道）和 0；或只給大小，例如 4x4。
maze-draw = 點一個格子可以加牆或拆牆。先點 S 或 E，再點新的格子，就能移動它。
maze-way = { $way ->
    [D] 下
    [L] 左
    [R] 右
   *[U] 上
}
maze-choice = 往{ maze-way }
maze-try = 從{ cell }試著往{ maze-way }走。
maze-place = 那一格是通道，也還沒走過，往{ maze-way }走。
maze-back = 退回{ cell }。
maze-edge = 往{ maze-way }會走出迷宮。
maze-edge-tag = 出界
maze-wall = 往{ maze-way }是牆。
maze-wall-tag = 牆
maze-visited = 往{ maze-way }的那一格已經在路徑上了。
maze-visited-tag = 走過
maze-sides = 迷宮最多 { $most } 列、{ $most } 欄。
maze-large = 這個迷宮有 { $count } 格通道，上限是 { $most } 格。
maze-corner = 這個角落是牆，不能當起點或終點。請用 S 和 E 標出兩端；1 是通道，0 是牆。
maze-twice = 出現了第二個 { $text }。
maze-no-way-to-go = 起點和終點是同一格。
maze-framed = 四周都是 1，1 可能是牆；但這裡 1 是通道，0 是牆。請把牆寫成 #。
