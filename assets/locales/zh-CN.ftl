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
say-place = 没有皇后能攻击到{ $square }，所以把皇后放在这里。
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
quick-keys = 按 ? 查看所有快捷键，按 F 切换全屏。给学生的程序在“listings”文件夹。
