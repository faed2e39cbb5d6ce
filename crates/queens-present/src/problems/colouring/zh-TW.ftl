problem-colouring = 圖著色
colouring-task = 用 { $colours } 種顏色替每個頂點著色，相鄰的頂點不能同色。
colouring-test = 沒有鄰居是這個顏色。
colouring-format = { graph-format }另加一句「colours 4」可指定顏色數。
colouring-draw = { graph-draw }
colouring-choice = 顏色 { $colour }
colouring-try = 試著把頂點 { $vertex } 塗成顏色 { $colour }。
colouring-place = { $vertex } 的鄰居都不是顏色 { $colour }，就塗這個顏色。
colouring-back = 擦掉頂點 { $vertex } 的顏色 { $colour }。
colouring-same = { $vertex } 不能塗顏色 { $colour }：它的鄰居 { $neighbour } 已經是這個顏色。
colouring-same-tag = ={ $neighbour }
