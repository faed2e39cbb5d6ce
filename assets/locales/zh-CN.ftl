# Model-written. On the mainland a column is 列 and a row is 行: never convert this file from zh-TW.

## Places

column = 第 { $number } 列
row = 第 { $number } 行
square = { $lane }{ $slot }

## One sentence for each step

say-start = { $fill ->
   *[columns] 棋盘是空的：每一列要放一个皇后，而且彼此不能互相攻击。
    [rows] 棋盘是空的：每一行要放一个皇后，而且彼此不能互相攻击。
}
say-try = 试试{ $square }：这一格安全吗？
say-clash-straight = { $fill ->
   *[columns] { $square }不安全：与{ $attacker }的皇后在同一行。
    [rows] { $square }不安全：与{ $attacker }的皇后在同一列。
}
say-clash-diagonal = { $square }不安全：与{ $attacker }的皇后在同一条斜线上。
say-place = { $square }不会受到攻击，所以把皇后放在这里。
say-solution = { $fill ->
   *[columns] 第 { $index } 个解：每一列都有皇后，而且互不攻击。
    [rows] 第 { $index } 个解：每一行都有皇后，而且互不攻击。
}
say-backtrack = { $fill ->
   *[columns] { $next }的每一行都试过了，所以回溯：拿起{ $square }的皇后。
    [rows] { $next }的每一列都试过了，所以回溯：拿起{ $square }的皇后。
}
say-look-further = 为了继续找其他的解，回溯：拿起{ $square }的皇后。
say-done = 搜索结束：共 { $solutions } 个解，尝试 { $tries } 次、冲突 { $clashes } 次、回溯 { $backtracks } 次。
say-no-solution = 搜索结束：N = { $n } 时无解，尝试 { $tries } 次、冲突 { $clashes } 次、回溯 { $backtracks } 次。
say-rushing = 正以每秒 { $speed } 步搜索。放慢或暂停，就能看清每一步。
say-rewinding = 正在倒放搜索。放慢或暂停，就能看清每一步。
say-touring = 快进中…
say-full-speed = 正在全速搜索，不显示动画。
say-seeking = 正在跳转：目前在第 { $step } 步。
say-seeking-step = 正在跳转到第 { $goal } 步：已完成 { $percent }%。
say-replay = 回放第 { $index } 个解：第 { $placed } 个皇后，共 { $n } 个。
say-replay-start = 从空棋盘开始回放第 { $index } 个解。
say-symmetry = { $symmetry }，这个解就变成 { $rows }。

## The window and its controls

title = 八皇后
size = 棋盘大小
larger = 增大棋盘
smaller = 缩小棋盘
method = 递归、迭代或对照
method-recursive = 递归
method-iterative = 迭代
method-both = 对照
start = 开始
pause = 暂停
continue = 继续
again = 再来一次
cancel = 取消
play = 开始、暂停或继续
reverse = 倒放
step = 前进一步
step-back = 后退一步
reset = 重置
beginning = 跳到开头
end = 跳到结尾
jump = 跳转
next-solution = 下一个解
previous-solution = 上一个解
next-backtrack = 下一次回溯
previous-backtrack = 上一次回溯
step-over = 跳过这棵子树
step-out = 跳出这次调用
type-step = 输入步数
breakpoint = 在这一格设断点
breakpoint-hint = 单击任意一格，每次试到那一格就会暂停。
clear-breakpoints = 清除所有断点
step-label = 步数
step-of-total = 共 { $total } 步
step-of-explored = 已探索 { $explored } 步
speed = 速度
faster = 加快
slower = 放慢
speed-steps = 每秒 { $count } 步
speed-seconds = 每步 { $seconds } 秒
speed-full = 全速
animate = 动画
pause-at-solutions = 找到解就暂停
escape = 关闭、取消或停止回放
fullscreen = 全屏
zoom = 界面大小
zoom-in = 放大界面
zoom-out = 缩小界面
zoom-reset = 恢复界面大小
language = 语言
help = 快捷键
copy-link = 复制链接
paste-link = 打开复制的链接
help-clicker = 翻页笔可以前进或后退一步。把鼠标移到按钮上，会显示它的快捷键。
keys-play = 播放
keys-travel = 跳转
keys-search = 搜索
keys-solutions = 解
keys-panels = 面板
keys-look = 外观
key-space = 空格

## Styles

style = 样式
pieces = 棋子
board = 棋盘
pieces-classic = 经典
pieces-crown = 王冠
pieces-ink = 水墨
pieces-neon = 霓虹
pieces-contrast = 高对比
board-wood = 木纹
board-marble = 大理石
board-paper = 纸张
board-night = 夜空
board-contrast = 高对比

## Panels

panels = 面板
overlays = 叠加显示
code = 代码
stack = 栈
tree = 搜索树
solutions = 解
attacks = 受攻击的格子
heat = 尝试次数热力图
symmetry = 按对称分类
by-rows = 改为逐行放置
tries = 尝试
clashes = 冲突
backtracks = 回溯

solutions-none-yet = 每找到一个解，就会列在这里。
solutions-none = 这个棋盘无解。
solutions-hint = 双击即可回放
select-next = 选择下一个
select-previous = 选择上一个
replay = 回放所选的解
next-symmetry = 旋转或翻转它
solution-number = 第 { $index } 个
class-number = 第 { $index } 类 · { $members } 个解
classes = { $count } 类
classes-hint = 单击小棋盘看旋转或翻转
symmetry-identity = 保持不动
symmetry-quarter-turn = 顺时针旋转 90°
symmetry-half-turn = 旋转 180°
symmetry-three-quarter-turn = 逆时针旋转 90°
symmetry-flip-left-right = 左右翻转
symmetry-flip-top-bottom = 上下翻转
symmetry-flip-diagonal = 沿 ↘ 对角线翻转
symmetry-flip-antidiagonal = 沿 ↗ 对角线翻转

notation = 编程语言
notation-pseudocode = 伪代码
copy = 复制代码
copied = 完整的程序已复制到剪贴板。

call-stack = 调用栈
array-state = 数组 Q
stack-and-array = 每个栈帧对应 Q 的一格
stack-empty = 目前没有正在执行的调用。
stack-resumes = 将从代码第 { $line } 行继续
stack-resumes-short = 代码 { $line } 行
stack-running = 执行中
stack-waiting = 等待中
stack-returned = 已返回

tree-fit = 重新跟随搜索
tree-zoom-in = 放大搜索树
tree-zoom-out = 缩小搜索树
tree-dead-end = 死路
tree-solution = 解
tree-folded = 已搜完（尝试次数）
tree-root = 空棋盘
tree-subtree = 下方尝试 { $tries } 次 · { $solutions } 个解
tree-travel = 单击即可跳到这里

## Messages

past-the-end = 已超过结尾：整个搜索共 { $total } 步。
no-more = 后面没有了：搜索到此结束。
not-a-step = “{ $text }”不是步数。
link-copied = 已复制这个画面的链接。可以用浏览器打开，或直接粘贴到本程序中。
link-damaged = 链接中的“{ $part }”有误，因此没有应用这个链接。
style-missing = 跳过了一个样式：缺少 { $path }。
style-unreadable = 跳过了一个样式：无法读取 { $path }（{ $detail }）。
style-too-large = 跳过了一个样式：{ $path } 超过 2 MiB，或分组超过 100 层。
style-not-shapes = 跳过了一个样式：{ $path } 含有文字或图片，请先转换成路径。
style-empty = 跳过了一个样式：{ $path } 是空白的。
solver-failed = 搜索还没完成，求解程序就停止了。按“继续”可从这里接着搜索。
settings-unreadable = 无法读取 { $path } 中的设置（{ $cause }），改用默认值。
settings-partly-unreadable = { $path } 中有些设置无法识别，改用默认值：{ $names }。
settings-unsaved = 无法将设置保存到 { $path }（{ $cause }），设置只会保留到程序退出。
no-display = 找不到显示器，无法打开窗口。请在桌面环境中启动，或在这个终端使用“queens solve”或“queens trace”。
no-graphics = 找不到可用的显卡驱动程序（需要 Vulkan、DirectX 12 或 Metal）。请改用网页版 queens.html，或更新驱动程序；在 Debian 或 Ubuntu 上请运行“sudo apt-get install mesa-vulkan-drivers libvulkan1”。
missing-library = 缺少系统库，无法打开窗口。在 Debian 或 Ubuntu 上请运行“sudo apt-get install libxkbcommon-x11-0 libxcursor1 libxi6 libxrandr2 libx11-xcb1”。
screenshot-unsaved = 无法将截图保存为 { $path }：{ $cause }

## The web page, before the program runs

page-loading = 加载中…
page-no-webgl = 这个浏览器没有 WebGL2，无法运行。请开启硬件加速，或改用新版的 Chrome、Edge、Firefox 或 Safari。
page-no-script = 请启用 JavaScript。
page-failed = 程序停止了。请刷新页面；如果仍然无效，请更新浏览器或重新复制这个文件。

## The quick-start page of a bundle

quick-title = 八皇后：快速入门
quick-open = 把整个文件夹解压，再双击 { $program }。无需安装，也不需要联网。
quick-1 = 选择棋盘大小。建议从 N = 4 开始。
quick-2 = 开始或暂停（空格）。方向键或翻页笔可以一次走一步。
quick-3 = 这句话说明发生了什么，以及原因。
quick-4 = 拖动到任意一步；绿色标记是解。
quick-5 = “对照”把递归和迭代放在一起比较。
quick-6 = 打开代码、栈或搜索树；更换样式或语言。
quick-7 = 双击任意一个解即可回放。
quick-8 = 让学生动手试、预测、找错误，或直接上内置的课程。
quick-keys = 按 ? 查看所有快捷键，按 F 切换全屏。给学生的程序在“listings”文件夹。

## Positions

say-start-position = 搜索会保留上锁的皇后，并跳过封住的格子。
say-fixed-try = { $square }的皇后是固定的，所以只有这一格可以试。
say-fixed-place = { $square }的固定皇后没有受到攻击，所以继续往下搜索。
say-fixed-backtrack = { $square }的皇后不能移动，所以越过它继续回溯。
say-no-completion = 搜索结束：这个局面无解，共尝试 { $tries } 次。
say-hopeless = 无解：{ $conflict }
queen-at = { $square }的皇后
share-row = { $one }和{ $other }在同一行。
share-column = { $one }和{ $other }在同一列。
share-diagonal = { $one }和{ $other }在同一条斜线上。
not-a-square = “{ $text }”不是格子：第 3 行第 2 列请写成 r3c2，数字是 1 到 32。
square-off-board = N = { $n } 的棋盘上没有 { $square }。
square-placed-and-blocked = { $square } 不能既放皇后又被封住。
position-none = 里面找不到由 Q（皇后）、*（封住）和 .（空格）组成的棋盘。
position-symbol = 文件第 { $line } 行第 { $column } 个字：“{ $symbol }”不是格子。皇后请写 Q，封住的格子写 *，空格写“.”。
position-ragged = 文件第 { $line } 行有 { $squares } 格，应该是 { $n } 格（在第 { $column } 个字）。
position-not-square = 文件第 { $line } 行第 { $column } 个字：棋盘高 { $rows } 格、宽 { $n } 格，不是正方形。请在每个空格写“.”，而且一个文件只放一个棋盘。
position-closing-separator = 文件第 { $line } 行第 { $column } 个字：棋盘有 { $n } 行，每行却多出一个空格。请删掉每行末尾的分隔符，或补上缺少的那一行。
position-too-large = 文件第 { $line } 行第 { $column } 个字：棋盘大小是 { $n }，但只能是 1 到 32。
file-too-large = 超过 1 MiB 的上限。
file-not-text = 这不是文本文件。请另存为纯文本或 CSV。
file-unreadable = 无法读取（{ $cause }）。
file-unsaved = 无法保存（{ $cause }）。
file-saved = 已保存。
no-file-dialog = 无法显示文件对话框。请安装 zenity 或 xdg-desktop-portal；也可以把文件拖进窗口，并用“复制链接”保存局面。
edit-position = 编辑局面
clear-position = 清除局面
open = 打开文件
save = 保存局面

## Modes

mode = 模式
mode-watch = 观看
mode-try = 动手试
mode-predict = 预测
mode-bug = 找错误
mode-lesson = 课程
keys-general = 棋盘与文件
focus-left = 向左一格
focus-right = 向右一格
focus-up = 向上一格
focus-down = 向下一格
keys-squares = 选择格子
choose-square = 选这一格

## Try

try-title = 自己动手试
try-how = 单击格子可以放上或拿走皇后，拖动可以移动皇后。
try-how-block = 单击格子可以封住或解除。封住的格子不能放皇后，也挡不住攻击。
tool = 切换皇后或封格
tool-queen = 放皇后
tool-block = 封格子
undo = 撤销
redo = 重做
clear = 清空
hint = 提示
go-on = 让计算机从这里接手
try-progress = 已放 { $placed } / { $n } 个皇后，目前互不攻击。
try-empty = 请放 { $n } 个皇后，让它们互不攻击。
try-attack = 有冲突！{ $conflict }
try-solved = 成功了！皇后都放好了，而且互不攻击。
hint-thinking = 思考中…
hint-works = 这个棋盘还能完成。可以把皇后放在{ $square }。
hint-lift = 这个棋盘无法完成。拿起{ $square }的皇后就可以了。
hint-lift-first = 这个棋盘无法完成，而且可能不止一个皇后放错。先拿起{ $square }的皇后。
hint-impossible = 无论皇后怎么放，这个棋盘都无解。
hint-unknown = 这个棋盘太难，一时判断不了。再放一个皇后之后问问看。

## Predict

quiz-title = 第 { $number } 题，共 { $count } 题
quiz-score = 答对 { $right } 题
quiz-watch = 注意看搜索的过程…
ask-safe = { $square }安全吗？
ask-safe-how = 如果不安全，请单击一个攻击它的皇后。
ask-lands = 下一个皇后会放在哪里？
ask-lands-how = 请单击那一格。搜索可能得先回溯。
ask-resumes = place({ $call }) 即将返回。接着由哪一次调用继续？
ask-resumes-how = 请单击栈中的那一帧，或棋盘上它放的皇后。
why-lands = 放在{ $square }：按顺序试下去，这是第一个不受攻击的格子。
why-lands-after-backtrack = 往后的格子都不安全，所以要先回溯。下一个皇后放在{ $square }。
why-resumes = place({ $callee }) 返回调用它的 place({ $call })，由它从{ $square }之后继续。
quiz-right = 答对了！
quiz-wrong = 不太对。
quiz-shown = 答案
quiz-over = 你的成绩
quiz-total = { $count } 题中答对 { $right } 题。
quiz-all-shown = 题目都看完了。
quiz-none = 这个搜索没有可以出的题目。请换个大小或局面。
say-safe = 安全
proceed = 看答案或继续
show-answer = 看答案
next-question = 下一题
another-round = 再来一轮

## Find the bug

bug-title = 程序 { $number }
next-bug = 下一个程序
bug-how = 先运行看看，再单击有错或缺少代码的地方。
bug-missed = 错误不在那行代码。再观察一次棋盘。
bug-found = 找到了！{ $why }
bug-sizes = 有错的程序只在 N = 4 到 8 的棋盘上运行。
bug-printed = 打印了 { $printed } 个棋盘，其中 { $wrong } 个是错的。正确的解有 { $expected } 个。
line-up = 上一行代码
line-down = 下一行代码
blame = 指出这行代码
show-fix = 看修正
run-mended = 运行修正后的程序
next-print = 运行到下一次打印
faulty-start = 这个程序有一个错误。运行它，观察它做了什么。
faulty-reject = 程序跳过{ $square }。
faulty-reject-safe = 没有皇后攻击{ $square }，程序却跳过它。
faulty-place = 程序把皇后放在{ $square }。
faulty-backtrack = 程序拿起{ $square }的皇后。
faulty-print = 程序打印 { $rows }，这是正确的解。
faulty-print-wrong = 程序打印 { $rows }，可是{ $conflict }
faulty-crash = 已停止：程序正要写入 Q[{ $index }]，超出了数组的范围。真正的程序会崩溃。
faulty-done = 程序结束了。
fix-no-diagonal-test = 没有检查斜线。两个皇后上下的距离等于左右的距离时，就在同一条斜线上。
fix-one-diagonal-only = 少了绝对值，在 ↘ 斜线上 d 会是负数，所以只检查到 ↗ 斜线。
fix-marks-never-undone = 标记从来没有清除，拿起的皇后还在攻击。调用返回后，要把做过的改动全部还原。
fix-inverted-test = 判断写反了。空棋盘上每一格都安全，所以一个皇后也放不上去。
fix-no-base-case = 少了终止条件。棋盘放满时，递归必须打印结果并返回。

## Lessons

lesson-on = 下一步（翻页笔的下一页）
lesson-back = 上一步（翻页笔的上一页）
next-scene = 下一幕
previous-scene = 上一幕
lesson-go-on = 下一步
lesson-minutes = { $minutes } 分钟
lesson-over = 这是最后一幕。
on-line = 文件第 { $line } 行：{ $text }
lesson-header = 课程文件的开头必须是“Queens lesson 1”。
lesson-newer = 这份课程需要更新版本的程序。
lesson-no-scene = 每一幕都要以“[scene]”开头。
lesson-no-colon = 请写成“名称: 内容”，例如“size: 4”或“text: …”。
lesson-repeated = 这一幕已经有“{ $name }”了。是不是少了“[scene]”？
lesson-too-long = 一段文字最多 600 个字，一份课程最多 500 幕。
lesson-setting = 无法识别“{ $text }”。
lesson-value = 无法识别“{ $text }”。可以是：{ $choices }
