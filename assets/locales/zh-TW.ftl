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
paste-link = 開啟複製的連結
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
solutions-of = 解：{ $count } / { $total }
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
stack-waiting = 等待中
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
quick-8 = 讓學生動手試、預測、找錯誤，或直接上內建的課程。
quick-keys = 按 ? 查看所有快速鍵，按 F 切換全螢幕。給學生的程式在「listings」資料夾。可列印的學習單在「worksheets」資料夾。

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
file-not-text = 這不是文字檔。請另存為純文字或 CSV。
file-unreadable = 無法讀取（{ $cause }）。
file-unsaved = 無法儲存（{ $cause }）。
file-saved = 已儲存。
no-file-dialog = 無法顯示檔案對話框。請安裝 zenity 或 xdg-desktop-portal；也可以把檔案拖進視窗，並用「複製連結」保存局面。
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
tool = 切換皇后或封格
tool-queen = 放皇后
tool-block = 封格子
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

quiz-title = 第 { $number } 題，共 { $count } 題
quiz-score = 答對 { $right } 題
quiz-watch = 注意看搜尋的過程…
ask-safe = { $square }安全嗎？
ask-safe-how = 如果不安全，請點一個攻擊它的皇后。
ask-lands = 下一個皇后會放在哪裡？
ask-lands-how = 請點那一格。搜尋可能得先回溯。
ask-resumes = place({ $call }) 即將返回。接著由哪一次呼叫繼續？
ask-resumes-how = 請點堆疊中的那一層，或棋盤上它放的皇后。
why-lands = 放在{ $square }：照順序試下去，這是第一個不受攻擊的格子。
why-lands-after-backtrack = 往後的格子都不安全，所以要先回溯。下一個皇后放在{ $square }。
why-resumes = place({ $callee }) 返回呼叫它的 place({ $call })，由它從{ $square }之後繼續。
quiz-right = 答對了！
quiz-wrong = 不太對。
quiz-shown = 答案
quiz-over = 你的成績
quiz-total = { $count } 題中答對 { $right } 題。
quiz-all-shown = 題目都看完了。
quiz-none = 這個搜尋沒有可以出的題目。請換個大小或局面。
say-safe = 安全
proceed = 看答案或繼續
show-answer = 看答案
next-question = 下一題
another-round = 再來一回合

## Find the bug

bug-title = 程式 { $number }
next-bug = 下一個程式
bug-how = 先執行看看，再點出有錯或少了程式碼的地方。
bug-missed = 錯誤不在那一行。再觀察一次棋盤。
bug-found = 找到了！{ $why }
bug-sizes = 有錯的程式只在 N = 4 到 8 的棋盤上執行。
bug-printed = 印出 { $printed } 個棋盤，其中 { $wrong } 個是錯的。正確的解有 { $expected } 組。
line-up = 上一行程式
line-down = 下一行程式
blame = 指出這一行
show-fix = 看修正
run-mended = 執行修正後的程式
next-print = 執行到下一次印出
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

## Lessons

lesson-on = 下一步（簡報筆的下一頁）
lesson-back = 上一步（簡報筆的上一頁）
next-scene = 下一幕
previous-scene = 上一幕
lesson-go-on = 下一步
lesson-minutes = { $minutes } 分鐘
lesson-over = 這是最後一幕。
on-line = 檔案第 { $line } 行：{ $text }
lesson-header = 課程檔的開頭必須是「Queens lesson 1」。
lesson-newer = 這份課程需要較新版本的程式。
lesson-no-scene = 每一幕都要以「[scene]」開頭。
lesson-no-colon = 請寫成「名稱: 內容」，例如「size: 4」或「text: …」。
lesson-repeated = 這一幕已經有「{ $name }」了。是不是少了「[scene]」？
lesson-too-long = 一段文字最多 600 個字，一份課程最多 500 幕。
lesson-setting = 無法辨識「{ $text }」。
lesson-value = 無法辨識「{ $text }」。可以是：{ $choices }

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
check-class = { $files } 個檔案之中有 { $passed } 個通過。
check-too-large = 檔案超過 1 GiB 的上限。
check-too-many = 答案超過 20,000,000 個的上限。
check-all-too-large = --all 只適用於 N 不超過 { $largest } 的棋盤，而這裡 N = { $n }：全部的解放不進可檢查的檔案。
mistake-no-diagonal-test = 沒有檢查斜線
mistake-one-diagonal-only = 只檢查了一個方向的斜線
mistake-marks-never-undone = 回溯時沒有取消標記
mistake-one-array-shared = 每組解存的都是同一個陣列，而不是它的複本
mistake-stops-at-first = 找到第一組解就停止了
mistake-one-of-each-class = 略去了旋轉和翻轉得到的解

## Exports

export = 匯出
export-board = 目前的棋盤
export-all = 所有的解
export-unique = 每類一組解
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
export-no-dead-ends = 死路未畫出
export-format = 這個內容只能存成 { $formats }。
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
sheet-rules = 搜尋由左到右填入每一欄，每一欄由上到下嘗試各列。每次「嘗試」之後，如果這一格受到皇后攻擊就是「衝突」，否則就「放置」皇后。某一欄的各列都試完，或找到一組解之後，就「回溯」：拿起最後放置的皇后，從它的下一列繼續嘗試。
sheet-trace = 追蹤接下來的步驟
sheet-trace-task = 下圖是第 { $step } 步時的棋盤。寫出接下來的 { $count } 步：每一步是嘗試、衝突、放置、回溯其中之一。衝突時，寫出攻擊者在第幾欄（有好幾個就寫最左邊的）；回溯時，寫出被拿起的皇后所在的格子。
sheet-event = 發生什麼事
sheet-step = 步驟
sheet-column = 欄
sheet-row = 列
sheet-attacker = 攻擊者所在的欄
sheet-try = 嘗試
sheet-clash = 衝突
sheet-place = 放置
sheet-backtrack = 回溯
sheet-puzzle = 完成棋盤
sheet-puzzle-task = 補上皇后，讓八個皇后互不攻擊。答案只有一種。把每個皇后所在的列填進下方的陣列 Q。
sheet-stack = 寫出呼叫堆疊
sheet-stack-task = place(col) 用迴圈變數 row 嘗試一欄中的各列，放好皇后就呼叫 place(col + 1)。第 { $step } 步正在嘗試標有「?」的格子。寫出堆疊上的每個呼叫、它的 row，以及它是等待中還是執行中。
sheet-call = 呼叫
sheet-state = 狀態
sheet-tree = 完成搜尋樹
sheet-tree-task = 樹根代表這個棋盤。繼續搜尋，直到要拿起第 { $col } 欄的皇后為止。畫出嘗試過的每一格，並標上列號。
sheet-title-long = 標題最多 { $most } 個字。
sheet-title-glyph = 內建字型沒有標題中的「{ $text }」。
