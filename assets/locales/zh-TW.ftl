# Model-written. In Taiwan a column is 欄 and a row is 列: never convert this file from zh-CN.

## Places

column = 第 { $number } 欄
row = 第 { $number } 列
square = { $lane }{ $slot }

## One sentence for each step

say-start = { $fill ->
   *[columns] 棋盤是空的：每一欄要放一個皇后，而且彼此不能互相攻擊。
    [rows] 棋盤是空的：每一列要放一個皇后，而且彼此不能互相攻擊。
}
say-try = 試試{ $square }：這一格安全嗎？
say-clash-straight = { $fill ->
   *[columns] { $square }不安全：和{ $attacker }的皇后在同一橫列上。
    [rows] { $square }不安全：和{ $attacker }的皇后在同一直欄上。
}
say-clash-diagonal = { $square }不安全：和{ $attacker }的皇后在同一條斜線上。
say-place = 沒有皇后攻擊得到{ $square }，所以把皇后放在這裡。
say-solution = { $fill ->
   *[columns] 第 { $index } 組解：每一欄都有皇后，而且互不攻擊。
    [rows] 第 { $index } 組解：每一列都有皇后，而且互不攻擊。
}
say-backtrack = { $fill ->
   *[columns] { $next }的每一列都試過了，所以回溯：拿起{ $square }的皇后。
    [rows] { $next }的每一欄都試過了，所以回溯：拿起{ $square }的皇后。
}
say-look-further = 為了繼續找其他的解，回溯：拿起{ $square }的皇后。
say-done = 搜尋結束：共 { $solutions } 組解，嘗試 { $tries } 次、衝突 { $clashes } 次、回溯 { $backtracks } 次。
say-no-solution = 搜尋結束：N = { $n } 時無解，嘗試 { $tries } 次、衝突 { $clashes } 次、回溯 { $backtracks } 次。
say-rushing = 正以每秒 { $speed } 步搜尋。放慢或暫停，就能看清每一步。
say-rewinding = 正在倒轉搜尋。放慢或暫停，就能看清每一步。
say-full-speed = 正在全速搜尋，不顯示動畫。
say-seeking = 前往中：目前在第 { $step } 步。
say-seeking-step = 正前往第 { $goal } 步：已完成 { $percent }%。
say-replay = 重播第 { $index } 組解：第 { $placed } 個皇后，共 { $n } 個。
say-replay-start = 從空棋盤開始重播第 { $index } 組解。
say-symmetry = { $symmetry }，這組解就變成 { $rows }。

## The window and its controls

title = 八皇后
size = 棋盤大小
larger = 加大棋盤
smaller = 縮小棋盤
method = 遞迴、迭代或並列
method-recursive = 遞迴
method-iterative = 迭代
method-both = 並列
start = 開始
pause = 暫停
continue = 繼續
again = 再一次
cancel = 取消
play = 開始、暫停或繼續
reverse = 倒轉播放
step = 前進一步
step-back = 後退一步
reset = 重設
beginning = 跳到開頭
end = 跳到結尾
jump = 跳至
next-solution = 下一組解
previous-solution = 上一組解
next-backtrack = 下一次回溯
previous-backtrack = 上一次回溯
step-over = 跳過這棵子樹
step-out = 跳出這次呼叫
type-step = 輸入步數
breakpoint = 在這一格設中斷點
breakpoint-hint = 點任一格，每次試到那一格就會暫停。
clear-breakpoints = 清除所有中斷點
step-label = 步數
step-of-total = 共 { $total } 步
step-of-explored = 已探索 { $explored } 步
speed = 速度
faster = 加快
slower = 放慢
speed-steps = 每秒 { $count } 步
speed-seconds = 每步 { $seconds } 秒
speed-full = 全速
animate = 動畫
pause-at-solutions = 找到解就暫停
escape = 關閉、取消或停止重播
fullscreen = 全螢幕
zoom = 介面大小
zoom-in = 放大介面
zoom-out = 縮小介面
zoom-reset = 還原介面大小
language = 語言
help = 快速鍵
copy-link = 複製連結
help-clicker = 簡報筆可以前進或後退一步。把游標移到按鈕上，會顯示它的快速鍵。
keys-play = 播放
keys-travel = 跳轉
keys-search = 搜尋
keys-solutions = 解
keys-panels = 面板
keys-look = 外觀
key-space = 空白鍵

## Styles

style = 樣式
pieces = 棋子
board = 棋盤
pieces-classic = 經典
pieces-crown = 皇冠
pieces-ink = 水墨
pieces-neon = 霓虹
pieces-contrast = 高對比
board-wood = 木紋
board-marble = 大理石
board-paper = 紙張
board-night = 夜空
board-contrast = 高對比

## Panels

panels = 面板
overlays = 疊加顯示
code = 程式碼
stack = 堆疊
tree = 搜尋樹
solutions = 解
attacks = 受攻擊的格子
heat = 嘗試次數熱度圖
symmetry = 依對稱分類
by-rows = 改為逐列放置
tries = 嘗試
clashes = 衝突
backtracks = 回溯

solutions-none-yet = 每找到一組解，就會列在這裡。
solutions-none = 這個棋盤無解。
solutions-hint = 按兩下即可重播
select-next = 選取下一個
select-previous = 選取上一個
replay = 重播選取的解
next-symmetry = 旋轉或翻轉它
solution-number = 第 { $index } 組
class-number = 第 { $index } 類 · { $members } 組解
classes = { $count } 類
classes-hint = 點小棋盤看旋轉或翻轉
symmetry-identity = 保持不動
symmetry-quarter-turn = 順時針旋轉 90°
symmetry-half-turn = 旋轉 180°
symmetry-three-quarter-turn = 逆時針旋轉 90°
symmetry-flip-left-right = 左右翻轉
symmetry-flip-top-bottom = 上下翻轉
symmetry-flip-diagonal = 沿 ↘ 對角線翻轉
symmetry-flip-antidiagonal = 沿 ↗ 對角線翻轉

notation = 程式語言
notation-pseudocode = 虛擬碼
copy = 複製程式碼
copied = 完整的程式已複製到剪貼簿。

call-stack = 呼叫堆疊
array-state = 陣列 Q
stack-and-array = 每層呼叫對應 Q 的一格
stack-empty = 目前沒有執行中的呼叫。
stack-resumes = 將從程式第 { $line } 行繼續
stack-resumes-short = 程式 { $line } 行
stack-running = 執行中
stack-returned = 已返回

tree-fit = 重新跟隨搜尋
tree-zoom-in = 放大搜尋樹
tree-zoom-out = 縮小搜尋樹
tree-dead-end = 死路
tree-solution = 解
tree-folded = 已搜完（嘗試次數）
tree-root = 空棋盤
tree-subtree = 底下嘗試 { $tries } 次 · { $solutions } 組解
tree-travel = 點一下就跳到這裡

## Messages

past-the-end = 已超過結尾：整個搜尋共 { $total } 步。
no-more = 後面沒有了：搜尋到此結束。
not-a-step = 「{ $text }」不是步數。
link-copied = 已複製這個畫面的連結。可以用瀏覽器開啟，或直接貼進本程式。
link-damaged = 連結中的「{ $part }」有誤，因此沒有套用這個連結。
style-missing = 略過了一個樣式：缺少 { $path }。
style-unreadable = 略過了一個樣式：無法讀取 { $path }（{ $detail }）。
style-too-large = 略過了一個樣式：{ $path } 超過 2 MiB，或群組超過 100 層。
style-not-shapes = 略過了一個樣式：{ $path } 含有文字或圖片，請先轉換成路徑。
style-empty = 略過了一個樣式：{ $path } 是空白的。
solver-failed = 搜尋還沒完成，求解程式就停止了。按「繼續」可從這裡接著搜尋。
settings-unreadable = 無法讀取 { $path } 的設定（{ $cause }），改用預設值。
settings-partly-unreadable = { $path } 中有些設定無法辨識，改用預設值：{ $names }。
settings-unsaved = 無法將設定儲存到 { $path }（{ $cause }），設定只會保留到程式結束。
no-display = 找不到顯示器，無法開啟視窗。請在桌面環境中啟動，或在這個終端機使用「queens solve」或「queens trace」。
no-graphics = 找不到可用的顯示卡驅動程式（需要 Vulkan、DirectX 12 或 Metal）。請改用網頁版 queens.html，或更新驅動程式；在 Debian 或 Ubuntu 上請執行「sudo apt-get install mesa-vulkan-drivers libvulkan1」。
missing-library = 缺少系統函式庫，無法開啟視窗。在 Debian 或 Ubuntu 上請執行「sudo apt-get install libxkbcommon-x11-0 libxcursor1 libxi6 libxrandr2 libx11-xcb1」。
screenshot-unsaved = 無法將螢幕截圖儲存為 { $path }：{ $cause }

## The web page, before the program runs

page-loading = 載入中…
page-no-webgl = 這個瀏覽器沒有 WebGL2，無法執行。請開啟硬體加速，或改用新版的 Chrome、Edge、Firefox 或 Safari。
page-no-script = 請開啟 JavaScript。
page-failed = 程式停止了。請重新載入頁面；若仍無效，請更新瀏覽器或重新複製這個檔案。

## The quick-start page of a bundle

quick-title = 八皇后：快速上手
quick-open = 將整個資料夾解壓縮，再按兩下 { $program }。不必安裝，也不需要網路。
quick-1 = 選擇棋盤大小。建議從 N = 4 開始。
quick-2 = 開始或暫停（空白鍵）。方向鍵或簡報筆可以一次走一步。
quick-3 = 這句話說明發生了什麼事，以及原因。
quick-4 = 拖曳到任何一步；綠色記號是解。
quick-5 = 「並列」把遞迴和迭代放在一起比較。
quick-6 = 開啟程式碼、堆疊或搜尋樹；更換樣式或語言。
quick-7 = 按兩下任一組解即可重播。
quick-keys = 按 ? 查看所有快速鍵，按 F 切換全螢幕。給學生的程式在「listings」資料夾。
