# Model-written. On the mainland a column is 列 and a row is 行: never convert this file from zh-TW.

## Places

column = 第 { $number } 列
row = 第 { $number } 行
square = { $lane }{ $slot }
square-in-parts = { $lane }、{ $slot }

## One sentence for each step

say-start = { $fill ->
   *[columns] 棋盘是空的：每一列要放一个皇后，而且彼此不能互相攻击。
    [rows] 棋盘是空的：每一行要放一个皇后，而且彼此不能互相攻击。
}
say-reach = { $square }的皇后会攻击同一行、同一列和两条斜线上的格子，共 { $count } 格。
say-try = 试试{ $square }：这一格安全吗？
say-clash-straight = { $fill ->
   *[columns] { $square }不安全：与{ $attacker }的皇后在同一行。
    [rows] { $square }不安全：与{ $attacker }的皇后在同一列。
}
say-clash-diagonal = { $square }不安全：与{ $attacker }的皇后在同一条斜线上。
say-place = { $square }不会受到攻击，所以把皇后放在这里。
solution-alone = 第 { $index } 个解
solution-of = 第 { $index } 个解（共 { $total } 个）
say-solution = { $fill ->
   *[columns] { $solution }：每一列都有皇后，而且互不攻击。
    [rows] { $solution }：每一行都有皇后，而且互不攻击。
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
step-field = 步数
timeline = 时间轴
step-of-total = 共 { $total } 步
step-of-explored = 已探索 { $explored } 步
speed = 速度
faster = 加快
slower = 放慢
speed-steps = 每秒 { $count } 步
speed-seconds = 每步 { $seconds } 秒
speed-full = 全速
animate = 动画
reduce-motion = 减少动态效果
pause-at-solutions = 找到解就暂停
escape = 关闭、取消或停止回放
fullscreen = 全屏
zoom = 界面大小
zoom-in = 放大界面
zoom-out = 缩小界面
zoom-reset = 恢复界面大小
language = 语言
help = 快捷键
next-control = 下一个控件
previous-control = 上一个控件
more = 更多
copy-link = 复制链接
paste-link = 打开复制的链接
undo-link = 回到打开链接之前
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
queens-on = 皇后位于：{ $squares }
square-queen = { $square }：有皇后
square-blocked = { $square }：已封锁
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
solutions-of = 解：{ $count } / { $total }
solutions-found = 解：{ $count } 个
solutions-first = { $title }（前 { $count } 个）
select-next = 选择下一个
select-previous = 选择上一个
replay = 回放所选的解
replay-veil = 这不是回放：搜索停在第 { $step } 步等候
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

code-language = 编程语言
code-language-pseudocode = 伪代码
code-language-pseudocode-short = 伪代码
copy = 复制代码
copied = 完整的程序已复制到剪贴板。

call-stack = 调用栈
array-state = 数组 Q
explicit-stack = 程序自己的栈
stack-and-stack = 每个栈帧对应栈中的一项
stack-and-array = 每个栈帧对应 Q 的一格
stack-empty = 目前没有正在执行的调用。
more-above = ↑ 上方还有 { $count } 层
more-below = ↓ 下方还有 { $count } 层
stack-resumes = 将从代码第 { $line } 行继续
stack-resumes-short = 代码第 { $line } 行
stack-running = 执行中
stack-waiting = 等待中
stack-returned = 已返回

tree-fit = 重新跟随搜索
enlarge = 放大或还原面板
divider = 面板之间的分隔线
next-panel = 显示下一个面板
tree-zoom-in = 放大搜索树
tree-zoom-out = 缩小搜索树
tree-dead-end = 冲突
tree-refused = 不行
tree-solution = 解
tree-folded = 已搜完（尝试次数）
tree-root = 空棋盘
tree-subtree = 下方尝试 { $tries } 次 · { $solutions } 个解
tree-rules-out = 这次冲突排除了 { $count } 个完整的棋局
tree-travel = 单击即可跳到这里

## Messages

past-the-end = 已超过结尾：整个搜索共 { $total } 步。
no-more = 后面没有了：搜索到此结束。
not-a-step = “{ $text }”不是步数。
link-copied = 已复制这个画面的链接。可以用浏览器打开，或直接粘贴到本程序中。
copy-by-hand = 剪贴板拒绝了访问。请手动复制：
link-damaged = 链接中的“{ $part }”有误，因此没有应用这个链接。
link-empty = 粘贴的内容不是画面的链接，所以没有任何改变。
style-missing = 跳过了一个样式：缺少 { $path }。
style-not-text = 跳过了一个样式：{ $path } 不是文本文件。请另存为 UTF-8。
style-unreadable = 跳过了一个样式：无法读取 { $path }（{ $detail }）。
style-too-large = 跳过了一个样式：{ $path } 超过 2 MiB，或分组超过 100 层。
style-too-costly = 已跳过一个样式：{ $path } 绘制起来太费时间。请把它简化，并让滤镜和图案的范围贴近图形。
style-not-shapes = 跳过了一个样式：{ $path } 含有文字或图片，请先转换成路径。
style-empty = 跳过了一个样式：{ $path } 是空白的。
solver-failed = 搜索还没完成，求解程序就停止了。按“继续”可从这里接着搜索。
settings-unreadable = 无法读取 { $path } 中的设置（{ $cause }），改用默认值。
settings-partly-unreadable = { $path } 中有些设置无法识别，改用默认值：{ $names }。
settings-unsaved = 无法将设置保存到 { $path }（{ $cause }），设置只会保留到程序退出。
no-display = 找不到显示器，无法打开窗口。请在桌面环境中启动，或在这个终端使用“queens solve”或“queens trace”。
no-graphics = 找不到可用的显卡驱动程序（需要 Vulkan、DirectX 12、Metal 或 OpenGL 3.3）。请改用网页版 queens.html，或更新驱动程序；在 Debian 或 Ubuntu 上请运行“sudo apt-get install mesa-vulkan-drivers libvulkan1”。
graphics-failed = 显卡驱动程序出错，所以 Queens 停止了。要从同一个地方继续，请用这个链接启动：
missing-library = 缺少系统库，无法打开窗口。在 Debian 或 Ubuntu 上请运行“sudo apt-get install libxkbcommon-x11-0 libxcursor1 libxi6 libxrandr2 libx11-xcb1”。
screenshot-unsaved = 无法将截图保存为 { $path }：{ $cause }

## The web page, before the program runs

page-loading = 加载中…
page-no-webgl = 这个浏览器没有 WebGL2，无法运行。请开启硬件加速，或改用新版的 Chrome、Edge、Firefox 或 Safari。
page-too-old = 这个浏览器太旧，无法解压 Queens。需要 Chrome 或 Edge 80、Safari 16.4、Firefox 113 或更新的版本。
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
quick-8 = 让学生动手试、预测、找错误、看自己的程序，或直接上内置的课程。
quick-keys = 按 ? 查看所有快捷键，按 F 切换全屏。给学生的程序在“listings”文件夹。可打印的练习在“worksheets”文件夹。
quick-student = 给学生：检查你自己的程序
quick-student-1 = 打开 { $program }，选择“我的程序”。
quick-student-2 = 把程序文件拖进窗口或粘贴代码，再按“运行”。网页版可以运行 Python 和 JavaScript；桌面版还能运行 Java、C、C++ 和 Pascal。
quick-student-3 = 看棋盘旁边的结果。如果有错，按“跳到出错处”就会显示是哪一步、哪一行。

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
file-not-text = 这不是文本文件。请另存为纯文本或 CSV。如果它是 UTF-16，{ $medium ->
    [window] 请另存为 UTF-8。
   *[terminal] 请指明编码，例如 --encoding utf-16le。
}
file-not-ours = 这个文件已经存在，而且不是 Queens 写出的内容。请换个名称，或加上 --force 替换它。
encoding-guessed = 它的编码是猜的：{ $name }。如果猜错了，请另存为 { $medium ->
    [window] UTF-8。
   *[terminal] UTF-8，或指明正确的编码，例如 --encoding gbk 或 --encoding big5。
}
file-unreadable = 无法读取（{ $cause }）。
file-unsaved = 无法保存（{ $cause }）。
file-saved = 已保存。
no-file-dialog = 无法显示文件对话框。请安装 zenity 或 xdg-desktop-portal；也可以把文件的内容粘贴到窗口，并用“复制链接”保存局面。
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
tool = 切换放置皇后或封锁格子
tool-queen = 放置皇后
tool-block = 封锁格子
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

predict-title = 第 { $number } 题，共 { $count } 题
predict-score = 答对 { $right } 题
predict-watch = 注意看搜索的过程…
ask-safe = { $square }安全吗？
ask-safe-how = 如果安全，单击那一格；如果不安全，单击一个攻击它的皇后。
ask-lands = 下一个皇后会放在哪里？
ask-lands-how = 请单击那一格。搜索可能得先回溯。
ask-resumes = place({ $call }) 即将返回。接着由哪一次调用继续？
ask-resumes-how = 请单击栈中的那一帧，或棋盘上它放的皇后。
why-lands = 放在{ $square }：按顺序试下去，这是第一个不受攻击的格子。
why-lands-after-backtrack = 往后的格子都不安全，所以要先回溯。下一个皇后放在{ $square }。
why-resumes = place({ $callee }) 返回调用它的 place({ $call })，由它从{ $square }之后继续。
predict-right = 答对了！
predict-wrong = 不太对。
predict-shown = 答案
predict-over = 你的成绩
predict-total = { $count } 题中答对 { $right } 题。
predict-all-shown = 题目都看完了。
predict-none = 这个搜索没有可以出的题目。请换个大小或局面。
say-safe = 安全
proceed = 看答案或继续
show-answer = 看答案
next-question = 下一题
another-round = 再来一轮

## Find the bug

bug-title = 程序 { $number }
next-bug = 下一个程序
bug-how = 先运行看看，再单击有错或缺少代码的地方。
bug-missed = 代码第 { $line } 行没有错。{ $why }
innocent-start = 它从第一个皇后开始搜索，这样是对的。
innocent-structure = 它只是把其他代码分成块，不做任何判断。
innocent-declaration = 它只是声明名称，不做任何判断。
innocent-show = 它如实打印 Q 的内容。
innocent-mark = 它按传入的值，设置或清除一个标记。
innocent-reads-marks = 一格所在的三条线都没有标记时，它判定为安全，这样是对的。
innocent-earlier-queens = 它逐一检查已经放好的皇后，一个也没有漏掉。
innocent-distance = 它正确算出了两个皇后相距多远。
innocent-test = 只要 d 是对的，直线和斜线它都检查到了。
innocent-answer = 它按照检查的结果，返回了正确的答案。
innocent-try = 只有 safe 回答“是”才继续，这样是对的。
innocent-loop = 它依次尝试每一格，一格也没有跳过。
innocent-takes-lines = 刚放下一个皇后，所以标记她所在的线是对的。
innocent-call = 它接着处理下一个皇后，这样是对的。
innocent-store = 它把皇后存放在选好的那一格。
innocent-full = 皇后都放好之后，它打印棋盘，不再往下递归，这样是对的。
bug-found = 找到了！{ $why }
bug-sizes = 有错的程序只在 N = 4 到 8 的棋盘上运行。
bug-printed = 打印了 { $printed } 个棋盘，其中 { $wrong } 个是错的。正确的解有 { $expected } 个。
line-up = 上一行代码
line-down = 下一行代码
blame = 指出这行代码
show-fix = 显示修正方法
hide-hint = 隐藏
another-hint = 再给一个提示
bug-hint = 提示，然后是修正；再按一次隐藏
run-mended = 运行修正后的程序
next-print = 运行到下一次打印
previous-print = 回到上一次打印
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
watch-no-diagonal-test = 看看打印错的棋盘：皇后是沿着哪些方向互相攻击的？
where-no-diagonal-test = 错误在 safe 里。它的判断检查了哪几种攻击？
watch-one-diagonal-only = 看看打印错的棋盘：攻击的斜线是不是都朝同一个方向？
where-one-diagonal-only = 错误在 safe 里。d 有可能小于 0 吗？
watch-marks-never-undone = 一步步走到第一次回溯之后：安全的格子为什么被拒绝了？
where-marks-never-undone = 错误在 place 里。调用返回之后，应该做什么？
watch-inverted-test = 先走两步：没有被攻击的格子，结果怎么了？
where-inverted-test = 错误在 place 里。它在什么情况下才放皇后？
watch-no-base-case = 运行到棋盘放满为止：它接下来做了什么？
where-no-base-case = 错误在 place 里。递归靠什么停下来？

## Lessons

lesson-on = 下一步（翻页笔的下一页）
lesson-back = 上一步（翻页笔的上一页）
next-scene = 下一幕
previous-scene = 上一幕
present = 全屏放映
blank = 黑屏
lesson-go-on = 下一步
lesson-minutes = { $minutes } 分钟
lesson-over = 这是最后一幕。
lesson-first = 这是第一幕。
on-line = 文件第 { $line } 行：{ $text }
lesson-header = 课程文件的开头必须是“Queens lesson 2”。
lesson-newer = 这份课程需要更新版本的程序。
lesson-no-scene = 每一幕都要以“[scene]”开头。
lesson-no-colon = 请写成“名称: 内容”，例如“size: 4”或“text: …”。
lesson-repeated = 这一幕已经有“{ $name }”了。是不是少了“[scene]”？
lesson-too-long = 一段文字最多 { $most } 个字，一份课程最多 500 幕。
lesson-value = 无法识别“{ $text }”。可以是：{ $choices }
lesson-name = 无法识别“{ $text }”。名称可以是：{ $own }, { $view }
lesson-number = “{ $text }”需要一个整数。
lesson-step = 无法识别“{ $text }”。步数可以是整数，或者 start、end、first-clash、first-backtrack、first-solution，或像“solution 3”这样写。
lesson-step-never = 这个搜索到结束都不会走到那一步。
lesson-step-far = 一份课程中有名称的步骤，合计必须在 { $most } 步之内找到。这一步请改用数字。
lesson-two-ends = 一幕只能有“step-until”或“play-until”中的一个。
lesson-backwards = “{ $text }”比这一幕开始的第 { $step } 步还早。
lesson-needs-mode = “{ $text }”要搭配“mode: { $mode }”才起作用。
lesson-not-shown = “{ $text }”不会显示在这一幕（mode: { $mode }）。
lesson-lost-line = “{ $text }”这一行不会显示：Markdown 把它当成链接的网址。请在 [ 前面加上 \。
lesson-lost-cells = “{ $text }”的格数比表头多，多出来的不会显示。
lesson-lost-picture = 图片“{ $text }”放在表格里，不会显示。
lesson-long-code = 代码“{ $text }”超过 { $most } 个字符，会被折成两行。
lesson-full = 没有应用这项修改：一份课程的文字最多 1 MiB。
lesson-half-question = 问题必须同时有题目（question）和答案（answer）。
lesson-choices = 选择题要有 2 到 6 个选项，而且每种语言的选项一样多。
lesson-question-mode = 模式是 predict、program 或 check 的一幕不能加上问题。
lesson-answer-letter = 答案“{ $text }”必须是选项的字母，从 A 到 { $last }。
lesson-answer = 答案“{ $text }”必须是这个棋盘上的格子，例如 r3c2。
lesson-answer-mode = 答案“{ $text }”需要 watch、try 或 strategy 模式的棋盘。如果它只是文字，请加上引号。
lesson-answer-board = 答案“{ $text }”既不是数字，也不是棋盘（棋盘要像 2 4 1 3 这样列出 { $n } 个皇后，没有的写 _）。如果它只是文字，请加上引号。
lesson-answer-no-choices = 答案“{ $text }”像是选项的字母，但这一题没有选项。如果它只是文字，请加上引号。
lesson-answer-text = 答案“{ $text }”里的每段文字都必须有 1 到 { $most } 个字。
lesson-mistakes = 这份课程有 { $count } 个错误
lesson-sound = 没有错误，共 { $count } 幕。
picture-unreadable = 无法显示“{ $name }”。一份课程最多 100 张图片，必须是 PNG 或 JPEG，每张最多 30 MiB、6,400 万像素。
picture-outside = 图片“{ $name }”必须放在课程文件所在的文件夹里。
picture-missing = 课程文件所在的文件夹里没有图片“{ $name }”。
picture-to-drop = 请把图片“{ $name }”拖进这个窗口，才能显示。
picture-needs-lesson = 图片只能在课程中打开。
slides-far = 这份课程各幕的步数太多，无法做成幻灯片：合计最多 { $most } 步。
question-answer = 答案：{ $answer }
question-any-solution = 任意一个解
question-number = 你的答案
question-submit = 作答
question-not-a-number = 请先输入一个数字。
question-not-a-board = 请先在棋盘上放皇后，或像 2 4 1 3 这样输入。
question-not-a-text = 请先输入简短的答案。
question-how-choice = 请选一个答案，或按“下一步”揭晓。
question-how-number = 请输入数字，或按“下一步”揭晓。
question-how-square = 请点一个格子，或按“下一步”揭晓。
question-how-board = 请在棋盘上点出皇后，或输入数组 Q，再按“作答”。
question-how-text = 请输入答案，或按“下一步”揭晓。
keys-question = 回答问题
choose-a = 选 A
choose-b = 选 B
choose-c = 选 C
choose-d = 选 D
choose-e = 选 E
choose-f = 选 F
edit-lesson = 编辑这份课程
new-lesson = 编写新课程
lesson-draft-unsaved = 无法在 { $path } 保留课程的备份（{ $cause }）。关闭窗口前请先保存。
save-lesson = 保存课程
save-lesson-as = 另存为…
save-short = 保存
save-slides = 存为幻灯片（PDF）
add-scene = 把这个画面加入课程
add-scene-short = 以此画面新增一幕
use-view = 这一幕改用此画面
view-unused = 你改过棋盘或面板，但第 { $number } 幕还没有采用。
keep-view = 改用此画面
leave-view = 保持原来的画面
move-scene-up = 往前移
move-scene-down = 往后移
delete-scene = 删除这一幕
no-board = 不显示棋盘
undo-edit = { undo }
redo-edit = { redo }
editor-title = 第 { $number } 幕
in-scene = 第 { $number } 幕，{ $text }
scene-title = 标题
scene-text = 正文：**粗体**、`代码`、“- ”是列表、表格，也可拖入图片
scene-question = 题目
scene-choices = 选项（每行一个）
scene-answer = 答案：字母、数字、格子（r3c2）、棋盘（2 4 1 3）或简短的文字
scene-explanation = 解说
scene-notes = 演讲者备注
scene-minutes = 分钟
scene-step-until = 每按一下走一步，直到第几步
scene-play-until = 或按一下就播放到第几步（或 end、solution 3）
tab-scene = 这一幕
tab-homework = 作业
save-page = 存为网页
page-missing = 网页是用网页版里的 queens.html 做成的。请把那个文件放在课程文件或本程序的旁边。
page-unfit = 那个 queens.html 不完整，或是旧到放不进课程。请改用这个版本的网页版。
page-too-large = 加上图片后，网页会超过 { $most } MiB。
page-lesson-damaged = 这个网页里的课程已经损坏。
homework-name = 作业名称
homework-what = 取个名称，这份课程就成为作业。问题、预测、找错误和动手试都会计分，每位学生最后会保存一个结果文件提交。
homework-hints = 可以看提示
homework-reveals = 公布正确答案
homework-varies = 每位学生的题目不同
homework-pass-mark = 及格标准（%，默认 60）
homework-points = 每题几分（默认 1）
homework-most-attempts = 可答几次（默认 1，找错误 3）
homework-questions = 题数（默认 10）
task-none = 这一幕不计分。加上问题，或改用预测、找错误、动手试的画面，就会计分。
task-question = 这一幕：您出的问题
task-predict = 这一幕：预测
task-bug = 这一幕：找错误
task-try = 这一幕：完成棋盘
homework-line-place = “{ $name }”只能写一次，而且要在“Queens lesson 2”和第一幕之间。
homework-unnamed = 要有像“homework: 第九周”这样的一行，这个设置才有作用。
homework-idle-terms = “points”只用于问题和作业中计分的一幕，“varies”只用于作业中计分的一幕，“attempts”只用于作业的问题和找错误；在这里没有作用。
homework-too-long = 一份作业最多 { $most } 题。
homework-no-task = 作业至少要有一个问题，或一幕预测、找错误或动手试。
homework-unsolvable = 找不到只靠加上皇后就能完成这个棋盘的方法。
homework-is-not = 这份课程不是作业：它没有像“homework: 第九周”这样的一行。
homework-summary = 共 { $count } 题，满分 { $points } 分，得到 { $pass }% 就及格。
homework-task = { $task }（{ $points } 分，{ $variants } 种题目）
homework-has-hints = 可以看提示，不扣分。
homework-no-hints = 没有提示。
homework-has-reveals = 作答机会用完后，会看到正确答案。
homework-no-reveals = 只会告诉你对或错，不公布答案。
homework-how = 进度会留在这台设备上。做完后，请保存结果文件并提交。
student-number = 学号
homework-ask-number = 请确认学号：你的题目由学号决定。
homework-no-number = 请输入学号：最多 32 个数字或英文字母。
homework-begin = 开始
keys-homework = 作业
homework-on = 下一步
homework-back = 上一步
homework-review = 回顾与提交
homework-return = 回到题目
homework-reveal = 放弃这题，看答案
change-student = 换一个学号
save-result = 保存结果文件
open-result = 从结果文件继续
homework-hand-in = 请保存结果文件，再按照老师说的方式提交。
homework-how-choice = 选好后按“作答”。
homework-how-number = 输入数字后按“作答”。
homework-how-square = 点一个格子后按“作答”。
homework-how-board = 在棋盘上点出皇后，或输入数组 Q，再按“作答”。
homework-how-text = 输入答案后按“作答”。
question-none-picked = 请先选一个答案。
homework-attempts = { $count ->
    [0] 作答机会已经用完。
   *[other] 还可以答 { $count } 次。
}
homework-try-how = 加上皇后，让棋盘成为一组解。点格子可以放上或拿走皇后；有锁的皇后不能动。
homework-scene = 第 { $number } 幕：{ $title }
homework-score = 得分 { $score } / { $most }
homework-lost = { $score }，失分在第 { $scenes } 幕
homework-counts = 答对 { $right } 题，答错 { $wrong } 题，尚未完成 { $open } 题。
homework-all-right = 全部答对了！
review-questions-left = 还有 { $count } 题。
review-bug = 程序的哪一行有错？
review-line = 程序第 { $line } 行
review-blank = 还没有作答。
review-unfinished = 还没有完成。
review-revealed = 放弃作答。
review-given = 作答：{ $answer }
review-given-revealed = 作答：{ $answer }，之后放弃。
progress-unsaved = 无法把进度保留在 { $path }（{ $cause }）。关闭前请先保存结果文件，下次再从它继续。
result-expected = 这不是作业的结果文件。
result-needs-homework = 这是作业的结果文件。请先打开那份作业。
result-needs-flag = 这是作业的结果文件。请用 --homework 指定那份作业。
result-other-homework = 这是另一份作业“{ $name }”的结果。
result-other-task = 它没有现在第 { $number } 幕的作答记录：题目或学号被改过了。
result-impossible = 它有一个在第 { $number } 幕不可能做出的动作。
result-damaged = 这个结果文件已经损坏（{ $cause }）。
result-newer = 这个结果文件需要较新版本的程序。
result-twice = 这个文件里有不止一份结果。
result-too-large = 结果文件最多 { $most } MiB，这个文件太大。
result-shared-number = 它的学号和 { $name } 相同。
check-heading-number = 学号
check-heading-score = 得分
check-heading-most = 满分
check-heading-tests = 测试
check-heading-blank = 未完成
check-heading-attempts = 作答次数
check-heading-hints = 提示
check-heading-reveals = 看答案

## Checking what a program printed

check-read = 读法：{ $how }
check-separator = ；
check-as-list = 数列，从 { $base } 开始计数
check-as-digits = 数字串，从 { $base } 开始计数
check-as-pairs = 坐标，从 { $base } 开始计数
check-as-grid = 棋盘，“{ $queen }”是皇后，“{ $empty }”是空格
check-as-fen = FEN
check-as-numbered = 每个数列的第一个数不是行号
check-passed-over = 跳过的行：{ $lines }
check-as-places = 棋盘，皇后是“{ $queen }”
check-left-other-size = 未计入：从文件第 { $line } 行起，其他大小的解（共 { $count } 个）。
check-left-progress = 未计入：从文件第 { $line } 行起，只显示搜索过程的棋盘（共 { $count } 个）。
check-left-empty = 未计入：文件第 { $line } 行的空列表或空棋盘。
check-left-number = 未计入：文件第 { $line } 行单独的数字。
check-left-index = 未计入：每个列表的最后一个数字，那只是编号。
check-two-empties = 空格有两种画法：“{ $one }”和“{ $other }”。
check-left-heading = 未计入：文件第 { $line } 行的数字，视为标题或合计。
check-doubt-guess = 读法是猜测的，而且没有读出任何解。
check-doubt-damaged = { $answers } 个答案中有 { $count } 个无法读成棋盘，可能是读错了。
check-doubt-drawing = 文件第 { $first } 到 { $last } 行可能是棋盘，但无法读懂。
check-doubt-line = 文件第 { $line } 行可能也是答案，但它不是解。
check-doubt-total = 文件第 { $line } 行的 { $count } 可能是总数，但解有 { $correct } 个。
check-doubt-silent = 这个棋盘无解，但文件没有说明。
check-doubt-size = 文件里有总数，但看不出棋盘大小。{ $medium ->
    [window] 请在上方选择 N。
   *[terminal] 请加上 --size。
}
check-doubt-unread = 大部分内容无法读懂，也没有找到解。
check-only-a-count = 文件只有{ $medium ->
    [window] 总数。
   *[terminal] 总数。如果题目只要求总数，请用 --expect count。
}
check-doubt-no-count = 没有找到解的总数。
check-other-size = 它解的是 N = { $other }，不是 N = { $n }。
check-classes-twice = 文件有 { $count } 个解，但去掉旋转和翻转后只有 { $total } 个。
check-classes-missing = { $total } 个对称类中少了 { $count } 个。
check-wrong-total = 文件第 { $line } 行的总数不对：解有 { $correct } 个，不是 { $count } 个。
check-wrong-count = 文件第 { $line } 行的总数不对：解有 { $total } 个，不是 { $count } 个。
check-right-count = 文件第 { $line } 行的总数正确：{ $total }。
check-none-is-right = 文件说无解，这是对的。
check-crashed = 文件里是错误信息，没有解。
check-review = 需要人工确认。
check-passed-count = 通过。
check-failed-plainly = 未通过。
check-incomplete = 未通过：已有的 { $correct } 个解都正确，但还少 { $missing } 个。
check-no-memory = 内存不足，放不下它的答案。
check-legend-grid = （r6c4 是第六行、第四列。）
check-result-review = 待确认
check-result-partial = 部分正确
check-legend-missing = （缺少的解依次是每一列的皇后所在的行；r6c4 是第六行第四列。）
check-empty-folder = 这个文件夹里没有文件。
check-zip-entries = 压缩包里的文件超过 { $most } 个的上限。
check-zip-size = 解压后超过上限：每个文件 256 MiB，整个压缩包 4 GiB，其中的压缩包 64 MiB。
check-not-run = 这是程序，没有运行。要运行请加上 --run。
check-doubt-program = 它被当成程序，但里面可能还有别的文字。
check-right-as-asked = N = { $n } 时正确，但在别的大小会出错。
check-class-size = 它解的是 N = { $other }，而班上多数人解的是 N = { $n }。
check-class-problem = 它解的是 { $own }，但班上多数人解的是 { $usual }。
check-class-gives = 它给出的内容是对的，但班上多数人给出了{ $part ->
        [all] 所有的解
        [unique] 不计旋转和翻转的解
        [count] 解的个数
       *[one] 一个解
    }，它却没有。
check-size-untried = 它在常用的大小下都正确，但没有用 N = { $n } 运行。N 超过 { $most } 时需要作业文件。
check-no-program = 这不是程序。
check-overridden = 这个分数是老师给的。
check-files-disagree = 各文件的结果不同。其中之一：{ $text }
check-class-review = 待查看：{ $count }。
check-heading-student = 学生
check-heading-mistake = 错误类型
check-worksheet-kept = 保留评分表上原有的成绩。
check-worksheet-empty = 需要查看，所以成绩留空。
check-worksheet-absent = 不在评分表上，或无法确定是哪一行。
check-worksheet-unfit = 这不是可以填入的评分工作表。请在作业的操作中选“下载评分工作表”。
check-worksheet-large = 评分表最大只能是 { $most } MiB
check-gradebook-unfit = 这不是 Canvas 的成绩册：成绩册有“Student”和“ID”列、作业的列，以及“Points Possible”行。请在“成绩”页选“导出”。
check-gradebook-column = 请{ $medium ->
        [window] {""}
       *[terminal] 用 --column{" "}
    }指定要填哪一份作业。成绩册里有：{ $names }
check-worksheet-ambiguous = 分不出第 { $one } 列和第 { $other } 列。请移除不是 Moodle 生成的那一列。
check-worksheet-cell = 第 { $row } 行第 { $column } 列是“{ $text }”，不是数字。
check-worksheet-no-grade = 第 { $column } 列之前没有“成绩”列。
check-worksheet-no-maximum = 没有“最高分”这一列；等级不会填入。
check-worksheet-no-identifier = 没有任何一列是“参与者 12”这样的标识符。
check-no-files = { $path }：文件夹里没有文件
report-title = N 皇后：全班成绩
report-teach-again = 需要再讲一遍的地方
report-review = 请您查看
report-class = 全班
report-tests = 各项测试的通过人数
report-board = 出错时的棋盘
report-crashes = 程序因错误而中止
report-endless = 程序不会结束
report-attacks = 皇后互相攻击
report-damaged = 有答案不是完整的棋盘
report-missing = 缺少一些解
report-nothing = 没有给出任何解
report-other = 其他错误
report-not-as-asked = 输出不符合题目的要求
mode-check = 检查
mode-growth = 回溯法为什么快
growth-boards = { $fill ->
   *[columns] Nᴺ：每列一个皇后
    [rows] Nᴺ：每行一个皇后
}
growth-permutations = N!：每行、每列各一个
growth-tries = 回溯法尝试的格子
growth-sentence = N = { $n } 时，回溯法尝试 { $tries } 次，就判定了 { $boards } 个棋局。
next-finding = 下一个
previous-finding = 上一个
require-all = 要求全部解
check-how = 把程序输出的解存成文件，拖进来或打开。每个错的解都会显示在棋盘上。
check-this-is-missing = 缺少这个解：{ $board }
check-this-is-right = 文件第 { $line } 行是一组解。
mistake-no-row-test = 没有检查皇后是否在同一直线上
mistake-neighbour-diagonal-only = 对角线只检查了相邻的一格
mistake-kept-attacked-queen = 留下了被攻击的皇后
mistake-never-backtracks = 搜索从不回溯
mistake-skips-safe-square = 跳过了安全的格子
mistake-result-lost = 找到的解没有留下来
mistake-repeats-solutions = 同一个解出现不止一次
mistake-no-search = 没有进行搜索
check-more = ……还有 { $count } 个
check-line = 文件第 { $line } 行
check-answer = 文件第 { $line } 行（第 { $answer } 个答案）
check-at = { $place }：{ $text }
check-twice = { $one } 出现了两次。
check-share-row = { $one } 和 { $other } 在棋盘的同一行上。
check-share-column = { $one } 和 { $other } 在棋盘的同一列上。
check-share-diagonal = { $one } 和 { $other } 在同一条斜线上。
check-legend = （数列依次是每一列的皇后所在的行；r6c4 是第六行第四列。）
check-repeat = { $place }与{ $text }重复。
check-off-board = { $place }：{ $text } 超出棋盘，编号应在 { $first } 到 { $last } 之间。
check-numbers = { $place }有 { $found } 个数，应该有 { $n } 个。
check-queens = { $place }：棋盘上有 { $found } 个皇后，应该有 { $n } 个。
check-rows = { $place }：棋盘有 { $found } 行，应该有 { $n } 行。
check-squares = { $place }：这一行有 { $found } 格，应该有 { $n } 格。
check-not-a-number = { $place }：“{ $text }”不是数字。
check-not-a-square = { $place }：“{ $text }”既不是皇后，也不是空格。
check-missing = { $total } 个解中缺少 { $count } 个：
check-mistake = 这些答案与一种常见错误的输出完全相同：{ $mistake }。
check-passed = 通过：{ $correct } 个解都正确，没有重复。
check-passed-all = 通过：{ $correct } 个解全部都在，没有重复。
check-failed = 未通过：{ $answers } 个答案中，正确且不重复的有 { $correct } 个。
check-nothing = 未通过：文件里找不到任何解。
check-result-passed = 通过
check-result-failed = 未通过
check-result-unread = 无法读取
check-heading-file = 文件
check-heading-result = 结果
check-heading-correct = 正确
check-heading-wrong = 错误
check-heading-missing = 缺少
check-heading-note = 说明
check-class = { $files } 份之中有 { $passed } 份通过。
check-too-large = 文件超过 1 GiB 的上限。
check-too-many = 答案超过 20,000,000 个的上限。
check-all-too-large = --all 只适用于 N 不超过 { $largest } 的棋盘，而这里 N = { $n }：全部的解放不进可检查的文件。
mistake-no-diagonal-test = 没有检查斜线
mistake-one-diagonal-only = 只检查了一个方向的斜线
mistake-marks-never-undone = 回溯时没有取消标记
mistake-one-array-shared = 每个解存的都是同一个数组，而不是它的副本
mistake-stops-at-first = 找到第一个解就停止了
mistake-one-of-each-class = 略去了旋转和翻转得到的解
mistake-refuses-every-square = 检查条件拒绝了每一格
mistake-wrong-printing = 搜索正确，但解输出错了
mistake-wrong-counting = 搜索正确，但解的个数数错了
mistake-array-too-small = 数组太小
mistake-slip = 打字失误
mistake-breaks-a-rule = 保留了违反规则的路径
mistake-passes-over-a-choice = 跳过了通往解的选择

## Exports

export = 导出
export-board = 当前棋盘
export-all = 所有的解
export-unique = 本质不同的解
export-tree = 到目前为止的搜索树
export-steps = 从这里到下一个解
export-picture = 把棋盘保存为图片
export-working = 正在导出：{ $done } / { $count }。按 Esc 取消。
export-step = 第 { $step } 步
export-board-title = N = { $n } 的棋盘
export-solution = N = { $n } 的第 { $index } 个解
export-sheet-all = N = { $n }：全部 { $count } 个解
export-sheet-unique = N = { $n }：不计旋转和翻转，共 { $count } 个解
export-sheet-first = N = { $n }：前 { $count } 个解
export-sheet-first-unique = N = { $n }：不计旋转和翻转的前 { $count } 个解
export-tree-title = N = { $n } 的搜索树
export-tree-step = N = { $n } 的搜索树（第 { $step } 步）
export-tree-queen = { $fill ->
   *[columns] 皇后放在这一行
    [rows] 皇后放在这一列
}
export-no-dead-ends = 冲突未画出
export-format = 此内容只能保存为 { $formats }。
export-needs-step = 面板和热度图只能搭配回溯法的某一步或它的动画；受攻击的格子只能画在回溯法的单个棋盘上。
export-frames = 超过一段动画 { $most } 步的上限。
export-boards = 超过一张图 { $most } 个棋盘的上限。
export-nodes = 这棵树超过 { $most } 个节点的上限。请改用较小的棋盘或较早的步骤。
export-tree-picture = 这棵树超过一张图 { $most } 个皇后的上限。请改用较小的棋盘或较早的步骤，或保存为 .dot。
export-pixels = 超过 { $most } 像素的上限。请缩小宽度。
export-failed = 无法生成文件（{ $cause }）。

## Worksheets

sheet-title = 回溯法练习：N 皇后问题
sheet-number = 第 { $number } 份 · 种子 { $seed }
sheet-key = 参考答案
sheet-name = 姓名
sheet-class = 班级
sheet-date = 日期
sheet-rules = { $fill ->
   *[columns] 搜索从左到右填入每一列，每一列从上到下尝试各行。每次“尝试”之后，如果这一格受到皇后攻击就是“冲突”，否则就“放置”皇后。某一列的各行都试完，或找到一个解之后，就“回溯”：拿起最后放置的皇后，从它的下一行继续尝试。
    [rows] 搜索从上到下填入每一行，每一行从左到右尝试各列。每次“尝试”之后，如果这一格受到皇后攻击就是“冲突”，否则就“放置”皇后。某一行的各列都试完，或找到一个解之后，就“回溯”：拿起最后放置的皇后，从它的下一列继续尝试。
}
sheet-trace = 跟踪接下来的步骤
sheet-trace-task = { $fill ->
   *[columns] 下图是第 { $step } 步时的棋盘。写出接下来的 { $count } 步：每一步是尝试、冲突、放置、回溯之一。冲突时，写出攻击者在第几列（有多个就写最左边的）；回溯时，写出被拿起的皇后所在的格子。
    [rows] 下图是第 { $step } 步时的棋盘。写出接下来的 { $count } 步：每一步是尝试、冲突、放置、回溯之一。冲突时，写出攻击者在第几行（有多个就写最上面的）；回溯时，写出被拿起的皇后所在的格子。
}
sheet-event = 发生了什么
sheet-step = 步骤
sheet-column = 列
sheet-row = 行
sheet-attacker = { $fill ->
   *[columns] 攻击者所在的列
    [rows] 攻击者所在的行
}
sheet-try = 尝试
sheet-clash = 冲突
sheet-place = 放置
sheet-backtrack = 回溯
sheet-puzzle = 补全棋盘
sheet-puzzle-task = { $fill ->
   *[columns] 补上皇后，使{ $n }个皇后互不攻击。答案只有一种。把每个皇后所在的行填入数组 Q。
    [rows] 补上皇后，使{ $n }个皇后互不攻击。答案只有一种。把每个皇后所在的列填入数组 Q。
}
sheet-size = { $n ->
    [5] 五
    [6] 六
    [7] 七
   *[8] 八
}
sheet-stack = 写出调用栈
sheet-stack-task = { $fill ->
   *[columns] place(col) 用循环变量 row 尝试一列中的各行，放好皇后就调用 place(col + 1)。{ $moment }正在尝试标有“?”的格子。写出栈上的每个调用、它的 row，以及它是等待中还是执行中。
    [rows] place(row) 用循环变量 col 尝试一行中的各列，放好皇后就调用 place(row + 1)。{ $moment }正在尝试标有“?”的格子。写出栈上的每个调用、它的 col，以及它是等待中还是执行中。
}
sheet-call = 调用
sheet-state = 状态
sheet-tree = 补全搜索树
sheet-tree-task = { $fill ->
   *[columns] 树根代表这个棋盘。继续搜索，直到要拿起第 { $col } 列的皇后为止。画出尝试过的每一格，并标上行号。
    [rows] 树根代表这个棋盘。继续搜索，直到要拿起第 { $col } 行的皇后为止。画出尝试过的每一格，并标上列号。
}
sheet-title-long = 标题最多 { $most } 个字。
sheet-at-step = 第 { $step } 步
exam-now = 现在
exam-title = 回溯法测验
exam-number = 第 { $number } 卷
exam-student = 学号
exam-score = 得分
exam-points = { $count } 分
exam-repeated = 一份测验只能有一道“{ $name }”。
exam-counts = 大小和分值请各给一个，或者 { $count } 道题每题各给一个。
exam-no-questions = 这份课程里没有问题。
exam-too-few = N = { $n } 时，“{ $name }”这一题只有 { $most } 种难度相同的版本，而且不能重复。请减少份数、改用别的大小，或不出这一题。
exam-sizes = 测验的棋盘大小必须在 { $low } 到 { $high } 之间。
sheet-title-glyph = 没有字体能画出标题中的“{ $text }”（{ $code }）。
glyphs-missing = 这里没有字体能画出这些字符，所以显示为“?”：{ $codes }

## 我的程序，以及 `queens explain`

mode-program = 我的程序
verdict-right = 正确
verdict-right-at = N = { $n } 时正确
still-fails = 它在 N = { $n } 时仍然有错。
failed-before = 修改之前它在 N = { $n } 时有错，之后还没有再试过。
other-sizes-untried = 这次没有试其他大小。
verdict-wrong = 有错
verdict-crashed = 出现错误
verdict-stopped = 已被中止
verdict-unknown = 无法判断
between-sentences = {""}
explain-right = N = { $sizes } 时，它正确地给出了{ $gives }。
explain-right-none = N = { $sizes } 没有解，它也没有给出解。
explain-not-as-asked = 但题目要的是{ $asked }。
explain-unsearched = 它没有搜索：N = { $n } 时没有递归，只执行了 { $steps } 步，答案可能是查表或套公式得来的。
explain-remark-wrong = 不过 N = { $sizes } 时答案是错的：{ $medium ->
    [window] 选 N = { $n } 可以看到原因。
   *[terminal] 加上 --size { $n } 可以看到原因。
}
explain-remark-crash = 不过 N = { $sizes } 时，程序{ $line ->
        [none] {""}
       *[other] 在第 { $line } 行
    }崩溃了（{ $error }）。
explain-remark-endless = 不过 N = { $sizes } 时，程序不会结束。
explain-at-size = N = { $n } 时，它的答案是错的。
explain-bare-number = 它的解是对的，但还打印了 { $count }；这不是解的个数，可能是别的计数。请用文字说明它是什么。
explain-count-starts = `{ $name }` 每找到一个解就加一，这是对的；但它是从 { $value } 开始，而不是从 0 开始。
explain-one-or-all = 如果它也该找出其他的解，{ $medium ->
    [window] 请在“⋯”的“运行选项”里选“所有的解”。
   *[terminal] 请加上 --expect all。
}
explain-goes-on = 之后它继续等待或运行，所以被停止了。
seen-nothing = N = { $n } 时它什么也没输出，但应该有 { $total } 个解。
seen-no-solution = N = { $n } 时它{ $how ->
        [returned] 返回
       *[printed] 输出
    }了 `{ $text }`，但应该有 { $total } 个解。
seen-count = N = { $n } 时它算出 { $count }，但应该有 { $total } 个解。
seen-too-few = N = { $n } 时它给出了 { $correct } 个解，但应该有 { $total } 个。
seen-wrong-boards = N = { $n } 时应该有 { $total } 个解，它给出了 { $correct } 个，另有 { $others } 个错误或重复。
seen-wrong-line = N = { $n } 时它给出了 `{ $text }`，但这不是解。应该有 { $total } 个解，它给出了 { $correct } 个，另有 { $others } 个错误或重复。
seen-again = N = { $n } 时它不止一次给出 `{ $text }`。应该有 { $total } 个解，它给出了 { $correct } 个，另有 { $others } 个错误或重复。
explain-again-and-again = N = { $n } 有 { $total } 个解。它把其中 { $correct } 个一再重复给出，所以才被终止。
explain-part = 那时 `{ $text }` { $holds ->
        [true] 成立
       *[false] 不成立
    }，其中 `{ $values }`。
explain-set-by = `{ $name }` 的这个值，是 { $square } 的皇后在第 { $step } 步设下的。
explain-refuses-all = 搜索开始了，但从第 { $step } 步起，`{ $text }` 拒绝了空棋盘上的每一格。
explain-returns-nothing = `{ $name }` 没有返回任何值，这会被当作不成立。
explain-call-missing = `{ $name }` 从未被调用，所以搜索没有开始：其他地方都没有调用它。
explain-call-inside = `{ $name }` 从未被调用，所以搜索没有开始：{ $line ->
        [none] 唯一的调用在它自己里面。
       *[other] 唯一调用它的代码第 { $place } 行，就在它自己里面。
    }
explain-call-unreached = `{ $name }` 从未被调用，所以搜索没有开始：{ $line ->
        [none] 调用它的地方从未执行。
       *[other] 调用它的代码第 { $place } 行从未执行。
    }
explain-leftovers = 第 { $step } 步，它找到了解 { $board }，但格子里还留着先前的皇后，例如 { $square } 的那一个，她们从未被清掉。
explain-misprints = 搜索是正确的：第 { $step } 步，棋盘上是解 { $board }，但它输出的却是别的内容。
explain-miscounts = 搜索是正确的：每个解都在棋盘上出现了一次，也没有其他摆满的棋盘。
explain-kept-straight = 第 { $step } 步，程序接受了 { $square }，但 { $attacker } 的皇后在同一{ $fill ->
        [rows] 列
       *[columns] 行
    }，结果得到 { $board }。
explain-kept-diagonal = 第 { $step } 步，程序接受了 { $square }，但 { $attacker } 的皇后沿斜线攻击它，结果得到 { $board }。
explain-no-row-test = 程序没有检查两个皇后是否在同一{ $fill ->
        [rows] 列
       *[columns] 行
    }。
explain-no-diagonal-test = 程序没有检查斜线。
explain-one-diagonal-only = 斜线有两个方向，程序只检查了其中一个。
explain-neighbour-diagonal-only = 程序只检查斜线上相邻的格子，但皇后能攻击整条斜线。
explain-passed-over = 第 { $step } 步，程序跳过了 { $square }，但这一格是安全的，而且能得到 { $board }。
explain-never-tried = 第 { $step } 步，程序没有尝试 { $square } 就往下运行，但这一格是安全的，而且能得到 { $board }。
explain-stale-cell = `{ $name }` 仍是 { $value }，那是 { $square } 的皇后留下的，而她在第 { $step } 步就被拿走了。
explain-stale-member = `{ $name }` 里仍有 { $value }，那是 { $square } 的皇后留下的，而她在第 { $step } 步就被拿走了。
explain-dead-end = 第 { $step } 步，它摆出了 { $board }，但从这里得不到任何解。
explain-leaves-at-a-solution = 它因为刚找到 { $board }，就退出了这次搜索。
explain-never-backtracks = 走到死路时，程序从不回头移动前面的皇后。
explain-stops = { $line ->
        [none] 第 { $step } 步，程序
       *[other] 第 { $step } 步，代码第 { $line } 行
    }在找到 { $board } 之后就结束了搜索。
explain-shared = 第 { $step } 步，程序保存了 { $board }，但存的是棋盘本身而不是副本，后来的搜索又把它改掉了。
explain-shared-name = 第 { $step } 步，程序把 { $board } 存进 `{ $name }`，但存的是 `{ $other }` 本身而不是副本，后来的搜索又把它改掉了。
explain-same-array = 每个解存的都是同一个数组，而不是它的副本。
explain-lost = 第 { $step } 步，程序运行时棋盘上已经是解 { $board }，但它没有出现在结果里。
explain-repeat = 第 { $step } 步，程序又给出了一次 { $board }。
explain-compile = { $line ->
        [none] 程序
       *[other] 代码第 { $line } 行
    }无法编译：`{ $error }`。
explain-crash = { $line ->
        [none] 程序
       *[other] 程序在代码第 { $line } 行
    }崩溃了：`{ $error }`。
explain-recursion = 递归永远不会结束：{ $line ->
        [none] 程序
       *[other] 代码第 { $line } 行
    }一再调用，却始终到不了会返回的情况。
explain-limit-time = 程序没有在时限内结束。
explain-limit-output = 程序输出超过 8 MB。
explain-limit-memory = 程序用完了内存。
explain-stuck = 从第 { $step } 步起，代码第 { $line } 行的循环一直重复，却没有新的尝试。
explain-slow = 它也许只是比较慢：请试试较小的规模，或{ $medium ->
    [window] 在“⋯”的“运行选项”里
   *[terminal] 用 --seconds{" "}
}放宽时限。
explain-needs = 程序需要这里没有、或它不能访问的东西：{ $error }
explain-opens-file = 程序没有给出正确的答案，但它会打开文件，也许少了某个文件。请把它要读的文件放进它的文件夹，再指定那个文件夹。
explain-compile-here = { $line ->
        [none] 程序在这里无法编译
       *[other] 第 { $line } 行在这里无法编译
    }（{ $error }）。用它原本的编译器和库也许可以。
explain-python-2 = { $line ->
        [none] 这个程序是用 Python 2 写的。
       *[other] 从第 { $line } 行看得出，这个程序是用 Python 2 写的。
    }这里只运行 Python 3。
explain-call-failed = 找不到启动它的方法（{ $error }）。请加一行调用它并打印结果，或{ $medium ->
    [window] 在“⋯”的“运行选项”里填入调用方式。
   *[terminal] 使用 --call。
}
explain-more-input = 程序要读取的不只是 N。请{ $medium ->
    [window] 在“⋯”的“运行选项”里
   *[terminal] 用 --input{" "}
}提供它该读到的内容。
explain-random = 这次没有得到正确的答案，但程序用了随机数，运行一次不能说明什么。
explain-differs = 两次运行的结果不同。请找找是否有变量还没赋值就被使用，或下标超出数组范围。
explain-silent = 程序没有打印或返回答案。请打印每个解（例如 2 4 1 3），或{ $medium ->
    [window] 在“⋯”的“运行选项”里
   *[terminal] 用 --call{" "}
}指定要调用的函数。
explain-unread = 无法确切读懂它的答案。请把每个解各打印成一行，例如 2 4 1 3。
explain-no-size = 它的输出里读不到解，所以不知道棋盘的大小。请输出每个解，例如 2 4 1 3，或用 --size 告诉“queens explain”棋盘的大小。
explain-board-had-all = 不过每一个解都曾出现在它的棋盘上。
explain-extra-boards = 它打印的除了解，还有其他棋盘，那些也许只是过程。请只打印解。
explain-some-only = 它给出 { $correct } 个正确的解就停止了，这也许是有意的。{ $medium ->
    [window] 在“⋯”的“运行选项”里选“所有的解”
   *[terminal] 加上 --expect all{" "}
}则视为错误。
explain-one-fixed = 它只给出某一格上有皇后的那些解。如果那个皇后本来就该固定，程序是对的；否则就是它从未移动她。
explain-in-file = 行号是 `{ $name }` 的。
explain-other-steps = 无法记录步骤，因为记录时它的运行过程不一样。
explain-no-copy = 无法记录步骤，因为用于记录的副本无法编译。这不是程序的错。
explain-print-boards = 要看到出错的那一步，请在每放一个皇后之后输出像“@board 2 4 1”这样的一行。
explain-outside-index = 它在第 { $line } 行用到 `{ $name }[{ $length }]` 的下标 { $index }，超出了这个数组。
explain-outside-unnamed = 它在第 { $line } 行对长度为 { $length } 的数组用了下标 { $index }，超出了这个数组。
explain-outside-array = 它在第 { $line } 行访问到数组 `{ $name }` 的范围之外。
explain-outside = 它在第 { $line } 行访问到数组的范围之外。
explain-outside-file = 那一行在 `{ $name }` 里。
explain-no-board = 看不出哪个变量是棋盘；请{ $medium ->
    [window] 在“⋯”的“运行选项”里
   *[terminal] 用 --board{" "}
}指定。
explain-no-step = 找不到可以归咎的某一步。
explain-not-a-board = 没有看到名为 `{ $name }` 的变量存放棋盘或路径。
explain-board = 棋盘取自 `{ $name }`。
explain-call = 以 `{ $name }` 启动。
speech-both = `{ $row }` 是行，`{ $column }` 是列，从 { $first } 算起。
speech-row = `{ $row }` 是行，从 { $first } 算起。
speech-column = `{ $column }` 是列，从 { $first } 算起。
explain-legend-square = ? 是那一格
explain-legend-queen = Q 是皇后
explain-legend-lifted = x 是被拿走的皇后原来的位置
explain-legend-leftover = q 是从未被清掉的皇后
replay-start = 程序即将开始。
replay-end = 程序结束了。
replay-cut = 记录到此为止，程序之后仍继续运行。
replay-line = 接着运行代码第 { $line } 行。
replay-tries = 程序尝试 { $square }。
replay-passes = 程序跳过 { $square }，但没有皇后攻击这一格。
replay-rejects = 程序放弃 { $square }：{ $attacker } 的皇后攻击这一格。
replay-places = 程序在 { $square } 放上皇后。
replay-lifts = { $square } 的皇后被拿走了。
replay-solution = 棋盘上是一个解：{ $board }。
recording-damaged = 这不是完整的一行记录。
recording-unfinished = 这份记录不完整，请重新复制或保存。
recording-newer = 这份记录是较新版本的 Queens 生成的。
recording-too-long = 一份记录最多 { $most } 步。
recording-too-large = 一份记录最大 { $most } MiB。
program-too-long = 程序最大 { $most } 字节。
program-other-language = Python、Java、JavaScript、C、C++ 和 Pascal 可以直接运行。其他语言请告诉“queens explain”或“queens check --run”如何编译和运行，例如 --command 'rustc {"{"}file{"}"} -o a && ./a'，或把它的输出用管道传给“queens explain -”。
program-unrecognised = 这不是程序或记录，也不是含有解的输出。{ program-other-language }
program-command-fails = 无法运行这条命令（{ $error }），所以没有评判这个程序。
program-no-call = { $medium ->
    [window] “运行选项”里的调用方式
   *[terminal] --call{" "}
}不适用于 { $language }，它的程序会整个运行。
program-not-started = 无法启动程序（{ $cause }）。
program-too-many-files = 一个程序最多可以附 { $files } 个文件，共 { $most } MiB。
program-several = 里面有好几个程序（{ $names }）。请指定其中一个。
program-none = 里面没有程序。
program-killed = 程序被外力结束（例如电脑的内存不足），所以没有评判。
program-no-room = 临时文件夹没有空间（{ $cause }），所以没有评判程序。请清出空间，或设置 TMPDIR。
tool-python = 找不到 Python 3.8 以上的版本（python3、python 或 py）。请到 python.org 下载安装；Debian 或 Ubuntu 请运行“sudo apt-get install python3”。
tool-c = 找不到编译器 { $tool }。Debian 或 Ubuntu 请运行“sudo apt-get install g++”，Windows 请安装 MSYS2，macOS 请运行“xcode-select --install”。
tool-pascal = 找不到编译器 { $tool }。请到 freepascal.org 下载 Free Pascal；Debian 或 Ubuntu 请运行“sudo apt-get install fp-compiler”。
tool-java = 找不到 11 或更新版本的 JDK（只有 java 而没有 javac 是不够的）。请到 adoptium.net 下载；Debian 或 Ubuntu 请运行“sudo apt-get install default-jdk-headless”。
tool-node = 找不到 Node.js。请到 nodejs.org 下载；Debian 或 Ubuntu 请运行“sudo apt-get install nodejs”。网页版不需要它就能运行 JavaScript。
tool-fails = { $tool } 连确定正确的程序都处理不了（{ $error }），所以不怪任何人的程序。请修复或重新安装它。
program-needs-desktop = 这个网页能运行 Python 和 JavaScript。{ $language } 请向老师索取 Windows、macOS 或 Linux 版的 Queens 压缩包，它还能运行 Java、C、C++ 和 Pascal。在那里保存的记录可以在这里打开。
program-files-need-desktop = 这个网页只能运行单个文件的 JavaScript。有多个文件或老师的驱动程序时，需要桌面版的 Queens。
python-missing = 要在这里运行 Python，必须把完整的 queens-python.js 放在这个网页旁边；它在同一个 zip 文件里。打开记录则不需要它。
program-rights = 程序会以你的权限运行，能读取和修改你的文件。请只运行你信任的程序。
program-confined = 程序会被隔离运行，无法访问你的其他文件或网络。
confine-went-on = 这个程序没有被隔离，是以你的权限运行的。
confine-refused = 加上 --unconfined，程序会以你的权限运行，能读取和修改你的文件：请在虚拟机里这么做。
confine-tool = { $tool } 被隔离时无法使用。
confine-not-windows = 在 Windows 上无法隔离程序；在 WSL 2 里可以。
confine-lacks = 这里无法隔离程序：{ $what } 在这个系统上无法使用。
confine-no-landlock = 这里无法隔离程序：这个 Linux 没有 Landlock（需要 5.13 版，而且要启用）。
program-in-page = 程序只在这个网页里运行，无法访问你的文件或网络。
program-ready = 尚未运行
program-running = 运行中…
program-reading = 读取中…
program-failed = 无法运行
program-running-how = 如果程序可以指定大小，会依次尝试 N = 4 到 8，并记录出错的最小棋盘。
program-changed = 文件已更改
program-changed-how = 按“运行”会采用文件的新内容。
program-example = 这是示例。请打开、拖入或粘贴你自己的 Python、Java、JavaScript、C、C++ 或 Pascal 程序。
program-example-in-page = 这是示例。请打开、拖入或粘贴你自己的 Python 或 JavaScript 程序。Java、C、C++ 和 Pascal 需要桌面版的 Queens。
program-returns = 返回 { $value }
program-sizes = 讲解程序时，N 最大是 { $most }。更大的棋盘请用作业文件来测试。
program-needless-flag = 这是记录或程序的输出，不会运行任何程序，所以 { $flag } 无法生效。
program-own-size = 这个程序自己设定了大小，请在代码里修改。
run-program = 运行
stop-program = 停止
go-to-mistake = 跳到出错处
hint-line = 是哪一行？
hint-fix = 显示改法
next-hint = 更多提示：先指出哪一行，再显示改法
compare-runs = 并排比较
take-change = 采用这个改法
undo-change = 撤销这处修改
nothing-to-undo = 没有可以撤销的修改。在编辑器里，Ctrl+Z 会撤销你输入的内容。
help-searching = 正在寻找能让它正确的最小修改…
help-withheld = 这份作业不提供更多提示。
help-run-first = 先运行，才会寻找能让它正确的改法。
help-no-more = 没有更多提示了。
help-change-first = 请先按 H 显示改法。
compare-hers = 你的程序
compare-mended = 修改之后
compare-start = 两个程序即将开始。
compare-parts = 两者在这里分开。你的程序：{ $hers }修改之后：{ $mended }
compare-outputs = 两者在这里分开：做的选择相同，但输出或返回的内容不同。
edit-program = 编辑
editor = 你的程序代码
stop-editing = 完成
by-board = 按棋盘变化
stop-at-line = 在这行代码暂停
open-program = 打开…
save-program = 保存程序…
save-recording = 保存记录…
bring-back = 我先前的程序
run-options = 运行选项
option-expect = 它应该给出
expect-either = 两者均可
expect-all = 所有的解
expect-one = 一个解
option-input = 它读到的输入。{"{"}n{"}"} 代表棋盘大小。
option-call = 启动它的调用方式，例如 solve(N)
option-board = 当作棋盘或路径的变量
option-seconds = 每次运行的秒数上限
all-sizes = 所有大小
program-menu = 这个程序的更多选项
show-task = 题目
show-board = 棋盘
leave-assignment = 不再使用这份作业
no-assignment = 目前没有作业。请打开或拖入作业文件，就能用它来测试你的程序。
assignment-decides = 程序怎么运行、用哪些大小，都由作业决定。
task-example = 示例
task-tests = 测试
task-starters = 改用其他语言的起始程序
no-wrong-step = 没有标出出错的步骤。
run-first = 请先运行程序。
no-draft = 这里没有其他输入或粘贴过的程序。
drafts = 我的草稿
draft-program = { $title } · { $count } 行
draft-lesson = { $title } · { $count } 幕
draft-offer = 你自己的草稿还在：{ $draft }
draft-kept = 先前的内容保留在“⋯”的“我的草稿”里。
open-draft = 打开
forget-draft = 删除
forget-draft-sure = 要永久删除这份草稿吗？{ $draft }
draft-unsaved = 无法把你的程序保留在 { $path }（{ $cause }）。离开前请先保存程序。
calls-and-variables = 调用与变量
global-variables = 全局
output = 输出
output-none = 还没有打印任何内容。

## Strategies

strategy = 策略
next-strategy = 下一种策略
strategy-permutations = 全排列
strategy-backtracking = 回溯法
strategy-forward-checking = 前向检查
strategy-mrv = 最少剩余值
strategy-las-vegas = 拉斯维加斯
strategy-hill-climbing = 爬山法
strategy-min-conflicts = 最小冲突
strategy-annealing = 模拟退火
strategy-genetic = 遗传算法
mode-strategy = 其他策略
mode-race = 比赛
placements = 放置
checks = 检查
moves = 移动
generations = 代数
restarts = 重新开始
seed-number = 种子 { $seed }
keys-seed = 随机数
next-seed = 下一个随机种子
previous-seed = 上一个随机种子
option-sideways = 平移：{ $count }
option-restarts = 重来：{ $count }
option-random-queens = 随机皇后：{ $count }
options = 选项
set-start = 自定起点
go-on-locally = 从这里开始局部搜索
start-needs-queens = { $fill ->
   *[columns] 局部搜索的起点必须每一列恰好一个皇后，而且没有封锁的格子。
    [rows] 局部搜索的起点必须每一行恰好一个皇后，而且没有封锁的格子。
}
form-scan = 逐个检查前面的皇后
form-marks = 三个标记数组
form-masks = 位掩码
form-stack = 自己维护栈
form-template = 通用模板
from-zero = 从 0 开始编号
next-form = 逐个检查、标记或位掩码
lesson-backtracking = 回溯法
lesson-smarter-search = 更聪明的搜索
lesson-one-template = 一个模板，多种问题
lessons = 课程菜单
export-chart = 图表

about-permutations = 先生成再检验：列出每行、每列各有一个皇后的所有棋局，摆完才检查有没有攻击。
about-backtracking = 一次放一个皇后，走进死路就拿起上一个。
about-forward-checking = { $fill ->
   *[columns] 每放一个皇后，就把她在其余各列攻击到的格子划掉。只要有一列被划光，就能提早发现死路。
    [rows] 每放一个皇后，就把她在其余各行攻击到的格子划掉。只要有一行被划光，就能提早发现死路。
}
about-mrv = { $fill ->
   *[columns] 最少剩余值（MRV）：在前向检查之外，每次先填剩余格子最少的那一列，让失败早一点出现。
    [rows] 最少剩余值（MRV）：在前向检查之外，每次先填剩余格子最少的那一行，让失败早一点出现。
}
about-las-vegas = 前几个皇后随机放，其余用回溯法，而且不动前面那几个。它可能失败而重来，但绝不会给出错的答案。
about-hill-climbing = { $fill ->
   *[columns] h 是互相攻击的皇后对数。每一格的数字，是把该列的皇后移过去之后的 h；每次都走最好的一步。
    [rows] h 是互相攻击的皇后对数。每一格的数字，是把该行的皇后移过去之后的 h；每次都走最好的一步。
}
about-min-conflicts = { $fill ->
   *[columns] 任选一个受到攻击的皇后，把她移到同一列里冲突最少的格子。h 是互相攻击的皇后对数。
    [rows] 任选一个受到攻击的皇后，把她移到同一行里冲突最少的格子。h 是互相攻击的皇后对数。
}
about-annealing = 随机试一步。如果互相攻击的对数 h 会增加，就只按概率接受：温度越低，概率越小。
about-genetic = 适应度是互不攻击的皇后对数。适应度越高，越常被选为父代；最好的一个一定留到下一代。

start-permutations = 一个接一个摆出完整的棋局，再逐个检验。
start-backtracking = { say-start }
start-forward-checking = { $fill ->
   *[columns] 每一格都还能用。每列旁边的数字，是它剩下的格数。
    [rows] 每一格都还能用。每行旁边的数字，是它剩下的格数。
}
start-mrv = { start-forward-checking }
start-las-vegas = 前几个皇后靠运气，其余交给回溯法。
start-hill-climbing = { $fill ->
   *[columns] 先在每一列放一个皇后，再一次又一次走最好的一步。
    [rows] 先在每一行放一个皇后，再一次又一次走最好的一步。
}
start-min-conflicts = { $fill ->
   *[columns] 先在每一列放一个皇后，再一次调整一个受到攻击的皇后。
    [rows] 先在每一行放一个皇后，再一次调整一个受到攻击的皇后。
}
start-annealing = { $fill ->
   *[columns] 先在每一列放一个皇后，从高温开始慢慢冷却。
    [rows] 先在每一行放一个皇后，从高温开始慢慢冷却。
}
start-genetic = 从一群随机的棋局开始，一代一代繁衍出更好的。
step-permute = { $fill ->
   *[columns] 摆出第 { $count } 个棋局：它是解吗？
    [rows] 摆出第 { $count } 个棋局：它是解吗？
}
step-reject = { $one }和{ $other }的皇后在同一条斜线上，所以整个棋局作废。
step-place-unstruck = { $square }没有被划掉，不必检查就能放皇后。
step-strike = { $fill ->
   *[columns] { $square }的皇后从其余各列划掉了 { $count } 格。
    [rows] { $square }的皇后从其余各行划掉了 { $count } 格。
}
step-empty = { $square }的皇后划掉了{ $lane }的最后一格：这是死路。
step-unstrike = { $next }没有格子可试了：拿起{ $square }的皇后，并恢复她划掉的格子。
step-choose = 接着填{ $lane }：它只剩 { $count } 格，是最少的。
step-choose-tied = 接着填{ $lane }：剩余最少（{ $count } 格）的不止一个，取最前面的。
step-random = 第 { $placed } 个随机皇后（共 { $k } 个）：从 { $count } 个安全的格子中抽到{ $square }。
step-deal = { $fill ->
   *[columns] 每一列随机放一个皇后。互相攻击的有 h = { $h } 对。
    [rows] 每一行随机放一个皇后。互相攻击的有 h = { $h } 对。
}
step-given = 从指定的棋局开始。互相攻击的有 h = { $h } 对。
step-survey = 每一格的数字是移过去之后的 h。现在 h = { $h }，最好的是 { $best }，共有 { $count } 格。
step-greedy = { $fill ->
   *[columns] 贪心起步：{ $square }在这一列里冲突最少（{ $count } 个）。
    [rows] 贪心起步：{ $square }在这一行里冲突最少（{ $count } 个）。
}
step-greedy-many = 贪心起步：{ $n } 个皇后已放好 { $placed } 个，每个都放在冲突最少的格子，h = { $h }。
step-pick = 从 { $count } 个受到攻击的皇后中，抽到{ $lane }的那一个。数一数每一格的冲突。
step-propose = 试试{ $square }：不会更差，所以一定接受。
step-propose-worse = 试试{ $square }：h 会增加 { $change }。T = { $temperature } 时，接受的概率是 { $chance }。
step-refuse = 拒绝：移到{ $square }会更差，概率只有 { $chance }，没有抽中。h 仍是 { $h }。
step-move-worse = 接受（概率 { $chance }）：皇后移到{ $square }，h 升到 { $h }。
step-move = 皇后移到{ $square }，h 减少 { $change }，变成 { $h }。
step-sideways = 皇后平移到{ $square }：h 仍是 { $h }。
step-stay = 没有比{ $square }更好的格子，皇后留在原地：h 仍是 { $h }。
step-generation = 第 { $count } 代完成。这是其中最好的棋局，适应度 { $fitness }（满分 { $pairs }）。
step-select = 选择：抽出两个父代，适应度是 { $one } 和 { $other }。适应度越高，越容易抽中。
step-cross = 交叉：子代到{ $lane }为止取自第一个父代，其余取自第二个。
step-mutate = 变异：一个皇后随机移到{ $square }。子代的适应度是 { $fitness }（满分 { $pairs }）。
step-no-mutation = 这次没有变异。子代的适应度是 { $fitness }（满分 { $pairs }）。
step-solution = 找到解了：皇后互不攻击。
step-restart = 第 { $restarts } 次重来：清空棋盘，再碰一次运气。
stuck-no-square = 卡住了：下一个随机皇后没有安全的格子可放。
stuck-no-completion = 卡住了：这些随机皇后凑不出解，又不能把她们拿起来。
stuck-minimum = 卡在局部最小值：h = { $h }，不管怎么走都会更差。
stuck-plateau = 卡在 h = { $h }：没有更好的走法，也不能再平移了。
stuck-frozen = 冻结在 h = { $h }：温度太低，已经跳不出去了。
stuck-generations = 卡住了：繁衍了一千代，还是没有解。
stuck-circling = 卡在 h = { $h }：走了一千多步仍然没有结果，只好放弃。
done-solved = 结束：找到解了。放置 { $placements } 次、检查 { $checks } 次、重来 { $restarts } 次。
done-exhausted = 搜索结束：共 { $solutions } 个解，放置 { $placements } 次、检查 { $checks } 次。
done-stuck = 结束：检查了 { $checks } 次，没有找到解。可以换个种子，或允许重来。
done-hopeless = 结束，没有找到解：这个大小的棋盘本来就没有解。
done-stopped = 已达 { $count } 步的上限，停止。

chart-permutations = 之前的棋局
chart-backtracking = { $fill ->
   *[columns] 每个皇后所在的行
    [rows] 每个皇后所在的列
}
chart-forward-checking = { $fill ->
   *[columns] 每一列剩下的格数
    [rows] 每一行剩下的格数
}
chart-mrv = { chart-forward-checking }
chart-las-vegas = 每一轮的放置次数
chart-hill-climbing = 每一步之后互相攻击的对数
chart-min-conflicts = { chart-hill-climbing }
chart-annealing = 互相攻击的对数与温度
chart-genetic = 种群：适应度 · 被选中的概率
chart-race = 目前的检查次数
chart-trials = 各运行 { $count } 次
chart-none-yet = 还没有
chart-columns = { $fill ->
   *[columns] 列
    [rows] 行
}
chart-attempts = 轮次
chart-moves = 步数
chart-proposals = 尝试的步数
chart-generations = 代数
chart-temperature = 温度 T = { $temperature }
chart-best = 最佳适应度
chart-mean = 平均
chart-parent = 父代 · { $fitness }
chart-child = 子代 · { $fitness }

race-entrants = 参赛者
race-sizes = 比赛要有两到四种策略。
race-running = 每种策略的工作量相同
race-rules = 检查一次，就是比对一对格子。各策略以相同的速度进行检查，先找到解的获胜。
race-so-far = 每种策略已获得 { $checks } 次检查
race-counts = 检查 { $checks } · 放置 { $placements }
race-won = { $name }获胜：检查 { $checks } 次
race-tied = 打平，都检查了 { $checks } 次：{ $name }
race-tied-why = 在这个棋盘上，它们的工作量正好一样。换个大一点的棋盘试试。
race-no-winner = 谁都没有找到解
race-no-winner-why = 试遍所有可能的搜索，能证明无解；卡住或被停止的搜索，什么也证明不了。
race-luck = { $why }其中有运气的成分，不妨运行 1,000 次看看。
wins-permutations = 它不必检查行和列，而且解正好排在前面。
wins-backtracking = 它一遇到冲突就放弃，也不花工夫往前看。
wins-forward-checking = 划掉的格子不必再检查，而且能提早发现死路。
wins-mrv = { $fill ->
   *[columns] 它先填选择最少的那一列，错误的选择很快就会暴露。
    [rows] 它先填选择最少的那一行，错误的选择很快就会暴露。
}
wins-las-vegas = 随机的皇后让它跳过了搜索开头那一大段无解的部分。
wins-hill-climbing = 它每走一步都很费工夫，但只需要很少的步数。
wins-min-conflicts = 它一开始就很接近解，只需要调整受到攻击的皇后。
wins-annealing = 它每一步都很省事，又能靠较差的走法跳出局部最小值。
wins-genetic = 它的种群很早就繁衍出了解。
standing-solved = 找到解
standing-stuck = 卡住了
standing-none = 无解
standing-stopped = 已达上限
standing-h = h = { $h }
standing-placed = { $placed } 个皇后
run-trials = 运行 1,000 次
close-trials = 回到这场比赛
trials-result = 成功 { $rate } · 平均检查 { $checks }
trials-all-stopped = 全部在上限处中止
trials-some-stopped = 解出 { $rate } · { $stopped } 在上限处中止
trials-solved = 成功
trials-failed = 未解出
trials-axis = 检查次数 →

ask-strikes = 新放的皇后会划掉{ $lane }的哪些格子？
ask-strikes-how = 请把每一格都点出来。
why-strikes = { $fill ->
   *[columns] 在{ $lane }还能用的格子里，有 { $count } 格和她在同一直线或同一条斜线上。
    [rows] 在{ $lane }还能用的格子里，有 { $count } 格和她在同一直线或同一条斜线上。
}
ask-column = { $fill ->
   *[columns] MRV 接下来会填哪一列？
    [rows] MRV 接下来会填哪一行？
}
ask-column-how = { $fill ->
   *[columns] 请点那一列的任意一格。
    [rows] 请点那一行的任意一格。
}
why-column = { $lane }剩下的格子最少，只有 { $count } 格。一样少的时候 MRV 取最前面的，但答哪一个都对。
ask-move = 哪一步最好？
ask-move-how = 每个数字是移到那一格之后的 h。请点最好的一格。
why-move = 最好的走法能让 h = { $count }；不止一种时随机选一种。
ask-least = { $lane }的皇后放在哪一格最好？
ask-least-how = 请点受到最少皇后攻击的格子，也可能就是她现在的位置。
why-least = 最好的格子只有 { $count } 个冲突；不止一格时随机选一格。

## What a program is asked for, and how its output falls short

part-one = 一个解
part-any = 任意 { $count } 个不同的解
part-first = 第一个解
part-first-few = 前 { $count } 个解
part-all = 所有的解
part-unique = 不计旋转和翻转的所有解
part-count = 解的个数
part-exists = 是否有解
part-then = ，接着是
miss-attack = 它给出的棋盘上，{ $one } 和 { $other } 的皇后互相攻击。
miss-repeat = 它把同一个解给了两次。
miss-malformed = 它给出的不是 { $n } 个皇后的棋盘。
miss-no-board = 缺少题目要的解。
miss-position = 它给出的棋盘没有遵守禁放的格子或固定的皇后。
miss-how-many = 它给出 { $given } 个解，题目要的是 { $wanted } 个。
miss-class = 其中一个解只是另一个解的旋转或翻转。
miss-not-first = 它给出的是正确的解，但不是按顺序排在最前面的。
miss-base = 它的解是对的，但编号应该从 { $base } 开始。
miss-denies = 它说没有解，但其实有解。
miss-unasked = 它在题目没有要求的地方打印了棋盘。
miss-board-of-none = 这个棋盘没有解，它却打印了解。
miss-none = 这个棋盘没有解，应该打印“{ $text }”。
miss-count = 它算出 { $count } 个解，应该是 { $total } 个。
miss-no-count = 缺少解的个数，或它不在该出现的位置。
miss-count-unread = 它打印了好几个数字，看不出哪一个是解的个数。
miss-case = 第 { $number } 组数据（N = { $n }）没有通过。
miss-silent = 它没有给出任何答案。
miss-no-return = 它没有返回答案。
miss-word = 第 { $number } 项是“{ $given }”，应该是“{ $wanted }”。
miss-short = 输出在应该出现“{ $wanted }”的地方就结束了。
miss-long = 预期的内容结束后，它还多打印了“{ $given }”。

## Assignments

assignment-untitled = N 皇后
assignment-sound = 没有错误。共 { $count } 项测试，其中 { $hidden } 项隐藏，满分 { $most } 分。
assignment-exported = 学生若使用 Python，请把网页版里的 queens-python.js 和这个网页放在一起发给他们。
assignment-not-toml = 这不是正确的 TOML（{ $error }）。文字要放在半角的直引号里，例如 title = "第九周"。
assignment-no-version = 作业文件的开头必须是 queens-assignment = 1。
assignment-newer = 这份作业需要较新版的 Queens。
assignment-key = 这里没有“{ $key }”这个设置。可用的有：{ $keys }。
assignment-key-twice = “{ $key }”写了两次。
assignment-key-of-test = “{ $key }”要写在 [[test]] 下面。
assignment-key-of-whole = “{ $key }”属于整份作业：请把它移到第一个以 [ 开头的那一行之前。
assignment-not-text = “{ $key }”必须是放在引号里的文字。
assignment-not-whole = “{ $key }”必须是 { $least } 到 { $most } 的整数，不加引号。
assignment-not-points = “{ $key }”必须是 0 到 { $most } 的数，最多两位小数，不加引号。
assignment-not-switch = “{ $key }”必须是 true 或 false，不加引号。
assignment-not-among = “{ $key }”可以是：{ $choices }。
assignment-one-line = “{ $key }”只能有一行。
assignment-hole = { $text } 在这里没有意义。可用的有：{ $holes }。
assignment-part = “{ $text }”不是输出的一部分，或者出现了两次。可用的有：one、any K、first、first K、all、unique、count、exists。
assignment-needs-expected = problem = "other" 时，每个测试都要有“expected”，而且不能有“instance”。
assignment-one-instance = 这个问题的每个测试只能有一个“instance”或一个“size”。
assignment-lacks-hole = 这个题目没有 { $text }。
assignment-too-many-solutions = 这个题目的解太多，或要算太久。请把它缩小，或自己提供“expected”。
assignment-no-output = 请写出程序该打印什么，例如 output = ["first", "count"]。
assignment-no-test = 至少要有一项测试：先写一行 [[test]]，下面再写 size = 8 之类的设置。
assignment-no-points = 没有任何测试有分值。
assignment-no-size = 这项测试需要“size”或“instance”，或是自己的“input”和“expected”。
assignment-one-case = 有多组数据的测试，只能通过作业的“input”，或自己不含大括号的“input”来提供数据。
assignment-too-many = “{ $key }”最多只能有 { $most } 项。
assignment-too-large = 这种输出的 N 最大是 { $most }。更大的测试要自己写“expected”。
assignment-instance = 无法读取这个局面。
assignment-other-size = “size”和“instance”的大小不同。
assignment-untold = 这项测试启动程序的方式和前面某一项完全相同，预期的答案却不同。是不是 input、arguments 或 call 里少了 {"{"}n{"}"}？
assignment-not-a-call = 调用要有括号，例如 "solve({"{"}n{"}"})"。
assignment-pascal-call = 这里无法调用 Pascal 的函数。请改用“driver”来引用学生的单元。
assignment-call-and-driver = “call”和“driver”只能选一个。
assignment-call-and-arguments = 被调用的函数不会收到“arguments”。请把它们写在“call”里。
assignment-file = 无法使用“{ $name }”。
assignment-which-language = 它必须用 Python、Java、JavaScript、C、C++ 或 Pascal 写成。请注明语言，例如 starter.python = "…"。
assignment-language-twice = “{ $key }”里同一种语言出现了两次。
assignment-all-hidden = 有分值的测试全都是隐藏的，没有可以给学生看的内容。
assignment-page-damaged = 这个网页里的作业已损坏。
assignment-not-in-page = 这个网页里没有作业。
assignment-lacks-language = 这份作业没有说明如何启动 { $language } 程序。
assignment-lacks-command = 这种语言需要在作业文件里写上“command”才能运行。
wording-puzzle = 在 N × N 的棋盘上放 N 个皇后，使任意两个都不在同一行、同一列或同一斜线上。
wording-positions = 皇后不能放在禁放的格子（*）上，已给定的皇后（Q）不能移动。
wording-input = 程序的输入如示例所示。
wording-cases = 程序要读入多组数据，如示例所示，并依次回答每一组。
wording-no-input = 程序不需要读取输入。
wording-arguments = 程序启动时会带有命令行参数，如示例所示。
wording-call = 请写出能以 { $call } 调用的函数。
wording-driver = 你的代码会由老师的程序来调用，请保留题目给定的名称。
wording-prints = 要打印的是{ $parts }。
wording-returns = 要返回的是{ $parts }。
wording-none = 没有解的时候，改为打印“{ $text }”。
wording-solution = 解可以画成棋盘，也可以依次列出每一行的皇后在第几列，{ $base ->
        [from-0] 从 0 起算
        [from-1] 从 1 起算
       *[either] 从 0 或 1 起算都可以
    }。
wording-first = 解的先后按这些数列的字典顺序而定。
wording-ordered = 各组解按字典顺序排列。
wording-problem = { $problem ->
    [permutations] 把各项排成不同的顺序。
    [subsets] 从各项中选出子集。
    [subset-sum] 选出总和等于目标的数。
    [knapsack] 选出背包装得下、总价值最高的物品，并给出总价值。
    [maze] 走出迷宫，同一格不走两次。
    [sudoku] 填完这个数独。
    [colouring] 给顶点着色，使每条边的两端颜色不同。
    [hamilton] 每个顶点恰好经过一次，再回到起点。
    [knights-tour] 让马恰好走过每一格一次。
   *[word-search] 沿着相邻的格子拼出单词，每格最多用一次。
}{ variant-said }
wording-exact = 有些测试会逐项比对输出。
wording-seconds = 每项测试限时 { $seconds } 秒。
test-number = 测试 { $number }
test-hidden = 测试 { $number }（隐藏）
test-hidden-named = { $name }（隐藏）
test-line = { $name }：{ $text }
test-right = 通过。
test-wrong = 答案错误。
test-crashed = 程序发生错误。
test-stopped = 超出限制。
test-unknown = 无法判定。
test-score = 得分：{ $score }。
tests-passed = { $count } 项测试中通过 { $passed } 项。
test-time = 程序没有在 { $seconds } 秒内结束。
test-not-started = 无法按作业规定的方式启动它（{ $error }）。
test-unjudged = 有测试无法判定，所以还没有分数。
test-unsearched = 它没有搜索：运行时没有递归，只用了 { $steps } 步，答案可能是查表或套公式得来的。
test-input = 输入
test-arguments = 命令行参数
test-call = 调用
test-instance = 题目
test-expected = 预期的答案
test-example = 预期的答案（其中一种）
test-printed = 程序的输出
test-nothing = （没有内容）
feedback-where = 出错的地方（{ $name }）
feedback-review = 这份作业无法确切评分，老师会亲自查看。

## Marking a class in the window

mode-class = 批改全班
class-how = 请拖入或打开作业文件，以及从 Moodle 或 Canvas 下载的全班 zip 文件。在你按下开始之前，不会运行任何程序。
class-open = 打开…
class-assignment = 作业文件
class-assignment-wanted = 一个 .toml 文件
class-work = 全班作业
class-work-wanted = 学生程序的 .zip 文件
class-sheet = 评分表
class-sheet-wanted = 想自动填分的话，加上 Moodle 或 Canvas 的 .csv
class-tests = { $count } 项测试，满分 { $most } 分
class-students = { $count } 位学生
class-column = 选择要填入的作业列
class-mistakes = 作业文件有错误，所以不会批改任何人。
class-drop-it-too = 请把那个文件也拖进来。
class-one-program = 这只是一个程序。请到“我的程序”打开它，或把全班的 zip 文件拖到这里。
class-too-large = 这个网页最大只能打开 { $most } MiB 的 zip 文件。更大的请用桌面版的 Queens。
class-needs-desktop = 没有运行：这个网页只能运行 Python 和 JavaScript，{ $language } 需要桌面版的 Queens。
class-mark = 开始批改
class-mark-unconfined = 用我的权限批改
class-next = 下一位学生
class-previous = 上一位学生
class-visit = 看出错的那一步
class-visit-plain = 打开程序
class-back = 回到全班
class-own-mark = 自行给分：
class-not-a-mark = 这不是有效的分数：
class-mark-box = 分数
class-given = 由你给分
class-not-run = { $language }：未运行
class-look = 待查看
class-save-sheet = 保存评分表
class-save-report = 保存报告
class-save-feedback = 保存学生反馈
class-unfinished = 全班还没有批改完。
class-unfilled = 有 { $count } 位学生的分数没有填入评分表。
class-remark = { $text }

## A fix, and each kind of change with a question about it and the reason for it

fix-line = { $count ->
        [1] 改一处就对了，在代码第 { $line } 行。
       *[other] 改 { $count } 处就对了，其中一处在代码第 { $line } 行。
    }
fix-line-unsure = { $count ->
        [1] 在代码第 { $line } 行改一处，它的答案就确定是对的。
       *[other] 改 { $count } 处（其中一处在代码第 { $line } 行），它的答案就确定是对的。
    }
fix-line-of-run = 运行记录指向代码第 { $line } 行。
fix-passes = 改过之后，N = { $sizes } 都正确。
fix-passes-instance = 这样改之后，它对 `{ $instance }` 是正确的；能试的题目只有这一个。
fix-passes-instances = 这样改之后，{ $count } 个题目全部正确。
fix-passes-tests = 改过之后，每个测试都通过。
fix-none = 没有找到三处小修改以内的改法，所以不指认任何一行。
fix-none-with-line = 没有找到三处小修改以内的改法。
fix-ask = 先自己试试看。加上 --fix 会显示改法。
fix-withheld = 这份作业不显示改法。
fix-nothing-to-write = 没有改法，所以没有保存任何文件。
fix-written = 改好的副本保存在 { $name }。
fix-distance = 差 { $count } 处修改就对了
fix-far = 没有找到小幅的改法
note-with-distance = { $text }（{ $distance }）
fix-share = 改一处就对了，因此得到 { $score }。
change-undo = 标记没有还原
change-undo-question = 搜索从这个选择退回来时，`{ $old }` 会怎么样？
change-undo-why = 往下搜索之前做的事，回来之后必须还原，`{ $new }` 做的就是这件事。
change-copy = 保存列表时没有复制
change-copy-question = 搜索之后还会继续改动 `{ $old }`。这里存下的内容会怎么样？
change-copy-why = `{ $old }` 是列表本身，之后还会变；`{ $new }` 是副本，不会跟着变。
change-deep-copy-question = 搜索还会继续修改每一行。`{ $old }` 有自己的行吗？
change-deep-copy-why = `{ $old }` 和原来的表格共用每一行，所以每一行也都要复制。
change-shared-rows = 每一行都是同一个列表
change-shared-rows-question = `{ $old }` 会创建几个不同的行？
change-shared-rows-why = `{ $old }` 只是把同一行重复多次，所以每一行都要各自创建。
change-array-size = 数组太小
change-array-size-question = 用到的最大下标是多少？`{ $old }` 够大吗？
change-array-size-why = 大小是 `{ $old }` 时容不下用到的最大下标，`{ $new }` 就够了。
change-comparison = 比较写错了
change-edge-question = 两边相等时，`{ $old }` 应该得到什么结果？
change-edge-why = 两边相等时，`{ $old }` 的结果是错的，`{ $new }` 才对。
change-comparison-question = 用自己的话说说看，`{ $old }` 什么时候成立？这是你要的吗？
change-comparison-why = `{ $old }` 在不该成立的时候成立或者相反，`{ $new }` 才是要的条件。
change-compares-question = `{ $old }` 会改变任何东西吗？
change-compares-why = `==` 只是比较；`=` 才会赋值。
change-assigns-question = `{ $old }` 是在比较，还是在改变什么？
change-assigns-why = `=` 会赋值；`==` 才是比较。
change-sign = 运算符写错了
change-sign-question = 拿两三组值手算一下 `{ $old }`。结果是你要的吗？
change-sign-why = `{ $old }` 的运算符不对，应该是 `{ $new }`。
change-logic = 条件的逻辑错了
change-both-or-either-question = `{ $old }` 需要每一部分都成立，还是有一个就够？
change-both-or-either-why = 这里把“全部成立”和“有一个成立”弄反了：应该是 `{ $new }`。
change-opposite-question = `{ $old }` 为真的时候，这个选择是可以还是不行？
change-opposite-why = `{ $old }` 的意思正好相反，应该是 `{ $new }`。
change-once-or-again-question = `{ $old }` 应该只检查一次，还是反复检查？
change-once-or-again-why = `if` 只检查一次，`while` 会反复检查；这里需要 `{ $new }`。
change-otherwise-question = 上面的条件成立时，还会检查 `{ $old }` 吗？
change-otherwise-why = `{ $old }` 无论如何都要检查，而 `elif` 会跳过它。
change-absolute = 差值的正负没有处理好
change-needs-abs-question = `{ $old }` 可能是负的吗？那时这个条件会怎么样？
change-needs-abs-why = 两个方向中有一个会让 `{ $old }` 变成负的，`{ $new }` 对两个方向一视同仁。
change-folds-question = 哪些不同的格子会有相同的 `{ $old }`？
change-folds-why = `{ $old }` 让正负相反的两个差值变成同一个数，`{ $new }` 才能把它们分开。
change-negative-index-question = `{ $old }` 最小和最大是多少？每个值都有自己的位置吗？
change-negative-index-why = `{ $new }` 让 `{ $old }` 的每个值在数组里都有自己的位置。
change-value = 固定的值写错了
change-truth-question = 这里的 `{ $old }` 代表什么？此时真的是这样吗？
change-truth-why = `{ $old }` 和此时的实际情况相反，应该是 `{ $new }`。
change-symbol-question = 在程序的其他地方，`{ $old }` 代表什么？
change-symbol-why = 要和程序的其他地方一致，这里需要 `{ $new }`，而不是 `{ $old }`。
change-fixed-number-question = 这一行每次执行时，`{ $old }` 都是对的吗？
change-fixed-number-why = 这个数不一定是 `{ $old }`：它应该是 `{ $new }`。
change-empty-start-question = 第一步之前，`{ $old }` 应该有几个元素？
change-empty-start-why = `[]` 里什么都没有，`[[]]` 里有一个空列表；这里需要 `{ $new }`。
change-off-by-one = 数值差了一
change-too-low-question = 第一种和最后一种情况下，`{ $old }` 各应该是多少？
change-too-low-why = `{ $old }` 少了一，应该是 `{ $new }`。
change-too-high-question = { change-too-low-question }
change-too-high-why = `{ $old }` 多了一，应该是 `{ $new }`。
change-range-question = `{ $old }` 给出的第一个数和最后一个数是多少？
change-range-why = `{ $old }` 的起点不对，`{ $new }` 才对。
change-direction = 循环的方向错了
change-direction-question = 这个循环实际上会经过哪些值？
change-direction-why = 用 `{ $old }` 时循环的方向不对，需要 `{ $new }`。
change-name = 名称用错了
change-variable-question = 这里的 `{ $old }` 是什么？是你需要的值吗？
change-variable-why = 这里需要的是 `{ $new }`，而不是 `{ $old }`。
change-function-question = `{ $old }` 到底做了什么？
change-function-why = 这里需要的不是 `{ $old }`，而是 `{ $new }`。
change-misspelt-question = `{ $old }` 是在哪里定义的？
change-misspelt-why = `{ $old }` 拼错了：应该是 `{ $new }`。
change-order = 两项的位置颠倒了
change-order-question = 在 `{ $old }` 里，哪一个应该在前面？
change-order-why = `{ $old }` 里有两个部分颠倒了，应该是 `{ $new }`。
change-arguments = 调用的参数不对
change-arguments-question = `{ $old }` 有没有给函数的每个形参各传一个实参？
change-arguments-why = 函数的每个形参都需要恰好一个实参，就像 `{ $new }`。
change-brackets = 用错了括号
change-no-function-question = 圆括号是用来调用函数的。`{ $old }` 里有函数吗？
change-no-function-why = `{ $old }` 调用的不是函数，应该是 `{ $new }`。
change-list-literal-question = 有多个元素的列表该怎么写，才能代替 `{ $old }`？
change-list-literal-why = 有多个元素的列表要用方括号写：`{ $new }`。
change-exit = return 或 break 漏了或放错了
change-no-result-question = `{ $old }` 执行到最后时，返回什么？
change-no-result-why = `{ $old }` 执行到最后却没有返回结果，那里需要 `{ $new }`。
change-missing-exit-question = 这一行之后会执行哪一行？应该执行吗？
change-missing-exit-why = 程序不该从这里继续往下，`{ $new }` 会让它停下。
change-needless-exit-question = `{ $old }` 退出时，还有什么没做完？
change-needless-exit-why = `{ $old }` 在事情还没做完时就退出了。
change-other-exit-question = `{ $old }` 之后，程序会从哪里继续？
change-other-exit-why = `{ $old }` 退出的方式不对，`{ $new }` 才对。
change-dropped-result-question = `{ $old }` 的结果到哪里去了？
change-dropped-result-why = `{ $old }` 的结果被丢掉了，但它必须被用到。
change-moved = 语句放错了位置
change-move-out-question = `{ $old }` 什么时候执行？执行几次？
change-move-out-why = `{ $old }` 在 `{ $new }` 里面，但它应该在外面。
change-move-in-question = { change-move-out-question }
change-move-in-why = `{ $old }` 在 `{ $new }` 外面，但它应该在里面。
change-move-along-question = 执行 `{ $old }` 之前，必须先做完什么？
change-move-along-why = `{ $new }` 必须在 `{ $old }` 之前。
change-needless = 多了不该有的东西
change-needless-statement-question = `{ $old }` 是做什么用的？
change-needless-statement-why = `{ $old }` 反而造成错误，去掉它程序就对了。
change-needless-part-question = `{ $old }` 的每一部分都该在那里吗？
change-needless-part-why = 只需要 `{ $new }`；`{ $old }` 的其余部分反而造成错误。
change-stray-semicolon-question = `{ $old }` 控制的是哪一条语句？
change-stray-semicolon-why = 那个分号是一条空语句，`{ $old }` 控制的只有它。
change-declaration = 名称没有正确声明
change-import-question = `{ $old }` 是从哪里来的？
change-import-why = 要先有 `{ $new }`，程序才认得 `{ $old }`。
change-outer-variable-question = 这个函数里的 `{ $old }` 和外面的 `{ $old }` 是同一个变量吗？
change-outer-variable-why = 在函数里给 `{ $old }` 赋值会产生新的变量，除非写了 `{ $new }`。
change-own-variable-question = 这个函数的每次调用，都有自己的 `{ $old }` 吗？
change-own-variable-why = 这个循环需要一个不会被别处改动的 `{ $old }`，`{ $new }` 就是这样的变量。
change-field-question = `{ $old }` 属于谁？
change-field-why = `{ $old }` 属于对象，所以要写成 `{ $new }`。
change-namespace-question = 这个函数在哪个命名空间里？
change-namespace-why = 从这里调用，函数的全名是 `{ $new }`。
change-still-text-question = `{ $old }` 是数字，还是文本？
change-still-text-why = `{ $old }` 是文本，`{ $new }` 才是数字。
change-never-set = 变量没有初始值
change-never-set-question = `{ $old }` 是在哪里得到初始值的？
change-never-set-why = `{ $old }` 还没有值就被使用了，`{ $new }` 给了它初始值。
change-missing-call = 少了一次调用
change-equal-items = 没有处理好相同的项
change-equal-tried-again-question = 如果 `{ $old }` 中有两项相同，用第二项能找到什么是用第一项找不到的？
change-equal-tried-again-why = 同一个位置刚试过相同的一项，再试只会得到相同的答案，所以要跳过：`{ $new }`。
change-equal-never-tried-question = `{ $old }` 成立时，前一项一定已经在同一个位置试过了吗？
change-equal-never-tried-why = 只有前一项已经在同一个位置试过，才可以跳过相同的一项：`{ $new }`。
change-sorting = 没有先把各项排序
change-unsorted-question = 搜索对 `{ $old }` 的顺序做了什么假设？
change-unsorted-why = 搜索依赖各项已经排好顺序，所以要先排序：`{ $new }`。
change-never-called-question = 哪一行启动了 `{ $old }`？
change-never-called-why = 函数要被调用才会执行，例如 `{ $new }`。
change-never-deeper-question = 做了这个选择之后，由谁来做下一个？
change-never-deeper-why = 每做一个选择，搜索就要往下一层，`{ $new }` 做的就是这件事。
change-missing-step = 搜索少了一个步骤
change-not-marked-question = 后面的搜索怎么知道刚才做了什么选择？
change-not-marked-why = 后面的搜索要靠 `{ $new }` 才知道已经选了什么。
change-not-moved-question = 这里必须改变什么，搜索才能继续前进？
change-not-moved-why = 少了 `{ $new }`，搜索就无法按应有的方式前进。
change-not-kept-question = 程序执行到这里时，应该存下或显示什么？
change-not-kept-why = 少了 `{ $new }`，搜索在这里得到的结果就丢失了。
change-missing-test = 少了一项检查
change-missing-test-question = `{ $old }` 能发现哪些冲突？漏掉了哪些？
change-missing-test-why = `{ $old }` 看不出两个值相同的情况，所以这也必须检查。
change-slip = 打字失误
change-missing-mark-question = 这一行的括号都配对了吗？该有的符号都有吗？
change-missing-mark-why = 少了一个 `{ $new }`。
change-extra-mark-question = 这一行的每个符号都该在那里吗？
change-extra-mark-why = 多了一个 `{ $old }`。
change-other-word-question = 这种语言是用 `{ $old }` 来表示你的意思吗？
change-other-word-why = 这里应该是 `{ $new }`，而不是 `{ $old }`。
change-wide-marks-question = 输入这一行时，输入法是不是还在中文或全角状态？
change-wide-marks-why = `{ $old }` 只是看起来像 `{ $new }`，编程语言只认半角的那个。
change-margin-question = 这一行属于哪个代码块？它的缩进和那个代码块的其他行一样吗？
change-margin-why = 同一个代码块的每一行，缩进必须完全相同。

# Any problem. Each has its own messages in its folder.

problem = 问题
problem-queens = 皇后
next-problem = 下一个问题
cell = 第 { $row } 行第 { $col } 列
any-scene = { $task } 题目：{ $instance }。当前：{ $made }。
any-back = 这里的选择都试过了，回溯：{ $undo }
any-back-at-the-end = 这不是解，也没有别的可选了，回溯：{ $undo }
any-back-for-more = 为了找其他的解，回溯：{ $undo }
any-back-for-better = 为了找更好的解，回溯：{ $undo }
any-solution = 第 { $index } 个解：{ $answer }
any-solution-unsaid = 这是第 { $index } 个解。
any-better = 当前最优的解：{ $answer }
any-done = 完成：共 { $count } 个解，搜索树有 { $nodes } 个节点。
any-done-none = 完成：无解，搜索树有 { $nodes } 个节点。
any-done-best = 完成：最后找到的就是最优解。搜索树有 { $nodes } 个节点。
any-long = 这个搜索超过 { $nodes } 个节点，可能跑不完，但仍然可以播放。
any-replay = 重放第 { $index } 个解，一次一个选择。
instance = 自定义题目
edit-instance = 编辑题目
save-instance = 保存题目
instance-done = 完成
keys-cuts = 剪枝
first-cut = 开关剪枝
second-cut = 开关第二种剪枝
race-cuts = 与基本搜索比赛
duel-title = 当前的节点数
nodes-both-ways = 开：{ $with } 个节点，关：{ $without } 个
nodes-to-first = 到第一个解，开：{ $with } 个节点，关：{ $without } 个
keys-choices = 选择
choose-1 = 第 1 个选择
choose-2 = 第 2 个选择
choose-3 = 第 3 个选择
choose-4 = 第 4 个选择
choose-5 = 第 5 个选择
choose-6 = 第 6 个选择
choose-7 = 第 7 个选择
choose-8 = 第 8 个选择
choose-9 = 第 9 个选择
take-back = 退回一步
attempt-title = 换你来搜索
attempt-how = 找出一个解即可。在这里或图上做选择；没有可行的选择时，就退回一步。
items-waiting = 尚未决定
items-taken = 已选
items-left = 不选
items-choice = { $way ->
    [take] 选 { $item }
   *[leave] 不选 { $item }
}
items-try = { $way ->
    [take] 尝试选 { $item }。
   *[leave] 尝试不选 { $item }。
}
items-back = { $way ->
    [take] 把 { $item } 放回去。
   *[leave] 撤销“不选 { $item }”。
}
graph-format = 输入边，例如 1-2 2-3；或邻接矩阵；或 DIMACS 格式。
graph-draw = 依次点两个顶点，可以连边或删边。点空白处可以添加顶点。
graph-loop = 有一条边从 { $name } 连到它自己。
graph-large = 这个图有 { $count } 个顶点，上限是 { $most } 个。
graph-one-way = 矩阵里 { $one } 和 { $other } 只有单向相连，但这里的边没有方向。
graph-edge = 这里有 { $count } 个值。一条边要两个值，矩阵则只能有 0 和 1。
graph-counts = 这可能是一条边，也可能是顶点数和边数。如果是边，请写 { $vertices }-{ $edges }；否则请写“p edge { $vertices } { $edges }”。
graph-no-size = DIMACS 文件要在第一条边之前写出顶点数和边数，例如“p edge 5 7”。
instance-empty = 这里没有可以搜索的内容。
instance-long = 题目最多 { $most } 个字节。
instance-unexpected = 看不懂这里的“{ $text }”。
instance-number = “{ $text }”必须是 { $low } 到 { $high } 的整数。
instance-items = 这里有 { $count } 个元素，上限是 { $most } 个。
instance-name = “{ $text }”不能作名称：名称最多 { $most } 个字母或数字。
instance-row = 这一行有 { $count } 格，应该是 { $wanted } 格。
instance-needs-problem = 给了题目，就要指定是哪个问题。
problem-lacks = { $problem } 这个问题不接受“{ $part }”。
problem-mode = 皇后以外的问题可以用 watch、try、predict；有剪枝的还能用 race；permutations、subsets、maze、sudoku 还能用 bug。
cuts-unknown = 可用的剪枝是 { $names }，或 none。
cuts-none = 基本搜索
attempt-solved = 你解出来了！
attempt-stuck = 这里没有可行的选择，而且还没解出来。退回一步吧。
advice-choose = 从这里走得到解，下一步：{ $choice }
advice-take-back = 从这里走不到解。请退回 { $count } 步。
advice-dead-end = 从这里走不到解。请往回退。
advice-impossible = 这道题根本无解。
advice-unknown = 要搜索的太多，无法判断从这里能否走到解。
duel-to-first = 两边每次各做一个选择。谁先找到解？
duel-to-end = 两边每次各做一个选择。谁先搜索完？
duel-won = “{ $winner }”用了 { $nodes } 个节点就完成了。另一边已经用了 { $others } 个，还在继续。
duel-over = “{ $winner }”获胜：{ $nodes } 个节点对 { $others } 个。
duel-tie = 平局：两边都用了 { $nodes } 个节点。
nodes = { $count } 个节点
export-too-far = 在 { $most } 步之内找不到这些解。请少要几个，或改为指定步骤。
export-fewer = 没有第 { $index } 个解。
export-tree-nodes = 一张搜索树的图最多 { $most } 个节点。请改用较早的步骤、较小的题目，或 DOT 格式。
ask-allowed = { $try }可以吗？
ask-next-choice = 从现在的位置出发，搜索接下来会做哪个选择？
ask-how-far-back = 现在要回溯。做出新的选择之前，它会退回几步？
why-so-far-back = 它退回了 { $count } 步。{ $then }
option-allowed = 可以
option-refused = 不行
option-backtracks = 没有，回溯
option-or-more = { $count } 及以上
homework-no-way = 找不到这道题的解法，所以不能作为作业。
sheet-title-any = 回溯法
sheet-order = 第一层按这个顺序尝试：{ $choices }。
sheet-cuts = 设置：{ $cuts }。
sheet-template = 填入模板
sheet-template-task = 用文字或代码，写出这个问题的各个部分。
hole-goal = 终止条件
hole-choices = 候选
hole-test = 检查
hole-choose = 做选择
hole-unchoose = 撤销选择
sheet-tries = 跟踪搜索
sheet-tries-task = 写出前 { $count } 次尝试。第一次调用的深度是 0。
sheet-depth = 深度
sheet-choice = 选择
sheet-outcome = 采用或拒绝，以及原因
sheet-own-tree = 画出搜索树
sheet-own-tree-task = 把这些尝试画成一棵树，被拒绝的打叉。
sheet-go-on = 继续搜索
sheet-best = 把搜索做完。最优的选法是哪几件？价值多少？
sheet-next-solution = 从第 { $traced } 次尝试之后继续。之后的尝试最先完成的是哪一个解？
sheet-standing = 继续做到第 { $count } 次尝试被采用或拒绝为止。这时保留着哪些选择？

## Programs for the other problems

variant-said = { $variant ->
    [distinct] 看起来相同的答案只给一次。
    [reuse] 同一个数可以重复使用。
    [forward] 只能向下或向右走。
    [any-start] 可以从任何一格出发。
    [non-empty] 不含空集。
    [choose] 每个答案的长度是指定的。
   *[plain] {""}
}
instance-choose = “choose”后面要接一个整数，例如 1 2 3 4 choose 2。
explain-assumed = 这里把问题当作：{ $title }。{ variant-said }
explain-right-for = 对 `{ $instance }`，它给出{ $gives }。
explain-right-for-all = 它给出{ $gives }；试过的 { $count } 个题目全部正确，例如 `{ $instance }`。
explain-right-best = 对 `{ $instance }`，它给出最高的总价值。试过的题目：{ $count } 个。
explain-right-given = 对 `{ $instance }`，它给出 { $correct } 组解，每一组都正确。这里没有检查是否已经列完。
explain-own-instance = 这个题目写在程序里，无法再试别的题目。
explain-may-be-slow = 它没能及时找出 `{ $instance }` 的走法，但在这样的棋盘上，正确的搜索也可能要花好几个小时。把大小改成 5 就能评判。
explain-instance = 当时的题目是 `{ $instance }`。
explain-for = 它在 `{ $instance }` 出错。
explain-path = 路径取自 `{ $name }`。
explain-name-it = { $medium ->
    [window] 在“⋯”的“运行选项”里
   *[terminal] 用 --problem{" "}
}
explain-which-problem = 看不出它解的是哪个问题，所以不予评判。如果是这里有的问题，请{ explain-name-it }指定。
explain-unjudged = 程序已经运行并记录。没有可以对照的答案，所以不予评判。
explain-give-it = { $medium ->
    [window] 在“⋯”的“运行选项”里
   *[terminal] 用 --call、--input 或 --instance{" "}
}
explain-no-instance = 找不到把题目（{ $title }）交给它的方法，也没看到它自己带着题目。请{ explain-give-it }说明它如何取得题目。
explain-other-input = 它要读的和给它的输入不同，所以不予评判。请{ $medium ->
    [window] 在“⋯”的“运行选项”里
   *[terminal] 用 --input{" "}
}提供它该读到的内容。
explain-other-unread = 它看起来是在解这个问题：{ $title }。但无法确切读懂它的答案。请把每组解各打印成一行，或打印成一个网格。
explain-unproved = 它看起来是在解这个问题：{ $title }。但它处理的可能是别的题目，或另有用途，所以不予评判。请{ explain-name-it }说明它解的是什么。
flaw-invalid = 它给出 `{ $answer }`，但这不是解。
flaw-repeated = `{ $answer }` 出现的次数太多。
flaw-none = 它没有找到解，但 `{ $answer }` 就是一组解。
flaw-missing = 它只给出 { $total } 组解中的 { $correct } 组，少了 `{ $answer }`。
flaw-affirms = 它说有解，但其实无解。
flaw-value = 它给出 { $value }，但最高的总价值是 { $best }。
flaw-surplus = 它给出的解比要求的多。
flaw-unread = 无法确切读懂它的答案。
step-breaks = 在第 { $step } 步，它选了违反规则的 `{ $choice }`，而且留了下来。{ $why }
step-too-soon = 在第 { $step } 步，它的路径是 `{ $path }`，而它把这当成一组解。{ $why }
step-again = 在第 { $step } 步，它的路径又一次来到 `{ $path }`。
step-lost = 在第 { $step } 步，它的路径 `{ $path }` 是一组解，但最后的答案里没有它。
step-passes-over = 在第 { $step } 步，它的路径是 `{ $path }`。它从未接着选 `{ $choice }`，而那正通往它漏掉的解。
step-never-begins = 它从未以 `{ $choice }` 开头，而那正通往它漏掉的解。
path-chooses = 程序选了 `{ $choice }`。目前的路径：`{ $path }`。
path-back = 程序撤回 `{ $choice }`。目前的路径：`{ $path }`。
path-refused = 目前的路径是 `{ $path }`。{ $why }
path-solution = 它的路径是一组解：`{ $path }`。
path-unfinished = { $problem ->
    [permutations] 元素的个数不对。
    [subsets] 元素的个数不对。
    [subset-sum] 总和还不到目标。
    [knapsack] 还有价值更高的装法。
    [maze] 它还没有到达终点。
    [sudoku] 还有格子是空的。
    [colouring] 还有顶点没有着色。
    [hamilton] 它没有经过每个顶点再回到起点。
    [knights-tour] 还有格子没有走过。
   *[word-search] 它没有拼出整个单词。
}
path-impossible = { $problem ->
    [sudoku] 这一格不是空的，或不能填这个数字。
    [colouring] 没有这种颜色。
    [hamilton] 没有边通往那里。
    [maze] 没有任何一步能走到那里。
    [knights-tour] 没有任何一步能走到那里。
    [word-search] 没有任何一步能走到那里。
   *[items] 有一项被选的次数比它出现的次数还多。
}
call-tree = 调用树
fold-calls = 折叠或展开已返回的调用
problem-other = 其他问题
problem-unstated = 从程序判断
option-problem = 它解的问题
option-instance = 只试这一题，写法与“观看”相同
program-problems = 程序的问题必须是下列之一：{ $names }。
by-move = 按每次选择
show-run = 运行过程
bug-own-instance = 每个有错的程序都有自己的题目。
lesson-bug-of-queens = 在课程里，“找错误”只能用于皇后问题。
bug-wrong-step = 这是它第一个出错的步骤。从这里往回走，看看是怎么造成的。
where-subsets-1 = 选了一个元素之后，下一层调用应该从哪一项接着选？
fix-subsets-1 = 下一层调用必须从刚选的元素之后开始，也就是 `i + 1`。从 `start + 1` 开始，就可能再选到同一项。
where-subsets-2 = `chosen` 改变时，看看 `subsets`：它里面究竟有几个不同的列表？
fix-subsets-2 = 它存的是列表本身，而搜索会继续改动这个列表，直到清空。必须存一份副本。
where-permutations-1 = 调用之前改了两样东西，调用之后改回了几样？
fix-permutations-1 = 收回的元素必须能再被选用，但它在 `used` 里的标记一直没有清除。
where-permutations-2 = 输出 `order` 的时候，它有几个元素？
fix-permutations-2 = 终止条件早了一层。排列要包含所有元素才算完成。
where-maze-1 = 走到终点之后，哪些格子还留在路径上？
fix-maze-1 = 终点加入后没有收回，上一层就拿错了格子，路径上多留下一格。每次调用都要收回自己加入的格子。
where-maze-2 = 漏掉的路径从这里往哪个方向走？程序试了哪些方向？
fix-maze-2 = 它从不往上走。路径有时得先远离终点，所以四个方向都要试。
where-sudoku-1 = 某一格填什么数字都不行时，格子里还留着什么？
fix-sudoku-1 = 失败的数字还留在格子里，之后会被当成题目给的数字。必须把格子清空。
where-sudoku-2 = 它在一格里试了哪些数字？
fix-sudoku-2 = `range` 不包含终点，所以从来没有试过数字 4。
