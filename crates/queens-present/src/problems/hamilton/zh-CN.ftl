problem-hamilton = 哈密顿回路
hamilton-task = 从 { $first } 出发，每个顶点恰好经过一次，最后回到 { $first }。
hamilton-test = 这个顶点还不在路线上。
hamilton-format = { graph-format }
hamilton-draw = { graph-draw }
hamilton-choice = 到 { $vertex }
hamilton-try = 从 { $from } 尝试走到 { $vertex }。
hamilton-place = { $vertex } 还不在路线上，走过去。
hamilton-back = 从 { $vertex } 退回 { $from }。
hamilton-visited = { $way ->
    [full] 所有顶点（包括 { $vertex }）都走过了，但无法回到 { $first } 形成回路。
   *[open] { $vertex } 已经在路线上了。
}
hamilton-visited-tag = 走过
