problem-colouring = 图着色
colouring-task = 用 { $colours } 种颜色给每个顶点着色，相邻的顶点不能同色。
colouring-test = 没有邻居是这个颜色。
colouring-format = { graph-format }另加一句“colours 4”可指定颜色数。
colouring-draw = { graph-draw }
colouring-choice = 颜色 { $colour }
colouring-try = 尝试把顶点 { $vertex } 涂成颜色 { $colour }。
colouring-place = { $vertex } 的邻居都不是颜色 { $colour }，就涂这个颜色。
colouring-back = 擦掉顶点 { $vertex } 的颜色 { $colour }。
colouring-same = { $vertex } 不能涂颜色 { $colour }：它的邻居 { $neighbour } 已经是这个颜色。
colouring-same-tag = ={ $neighbour }
