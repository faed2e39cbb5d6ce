problem-maze = 迷宫
maze-task = 找出从 S 到 E、不重复经过格子的所有路径。依次尝试下、左、右、上。
maze-test = 那一格在迷宫里、是通道，而且不在路径上。
maze-format = 逐行输入 #（墙）和 .（通道），并标出 S 和 E；或用 1（通道）和 0；或只给大小，例如 4x4。
maze-draw = 点一个格子可以加墙或拆墙。先点 S 或 E，再点新的格子，就能移动它。
maze-way = { $way ->
    [D] 下
    [L] 左
    [R] 右
   *[U] 上
}
maze-choice = 向{ maze-way }
maze-try = 从{ cell }尝试向{ maze-way }走。
maze-place = 那一格是通道，也还没走过，向{ maze-way }走。
maze-back = 退回{ cell }。
maze-edge = 向{ maze-way }会走出迷宫。
maze-edge-tag = 出界
maze-wall = 向{ maze-way }是墙。
maze-wall-tag = 墙
maze-visited = 向{ maze-way }的那一格已经在路径上了。
maze-visited-tag = 走过
maze-sides = 迷宫最多 { $most } 行、{ $most } 列。
maze-large = 这个迷宫有 { $count } 格通道，上限是 { $most } 格。
maze-corner = 这个角是墙，不能作起点或终点。请用 S 和 E 标出两端；1 是通道，0 是墙。
maze-twice = 出现了第二个 { $text }。
maze-no-way-to-go = 起点和终点是同一格。
maze-framed = 四周都是 1，1 可能是墙；但这里 1 是通道，0 是墙。请把墙写成 #。
