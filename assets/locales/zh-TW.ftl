# Model-written. In Taiwan a column is 欄 and a row is 列: never convert this file from zh-CN.

## Places

column = 第 { $number } 欄
row = 第 { $number } 列
square = { $lane }{ $slot }
square-in-parts = { $lane }、{ $slot }

## One sentence for each step

say-start = { $fill ->
   *[columns] 棋盤是空的：每一欄要放一個皇后，而且彼此不能互相攻擊。
    [rows] 棋盤是空的：每一列要放一個皇后，而且彼此不能互相攻擊。
}
say-reach = { $square }的皇后會攻擊同一列、同一欄和兩條斜線上的格子，共 { $count } 格。
say-try = 試試{ $square }：這一格安全嗎？
say-clash-straight = { $fill ->
   *[columns] { $square }不安全：和{ $attacker }的皇后在同一橫列上。
    [rows] { $square }不安全：和{ $attacker }的皇后在同一直欄上。
}
say-clash-diagonal = { $square }不安全：和{ $attacker }的皇后在同一條斜線上。
say-place = { $square }不會受到攻擊，所以把皇后放在這裡。
solution-alone = 第 { $index } 組解
solution-of = 第 { $index } 組解（共 { $total } 組）
say-solution = { $fill ->
   *[columns] { $solution }：每一欄都有皇后，而且互不攻擊。
    [rows] { $solution }：每一列都有皇后，而且互不攻擊。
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
say-touring = 快轉中…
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
step-field = 步數
timeline = 時間軸
step-of-total = 共 { $total } 步
step-of-explored = 已探索 { $explored } 步
speed = 速度
faster = 加快
slower = 放慢
speed-steps = 每秒 { $count } 步
speed-seconds = 每步 { $seconds } 秒
speed-full = 全速
animate = 動畫
reduce-motion = 減少動態效果
pause-at-solutions = 找到解就暫停
escape = 關閉、取消或停止重播
fullscreen = 全螢幕
zoom = 介面大小
zoom-in = 放大介面
zoom-out = 縮小介面
zoom-reset = 還原介面大小
language = 語言
help = 快速鍵
next-control = 下一個控制項
previous-control = 上一個控制項
more = 更多
copy-link = 複製連結
paste-link = 開啟複製的連結
undo-link = 回到開啟連結之前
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
queens-on = 皇后位於：{ $squares }
square-queen = { $square }：有皇后
square-blocked = { $square }：已封鎖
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
solutions-of = 解：{ $count } / { $total }
solutions-found = 解：{ $count } 組
solutions-first = { $title }（前 { $count } 個）
select-next = 選取下一個
select-previous = 選取上一個
replay = 重播選取的解
replay-veil = 這不是重播：搜尋停在第 { $step } 步等候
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

code-language = 程式語言
code-language-pseudocode = 虛擬碼
code-language-pseudocode-short = 虛擬碼
copy = 複製程式碼
copied = 完整的程式已複製到剪貼簿。

call-stack = 呼叫堆疊
array-state = 陣列 Q
explicit-stack = 程式自己的堆疊
stack-and-stack = 每層呼叫對應堆疊的一項
stack-and-array = 每層呼叫對應 Q 的一格
stack-empty = 目前沒有執行中的呼叫。
more-above = ↑ 上方還有 { $count } 層
more-below = ↓ 下方還有 { $count } 層
stack-resumes = 將從程式第 { $line } 行繼續
stack-resumes-short = 程式第 { $line } 行
stack-running = 執行中
stack-waiting = 等待中
stack-returned = 已返回

tree-fit = 重新跟隨搜尋
enlarge = 放大或還原面板
divider = 面板之間的分隔線
next-panel = 顯示下一個面板
tree-zoom-in = 放大搜尋樹
tree-zoom-out = 縮小搜尋樹
tree-dead-end = 衝突
tree-refused = 不行
tree-solution = 解
tree-folded = 已搜完（嘗試次數）
tree-root = 空棋盤
tree-subtree = 底下嘗試 { $tries } 次 · { $solutions } 組解
tree-rules-out = 這次衝突排除了 { $count } 個完整的盤面
tree-travel = 點一下就跳到這裡

## Messages

past-the-end = 已超過結尾：整個搜尋共 { $total } 步。
no-more = 後面沒有了：搜尋到此結束。
not-a-step = 「{ $text }」不是步數。
link-copied = 已複製這個畫面的連結。可以用瀏覽器開啟，或直接貼進本程式。
copy-by-hand = 剪貼簿拒絕了存取。請手動複製：
link-damaged = 連結中的「{ $part }」有誤，因此沒有套用這個連結。
link-empty = 貼上的內容不是畫面的連結，所以沒有任何改變。
style-missing = 略過了一個樣式：缺少 { $path }。
style-not-text = 略過了一個樣式：{ $path } 不是文字檔。請另存為 UTF-8。
style-unreadable = 略過了一個樣式：無法讀取 { $path }（{ $detail }）。
style-too-large = 略過了一個樣式：{ $path } 超過 2 MiB，或群組超過 100 層。
style-too-costly = 已略過一個樣式：{ $path } 畫起來太花時間。請把它簡化，並讓濾鏡和圖樣的範圍貼近圖形。
style-not-shapes = 略過了一個樣式：{ $path } 含有文字或圖片，請先轉換成路徑。
style-empty = 略過了一個樣式：{ $path } 是空白的。
solver-failed = 搜尋還沒完成，求解程式就停止了。按「繼續」可從這裡接著搜尋。
settings-unreadable = 無法讀取 { $path } 的設定（{ $cause }），改用預設值。
settings-partly-unreadable = { $path } 中有些設定無法辨識，改用預設值：{ $names }。
settings-unsaved = 無法將設定儲存到 { $path }（{ $cause }），設定只會保留到程式結束。
no-display = 找不到顯示器，無法開啟視窗。請在桌面環境中啟動，或在這個終端機使用「queens solve」或「queens trace」。
no-graphics = 找不到可用的顯示卡驅動程式（需要 Vulkan、DirectX 12、Metal 或 OpenGL 3.3）。請改用網頁版 queens.html，或更新驅動程式；在 Debian 或 Ubuntu 上請執行「sudo apt-get install mesa-vulkan-drivers libvulkan1」。
graphics-failed = 顯示卡驅動程式發生錯誤，所以 Queens 停止了。要從同一個地方繼續，請用這個連結啟動：
missing-library = 缺少系統函式庫，無法開啟視窗。在 Debian 或 Ubuntu 上請執行「sudo apt-get install libxkbcommon-x11-0 libxcursor1 libxi6 libxrandr2 libx11-xcb1」。
screenshot-unsaved = 無法將螢幕截圖儲存為 { $path }：{ $cause }

## The web page, before the program runs

page-loading = 載入中…
page-no-webgl = 這個瀏覽器沒有 WebGL2，無法執行。請開啟硬體加速，或改用新版的 Chrome、Edge、Firefox 或 Safari。
page-too-old = 這個瀏覽器太舊，無法解開 Queens。需要 Chrome 或 Edge 80、Safari 16.4、Firefox 113 或更新的版本。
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
quick-8 = 讓學生動手試、預測、找錯誤、看自己的程式，或直接上內建的課程。
quick-keys = 按 ? 查看所有快速鍵，按 F 切換全螢幕。給學生的程式在「listings」資料夾。可列印的學習單在「worksheets」資料夾。
quick-student = 給學生：檢查你自己的程式
quick-student-1 = 開啟 { $program }，選擇「我的程式」。
quick-student-2 = 把程式檔拖進視窗或貼上程式碼，再按「執行」。網頁版可以執行 Python 和 JavaScript；桌面版還能執行 Java、C、C++ 和 Pascal。
quick-student-3 = 看棋盤旁邊的結果。如果有錯，按「跳到出錯處」就會顯示是哪一步、哪一行。

## Positions

say-start-position = 搜尋會保留上鎖的皇后，並跳過封住的格子。
say-fixed-try = { $square }的皇后是固定的，所以只有這一格可以試。
say-fixed-place = { $square }的固定皇后沒有受到攻擊，所以繼續往下搜尋。
say-fixed-backtrack = { $square }的皇后不能移動，所以越過它繼續回溯。
say-no-completion = 搜尋結束：這個局面無解，共嘗試 { $tries } 次。
say-hopeless = 無解：{ $conflict }
queen-at = { $square }的皇后
share-row = { $one }和{ $other }在同一橫列上。
share-column = { $one }和{ $other }在同一直欄上。
share-diagonal = { $one }和{ $other }在同一條斜線上。
not-a-square = 「{ $text }」不是格子：第 3 列第 2 欄請寫成 r3c2，數字是 1 到 32。
square-off-board = N = { $n } 的棋盤上沒有 { $square }。
square-placed-and-blocked = { $square } 不能既放皇后又被封住。
position-none = 裡面找不到由 Q（皇后）、*（封住）和 .（空格）組成的棋盤。
position-symbol = 檔案第 { $line } 行第 { $column } 個字：「{ $symbol }」不是格子。皇后請寫 Q，封住的格子寫 *，空格寫「.」。
position-ragged = 檔案第 { $line } 行有 { $squares } 格，應該是 { $n } 格（在第 { $column } 個字）。
position-not-square = 檔案第 { $line } 行第 { $column } 個字：棋盤高 { $rows } 格、寬 { $n } 格，不是正方形。請在每個空格寫「.」，而且一個檔案只放一個棋盤。
position-closing-separator = 檔案第 { $line } 行第 { $column } 個字：棋盤有 { $n } 列，每列卻多出一個空格。請刪掉每列結尾的分隔符號，或補上缺少的那一列。
position-too-large = 檔案第 { $line } 行第 { $column } 個字：棋盤大小是 { $n }，但只能是 1 到 32。
file-too-large = 超過 1 MiB 的上限。
file-not-text = 這不是文字檔。請另存為純文字或 CSV。如果它是 UTF-16，{ $medium ->
    [window] 請另存為 UTF-8。
   *[terminal] 請指明編碼，例如 --encoding utf-16le。
}
file-not-ours = 這個檔案已經存在，而且不是 Queens 寫出的內容。請換個名稱，或加上 --force 取代它。
encoding-guessed = 它的編碼是猜的：{ $name }。如果猜錯了，請另存為 { $medium ->
    [window] UTF-8。
   *[terminal] UTF-8，或指明正確的編碼，例如 --encoding big5 或 --encoding gbk。
}
file-unreadable = 無法讀取（{ $cause }）。
file-unsaved = 無法儲存（{ $cause }）。
file-saved = 已儲存。
no-file-dialog = 無法顯示檔案對話框。請安裝 zenity 或 xdg-desktop-portal；也可以把檔案的內容貼進視窗，並用「複製連結」保存局面。
edit-position = 編輯局面
clear-position = 清除局面
open = 開啟檔案
save = 儲存局面

## Modes

mode = 模式
mode-watch = 觀看
mode-try = 動手試
mode-predict = 預測
mode-bug = 找錯誤
mode-lesson = 課程
keys-general = 棋盤與檔案
focus-left = 往左一格
focus-right = 往右一格
focus-up = 往上一格
focus-down = 往下一格
keys-squares = 選擇格子
choose-square = 選這一格

## Try

try-title = 自己動手試
try-how = 點格子可以放上或拿走皇后，拖曳可以移動皇后。
try-how-block = 點格子可以封住或解除。封住的格子不能放皇后，也擋不住攻擊。
tool = 切換放置皇后或封鎖格子
tool-queen = 放置皇后
tool-block = 封鎖格子
undo = 復原
redo = 重做
clear = 清空
hint = 提示
go-on = 讓電腦從這裡接手
try-progress = 已放 { $placed } / { $n } 個皇后，目前互不攻擊。
try-empty = 請放 { $n } 個皇后，讓它們互不攻擊。
try-attack = 有衝突！{ $conflict }
try-solved = 成功了！皇后都放好了，而且互不攻擊。
hint-thinking = 思考中…
hint-works = 這個棋盤還能完成。可以把皇后放在{ $square }。
hint-lift = 這個棋盤無法完成。拿起{ $square }的皇后就可以了。
hint-lift-first = 這個棋盤無法完成，而且可能不只一個皇后放錯。先拿起{ $square }的皇后。
hint-impossible = 不論皇后怎麼放，這個棋盤都無解。
hint-unknown = 這個棋盤太難，一時判斷不了。再放一個皇后之後問問看。

## Predict

predict-title = 第 { $number } 題，共 { $count } 題
predict-score = 答對 { $right } 題
predict-watch = 注意看搜尋的過程…
ask-safe = { $square }安全嗎？
ask-safe-how = 安全的話，點那一格；不安全的話，點一個攻擊它的皇后。
ask-lands = 下一個皇后會放在哪裡？
ask-lands-how = 請點那一格。搜尋可能得先回溯。
ask-resumes = place({ $call }) 即將返回。接著由哪一次呼叫繼續？
ask-resumes-how = 請點堆疊中的那一層，或棋盤上它放的皇后。
why-lands = 放在{ $square }：照順序試下去，這是第一個不受攻擊的格子。
why-lands-after-backtrack = 往後的格子都不安全，所以要先回溯。下一個皇后放在{ $square }。
why-resumes = place({ $callee }) 返回呼叫它的 place({ $call })，由它從{ $square }之後繼續。
predict-right = 答對了！
predict-wrong = 不太對。
predict-shown = 答案
predict-over = 你的成績
predict-total = { $count } 題中答對 { $right } 題。
predict-all-shown = 題目都看完了。
predict-none = 這個搜尋沒有可以出的題目。請換個大小或局面。
say-safe = 安全
proceed = 看答案或繼續
show-answer = 看答案
next-question = 下一題
another-round = 再來一回合

## Find the bug

bug-title = 程式 { $number }
next-bug = 下一個程式
bug-how = 先執行看看，再點出有錯或少了程式碼的地方。
bug-missed = 程式第 { $line } 行沒有錯。{ $why }
innocent-start = 它從第一個皇后開始搜尋，這樣是對的。
innocent-structure = 它只是把其他程式碼分成區塊，不做任何判斷。
innocent-declaration = 它只是宣告名稱，不做任何判斷。
innocent-show = 它照實印出 Q 的內容。
innocent-mark = 它照著傳入的值，設定或清除一個標記。
innocent-reads-marks = 一格所在的三條線都沒有標記時，它判定為安全，這樣是對的。
innocent-earlier-queens = 它逐一檢查已經放好的皇后，一個也沒有漏掉。
innocent-distance = 它正確算出了兩個皇后相距多遠。
innocent-test = 只要 d 是對的，直線和斜線它都檢查到了。
innocent-answer = 它依照檢查的結果，傳回了正確的答案。
innocent-try = 只有 safe 回答「是」才繼續，這樣是對的。
innocent-loop = 它依序嘗試每一格，一格也沒有跳過。
innocent-takes-lines = 剛放下一個皇后，所以標記她所在的線是對的。
innocent-call = 它接著處理下一個皇后，這樣是對的。
innocent-store = 它把皇后存放在選好的那一格。
innocent-full = 皇后都放好之後，它印出棋盤，不再往下遞迴，這樣是對的。
bug-found = 找到了！{ $why }
bug-sizes = 有錯的程式只在 N = 4 到 8 的棋盤上執行。
bug-printed = 印出 { $printed } 個棋盤，其中 { $wrong } 個是錯的。正確的解有 { $expected } 組。
line-up = 上一行程式
line-down = 下一行程式
blame = 指出這一行
show-fix = 顯示修正方法
hide-hint = 隱藏
another-hint = 再給一個提示
bug-hint = 提示，然後是修正；再按一次隱藏
run-mended = 執行修正後的程式
next-print = 執行到下一次印出
previous-print = 回到上一次印出
faulty-start = 這個程式有一個錯誤。執行它，觀察它做了什麼。
faulty-reject = 程式跳過{ $square }。
faulty-reject-safe = 沒有皇后攻擊{ $square }，程式卻跳過它。
faulty-place = 程式把皇后放在{ $square }。
faulty-backtrack = 程式拿起{ $square }的皇后。
faulty-print = 程式印出 { $rows }，這是正確的解。
faulty-print-wrong = 程式印出 { $rows }，可是{ $conflict }
faulty-crash = 已停止：程式正要寫入 Q[{ $index }]，超出了陣列的範圍。真正的程式會當掉。
faulty-done = 程式結束了。
fix-no-diagonal-test = 沒有檢查斜線。兩個皇后上下的距離等於左右的距離時，就在同一條斜線上。
fix-one-diagonal-only = 少了絕對值，在 ↘ 斜線上 d 會是負數，所以只檢查到 ↗ 斜線。
fix-marks-never-undone = 標記從來沒有清除，拿起的皇后還在攻擊。呼叫返回後，要把做過的改變全部還原。
fix-inverted-test = 判斷寫反了。空棋盤上每一格都安全，所以一個皇后也放不上去。
fix-no-base-case = 少了終止條件。棋盤放滿時，遞迴必須印出結果並返回。
watch-no-diagonal-test = 看看印錯的棋盤：皇后是沿著哪些方向互相攻擊的？
where-no-diagonal-test = 錯誤在 safe 裡。它的判斷檢查了哪幾種攻擊？
watch-one-diagonal-only = 看看印錯的棋盤：攻擊的斜線是不是都朝同一個方向？
where-one-diagonal-only = 錯誤在 safe 裡。d 有可能小於 0 嗎？
watch-marks-never-undone = 一步步走到第一次回溯之後：安全的格子為什麼被拒絕了？
where-marks-never-undone = 錯誤在 place 裡。呼叫返回之後，應該做什麼？
watch-inverted-test = 先走兩步：沒有被攻擊的格子，結果怎麼了？
where-inverted-test = 錯誤在 place 裡。它在什麼情況下才放皇后？
watch-no-base-case = 執行到棋盤放滿為止：它接下來做了什麼？
where-no-base-case = 錯誤在 place 裡。遞迴靠什麼停下來？

## Lessons

lesson-on = 下一步（簡報筆的下一頁）
lesson-back = 上一步（簡報筆的上一頁）
next-scene = 下一幕
previous-scene = 上一幕
present = 全螢幕放映
blank = 畫面全黑
lesson-go-on = 下一步
lesson-minutes = { $minutes } 分鐘
lesson-over = 這是最後一幕。
lesson-first = 這是第一幕。
on-line = 檔案第 { $line } 行：{ $text }
lesson-header = 課程檔的開頭必須是「Queens lesson 2」。
lesson-newer = 這份課程需要較新版本的程式。
lesson-no-scene = 每一幕都要以「[scene]」開頭。
lesson-no-colon = 請寫成「名稱: 內容」，例如「size: 4」或「text: …」。
lesson-repeated = 這一幕已經有「{ $name }」了。是不是少了「[scene]」？
lesson-too-long = 一段文字最多 { $most } 個字，一份課程最多 500 幕。
lesson-value = 無法辨識「{ $text }」。可以是：{ $choices }
lesson-name = 無法辨識「{ $text }」。名稱可以是：{ $own }, { $view }
lesson-number = 「{ $text }」需要一個整數。
lesson-step = 無法辨識「{ $text }」。步數可以是整數，或是 start、end、first-clash、first-backtrack、first-solution，或像「solution 3」這樣寫。
lesson-step-never = 這個搜尋到結束都不會走到那一步。
lesson-step-far = 一份課程中有名稱的步驟，合計必須在 { $most } 步之內找到。這一步請改用數字。
lesson-two-ends = 一幕只能有「step-until」或「play-until」其中一個。
lesson-backwards = 「{ $text }」比這一幕開始的第 { $step } 步還早。
lesson-needs-mode = 「{ $text }」要搭配「mode: { $mode }」才有作用。
lesson-not-shown = 「{ $text }」不會顯示在這一幕（mode: { $mode }）。
lesson-lost-line = 「{ $text }」這一行不會顯示：Markdown 把它當成連結的網址。請在 [ 前面加上 \。
lesson-lost-cells = 「{ $text }」的格數比表頭多，多出來的不會顯示。
lesson-lost-picture = 圖片「{ $text }」放在表格裡，不會顯示。
lesson-long-code = 程式碼「{ $text }」超過 { $most } 個字元，會被折成兩行。
lesson-full = 沒有套用這項修改：一份課程的文字最多 1 MiB。
lesson-half-question = 問題必須同時有題目（question）和答案（answer）。
lesson-choices = 選擇題要有 2 到 6 個選項，而且每種語言的選項一樣多。
lesson-question-mode = 模式是 predict、program 或 check 的一幕不能加上問題。
lesson-answer-letter = 答案「{ $text }」必須是選項的字母，從 A 到 { $last }。
lesson-answer = 答案「{ $text }」必須是這個棋盤上的格子，例如 r3c2。
lesson-answer-mode = 答案「{ $text }」需要 watch、try 或 strategy 模式的棋盤。如果它只是文字，請加上引號。
lesson-answer-board = 答案「{ $text }」既不是數字，也不是棋盤（棋盤要像 2 4 1 3 這樣列出 { $n } 個皇后，沒有的寫 _）。如果它只是文字，請加上引號。
lesson-answer-no-choices = 答案「{ $text }」像是選項的字母，但這一題沒有選項。如果它只是文字，請加上引號。
lesson-answer-text = 答案「{ $text }」裡的每段文字都必須有 1 到 { $most } 個字。
lesson-mistakes = 這份課程有 { $count } 個錯誤
lesson-sound = 沒有錯誤，共 { $count } 幕。
picture-unreadable = 無法顯示「{ $name }」。一份課程最多 100 張圖片，必須是 PNG 或 JPEG，每張最多 30 MiB、6,400 萬像素。
picture-outside = 圖片「{ $name }」必須放在課程檔所在的資料夾裡。
picture-missing = 課程檔所在的資料夾裡沒有圖片「{ $name }」。
picture-to-drop = 請把圖片「{ $name }」拖進這個視窗，才能顯示。
picture-needs-lesson = 圖片只能在課程中開啟。
slides-far = 這份課程各幕的步數太多，無法做成投影片：合計最多 { $most } 步。
question-answer = 答案：{ $answer }
question-any-solution = 任一組解
question-number = 你的答案
question-submit = 作答
question-not-a-number = 請先輸入一個數字。
question-not-a-board = 請先在棋盤上放皇后，或像 2 4 1 3 這樣輸入。
question-not-a-text = 請先輸入簡短的答案。
question-how-choice = 請選一個答案，或按「下一步」揭曉。
question-how-number = 請輸入數字，或按「下一步」揭曉。
question-how-square = 請點一個格子，或按「下一步」揭曉。
question-how-board = 請在棋盤上點出皇后，或輸入陣列 Q，再按「作答」。
question-how-text = 請輸入答案，或按「下一步」揭曉。
keys-question = 回答問題
choose-a = 選 A
choose-b = 選 B
choose-c = 選 C
choose-d = 選 D
choose-e = 選 E
choose-f = 選 F
edit-lesson = 編輯這份課程
new-lesson = 撰寫新課程
lesson-draft-unsaved = 無法在 { $path } 保留課程的備份（{ $cause }）。關閉視窗前請先儲存。
save-lesson = 儲存課程
save-lesson-as = 另存新檔…
save-short = 儲存
save-slides = 存成投影片（PDF）
add-scene = 把這個畫面加入課程
add-scene-short = 以此畫面新增一幕
use-view = 這一幕改用此畫面
view-unused = 你改過棋盤或面板，但第 { $number } 幕還沒有採用。
keep-view = 改用此畫面
leave-view = 維持原來的畫面
move-scene-up = 往前移
move-scene-down = 往後移
delete-scene = 刪除這一幕
no-board = 不顯示棋盤
undo-edit = { undo }
redo-edit = { redo }
editor-title = 第 { $number } 幕
in-scene = 第 { $number } 幕，{ $text }
scene-title = 標題
scene-text = 內文：**粗體**、`程式碼`、「- 」是條列、表格，也可拖入圖片
scene-question = 題目
scene-choices = 選項（每行一個）
scene-answer = 答案：字母、數字、格子（r3c2）、棋盤（2 4 1 3）或簡短的文字
scene-explanation = 解說
scene-notes = 講者備註
scene-minutes = 分鐘
scene-step-until = 每按一下走一步，直到第幾步
scene-play-until = 或按一下就播放到第幾步（或 end、solution 3）
tab-scene = 這一幕
tab-homework = 作業
save-page = 存成網頁
page-missing = 網頁是用網頁版裡的 queens.html 做成的。請把那個檔案放在課程檔或本程式的旁邊。
page-unfit = 那個 queens.html 不完整，或是舊到放不進課程。請改用這個版本的網頁版。
page-too-large = 加上圖片後，網頁會超過 { $most } MiB。
page-lesson-damaged = 這個網頁裡的課程已經損壞。
homework-name = 作業名稱
homework-what = 取個名稱，這份課程就成為作業。問題、預測、找錯誤和動手試都會計分，每位學生最後會存下一個結果檔繳交。
homework-hints = 可以看提示
homework-reveals = 公布正確答案
homework-varies = 每位學生的題目不同
homework-pass-mark = 及格標準（%，預設 60）
homework-points = 每題幾分（預設 1）
homework-most-attempts = 可答幾次（預設 1，找錯誤 3）
homework-questions = 題數（預設 10）
task-none = 這一幕不計分。加上問題，或改用預測、找錯誤、動手試的畫面，就會計分。
task-question = 這一幕：您出的問題
task-predict = 這一幕：預測
task-bug = 這一幕：找錯誤
task-try = 這一幕：完成棋盤
homework-line-place = 「{ $name }」只能寫一次，而且要在「Queens lesson 2」和第一幕之間。
homework-unnamed = 要有像「homework: 第九週」這樣的一行，這個設定才有作用。
homework-idle-terms = 「points」只用於問題和作業中計分的一幕，「varies」只用於作業中計分的一幕，「attempts」只用於作業的問題和找錯誤；在這裡沒有作用。
homework-too-long = 一份作業最多 { $most } 題。
homework-no-task = 作業至少要有一個問題，或一幕預測、找錯誤或動手試。
homework-unsolvable = 找不到只靠加上皇后就能完成這個棋盤的方法。
homework-is-not = 這份課程不是作業：它沒有像「homework: 第九週」這樣的一行。
homework-summary = 共 { $count } 題，滿分 { $points } 分，得到 { $pass }% 就及格。
homework-task = { $task }（{ $points } 分，{ $variants } 種題目）
homework-has-hints = 可以看提示，不扣分。
homework-no-hints = 沒有提示。
homework-has-reveals = 作答機會用完後，會看到正確答案。
homework-no-reveals = 只會告訴你對或錯，不公布答案。
homework-how = 進度會留在這台裝置上。做完後，請儲存結果檔並繳交。
student-number = 學號
homework-ask-number = 請確認學號：你的題目由學號決定。
homework-no-number = 請輸入學號：最多 32 個數字或英文字母。
homework-begin = 開始
keys-homework = 作業
homework-on = 下一步
homework-back = 上一步
homework-review = 檢討與繳交
homework-return = 回到題目
homework-reveal = 放棄這題，看答案
change-student = 換一個學號
save-result = 儲存結果檔
open-result = 從結果檔繼續
homework-hand-in = 請儲存結果檔，再依照老師說的方式繳交。
homework-how-choice = 選好後按「作答」。
homework-how-number = 輸入數字後按「作答」。
homework-how-square = 點一個格子後按「作答」。
homework-how-board = 在棋盤上點出皇后，或輸入陣列 Q，再按「作答」。
homework-how-text = 輸入答案後按「作答」。
question-none-picked = 請先選一個答案。
homework-attempts = { $count ->
    [0] 作答機會已經用完。
   *[other] 還可以答 { $count } 次。
}
homework-try-how = 加上皇后，讓棋盤成為一組解。點格子可以放上或拿走皇后；有鎖的皇后不能動。
homework-scene = 第 { $number } 幕：{ $title }
homework-score = 得分 { $score } / { $most }
homework-lost = { $score }，失分在第 { $scenes } 幕
homework-counts = 答對 { $right } 題，答錯 { $wrong } 題，尚未完成 { $open } 題。
homework-all-right = 全部答對了！
review-questions-left = 還有 { $count } 題。
review-bug = 程式的哪一行有錯？
review-line = 程式第 { $line } 行
review-blank = 還沒有作答。
review-unfinished = 還沒有完成。
review-revealed = 放棄作答。
review-given = 作答：{ $answer }
review-given-revealed = 作答：{ $answer }，之後放棄。
progress-unsaved = 無法把進度保留在 { $path }（{ $cause }）。關閉前請先儲存結果檔，下次再從它繼續。
result-expected = 這不是作業的結果檔。
result-needs-homework = 這是作業的結果檔。請先開啟那份作業。
result-needs-flag = 這是作業的結果檔。請用 --homework 指定那份作業。
result-other-homework = 這是另一份作業「{ $name }」的結果。
result-other-task = 它沒有現在第 { $number } 幕的作答紀錄：題目或學號被改過了。
result-impossible = 它有一個在第 { $number } 幕不可能做出的動作。
result-damaged = 這個結果檔已經損壞（{ $cause }）。
result-newer = 這個結果檔需要較新版本的程式。
result-twice = 這個檔案裡有不只一份結果。
result-too-large = 結果檔最多 { $most } MiB，這個檔案太大。
result-shared-number = 它的學號和 { $name } 相同。
check-heading-number = 學號
check-heading-score = 得分
check-heading-most = 滿分
check-heading-tests = 測試
check-heading-blank = 未完成
check-heading-attempts = 作答次數
check-heading-hints = 提示
check-heading-reveals = 看答案

## Checking what a program printed

check-read = 讀法：{ $how }
check-separator = ；
check-as-list = 數列，從 { $base } 起算
check-as-digits = 數字串，從 { $base } 起算
check-as-pairs = 座標，從 { $base } 起算
check-as-grid = 棋盤，「{ $queen }」是皇后，「{ $empty }」是空格
check-as-fen = FEN
check-as-numbered = 每個數列的第一個數不是列號
check-passed-over = 略過的行：{ $lines }
check-as-places = 棋盤，皇后是「{ $queen }」
check-left-other-size = 未計入：從第 { $line } 行起，其他大小的解（共 { $count } 個）。
check-left-progress = 未計入：從第 { $line } 行起，只顯示搜尋過程的盤面（共 { $count } 個）。
check-left-empty = 未計入：第 { $line } 行的空串列或空棋盤。
check-left-number = 未計入：第 { $line } 行單獨的數字。
check-left-index = 未計入：每個串列的最後一個數字，那只是編號。
check-two-empties = 空格有兩種畫法：「{ $one }」和「{ $other }」。
check-left-heading = 未計入：第 { $line } 行的數字，視為標題或合計。
check-doubt-guess = 讀法是猜測的，而且沒有讀出任何解。
check-doubt-damaged = { $answers } 個答案中有 { $count } 個無法讀成棋盤，可能是讀錯了。
check-doubt-drawing = 第 { $first } 到 { $last } 行可能是棋盤，但無法讀懂。
check-doubt-line = 第 { $line } 行可能也是答案，但它不是解。
check-doubt-total = 第 { $line } 行的 { $count } 可能是總數，但解有 { $correct } 個。
check-doubt-silent = 這個棋盤無解，但檔案沒有說明。
check-doubt-size = 檔案裡有總數，但看不出棋盤大小。{ $medium ->
    [window] 請在上方選擇 N。
   *[terminal] 請加上 --size。
}
check-doubt-unread = 大部分內容無法讀懂，也沒有找到解。
check-only-a-count = 檔案只有{ $medium ->
    [window] 總數。
   *[terminal] 總數。如果題目只要求總數，請用 --expect count。
}
check-doubt-no-count = 沒有找到解的總數。
check-other-size = 它解的是 N = { $other }，不是 N = { $n }。
check-classes-twice = 檔案有 { $count } 個解，但扣掉旋轉與翻轉後只有 { $total } 個。
check-classes-missing = { $total } 個對稱類別中少了 { $count } 個。
check-wrong-total = 第 { $line } 行的總數不對：解有 { $correct } 個，不是 { $count } 個。
check-wrong-count = 第 { $line } 行的總數不對：解有 { $total } 個，不是 { $count } 個。
check-right-count = 第 { $line } 行的總數正確：{ $total }。
check-none-is-right = 檔案說無解，這是對的。
check-crashed = 檔案裡是錯誤訊息，沒有解。
check-review = 需要人工確認。
check-passed-count = 通過。
check-failed-plainly = 未通過。
check-incomplete = 未通過：已有的 { $correct } 個解都正確，但還少 { $missing } 個。
check-no-memory = 記憶體不足，放不下它的答案。
check-legend-grid = （r6c4 是第六列、第四欄。）
check-result-review = 待確認
check-result-partial = 部分正確
check-legend-missing = （缺少的解依序是每一欄的皇后所在的列；r6c4 是第六列第四欄。）
check-empty-folder = 這個資料夾裡沒有檔案。
check-zip-entries = 壓縮檔裡的檔案超過 { $most } 個的上限。
check-zip-size = 解壓縮後超過上限：每個檔案 256 MiB，整個壓縮檔 4 GiB，其中的壓縮檔 64 MiB。
check-not-run = 這是程式，沒有執行。要執行請加上 --run。
check-doubt-program = 它被當成程式，但裡面可能還有別的文字。
check-right-as-asked = N = { $n } 時正確，但在別的大小會出錯。
check-class-size = 它解的是 N = { $other }，而班上多數人解的是 N = { $n }。
check-class-problem = 它解的是 { $own }，但班上多數人解的是 { $usual }。
check-class-gives = 它給出的內容是對的，但班上多數人給出了{ $part ->
        [all] 所有的解
        [unique] 不計旋轉和翻轉的解
        [count] 解的個數
       *[one] 一組解
    }，它卻沒有。
check-size-untried = 它在常用的大小下都正確，但沒有用 N = { $n } 執行。N 超過 { $most } 時需要作業檔。
check-no-program = 這不是程式。
check-overridden = 這個分數是老師給的。
check-files-disagree = 各檔案的結果不同。其中之一：{ $text }
check-class-review = 待查看：{ $count }。
check-heading-student = 學生
check-heading-mistake = 錯誤類型
check-worksheet-kept = 保留評分表上原有的成績。
check-worksheet-empty = 需要查看，所以成績留空。
check-worksheet-absent = 不在評分表上，或無法確定是哪一列。
check-worksheet-unfit = 這不是可以填入的評分工作表。請在作業的動作中選「下載評分工作表」。
check-worksheet-large = 評分表最大只能是 { $most } MiB
check-gradebook-unfit = 這不是 Canvas 的成績冊：成績冊有「Student」和「ID」欄、作業的欄位，以及「Points Possible」列。請在「成績」頁選「匯出」。
check-gradebook-column = 請{ $medium ->
        [window] {""}
       *[terminal] 用 --column{" "}
    }指定要填哪一份作業。成績冊裡有：{ $names }
check-worksheet-ambiguous = 分不出第 { $one } 欄和第 { $other } 欄。請移除不是 Moodle 產生的那一欄。
check-worksheet-cell = 第 { $row } 列第 { $column } 欄是「{ $text }」，不是數字。
check-worksheet-no-grade = 第 { $column } 欄之前沒有「成績」欄。
check-worksheet-no-maximum = 沒有「最高分」這一欄；量尺不會填入。
check-worksheet-no-identifier = 沒有任何一欄是「參與者 12」這樣的識別碼。
check-no-files = { $path }：資料夾裡沒有檔案
report-title = N 皇后：全班成績
report-teach-again = 需要再教一次的地方
report-review = 請您查看
report-class = 全班
report-tests = 各項測試的通過人數
report-board = 出錯時的棋盤
report-crashes = 程式因錯誤而中止
report-endless = 程式不會結束
report-attacks = 皇后互相攻擊
report-damaged = 有答案不是完整的棋盤
report-missing = 缺少一些解
report-nothing = 沒有給出任何解
report-other = 其他錯誤
report-not-as-asked = 輸出不符合題目的要求
mode-check = 檢查
mode-growth = 回溯法為什麼快
growth-boards = { $fill ->
   *[columns] Nᴺ：每欄一個皇后
    [rows] Nᴺ：每列一個皇后
}
growth-permutations = N!：每欄、每列各一個
growth-tries = 回溯法嘗試的格子
growth-sentence = N = { $n } 時，回溯法嘗試 { $tries } 次，就判定了 { $boards } 個盤面。
next-finding = 下一個
previous-finding = 上一個
require-all = 要求全部解
check-how = 把程式印出的解存成檔案，拖進來或開啟。每個錯的解都會顯示在棋盤上。
check-this-is-missing = 缺少這組解：{ $board }
check-this-is-right = 檔案第 { $line } 行是一組解。
mistake-no-row-test = 沒有檢查皇后是否在同一直線上
mistake-neighbour-diagonal-only = 對角線只檢查了相鄰的一格
mistake-kept-attacked-queen = 留下了被攻擊的皇后
mistake-never-backtracks = 搜尋從不回溯
mistake-skips-safe-square = 跳過了安全的格子
mistake-result-lost = 找到的解沒有留下來
mistake-repeats-solutions = 同一個解出現不只一次
mistake-no-search = 沒有進行搜尋
check-more = ……還有 { $count } 個
check-line = 檔案第 { $line } 行
check-answer = 檔案第 { $line } 行（第 { $answer } 個答案）
check-at = { $place }：{ $text }
check-twice = { $one } 出現了兩次。
check-share-row = { $one } 和 { $other } 在棋盤的同一橫列上。
check-share-column = { $one } 和 { $other } 在棋盤的同一直欄上。
check-share-diagonal = { $one } 和 { $other } 在同一條斜線上。
check-legend = （數列依序是每一欄的皇后所在的列；r6c4 是第六列第四欄。）
check-repeat = { $place }和{ $text }重複。
check-off-board = { $place }：{ $text } 超出棋盤，編號應在 { $first } 到 { $last } 之間。
check-numbers = { $place }有 { $found } 個數，應該有 { $n } 個。
check-queens = { $place }：棋盤上有 { $found } 個皇后，應該有 { $n } 個。
check-rows = { $place }：棋盤有 { $found } 個橫列，應該有 { $n } 個。
check-squares = { $place }：這個橫列有 { $found } 格，應該有 { $n } 格。
check-not-a-number = { $place }：「{ $text }」不是數字。
check-not-a-square = { $place }：「{ $text }」既不是皇后，也不是空格。
check-missing = { $total } 組解之中缺少 { $count } 組：
check-mistake = 這些答案和一種常見錯誤的輸出完全相同：{ $mistake }。
check-passed = 通過：{ $correct } 組解都正確，沒有重複。
check-passed-all = 通過：{ $correct } 組解全部都在，沒有重複。
check-failed = 未通過：{ $answers } 個答案之中，正確且不重複的有 { $correct } 個。
check-nothing = 未通過：檔案裡找不到任何解。
check-result-passed = 通過
check-result-failed = 未通過
check-result-unread = 無法讀取
check-heading-file = 檔案
check-heading-result = 結果
check-heading-correct = 正確
check-heading-wrong = 錯誤
check-heading-missing = 缺少
check-heading-note = 說明
check-class = { $files } 份之中有 { $passed } 份通過。
check-too-large = 檔案超過 1 GiB 的上限。
check-too-many = 答案超過 20,000,000 個的上限。
check-all-too-large = --all 只適用於 N 不超過 { $largest } 的棋盤，而這裡 N = { $n }：全部的解放不進可檢查的檔案。
mistake-no-diagonal-test = 沒有檢查斜線
mistake-one-diagonal-only = 只檢查了一個方向的斜線
mistake-marks-never-undone = 回溯時沒有取消標記
mistake-one-array-shared = 每組解存的都是同一個陣列，而不是它的複本
mistake-stops-at-first = 找到第一組解就停止了
mistake-one-of-each-class = 略去了旋轉和翻轉得到的解
mistake-refuses-every-square = 檢查條件拒絕了每一格
mistake-wrong-printing = 搜尋正確，但解印錯了
mistake-wrong-counting = 搜尋正確，但解的數目算錯了
mistake-array-too-small = 陣列太小
mistake-slip = 打字失誤
mistake-breaks-a-rule = 保留了違反規則的路徑
mistake-passes-over-a-choice = 略過了通往解的選擇

## Exports

export = 匯出
export-board = 目前的棋盤
export-all = 所有的解
export-unique = 本質不同的解
export-tree = 到目前為止的搜尋樹
export-steps = 從這裡到下一組解
export-picture = 把棋盤存成圖片
export-working = 正在匯出：{ $done } / { $count }。按 Esc 取消。
export-step = 第 { $step } 步
export-board-title = N = { $n } 的棋盤
export-solution = N = { $n } 的第 { $index } 組解
export-sheet-all = N = { $n }：全部 { $count } 組解
export-sheet-unique = N = { $n }：不計旋轉和翻轉，共 { $count } 組解
export-sheet-first = N = { $n }：前 { $count } 組解
export-sheet-first-unique = N = { $n }：不計旋轉和翻轉的前 { $count } 組解
export-tree-title = N = { $n } 的搜尋樹
export-tree-step = N = { $n } 的搜尋樹（第 { $step } 步）
export-tree-queen = { $fill ->
   *[columns] 皇后放在這一列
    [rows] 皇后放在這一欄
}
export-no-dead-ends = 衝突未畫出
export-format = 這個內容只能存成 { $formats }。
export-needs-step = 面板和熱度圖只能搭配回溯法的某一步或它的動畫；受攻擊的格子只能畫在回溯法的單一棋盤上。
export-frames = 超過一段動畫 { $most } 步的上限。
export-boards = 超過一張圖 { $most } 個棋盤的上限。
export-nodes = 這棵樹超過 { $most } 個節點的上限。請改用較小的棋盤或較早的步驟。
export-tree-picture = 這棵樹超過一張圖 { $most } 個皇后的上限。請改用較小的棋盤或較早的步驟，或存成 .dot。
export-pixels = 超過 { $most } 像素的上限。請縮小寬度。
export-failed = 無法產生檔案（{ $cause }）。

## Worksheets

sheet-title = 回溯法學習單：N 皇后問題
sheet-number = 第 { $number } 份 · 種子 { $seed }
sheet-key = 參考答案
sheet-name = 姓名
sheet-class = 班級
sheet-date = 日期
sheet-rules = { $fill ->
   *[columns] 搜尋由左到右填入每一欄，每一欄由上到下嘗試各列。每次「嘗試」之後，如果這一格受到皇后攻擊就是「衝突」，否則就「放置」皇后。某一欄的各列都試完，或找到一組解之後，就「回溯」：拿起最後放置的皇后，從它的下一列繼續嘗試。
    [rows] 搜尋由上到下填入每一列，每一列由左到右嘗試各欄。每次「嘗試」之後，如果這一格受到皇后攻擊就是「衝突」，否則就「放置」皇后。某一列的各欄都試完，或找到一組解之後，就「回溯」：拿起最後放置的皇后，從它的下一欄繼續嘗試。
}
sheet-trace = 追蹤接下來的步驟
sheet-trace-task = { $fill ->
   *[columns] 下圖是第 { $step } 步時的棋盤。寫出接下來的 { $count } 步：每一步是嘗試、衝突、放置、回溯其中之一。衝突時，寫出攻擊者在第幾欄（有好幾個就寫最左邊的）；回溯時，寫出被拿起的皇后所在的格子。
    [rows] 下圖是第 { $step } 步時的棋盤。寫出接下來的 { $count } 步：每一步是嘗試、衝突、放置、回溯其中之一。衝突時，寫出攻擊者在第幾列（有好幾個就寫最上面的）；回溯時，寫出被拿起的皇后所在的格子。
}
sheet-event = 發生什麼事
sheet-step = 步驟
sheet-column = 欄
sheet-row = 列
sheet-attacker = { $fill ->
   *[columns] 攻擊者所在的欄
    [rows] 攻擊者所在的列
}
sheet-try = 嘗試
sheet-clash = 衝突
sheet-place = 放置
sheet-backtrack = 回溯
sheet-puzzle = 完成棋盤
sheet-puzzle-task = { $fill ->
   *[columns] 補上皇后，讓{ $n }個皇后互不攻擊。答案只有一種。把每個皇后所在的列填進陣列 Q。
    [rows] 補上皇后，讓{ $n }個皇后互不攻擊。答案只有一種。把每個皇后所在的欄填進陣列 Q。
}
sheet-size = { $n ->
    [5] 五
    [6] 六
    [7] 七
   *[8] 八
}
sheet-stack = 寫出呼叫堆疊
sheet-stack-task = { $fill ->
   *[columns] place(col) 用迴圈變數 row 嘗試一欄中的各列，放好皇后就呼叫 place(col + 1)。{ $moment }正在嘗試標有「?」的格子。寫出堆疊上的每個呼叫、它的 row，以及它是等待中還是執行中。
    [rows] place(row) 用迴圈變數 col 嘗試一列中的各欄，放好皇后就呼叫 place(row + 1)。{ $moment }正在嘗試標有「?」的格子。寫出堆疊上的每個呼叫、它的 col，以及它是等待中還是執行中。
}
sheet-call = 呼叫
sheet-state = 狀態
sheet-tree = 完成搜尋樹
sheet-tree-task = { $fill ->
   *[columns] 樹根代表這個棋盤。繼續搜尋，直到要拿起第 { $col } 欄的皇后為止。畫出嘗試過的每一格，並標上列號。
    [rows] 樹根代表這個棋盤。繼續搜尋，直到要拿起第 { $col } 列的皇后為止。畫出嘗試過的每一格，並標上欄號。
}
sheet-title-long = 標題最多 { $most } 個字。
sheet-at-step = 第 { $step } 步
exam-now = 現在
exam-title = 回溯法測驗
exam-number = 第 { $number } 卷
exam-student = 學號
exam-score = 得分
exam-points = { $count } 分
exam-repeated = 一份測驗只能有一題「{ $name }」。
exam-counts = 大小和配分請各給一個，或是 { $count } 題每題各給一個。
exam-no-questions = 這份課程裡沒有問題。
exam-too-few = N = { $n } 時，「{ $name }」這一題只有 { $most } 種難度相同的版本，而且不能重複。請減少份數、改用別的大小，或不出這一題。
exam-sizes = 測驗的棋盤大小必須在 { $low } 到 { $high } 之間。
sheet-title-glyph = 沒有字型能畫出標題中的「{ $text }」（{ $code }）。
glyphs-missing = 這裡沒有字型能畫出這些字元，所以顯示成「?」：{ $codes }

## 我的程式，以及 `queens explain`

mode-program = 我的程式
verdict-right = 正確
verdict-right-at = N = { $n } 時正確
still-fails = 它在 N = { $n } 時仍然有錯。
failed-before = 修改之前它在 N = { $n } 時有錯，之後還沒有再試過。
other-sizes-untried = 這次沒有試其他大小。
verdict-wrong = 有錯
verdict-crashed = 發生錯誤
verdict-stopped = 已被中止
verdict-unknown = 無法判斷
between-sentences = {""}
explain-right = N = { $sizes } 時，它正確地給出了{ $gives }。
explain-right-none = N = { $sizes } 沒有解，它也沒有給出解。
explain-not-as-asked = 但題目要的是{ $asked }。
explain-unsearched = 它沒有搜尋：N = { $n } 時沒有遞迴，只執行了 { $steps } 步，答案可能是查表或套公式得來的。
explain-remark-wrong = 不過 N = { $sizes } 時答案是錯的：{ $medium ->
    [window] 選 N = { $n } 可以看到原因。
   *[terminal] 加上 --size { $n } 可以看到原因。
}
explain-remark-crash = 不過 N = { $sizes } 時，程式{ $line ->
        [none] {""}
       *[other] 在第 { $line } 行
    }當掉了（{ $error }）。
explain-remark-endless = 不過 N = { $sizes } 時，程式不會結束。
explain-at-size = N = { $n } 時，它的答案是錯的。
explain-bare-number = 它的解是對的，但還印出了 { $count }；這不是解的個數，可能是別的計數。請用文字說明它是什麼。
explain-count-starts = `{ $name }` 每找到一組解就加一，這是對的；但它是從 { $value } 開始，而不是從 0 開始。
explain-one-or-all = 如果它也該找出其他的解，{ $medium ->
    [window] 請在「⋯」的「執行選項」裡選「所有的解」。
   *[terminal] 請加上 --expect all。
}
explain-goes-on = 之後它繼續等待或執行，所以被停止了。
seen-nothing = N = { $n } 時它什麼也沒印，但應該有 { $total } 組解。
seen-no-solution = N = { $n } 時它{ $how ->
        [returned] 傳回
       *[printed] 印出
    }了 `{ $text }`，但應該有 { $total } 組解。
seen-count = N = { $n } 時它算出 { $count }，但應該有 { $total } 組解。
seen-too-few = N = { $n } 時它給出了 { $correct } 組解，但應該有 { $total } 組。
seen-wrong-boards = N = { $n } 時應該有 { $total } 組解，它給出了 { $correct } 組，另有 { $others } 組錯誤或重複。
seen-wrong-line = N = { $n } 時它給出了 `{ $text }`，但這不是解。應該有 { $total } 組解，它給出了 { $correct } 組，另有 { $others } 組錯誤或重複。
seen-again = N = { $n } 時它不只一次給出 `{ $text }`。應該有 { $total } 組解，它給出了 { $correct } 組，另有 { $others } 組錯誤或重複。
explain-again-and-again = N = { $n } 有 { $total } 組解。它把其中 { $correct } 組一再重複給出，所以才被中止。
explain-part = 那時 `{ $text }` { $holds ->
        [true] 成立
       *[false] 不成立
    }，其中 `{ $values }`。
explain-set-by = `{ $name }` 的這個值，是 { $square } 的皇后在第 { $step } 步設下的。
explain-refuses-all = 搜尋開始了，但從第 { $step } 步起，`{ $text }` 拒絕了空棋盤上的每一格。
explain-returns-nothing = `{ $name }` 沒有傳回任何值，這會被當成不成立。
explain-call-missing = `{ $name }` 從未被呼叫，所以搜尋沒有開始：其他地方都沒有呼叫它。
explain-call-inside = `{ $name }` 從未被呼叫，所以搜尋沒有開始：{ $line ->
        [none] 唯一的呼叫在它自己裡面。
       *[other] 唯一呼叫它的程式第 { $place } 行，就在它自己裡面。
    }
explain-call-unreached = `{ $name }` 從未被呼叫，所以搜尋沒有開始：{ $line ->
        [none] 呼叫它的地方從未執行。
       *[other] 呼叫它的程式第 { $place } 行從未執行。
    }
explain-leftovers = 第 { $step } 步，它找到了解 { $board }，但格子裡還留著先前的皇后，例如 { $square } 的那一個，她們從未被清掉。
explain-misprints = 搜尋是正確的：第 { $step } 步，棋盤上是解 { $board }，但它印出的卻是別的東西。
explain-miscounts = 搜尋是正確的：每組解都在棋盤上出現了一次，也沒有其他擺滿的棋盤。
explain-kept-straight = 第 { $step } 步，程式接受了 { $square }，但 { $attacker } 的皇后在同一{ $fill ->
        [rows] 直欄
       *[columns] 橫列
    }，結果得到 { $board }。
explain-kept-diagonal = 第 { $step } 步，程式接受了 { $square }，但 { $attacker } 的皇后沿斜線攻擊它，結果得到 { $board }。
explain-no-row-test = 程式沒有檢查兩個皇后是否在同一{ $fill ->
        [rows] 直欄
       *[columns] 橫列
    }。
explain-no-diagonal-test = 程式沒有檢查斜線。
explain-one-diagonal-only = 斜線有兩個方向，程式只檢查了其中一個。
explain-neighbour-diagonal-only = 程式只檢查斜線上相鄰的格子，但皇后能攻擊整條斜線。
explain-passed-over = 第 { $step } 步，程式略過了 { $square }，但這一格是安全的，而且能得到 { $board }。
explain-never-tried = 第 { $step } 步，程式沒有嘗試 { $square } 就往下執行，但這一格是安全的，而且能得到 { $board }。
explain-stale-cell = `{ $name }` 仍是 { $value }，那是 { $square } 的皇后留下的，而她在第 { $step } 步就被拿走了。
explain-stale-member = `{ $name }` 裡仍有 { $value }，那是 { $square } 的皇后留下的，而她在第 { $step } 步就被拿走了。
explain-dead-end = 第 { $step } 步，它擺出了 { $board }，但從這裡得不到任何解。
explain-leaves-at-a-solution = 它因為剛找到 { $board }，就離開了這次搜尋。
explain-never-backtracks = 走到死路時，程式從不回頭移動前面的皇后。
explain-stops = { $line ->
        [none] 第 { $step } 步，程式
       *[other] 第 { $step } 步，程式第 { $line } 行
    }在找到 { $board } 之後就結束了搜尋。
explain-shared = 第 { $step } 步，程式保存了 { $board }，但存的是棋盤本身而不是複本，後來的搜尋又把它改掉了。
explain-shared-name = 第 { $step } 步，程式把 { $board } 存進 `{ $name }`，但存的是 `{ $other }` 本身而不是複本，後來的搜尋又把它改掉了。
explain-same-array = 每組解存的都是同一個陣列，而不是它的複本。
explain-lost = 第 { $step } 步，程式執行時棋盤上已經是解 { $board }，但它沒有出現在結果裡。
explain-repeat = 第 { $step } 步，程式又給出了一次 { $board }。
explain-compile = { $line ->
        [none] 程式
       *[other] 程式第 { $line } 行
    }無法編譯：`{ $error }`。
explain-crash = { $line ->
        [none] 程式
       *[other] 程式在第 { $line } 行
    }當掉了：`{ $error }`。
explain-recursion = 遞迴永遠不會結束：{ $line ->
        [none] 程式
       *[other] 程式第 { $line } 行
    }一再呼叫，卻始終到不了會返回的情況。
explain-limit-time = 程式沒有在時限內結束。
explain-limit-output = 程式輸出超過 8 MB。
explain-limit-memory = 程式用完了記憶體。
explain-stuck = 從第 { $step } 步起，程式第 { $line } 行的迴圈一直重複，卻沒有新的嘗試。
explain-slow = 它也許只是比較慢：請試試較小的規模，或{ $medium ->
    [window] 在「⋯」的「執行選項」裡
   *[terminal] 用 --seconds{" "}
}放寬時限。
explain-needs = 程式需要這裡沒有、或它不能存取的東西：{ $error }
explain-opens-file = 程式沒有給出正確的答案，但它會開啟檔案，也許少了某個檔案。請把它要讀的檔案放進它的資料夾，再指定那個資料夾。
explain-compile-here = { $line ->
        [none] 程式在這裡無法編譯
       *[other] 第 { $line } 行在這裡無法編譯
    }（{ $error }）。用它原本的編譯器和程式庫也許可以。
explain-python-2 = { $line ->
        [none] 這個程式是用 Python 2 寫的。
       *[other] 從第 { $line } 行看得出，這個程式是用 Python 2 寫的。
    }這裡只執行 Python 3。
explain-call-failed = 找不到啟動它的方法（{ $error }）。請加一行呼叫它並印出結果，或{ $medium ->
    [window] 在「⋯」的「執行選項」裡填入呼叫方式。
   *[terminal] 使用 --call。
}
explain-more-input = 程式要讀取的不只是 N。請{ $medium ->
    [window] 在「⋯」的「執行選項」裡
   *[terminal] 用 --input{" "}
}提供它該讀到的內容。
explain-random = 這次沒有得到正確的答案，但程式用了亂數，執行一次不能說明什麼。
explain-differs = 兩次執行的結果不同。請找找是否有變數還沒設定就被使用，或索引超出陣列範圍。
explain-silent = 程式沒有印出或傳回答案。請印出每組解（例如 2 4 1 3），或{ $medium ->
    [window] 在「⋯」的「執行選項」裡
   *[terminal] 用 --call{" "}
}指定要呼叫的函式。
explain-unread = 無法確切讀懂它的答案。請把每組解各印成一行，例如 2 4 1 3。
explain-no-size = 它的輸出裡讀不到解，所以不知道棋盤的大小。請印出每個解，例如 2 4 1 3，或用 --size 告訴「queens explain」棋盤的大小。
explain-board-had-all = 不過每一組解都曾出現在它的棋盤上。
explain-extra-boards = 它印出的除了解，還有其他棋盤，那些也許只是過程。請只印出解。
explain-some-only = 它給出 { $correct } 組正確的解就停止了，這也許是刻意的。{ $medium ->
    [window] 在「⋯」的「執行選項」裡選「所有的解」
   *[terminal] 加上 --expect all{" "}
}則視為錯誤。
explain-one-fixed = 它只給出某一格上有皇后的那些解。如果那個皇后本來就該固定，程式是對的；否則就是它從未移動她。
explain-in-file = 行號是 `{ $name }` 的。
explain-other-steps = 無法記錄步驟，因為記錄時它的執行過程不一樣。
explain-no-copy = 無法記錄步驟，因為用來記錄的副本無法編譯。這不是程式的錯。
explain-print-boards = 要看到出錯的那一步，請在每放一個皇后之後印出像「@board 2 4 1」這樣的一行。
explain-outside-index = 它在第 { $line } 行用到 `{ $name }[{ $length }]` 的索引 { $index }，超出了這個陣列。
explain-outside-unnamed = 它在第 { $line } 行對長度為 { $length } 的陣列用了索引 { $index }，超出了這個陣列。
explain-outside-array = 它在第 { $line } 行存取到陣列 `{ $name }` 的範圍之外。
explain-outside = 它在第 { $line } 行存取到陣列的範圍之外。
explain-outside-file = 那一行在 `{ $name }` 裡。
explain-no-board = 看不出哪個變數是棋盤；請{ $medium ->
    [window] 在「⋯」的「執行選項」裡
   *[terminal] 用 --board{" "}
}指定。
explain-no-step = 找不到可以歸咎的某一步。
explain-not-a-board = 沒有看到名為 `{ $name }` 的變數存放棋盤或路徑。
explain-board = 棋盤取自 `{ $name }`。
explain-call = 以 `{ $name }` 啟動。
speech-both = `{ $row }` 是橫列，`{ $column }` 是直欄，從 { $first } 算起。
speech-row = `{ $row }` 是橫列，從 { $first } 算起。
speech-column = `{ $column }` 是直欄，從 { $first } 算起。
explain-legend-square = ? 是那一格
explain-legend-queen = Q 是皇后
explain-legend-lifted = x 是被拿走的皇后原來的位置
explain-legend-leftover = q 是從未被清掉的皇后
replay-start = 程式即將開始。
replay-end = 程式結束了。
replay-cut = 紀錄到此為止，程式之後仍繼續執行。
replay-line = 接著執行程式第 { $line } 行。
replay-tries = 程式嘗試 { $square }。
replay-passes = 程式略過 { $square }，但沒有皇后攻擊這一格。
replay-rejects = 程式放棄 { $square }：{ $attacker } 的皇后攻擊這一格。
replay-places = 程式在 { $square } 放上皇后。
replay-lifts = { $square } 的皇后被拿走了。
replay-solution = 棋盤上是一組解：{ $board }。
recording-damaged = 這不是完整的一行紀錄。
recording-unfinished = 這份紀錄不完整，請重新複製或儲存。
recording-newer = 這份紀錄是較新版本的 Queens 產生的。
recording-too-long = 一份紀錄最多 { $most } 步。
recording-too-large = 一份紀錄最大 { $most } MiB。
program-too-long = 程式最大 { $most } 位元組。
program-other-language = Python、Java、JavaScript、C、C++ 和 Pascal 可以直接執行。其他語言請告訴「queens explain」或「queens check --run」如何編譯和執行，例如 --command 'rustc {"{"}file{"}"} -o a && ./a'，或把它的輸出用管線傳給「queens explain -」。
program-unrecognised = 這不是程式或紀錄，也不是含有解的輸出。{ program-other-language }
program-command-fails = 無法執行這個指令（{ $error }），所以沒有評判這個程式。
program-no-call = { $medium ->
    [window] 「執行選項」裡的呼叫方式
   *[terminal] --call{" "}
}不適用於 { $language }，它的程式會整個執行。
program-not-started = 無法啟動程式（{ $cause }）。
program-too-many-files = 一個程式最多可以附 { $files } 個檔案，共 { $most } MiB。
program-several = 裡面有好幾個程式（{ $names }）。請指定其中一個。
program-none = 裡面沒有程式。
program-killed = 程式被外力結束（例如電腦的記憶體不足），所以沒有評判。
program-no-room = 暫存資料夾沒有空間（{ $cause }），所以沒有評判程式。請清出空間，或設定 TMPDIR。
tool-python = 找不到 Python 3.8 以上的版本（python3、python 或 py）。請到 python.org 下載安裝；Debian 或 Ubuntu 請執行「sudo apt-get install python3」。
tool-c = 找不到編譯器 { $tool }。Debian 或 Ubuntu 請執行「sudo apt-get install g++」，Windows 請安裝 MSYS2，macOS 請執行「xcode-select --install」。
tool-pascal = 找不到編譯器 { $tool }。請到 freepascal.org 下載 Free Pascal；Debian 或 Ubuntu 請執行「sudo apt-get install fp-compiler」。
tool-java = 找不到 11 或更新版本的 JDK（只有 java 而沒有 javac 是不夠的）。請到 adoptium.net 下載；Debian 或 Ubuntu 請執行「sudo apt-get install default-jdk-headless」。
tool-node = 找不到 Node.js。請到 nodejs.org 下載；Debian 或 Ubuntu 請執行「sudo apt-get install nodejs」。網頁版不需要它就能執行 JavaScript。
tool-fails = { $tool } 連確定正確的程式都處理不了（{ $error }），所以不怪任何人的程式。請修復或重新安裝它。
program-needs-desktop = 這個網頁能執行 Python 和 JavaScript。{ $language } 請向老師索取 Windows、macOS 或 Linux 版的 Queens 壓縮檔，它還能執行 Java、C、C++ 和 Pascal。在那裡存下的紀錄可以在這裡開啟。
program-files-need-desktop = 這個網頁只能執行單一檔案的 JavaScript。有多個檔案或老師的驅動程式時，需要桌面版的 Queens。
python-missing = 要在這裡執行 Python，必須把完整的 queens-python.js 放在這個網頁旁邊；它在同一個 zip 檔裡。開啟紀錄則不需要它。
program-rights = 程式會以你的權限執行，能讀取和修改你的檔案。請只執行你信任的程式。
program-confined = 程式會被隔離執行，無法存取你的其他檔案或網路。
confine-went-on = 這個程式沒有被隔離，是以你的權限執行的。
confine-refused = 加上 --unconfined，程式會以你的權限執行，能讀取和修改你的檔案：請在虛擬機器裡這麼做。
confine-tool = { $tool } 被隔離時無法使用。
confine-not-windows = 在 Windows 上無法隔離程式；在 WSL 2 裡可以。
confine-lacks = 這裡無法隔離程式：{ $what } 在這個系統上無法使用。
confine-no-landlock = 這裡無法隔離程式：這個 Linux 沒有 Landlock（需要 5.13 版，而且要啟用）。
program-in-page = 程式只在這個網頁裡執行，無法存取你的檔案或網路。
program-ready = 尚未執行
program-running = 執行中…
program-reading = 讀取中…
program-failed = 無法執行
program-running-how = 如果程式可以指定大小，會依序嘗試 N = 4 到 8，並記錄出錯的最小棋盤。
program-changed = 檔案已變更
program-changed-how = 按「執行」會採用檔案的新內容。
program-example = 這是範例。請開啟、拖入或貼上你自己的 Python、Java、JavaScript、C、C++ 或 Pascal 程式。
program-example-in-page = 這是範例。請開啟、拖入或貼上你自己的 Python 或 JavaScript 程式。Java、C、C++ 和 Pascal 需要桌面版的 Queens。
program-returns = 傳回 { $value }
program-sizes = 解說程式時，N 最大是 { $most }。更大的棋盤請用作業檔來測試。
program-needless-flag = 這是紀錄或程式的輸出，不會執行任何程式，所以 { $flag } 無法生效。
program-own-size = 這個程式自己設定了大小，請在程式裡修改。
run-program = 執行
stop-program = 停止
go-to-mistake = 跳到出錯處
hint-line = 是哪一行？
hint-fix = 顯示改法
next-hint = 更多提示：先指出哪一行，再顯示改法
compare-runs = 並排比較
take-change = 採用這個改法
undo-change = 復原這個修改
nothing-to-undo = 沒有可以復原的修改。在編輯器裡，Ctrl+Z 會復原你打的字。
help-searching = 正在尋找能讓它正確的最小修改…
help-withheld = 這份作業不提供更多提示。
help-run-first = 先執行，才會尋找能讓它正確的改法。
help-no-more = 沒有更多提示了。
help-change-first = 請先按 H 顯示改法。
compare-hers = 你的程式
compare-mended = 修改之後
compare-start = 兩個程式即將開始。
compare-parts = 兩者在這裡分開。你的程式：{ $hers }修改之後：{ $mended }
compare-outputs = 兩者在這裡分開：做的選擇相同，但印出或傳回的內容不同。
edit-program = 編輯
editor = 你的程式碼
stop-editing = 完成
by-board = 依棋盤變化
stop-at-line = 在這一行暫停
open-program = 開啟…
save-program = 儲存程式…
save-recording = 儲存紀錄…
bring-back = 我先前的程式
run-options = 執行選項
option-expect = 它應該給出
expect-either = 兩者皆可
expect-all = 所有的解
expect-one = 一組解
option-input = 它讀到的輸入。{"{"}n{"}"} 代表棋盤大小。
option-call = 啟動它的呼叫方式，例如 solve(N)
option-board = 當作棋盤或路徑的變數
option-seconds = 每次執行的秒數上限
all-sizes = 所有大小
program-menu = 這個程式的更多選項
show-task = 題目
show-board = 棋盤
leave-assignment = 不再使用這份作業
no-assignment = 目前沒有作業。請開啟或拖入作業檔，就能用它來測試你的程式。
assignment-decides = 程式怎麼執行、用哪些大小，都由作業決定。
task-example = 範例
task-tests = 測試
task-starters = 改用其他語言的起始程式
no-wrong-step = 沒有標出出錯的步驟。
run-first = 請先執行程式。
no-draft = 這裡沒有其他輸入或貼上過的程式。
drafts = 我的草稿
draft-program = { $title } · { $count } 行
draft-lesson = { $title } · { $count } 幕
draft-offer = 你自己的草稿還在：{ $draft }
draft-kept = 先前的內容保留在「⋯」的「我的草稿」裡。
open-draft = 開啟
forget-draft = 刪除
forget-draft-sure = 要永久刪除這份草稿嗎？{ $draft }
draft-unsaved = 無法把你的程式保留在 { $path }（{ $cause }）。離開前請先儲存程式。
calls-and-variables = 呼叫與變數
global-variables = 全域
output = 輸出
output-none = 還沒有印出任何內容。

## Strategies

strategy = 策略
next-strategy = 下一種策略
strategy-permutations = 全排列
strategy-backtracking = 回溯法
strategy-forward-checking = 前向檢查
strategy-mrv = 最少剩餘值
strategy-las-vegas = 拉斯維加斯
strategy-hill-climbing = 爬山法
strategy-min-conflicts = 最小衝突
strategy-annealing = 模擬退火
strategy-genetic = 基因演算法
mode-strategy = 其他策略
mode-race = 競賽
placements = 放置
checks = 檢查
moves = 移動
generations = 世代
restarts = 重新開始
seed-number = 種子 { $seed }
keys-seed = 亂數
next-seed = 下一個亂數種子
previous-seed = 上一個亂數種子
option-sideways = 平移：{ $count }
option-restarts = 重來：{ $count }
option-random-queens = 隨機皇后：{ $count }
options = 選項
set-start = 自訂起點
go-on-locally = 從這裡開始區域搜尋
start-needs-queens = { $fill ->
   *[columns] 區域搜尋的起點必須每一欄恰好一個皇后，而且沒有封鎖的格子。
    [rows] 區域搜尋的起點必須每一列恰好一個皇后，而且沒有封鎖的格子。
}
form-scan = 逐一檢查前面的皇后
form-marks = 三個標記陣列
form-masks = 位元遮罩
form-stack = 自己維護堆疊
form-template = 通用模板
from-zero = 從 0 開始編號
next-form = 逐一檢查、標記或位元遮罩
lesson-backtracking = 回溯法
lesson-smarter-search = 更聰明的搜尋
lesson-one-template = 一個模板，多種問題
lessons = 課程選單
export-chart = 圖表

about-permutations = 先產生再檢驗：列出每欄、每列各有一個皇后的所有盤面，排完才檢查有沒有攻擊。
about-backtracking = 一次放一個皇后，走進死路就拿起上一個。
about-forward-checking = { $fill ->
   *[columns] 每放一個皇后，就把她在其餘各欄攻擊到的格子劃掉。只要有一欄被劃光，就能提早發現死路。
    [rows] 每放一個皇后，就把她在其餘各列攻擊到的格子劃掉。只要有一列被劃光，就能提早發現死路。
}
about-mrv = { $fill ->
   *[columns] 最少剩餘值（MRV）：在前向檢查之外，每次先填剩餘格子最少的那一欄，讓失敗早一點出現。
    [rows] 最少剩餘值（MRV）：在前向檢查之外，每次先填剩餘格子最少的那一列，讓失敗早一點出現。
}
about-las-vegas = 前幾個皇后隨機放，其餘用回溯法，而且不動前面那幾個。它可能失敗而重來，但絕不會給出錯的答案。
about-hill-climbing = { $fill ->
   *[columns] h 是互相攻擊的皇后對數。每一格的數字，是把該欄的皇后移過去之後的 h；每次都走最好的一步。
    [rows] h 是互相攻擊的皇后對數。每一格的數字，是把該列的皇后移過去之後的 h；每次都走最好的一步。
}
about-min-conflicts = { $fill ->
   *[columns] 任選一個受到攻擊的皇后，把她移到同一欄裡衝突最少的格子。h 是互相攻擊的皇后對數。
    [rows] 任選一個受到攻擊的皇后，把她移到同一列裡衝突最少的格子。h 是互相攻擊的皇后對數。
}
about-annealing = 隨機試一步。如果互相攻擊的對數 h 會增加，就只按機率接受：溫度越低，機率越小。
about-genetic = 適應度是互不攻擊的皇后對數。適應度越高，越常被選為親代；最好的一個一定留到下一代。

start-permutations = 一個接一個排出完整的盤面，再逐一檢驗。
start-backtracking = { say-start }
start-forward-checking = { $fill ->
   *[columns] 每一格都還能用。每欄旁邊的數字，是它剩下的格數。
    [rows] 每一格都還能用。每列旁邊的數字，是它剩下的格數。
}
start-mrv = { start-forward-checking }
start-las-vegas = 前幾個皇后靠運氣，其餘交給回溯法。
start-hill-climbing = { $fill ->
   *[columns] 先在每一欄放一個皇后，再一次又一次走最好的一步。
    [rows] 先在每一列放一個皇后，再一次又一次走最好的一步。
}
start-min-conflicts = { $fill ->
   *[columns] 先在每一欄放一個皇后，再一次調整一個受到攻擊的皇后。
    [rows] 先在每一列放一個皇后，再一次調整一個受到攻擊的皇后。
}
start-annealing = { $fill ->
   *[columns] 先在每一欄放一個皇后，從高溫開始慢慢冷卻。
    [rows] 先在每一列放一個皇后，從高溫開始慢慢冷卻。
}
start-genetic = 從一群隨機的盤面開始，一代一代繁衍出更好的。
step-permute = { $fill ->
   *[columns] 排出第 { $count } 個盤面：它是解嗎？
    [rows] 排出第 { $count } 個盤面：它是解嗎？
}
step-reject = { $one }和{ $other }的皇后在同一條斜線上，所以整個盤面作廢。
step-place-unstruck = { $square }沒有被劃掉，不必檢查就能放皇后。
step-strike = { $fill ->
   *[columns] { $square }的皇后從其餘各欄劃掉了 { $count } 格。
    [rows] { $square }的皇后從其餘各列劃掉了 { $count } 格。
}
step-empty = { $square }的皇后劃掉了{ $lane }的最後一格：這是死路。
step-unstrike = { $next }沒有格子可試了：拿起{ $square }的皇后，並恢復她劃掉的格子。
step-choose = 接著填{ $lane }：它只剩 { $count } 格，是最少的。
step-choose-tied = 接著填{ $lane }：剩餘最少（{ $count } 格）的不只一個，取最前面的。
step-random = 第 { $placed } 個隨機皇后（共 { $k } 個）：從 { $count } 個安全的格子中抽到{ $square }。
step-deal = { $fill ->
   *[columns] 每一欄隨機放一個皇后。互相攻擊的有 h = { $h } 對。
    [rows] 每一列隨機放一個皇后。互相攻擊的有 h = { $h } 對。
}
step-given = 從指定的盤面開始。互相攻擊的有 h = { $h } 對。
step-survey = 每一格的數字是移過去之後的 h。現在 h = { $h }，最好的是 { $best }，共有 { $count } 格。
step-greedy = { $fill ->
   *[columns] 貪婪起步：{ $square }在這一欄裡衝突最少（{ $count } 個）。
    [rows] 貪婪起步：{ $square }在這一列裡衝突最少（{ $count } 個）。
}
step-greedy-many = 貪婪起步：{ $n } 個皇后已放好 { $placed } 個，每個都放在衝突最少的格子，h = { $h }。
step-pick = 從 { $count } 個受到攻擊的皇后中，抽到{ $lane }的那一個。數一數每一格的衝突。
step-propose = 試試{ $square }：不會更差，所以一定接受。
step-propose-worse = 試試{ $square }：h 會增加 { $change }。T = { $temperature } 時，接受的機率是 { $chance }。
step-refuse = 拒絕：移到{ $square }會更差，機率只有 { $chance }，沒有抽中。h 仍是 { $h }。
step-move-worse = 接受（機率 { $chance }）：皇后移到{ $square }，h 升到 { $h }。
step-move = 皇后移到{ $square }，h 減少 { $change }，變成 { $h }。
step-sideways = 皇后平移到{ $square }：h 仍是 { $h }。
step-stay = 沒有比{ $square }更好的格子，皇后留在原地：h 仍是 { $h }。
step-generation = 第 { $count } 代完成。這是其中最好的盤面，適應度 { $fitness }（滿分 { $pairs }）。
step-select = 選擇：抽出兩個親代，適應度是 { $one } 和 { $other }。適應度越高，越容易抽中。
step-cross = 交配：子代到{ $lane }為止取自第一個親代，其餘取自第二個。
step-mutate = 突變：一個皇后隨機移到{ $square }。子代的適應度是 { $fitness }（滿分 { $pairs }）。
step-no-mutation = 這次沒有突變。子代的適應度是 { $fitness }（滿分 { $pairs }）。
step-solution = 找到解了：皇后互不攻擊。
step-restart = 第 { $restarts } 次重來：清空棋盤，再碰一次運氣。
stuck-no-square = 卡住了：下一個隨機皇后沒有安全的格子可放。
stuck-no-completion = 卡住了：這些隨機皇后湊不出解，又不能把她們拿起來。
stuck-minimum = 卡在區域最小值：h = { $h }，不管怎麼走都會更差。
stuck-plateau = 卡在 h = { $h }：沒有更好的走法，也不能再平移了。
stuck-frozen = 凍結在 h = { $h }：溫度太低，已經跳不出去了。
stuck-generations = 卡住了：繁衍了一千代，還是沒有解。
stuck-circling = 卡在 h = { $h }：走了一千多步仍然沒有結果，只好放棄。
done-solved = 結束：找到解了。放置 { $placements } 次、檢查 { $checks } 次、重來 { $restarts } 次。
done-exhausted = 搜尋結束：共 { $solutions } 組解，放置 { $placements } 次、檢查 { $checks } 次。
done-stuck = 結束：檢查了 { $checks } 次，沒有找到解。可以換個種子，或允許重來。
done-hopeless = 結束，沒有找到解：這個大小的棋盤本來就沒有解。
done-stopped = 已達 { $count } 步的上限，停止。

chart-permutations = 之前的盤面
chart-backtracking = { $fill ->
   *[columns] 每個皇后所在的列
    [rows] 每個皇后所在的欄
}
chart-forward-checking = { $fill ->
   *[columns] 每一欄剩下的格數
    [rows] 每一列剩下的格數
}
chart-mrv = { chart-forward-checking }
chart-las-vegas = 每一輪的放置次數
chart-hill-climbing = 每一步之後互相攻擊的對數
chart-min-conflicts = { chart-hill-climbing }
chart-annealing = 互相攻擊的對數與溫度
chart-genetic = 族群：適應度 · 被選中的機率
chart-race = 目前的檢查次數
chart-trials = 各執行 { $count } 次
chart-none-yet = 還沒有
chart-columns = { $fill ->
   *[columns] 欄
    [rows] 列
}
chart-attempts = 輪次
chart-moves = 步數
chart-proposals = 嘗試的步數
chart-generations = 世代
chart-temperature = 溫度 T = { $temperature }
chart-best = 最佳適應度
chart-mean = 平均
chart-parent = 親代 · { $fitness }
chart-child = 子代 · { $fitness }

race-entrants = 參賽者
race-sizes = 競賽要有兩到四種策略。
race-running = 每種策略的工作量相同
race-rules = 檢查一次，就是比對一對格子。各策略以相同的速度進行檢查，先找到解的獲勝。
race-so-far = 每種策略已獲得 { $checks } 次檢查
race-counts = 檢查 { $checks } · 放置 { $placements }
race-won = { $name }獲勝：檢查 { $checks } 次
race-tied = 平手，都檢查了 { $checks } 次：{ $name }
race-tied-why = 在這個棋盤上，它們的工作量正好一樣。換個大一點的棋盤試試。
race-no-winner = 誰都沒有找到解
race-no-winner-why = 試遍所有可能的搜尋，能證明無解；卡住或被停止的搜尋，什麼也證明不了。
race-luck = { $why }其中有運氣的成分，不妨執行 1,000 次看看。
wins-permutations = 它不必檢查橫列和直欄，而且解正好排在前面。
wins-backtracking = 它一遇到衝突就放棄，也不花工夫往前看。
wins-forward-checking = 劃掉的格子不必再檢查，而且能提早發現死路。
wins-mrv = { $fill ->
   *[columns] 它先填選擇最少的那一欄，錯誤的選擇很快就會暴露。
    [rows] 它先填選擇最少的那一列，錯誤的選擇很快就會暴露。
}
wins-las-vegas = 隨機的皇后讓它跳過了搜尋開頭那一大段無解的部分。
wins-hill-climbing = 它每走一步都很費工，但只需要很少的步數。
wins-min-conflicts = 它一開始就很接近解，只需要調整受到攻擊的皇后。
wins-annealing = 它每一步都很省工，又能靠較差的走法跳出區域最小值。
wins-genetic = 它的族群很早就繁衍出了解。
standing-solved = 找到解
standing-stuck = 卡住了
standing-none = 無解
standing-stopped = 已達上限
standing-h = h = { $h }
standing-placed = { $placed } 個皇后
run-trials = 執行 1,000 次
close-trials = 回到這場競賽
trials-result = 成功 { $rate } · 平均檢查 { $checks }
trials-all-stopped = 全部在上限處中止
trials-some-stopped = 解出 { $rate } · { $stopped } 在上限處中止
trials-solved = 成功
trials-failed = 未解出
trials-axis = 檢查次數 →

ask-strikes = 新放的皇后會劃掉{ $lane }的哪些格子？
ask-strikes-how = 請把每一格都點出來。
why-strikes = { $fill ->
   *[columns] 在{ $lane }還能用的格子裡，有 { $count } 格和她在同一直線或同一條斜線上。
    [rows] 在{ $lane }還能用的格子裡，有 { $count } 格和她在同一直線或同一條斜線上。
}
ask-column = { $fill ->
   *[columns] MRV 接下來會填哪一欄？
    [rows] MRV 接下來會填哪一列？
}
ask-column-how = { $fill ->
   *[columns] 請點那一欄的任何一格。
    [rows] 請點那一列的任何一格。
}
why-column = { $lane }剩下的格子最少，只有 { $count } 格。一樣少的時候 MRV 取最前面的，但答哪一個都對。
ask-move = 哪一步最好？
ask-move-how = 每個數字是移到那一格之後的 h。請點最好的一格。
why-move = 最好的走法能讓 h = { $count }；不只一種時隨機選一種。
ask-least = { $lane }的皇后放在哪一格最好？
ask-least-how = 請點受到最少皇后攻擊的格子，也可能就是她現在的位置。
why-least = 最好的格子只有 { $count } 個衝突；不只一格時隨機選一格。

## What a program is asked for, and how its output falls short

part-one = 一組解
part-any = 任意 { $count } 組不同的解
part-first = 第一組解
part-first-few = 前 { $count } 組解
part-all = 所有的解
part-unique = 不計旋轉和翻轉的所有解
part-count = 解的個數
part-exists = 是否有解
part-then = ，接著是
miss-attack = 它給出的棋盤上，{ $one } 和 { $other } 的皇后互相攻擊。
miss-repeat = 它把同一組解給了兩次。
miss-malformed = 它給出的不是 { $n } 個皇后的棋盤。
miss-no-board = 缺少題目要的解。
miss-position = 它給出的棋盤沒有遵守禁放的格子或固定的皇后。
miss-how-many = 它給出 { $given } 組解，題目要的是 { $wanted } 組。
miss-class = 其中一組解只是另一組解的旋轉或翻轉。
miss-not-first = 它給出的是正確的解，但不是依序排在最前面的。
miss-base = 它的解是對的，但編號應該從 { $base } 開始。
miss-denies = 它說沒有解，但其實有解。
miss-unasked = 它在題目沒有要求的地方印出了棋盤。
miss-board-of-none = 這個棋盤沒有解，它卻印出了解。
miss-none = 這個棋盤沒有解，應該印出「{ $text }」。
miss-count = 它算出 { $count } 組解，應該是 { $total } 組。
miss-no-count = 缺少解的個數，或它不在該出現的位置。
miss-count-unread = 它印出好幾個數字，看不出哪一個是解的個數。
miss-case = 第 { $number } 筆資料（N = { $n }）沒有通過。
miss-silent = 它沒有給出任何答案。
miss-no-return = 它沒有傳回答案。
miss-word = 第 { $number } 項是「{ $given }」，應該是「{ $wanted }」。
miss-short = 輸出在應該出現「{ $wanted }」的地方就結束了。
miss-long = 預期的內容結束後，它還多印了「{ $given }」。

## Assignments

assignment-untitled = N 皇后
assignment-sound = 沒有錯誤。共 { $count } 項測試，其中 { $hidden } 項隱藏，滿分 { $most } 分。
assignment-exported = 學生若使用 Python，請把網頁版裡的 queens-python.js 和這個網頁放在一起發給他們。
assignment-not-toml = 這不是正確的 TOML（{ $error }）。文字要放在半形的直引號裡，例如 title = "第九週"。
assignment-no-version = 作業檔的開頭必須是 queens-assignment = 1。
assignment-newer = 這份作業需要較新版的 Queens。
assignment-key = 這裡沒有「{ $key }」這個設定。可用的有：{ $keys }。
assignment-key-twice = 「{ $key }」寫了兩次。
assignment-key-of-test = 「{ $key }」要寫在 [[test]] 底下。
assignment-key-of-whole = 「{ $key }」屬於整份作業：請把它移到第一個以 [ 開頭的那一行之前。
assignment-not-text = 「{ $key }」必須是放在引號裡的文字。
assignment-not-whole = 「{ $key }」必須是 { $least } 到 { $most } 的整數，不加引號。
assignment-not-points = 「{ $key }」必須是 0 到 { $most } 的數，最多兩位小數，不加引號。
assignment-not-switch = 「{ $key }」必須是 true 或 false，不加引號。
assignment-not-among = 「{ $key }」可以是：{ $choices }。
assignment-one-line = 「{ $key }」只能有一行。
assignment-hole = { $text } 在這裡沒有意義。可用的有：{ $holes }。
assignment-part = 「{ $text }」不是輸出的一部分，或是出現了兩次。可用的有：one、any K、first、first K、all、unique、count、exists。
assignment-needs-expected = problem = "other" 時，每個測試都要有「expected」，而且不能有「instance」。
assignment-one-instance = 這個問題的每個測試只能有一個「instance」或一個「size」。
assignment-lacks-hole = 這個題目沒有 { $text }。
assignment-too-many-solutions = 這個題目的解太多，或要算太久。請把它縮小，或自己提供「expected」。
assignment-no-output = 請寫出程式該印出什麼，例如 output = ["first", "count"]。
assignment-no-test = 至少要有一項測試：先寫一行 [[test]]，底下再寫 size = 8 之類的設定。
assignment-no-points = 沒有任何測試有配分。
assignment-no-size = 這項測試需要「size」或「instance」，或是自己的「input」和「expected」。
assignment-one-case = 有多筆資料的測試，只能透過作業的「input」，或自己不含大括號的「input」來提供資料。
assignment-too-many = 「{ $key }」最多只能有 { $most } 項。
assignment-too-large = 這種輸出的 N 最大是 { $most }。更大的測試要自己寫「expected」。
assignment-instance = 無法讀取這個局面。
assignment-other-size = 「size」和「instance」的大小不同。
assignment-untold = 這項測試啟動程式的方式和前面某一項完全相同，預期的答案卻不同。是不是 input、arguments 或 call 裡少了 {"{"}n{"}"}？
assignment-not-a-call = 呼叫要有括號，例如 "solve({"{"}n{"}"})"。
assignment-pascal-call = 這裡無法呼叫 Pascal 的函式。請改用「driver」來引用學生的單元。
assignment-call-and-driver = 「call」和「driver」只能擇一。
assignment-call-and-arguments = 被呼叫的函式不會收到「arguments」。請把它們寫在「call」裡。
assignment-file = 無法使用「{ $name }」。
assignment-which-language = 它必須用 Python、Java、JavaScript、C、C++ 或 Pascal 寫成。請註明語言，例如 starter.python = "…"。
assignment-language-twice = 「{ $key }」裡同一種語言出現了兩次。
assignment-all-hidden = 有配分的測試全都是隱藏的，沒有可以給學生看的內容。
assignment-page-damaged = 這個網頁裡的作業已損毀。
assignment-not-in-page = 這個網頁裡沒有作業。
assignment-lacks-language = 這份作業沒有說明如何啟動 { $language } 程式。
assignment-lacks-command = 這種語言需要在作業檔裡寫上「command」才能執行。
wording-puzzle = 在 N × N 的棋盤上放 N 個皇后，使任兩個都不在同一橫列、直欄或斜線上。
wording-positions = 皇后不能放在禁放的格子（*）上，已給定的皇后（Q）不能移動。
wording-input = 程式的輸入如範例所示。
wording-cases = 程式要讀入多筆資料，如範例所示，並依序回答每一筆。
wording-no-input = 程式不需要讀取輸入。
wording-arguments = 程式啟動時會帶有命令列引數，如範例所示。
wording-call = 請寫出能以 { $call } 呼叫的函式。
wording-driver = 你的程式碼會由老師的程式來呼叫，請保留題目給定的名稱。
wording-prints = 要印出的是{ $parts }。
wording-returns = 要傳回的是{ $parts }。
wording-none = 沒有解的時候，改印「{ $text }」。
wording-solution = 解可以畫成棋盤，也可以依序列出每一橫列的皇后在第幾欄，{ $base ->
        [from-0] 從 0 起算
        [from-1] 從 1 起算
       *[either] 從 0 或 1 起算都可以
    }。
wording-first = 解的先後依這些數列的字典順序而定。
wording-ordered = 各組解依字典順序排列。
wording-problem = { $problem ->
    [permutations] 把各項排成不同的順序。
    [subsets] 從各項中選出子集。
    [subset-sum] 選出總和等於目標的數。
    [knapsack] 選出背包裝得下、總價值最高的物品，並給出總價值。
    [maze] 走出迷宮，同一格不走兩次。
    [sudoku] 填完這個數獨。
    [colouring] 替頂點著色，使每條邊的兩端顏色不同。
    [hamilton] 每個頂點恰好經過一次，再回到起點。
    [knights-tour] 讓騎士恰好走過每一格一次。
   *[word-search] 沿著相鄰的格子拼出單字，每格最多用一次。
}{ variant-said }
wording-exact = 有些測試會逐項比對輸出。
wording-seconds = 每項測試限時 { $seconds } 秒。
test-number = 測試 { $number }
test-hidden = 測試 { $number }（隱藏）
test-hidden-named = { $name }（隱藏）
test-line = { $name }：{ $text }
test-right = 通過。
test-wrong = 答案錯誤。
test-crashed = 程式發生錯誤。
test-stopped = 超過限制。
test-unknown = 無法判定。
test-score = 得分：{ $score }。
tests-passed = { $count } 項測試中通過 { $passed } 項。
test-time = 程式沒有在 { $seconds } 秒內結束。
test-not-started = 無法照作業規定的方式啟動它（{ $error }）。
test-unjudged = 有測試無法判定，所以還沒有分數。
test-unsearched = 它沒有搜尋：執行時沒有遞迴，只用了 { $steps } 步，答案可能是查表或套公式得來的。
test-input = 輸入
test-arguments = 命令列引數
test-call = 呼叫
test-instance = 題目
test-expected = 預期的答案
test-example = 預期的答案（其中一種）
test-printed = 程式的輸出
test-nothing = （沒有內容）
feedback-where = 出錯的地方（{ $name }）
feedback-review = 這份作業無法確切評分，老師會親自查看。

## Marking a class in the window

mode-class = 批改全班
class-how = 請拖入或開啟作業檔，以及從 Moodle 或 Canvas 下載的全班 zip 檔。在你按下開始之前，不會執行任何程式。
class-open = 開啟…
class-assignment = 作業檔
class-assignment-wanted = 一個 .toml 檔
class-work = 全班作業
class-work-wanted = 學生程式的 .zip 檔
class-sheet = 評分表
class-sheet-wanted = 想自動填分的話，加上 Moodle 或 Canvas 的 .csv
class-tests = { $count } 項測試，滿分 { $most } 分
class-students = { $count } 位學生
class-column = 選擇要填入的作業欄位
class-mistakes = 作業檔有錯誤，所以不會批改任何人。
class-drop-it-too = 請把那個檔案也拖進來。
class-one-program = 這只是一個程式。請到「我的程式」開啟它，或把全班的 zip 檔拖到這裡。
class-too-large = 這個網頁最大只能開啟 { $most } MiB 的 zip 檔。更大的請用桌面版的 Queens。
class-needs-desktop = 沒有執行：這個網頁只能執行 Python 和 JavaScript，{ $language } 需要桌面版的 Queens。
class-mark = 開始批改
class-mark-unconfined = 用我的權限批改
class-next = 下一位學生
class-previous = 上一位學生
class-visit = 看出錯的那一步
class-visit-plain = 開啟程式
class-back = 回到全班
class-own-mark = 自行給分：
class-not-a-mark = 這不是有效的分數：
class-mark-box = 分數
class-given = 由你給分
class-not-run = { $language }：未執行
class-look = 待查看
class-save-sheet = 儲存評分表
class-save-report = 儲存報告
class-save-feedback = 儲存學生回饋
class-unfinished = 全班還沒有批改完。
class-unfilled = 有 { $count } 位學生的分數沒有填入評分表。
class-remark = { $text }

## A fix, and each kind of change with a question about it and the reason for it

fix-line = { $count ->
        [1] 改一個地方就對了，在程式第 { $line } 行。
       *[other] 改 { $count } 個地方就對了，其中一個在程式第 { $line } 行。
    }
fix-line-unsure = { $count ->
        [1] 在程式第 { $line } 行改一個地方，它的答案就確定是對的。
       *[other] 改 { $count } 個地方（其中一個在程式第 { $line } 行），它的答案就確定是對的。
    }
fix-line-of-run = 執行紀錄指向程式第 { $line } 行。
fix-passes = 改過之後，N = { $sizes } 都正確。
fix-passes-instance = 這樣改之後，它對 `{ $instance }` 是正確的；能試的題目只有這一個。
fix-passes-instances = 這樣改之後，{ $count } 個題目全部正確。
fix-passes-tests = 改過之後，每個測試都通過。
fix-none = 找不到三個小修改以內的改法，所以不指認任何一行。
fix-none-with-line = 找不到三個小修改以內的改法。
fix-ask = 先自己試試看。加上 --fix 會顯示改法。
fix-withheld = 這份作業不顯示改法。
fix-nothing-to-write = 沒有改法，所以沒有儲存任何檔案。
fix-written = 改好的複本存在 { $name }。
fix-distance = 差 { $count } 個修改就對了
fix-far = 找不到小幅的改法
note-with-distance = { $text }（{ $distance }）
fix-share = 改一個地方就對了，因此得到 { $score }。
change-undo = 標記沒有還原
change-undo-question = 搜尋從這個選擇退回來時，`{ $old }` 會怎麼樣？
change-undo-why = 往下搜尋之前做的事，回來之後必須還原，`{ $new }` 做的就是這件事。
change-copy = 保存串列時沒有複製
change-copy-question = 搜尋之後還會繼續改動 `{ $old }`。這裡存下的東西會怎麼樣？
change-copy-why = `{ $old }` 是串列本身，之後還會變；`{ $new }` 是複本，不會跟著變。
change-deep-copy-question = 搜尋還會繼續修改每一列。`{ $old }` 有自己的列嗎？
change-deep-copy-why = `{ $old }` 和原本的表格共用每一列，所以每一列也都要複製。
change-shared-rows = 每一列都是同一個串列
change-shared-rows-question = `{ $old }` 會建立幾個不同的列？
change-shared-rows-why = `{ $old }` 只是把同一列重複多次，所以每一列都要各自建立。
change-array-size = 陣列太小
change-array-size-question = 用到的最大索引是多少？`{ $old }` 夠大嗎？
change-array-size-why = 大小是 `{ $old }` 時容不下用到的最大索引，`{ $new }` 就夠了。
change-comparison = 比較寫錯了
change-edge-question = 兩邊相等時，`{ $old }` 應該得到什麼結果？
change-edge-why = 兩邊相等時，`{ $old }` 的結果是錯的，`{ $new }` 才對。
change-comparison-question = 用自己的話說說看，`{ $old }` 什麼時候成立？這是你要的嗎？
change-comparison-why = `{ $old }` 在不該成立的時候成立或相反，`{ $new }` 才是要的條件。
change-compares-question = `{ $old }` 會改變任何東西嗎？
change-compares-why = `==` 只是比較；`=` 才會設定值。
change-assigns-question = `{ $old }` 是在比較，還是在改變什麼？
change-assigns-why = `=` 會設定值；`==` 才是比較。
change-sign = 運算符號寫錯了
change-sign-question = 拿兩三組值手算一下 `{ $old }`。結果是你要的嗎？
change-sign-why = `{ $old }` 的運算符號不對，應該是 `{ $new }`。
change-logic = 條件的邏輯錯了
change-both-or-either-question = `{ $old }` 需要每一部分都成立，還是有一個就夠？
change-both-or-either-why = 這裡把「全部成立」和「有一個成立」弄反了：應該是 `{ $new }`。
change-opposite-question = `{ $old }` 為真的時候，這個選擇是可以還是不行？
change-opposite-why = `{ $old }` 的意思正好相反，應該是 `{ $new }`。
change-once-or-again-question = `{ $old }` 應該只檢查一次，還是反覆檢查？
change-once-or-again-why = `if` 只檢查一次，`while` 會反覆檢查；這裡需要 `{ $new }`。
change-otherwise-question = 上面的條件成立時，還會檢查 `{ $old }` 嗎？
change-otherwise-why = `{ $old }` 無論如何都要檢查，而 `elif` 會略過它。
change-absolute = 差值的正負沒有處理好
change-needs-abs-question = `{ $old }` 可能是負的嗎？那時這個條件會怎麼樣？
change-needs-abs-why = 兩個方向中有一個會讓 `{ $old }` 變成負的，`{ $new }` 對兩個方向一視同仁。
change-folds-question = 哪些不同的格子會有相同的 `{ $old }`？
change-folds-why = `{ $old }` 讓正負相反的兩個差值變成同一個數，`{ $new }` 才能把它們分開。
change-negative-index-question = `{ $old }` 最小和最大是多少？每個值都有自己的位置嗎？
change-negative-index-why = `{ $new }` 讓 `{ $old }` 的每個值在陣列裡都有自己的位置。
change-value = 固定的值寫錯了
change-truth-question = 這裡的 `{ $old }` 代表什麼？此時真的是這樣嗎？
change-truth-why = `{ $old }` 和此時的實際情況相反，應該是 `{ $new }`。
change-symbol-question = 在程式的其他地方，`{ $old }` 代表什麼？
change-symbol-why = 要和程式的其他地方一致，這裡需要 `{ $new }`，而不是 `{ $old }`。
change-fixed-number-question = 這一行每次執行時，`{ $old }` 都是對的嗎？
change-fixed-number-why = 這個數不一定是 `{ $old }`：它應該是 `{ $new }`。
change-empty-start-question = 第一步之前，`{ $old }` 應該有幾個元素？
change-empty-start-why = `[]` 裡什麼都沒有，`[[]]` 裡有一個空串列；這裡需要 `{ $new }`。
change-off-by-one = 數字差了一
change-too-low-question = 第一種和最後一種情況下，`{ $old }` 各應該是多少？
change-too-low-why = `{ $old }` 少了一，應該是 `{ $new }`。
change-too-high-question = { change-too-low-question }
change-too-high-why = `{ $old }` 多了一，應該是 `{ $new }`。
change-range-question = `{ $old }` 給出的第一個數和最後一個數是多少？
change-range-why = `{ $old }` 的起點不對，`{ $new }` 才對。
change-direction = 迴圈的方向錯了
change-direction-question = 這個迴圈實際上會經過哪些值？
change-direction-why = 用 `{ $old }` 時迴圈的方向不對，需要 `{ $new }`。
change-name = 名稱用錯了
change-variable-question = 這裡的 `{ $old }` 是什麼？是你需要的值嗎？
change-variable-why = 這裡需要的是 `{ $new }`，而不是 `{ $old }`。
change-function-question = `{ $old }` 到底做了什麼？
change-function-why = 這裡需要的不是 `{ $old }`，而是 `{ $new }`。
change-misspelt-question = `{ $old }` 是在哪裡定義的？
change-misspelt-why = `{ $old }` 拼錯了：應該是 `{ $new }`。
change-order = 兩個東西的位置對調了
change-order-question = 在 `{ $old }` 裡，哪一個應該在前面？
change-order-why = `{ $old }` 裡有兩個部分對調了，應該是 `{ $new }`。
change-arguments = 呼叫的引數不對
change-arguments-question = `{ $old }` 有沒有替函式的每個參數各給一個引數？
change-arguments-why = 函式的每個參數都需要剛好一個引數，就像 `{ $new }`。
change-brackets = 用錯了括號
change-no-function-question = 圓括號是用來呼叫函式的。`{ $old }` 裡有函式嗎？
change-no-function-why = `{ $old }` 呼叫的不是函式，應該是 `{ $new }`。
change-list-literal-question = 有好幾個元素的串列該怎麼寫，才能取代 `{ $old }`？
change-list-literal-why = 有好幾個元素的串列要用方括號寫：`{ $new }`。
change-exit = return 或 break 漏了或放錯了
change-no-result-question = `{ $old }` 執行到最後時，傳回什麼？
change-no-result-why = `{ $old }` 執行到最後卻沒有傳回結果，那裡需要 `{ $new }`。
change-missing-exit-question = 這一行之後會執行哪一行？應該執行嗎？
change-missing-exit-why = 程式不該從這裡繼續往下，`{ $new }` 會讓它停下。
change-needless-exit-question = `{ $old }` 離開時，還有什麼沒做完？
change-needless-exit-why = `{ $old }` 在事情還沒做完時就離開了。
change-other-exit-question = `{ $old }` 之後，程式會從哪裡繼續？
change-other-exit-why = `{ $old }` 離開的方式不對，`{ $new }` 才對。
change-dropped-result-question = `{ $old }` 的結果到哪裡去了？
change-dropped-result-why = `{ $old }` 的結果被丟掉了，但它必須被用到。
change-moved = 敘述放錯了位置
change-move-out-question = `{ $old }` 什麼時候執行？執行幾次？
change-move-out-why = `{ $old }` 在 `{ $new }` 裡面，但它應該在外面。
change-move-in-question = { change-move-out-question }
change-move-in-why = `{ $old }` 在 `{ $new }` 外面，但它應該在裡面。
change-move-along-question = 執行 `{ $old }` 之前，必須先做完什麼？
change-move-along-why = `{ $new }` 必須在 `{ $old }` 之前。
change-needless = 多了不該有的東西
change-needless-statement-question = `{ $old }` 是做什麼用的？
change-needless-statement-why = `{ $old }` 反而造成錯誤，拿掉它程式就對了。
change-needless-part-question = `{ $old }` 的每一部分都該在那裡嗎？
change-needless-part-why = 只需要 `{ $new }`；`{ $old }` 的其餘部分反而造成錯誤。
change-stray-semicolon-question = `{ $old }` 控制的是哪一個敘述？
change-stray-semicolon-why = 那個分號是一個空敘述，`{ $old }` 控制的只有它。
change-declaration = 名稱沒有正確宣告
change-import-question = `{ $old }` 是從哪裡來的？
change-import-why = 要先有 `{ $new }`，程式才認得 `{ $old }`。
change-outer-variable-question = 這個函式裡的 `{ $old }` 和外面的 `{ $old }` 是同一個變數嗎？
change-outer-variable-why = 在函式裡設定 `{ $old }` 會產生新的變數，除非寫了 `{ $new }`。
change-own-variable-question = 這個函式的每次呼叫，都有自己的 `{ $old }` 嗎？
change-own-variable-why = 這個迴圈需要一個不會被別處改動的 `{ $old }`，`{ $new }` 就是這樣的變數。
change-field-question = `{ $old }` 屬於誰？
change-field-why = `{ $old }` 屬於物件，所以要寫成 `{ $new }`。
change-namespace-question = 這個函式在哪個命名空間裡？
change-namespace-why = 從這裡呼叫，函式的全名是 `{ $new }`。
change-still-text-question = `{ $old }` 是數字，還是文字？
change-still-text-why = `{ $old }` 是文字，`{ $new }` 才是數字。
change-never-set = 變數沒有初始值
change-never-set-question = `{ $old }` 是在哪裡得到初始值的？
change-never-set-why = `{ $old }` 還沒有值就被使用了，`{ $new }` 給了它初始值。
change-missing-call = 少了一個呼叫
change-equal-items = 沒有處理好相同的項目
change-equal-tried-again-question = 如果 `{ $old }` 中有兩項相同，用第二項能找到什麼是用第一項找不到的？
change-equal-tried-again-why = 同一個位置剛試過相同的一項，再試只會得到相同的答案，所以要跳過：`{ $new }`。
change-equal-never-tried-question = `{ $old }` 成立時，前一項一定已經在同一個位置試過了嗎？
change-equal-never-tried-why = 只有前一項已經在同一個位置試過，才可以跳過相同的一項：`{ $new }`。
change-sorting = 沒有先把各項排序
change-unsorted-question = 搜尋對 `{ $old }` 的順序做了什麼假設？
change-unsorted-why = 搜尋仰賴各項已經排好順序，所以要先排序：`{ $new }`。
change-never-called-question = 哪一行啟動了 `{ $old }`？
change-never-called-why = 函式要被呼叫才會執行，例如 `{ $new }`。
change-never-deeper-question = 做了這個選擇之後，由誰來做下一個？
change-never-deeper-why = 每做一個選擇，搜尋就要往下一層，`{ $new }` 做的就是這件事。
change-missing-step = 搜尋少了一個步驟
change-not-marked-question = 後面的搜尋怎麼知道剛才做了什麼選擇？
change-not-marked-why = 後面的搜尋要靠 `{ $new }` 才知道已經選了什麼。
change-not-moved-question = 這裡必須改變什麼，搜尋才能繼續前進？
change-not-moved-why = 少了 `{ $new }`，搜尋就無法照該有的方式前進。
change-not-kept-question = 程式執行到這裡時，應該存下或顯示什麼？
change-not-kept-why = 少了 `{ $new }`，搜尋在這裡得到的結果就遺失了。
change-missing-test = 少了一個檢查
change-missing-test-question = `{ $old }` 能發現哪些衝突？漏掉了哪些？
change-missing-test-why = `{ $old }` 看不出兩個值相同的情況，所以這也必須檢查。
change-slip = 打字失誤
change-missing-mark-question = 這一行的括號都配對了嗎？該有的符號都有嗎？
change-missing-mark-why = 少了一個 `{ $new }`。
change-extra-mark-question = 這一行的每個符號都該在那裡嗎？
change-extra-mark-why = 多了一個 `{ $old }`。
change-other-word-question = 這個語言是用 `{ $old }` 來表示你的意思嗎？
change-other-word-why = 這裡應該是 `{ $new }`，而不是 `{ $old }`。
change-wide-marks-question = 打這一行時，輸入法是不是還在中文或全形模式？
change-wide-marks-why = `{ $old }` 只是看起來像 `{ $new }`，程式語言只認得半形的那個。
change-margin-question = 這一行屬於哪個區塊？它的縮排和那個區塊的其他行一樣嗎？
change-margin-why = 同一個區塊的每一行，縮排必須完全相同。

# Any problem. Each has its own messages in its folder.

problem = 問題
problem-queens = 皇后
next-problem = 下一個問題
cell = 第 { $row } 列第 { $col } 欄
any-scene = { $task } 題目：{ $instance }。目前：{ $made }。
any-back = 這裡的選擇都試過了，回溯：{ $undo }
any-back-at-the-end = 這不是解，也沒有別的可選了，回溯：{ $undo }
any-back-for-more = 為了找其他的解，回溯：{ $undo }
any-back-for-better = 為了找更好的解，回溯：{ $undo }
any-solution = 第 { $index } 個解：{ $answer }
any-solution-unsaid = 這是第 { $index } 個解。
any-better = 目前最好的解：{ $answer }
any-done = 完成：共 { $count } 個解，搜尋樹有 { $nodes } 個節點。
any-done-none = 完成：無解，搜尋樹有 { $nodes } 個節點。
any-done-best = 完成：最後找到的就是最佳解。搜尋樹有 { $nodes } 個節點。
any-long = 這個搜尋超過 { $nodes } 個節點，可能跑不完，但仍然可以播放。
any-replay = 重播第 { $index } 個解，一次一個選擇。
instance = 自訂題目
edit-instance = 編輯題目
save-instance = 儲存題目
instance-done = 完成
keys-cuts = 剪枝
first-cut = 開關剪枝
second-cut = 開關第二種剪枝
race-cuts = 和基本搜尋比賽
duel-title = 目前的節點數
nodes-both-ways = 開：{ $with } 個節點，關：{ $without } 個
nodes-to-first = 到第一個解，開：{ $with } 個節點，關：{ $without } 個
keys-choices = 選擇
choose-1 = 第 1 個選擇
choose-2 = 第 2 個選擇
choose-3 = 第 3 個選擇
choose-4 = 第 4 個選擇
choose-5 = 第 5 個選擇
choose-6 = 第 6 個選擇
choose-7 = 第 7 個選擇
choose-8 = 第 8 個選擇
choose-9 = 第 9 個選擇
take-back = 退回一步
attempt-title = 換你來搜尋
attempt-how = 找出一組解就可以。在這裡或圖上做選擇；沒有可行的選擇時，就退回一步。
items-waiting = 還沒決定
items-taken = 選了
items-left = 不選
items-choice = { $way ->
    [take] 選 { $item }
   *[leave] 不選 { $item }
}
items-try = { $way ->
    [take] 試著選 { $item }。
   *[leave] 試著不選 { $item }。
}
items-back = { $way ->
    [take] 把 { $item } 放回去。
   *[leave] 撤銷「不選 { $item }」。
}
graph-format = 輸入邊，例如 1-2 2-3；或相鄰矩陣；或 DIMACS 格式。
graph-draw = 依序點兩個頂點，可以連邊或刪邊。點空白處可以新增頂點。
graph-loop = 有一條邊從 { $name } 連到它自己。
graph-large = 這個圖有 { $count } 個頂點，上限是 { $most } 個。
graph-one-way = 矩陣裡 { $one } 和 { $other } 只有單向相連，但這裡的邊沒有方向。
graph-edge = 這裡有 { $count } 個值。一條邊要兩個值，矩陣則只能有 0 和 1。
graph-counts = 這可能是一條邊，也可能是頂點數和邊數。若是邊，請寫 { $vertices }-{ $edges }；否則請寫「p edge { $vertices } { $edges }」。
graph-no-size = DIMACS 檔案要在第一條邊之前寫出頂點數和邊數，例如「p edge 5 7」。
instance-empty = 這裡沒有可以搜尋的內容。
instance-long = 題目最多 { $most } 個位元組。
instance-unexpected = 看不懂這裡的「{ $text }」。
instance-number = 「{ $text }」必須是 { $low } 到 { $high } 的整數。
instance-items = 這裡有 { $count } 個元素，上限是 { $most } 個。
instance-name = 「{ $text }」不能當名稱：名稱最多 { $most } 個字母或數字。
instance-row = 這一列有 { $count } 格，應該是 { $wanted } 格。
instance-needs-problem = 給了題目，就要指定是哪個問題。
problem-lacks = { $problem } 這個問題不接受「{ $part }」。
problem-mode = 皇后以外的問題可以用 watch、try、predict；有剪枝的還能用 race；permutations、subsets、maze、sudoku 還能用 bug。
cuts-unknown = 可用的剪枝是 { $names }，或 none。
cuts-none = 基本搜尋
attempt-solved = 你解出來了！
attempt-stuck = 這裡沒有可行的選擇，而且還沒解出來。退回一步吧。
advice-choose = 從這裡走得到解，下一步：{ $choice }
advice-take-back = 從這裡走不到解。請退回 { $count } 步。
advice-dead-end = 從這裡走不到解。請往回退。
advice-impossible = 這一題根本無解。
advice-unknown = 要搜尋的太多，無法判斷從這裡走不走得到解。
duel-to-first = 兩邊每次各做一個選擇。誰先找到解？
duel-to-end = 兩邊每次各做一個選擇。誰先搜尋完？
duel-won = 「{ $winner }」用了 { $nodes } 個節點就完成了。另一邊已經用了 { $others } 個，還在繼續。
duel-over = 「{ $winner }」獲勝：{ $nodes } 個節點對 { $others } 個。
duel-tie = 平手：兩邊都用了 { $nodes } 個節點。
nodes = { $count } 個節點
export-too-far = 在 { $most } 步之內找不到這些解。請少要幾個，或改為指定步驟。
export-fewer = 沒有第 { $index } 個解。
export-tree-nodes = 一張搜尋樹的圖最多 { $most } 個節點。請改用較早的步驟、較小的題目，或 DOT 格式。
ask-allowed = { $try }可以嗎？
ask-next-choice = 從現在的位置出發，搜尋接下來會做哪個選擇？
ask-how-far-back = 現在要回溯。做出新的選擇之前，它會退回幾步？
why-so-far-back = 它退回了 { $count } 步。{ $then }
option-allowed = 可以
option-refused = 不行
option-backtracks = 沒有，回溯
option-or-more = { $count } 以上
homework-no-way = 找不到這一題的解法，所以不能當作業。
sheet-title-any = 回溯法
sheet-order = 第一層依這個順序嘗試：{ $choices }。
sheet-cuts = 設定：{ $cuts }。
sheet-template = 填入模板
sheet-template-task = 用文字或程式碼，寫出這個問題的各個部分。
hole-goal = 終止條件
hole-choices = 候選
hole-test = 檢查
hole-choose = 做選擇
hole-unchoose = 撤銷選擇
sheet-tries = 追蹤搜尋
sheet-tries-task = 寫出前 { $count } 次嘗試。第一次呼叫的深度是 0。
sheet-depth = 深度
sheet-choice = 選擇
sheet-outcome = 採用或拒絕，以及原因
sheet-own-tree = 畫出搜尋樹
sheet-own-tree-task = 把這些嘗試畫成一棵樹，被拒絕的打叉。
sheet-go-on = 繼續搜尋
sheet-best = 把搜尋做完。最好的選法是哪幾件？價值多少？
sheet-next-solution = 從第 { $traced } 次嘗試之後繼續。之後的嘗試最先完成的是哪一個解？
sheet-standing = 繼續做到第 { $count } 次嘗試被採用或拒絕為止。這時保留著哪些選擇？

## Programs for the other problems

variant-said = { $variant ->
    [distinct] 看起來相同的答案只給一次。
    [reuse] 同一個數可以重複使用。
    [forward] 只能往下或往右走。
    [any-start] 可以從任何一格出發。
    [non-empty] 不含空集合。
    [choose] 每個答案的長度是指定的。
   *[plain] {""}
}
instance-choose = 「choose」後面要接一個整數，例如 1 2 3 4 choose 2。
explain-assumed = 這裡把問題當作：{ $title }。{ variant-said }
explain-right-for = 對 `{ $instance }`，它給出{ $gives }。
explain-right-for-all = 它給出{ $gives }；試過的 { $count } 個題目全部正確，例如 `{ $instance }`。
explain-right-best = 對 `{ $instance }`，它給出最高的總價值。試過的題目：{ $count } 個。
explain-right-given = 對 `{ $instance }`，它給出 { $correct } 組解，每一組都正確。這裡沒有檢查是否已經列完。
explain-own-instance = 這個題目寫在程式裡，無法再試別的題目。
explain-may-be-slow = 它沒能及時找出 `{ $instance }` 的走法，但在這樣的棋盤上，正確的搜尋也可能要花好幾個小時。把大小改成 5 就能評判。
explain-instance = 當時的題目是 `{ $instance }`。
explain-for = 它在 `{ $instance }` 出錯。
explain-path = 路徑取自 `{ $name }`。
explain-name-it = { $medium ->
    [window] 在「⋯」的「執行選項」裡
   *[terminal] 用 --problem{" "}
}
explain-which-problem = 看不出它解的是哪個問題，所以不予評判。如果是這裡有的問題，請{ explain-name-it }指定。
explain-unjudged = 程式已經執行並記錄。沒有可以對照的答案，所以不予評判。
explain-give-it = { $medium ->
    [window] 在「⋯」的「執行選項」裡
   *[terminal] 用 --call、--input 或 --instance{" "}
}
explain-no-instance = 找不到把題目（{ $title }）交給它的方法，也沒看到它自己帶著題目。請{ explain-give-it }說明它如何取得題目。
explain-other-input = 它要讀的和給它的輸入不同，所以不予評判。請{ $medium ->
    [window] 在「⋯」的「執行選項」裡
   *[terminal] 用 --input{" "}
}提供它該讀到的內容。
explain-other-unread = 它看起來是在解這個問題：{ $title }。但無法確切讀懂它的答案。請把每組解各印成一行，或印成一個方格。
explain-unproved = 它看起來是在解這個問題：{ $title }。但它處理的可能是別的題目，或另有用途，所以不予評判。請{ explain-name-it }說明它解的是什麼。
flaw-invalid = 它給出 `{ $answer }`，但這不是解。
flaw-repeated = `{ $answer }` 出現的次數太多。
flaw-none = 它沒有找到解，但 `{ $answer }` 就是一組解。
flaw-missing = 它只給出 { $total } 組解中的 { $correct } 組，少了 `{ $answer }`。
flaw-affirms = 它說有解，但其實無解。
flaw-value = 它給出 { $value }，但最高的總價值是 { $best }。
flaw-surplus = 它給出的解比要求的多。
flaw-unread = 無法確切讀懂它的答案。
step-breaks = 在第 { $step } 步，它選了違反規則的 `{ $choice }`，而且留了下來。{ $why }
step-too-soon = 在第 { $step } 步，它的路徑是 `{ $path }`，而它把這當成一組解。{ $why }
step-again = 在第 { $step } 步，它的路徑又一次來到 `{ $path }`。
step-lost = 在第 { $step } 步，它的路徑 `{ $path }` 是一組解，但最後的答案裡沒有它。
step-passes-over = 在第 { $step } 步，它的路徑是 `{ $path }`。它從未接著選 `{ $choice }`，而那正通往它漏掉的解。
step-never-begins = 它從未以 `{ $choice }` 開頭，而那正通往它漏掉的解。
path-chooses = 程式選了 `{ $choice }`。目前的路徑：`{ $path }`。
path-back = 程式撤回 `{ $choice }`。目前的路徑：`{ $path }`。
path-refused = 目前的路徑是 `{ $path }`。{ $why }
path-solution = 它的路徑是一組解：`{ $path }`。
path-unfinished = { $problem ->
    [permutations] 項目的個數不對。
    [subsets] 項目的個數不對。
    [subset-sum] 總和還不到目標。
    [knapsack] 還有價值更高的裝法。
    [maze] 它還沒有到達終點。
    [sudoku] 還有格子是空的。
    [colouring] 還有頂點沒有著色。
    [hamilton] 它沒有經過每個頂點再回到起點。
    [knights-tour] 還有格子沒有走過。
   *[word-search] 它沒有拼出整個單字。
}
path-impossible = { $problem ->
    [sudoku] 這一格不是空的，或不能填這個數字。
    [colouring] 沒有這種顏色。
    [hamilton] 沒有邊通往那裡。
    [maze] 沒有任何一步能走到那裡。
    [knights-tour] 沒有任何一步能走到那裡。
    [word-search] 沒有任何一步能走到那裡。
   *[items] 有一項被選的次數比它出現的次數還多。
}
call-tree = 呼叫樹
fold-calls = 收合或展開已返回的呼叫
problem-other = 其他問題
problem-unstated = 從程式判斷
option-problem = 它解的問題
option-instance = 只試這一題，寫法與「觀看」相同
program-problems = 程式的問題必須是下列之一：{ $names }。
by-move = 依每次選擇
show-run = 執行過程
bug-own-instance = 每個有錯的程式都有自己的題目。
lesson-bug-of-queens = 在課程裡，「找錯誤」只能用於皇后問題。
bug-wrong-step = 這是它第一個出錯的步驟。從這裡往回走，看看是怎麼造成的。
where-subsets-1 = 選了一個項目之後，下一層呼叫應該從哪一項接著選？
fix-subsets-1 = 下一層呼叫必須從剛選的項目之後開始，也就是 `i + 1`。從 `start + 1` 開始，就可能再選到同一項。
where-subsets-2 = `chosen` 改變時，看看 `subsets`：它裡面究竟有幾個不同的串列？
fix-subsets-2 = 它存的是串列本身，而搜尋會繼續改動這個串列，直到清空。必須存一份複本。
where-permutations-1 = 呼叫之前改了兩樣東西，呼叫之後改回了幾樣？
fix-permutations-1 = 收回的項目必須能再被選用，但它在 `used` 裡的記號一直沒有清除。
where-permutations-2 = 印出 `order` 的時候，它有幾個項目？
fix-permutations-2 = 終止條件早了一層。排列要包含所有項目才算完成。
where-maze-1 = 走到終點之後，哪些格子還留在路徑上？
fix-maze-1 = 終點加入後沒有收回，上一層就拿錯了格子，路徑上多留下一格。每次呼叫都要收回自己加入的格子。
where-maze-2 = 漏掉的路徑從這裡往哪個方向走？程式試了哪些方向？
fix-maze-2 = 它從不往上走。路徑有時得先遠離終點，所以四個方向都要試。
where-sudoku-1 = 某一格填什麼數字都不行時，格子裡還留著什麼？
fix-sudoku-1 = 失敗的數字還留在格子裡，之後會被當成題目給的數字。必須把格子清空。
where-sudoku-2 = 它在一格裡試了哪些數字？
fix-sudoku-2 = `range` 不包含終點，所以從來沒有試過數字 4。
