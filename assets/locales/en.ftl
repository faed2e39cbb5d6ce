# Every message can read $fill: "columns", or "rows" when the board is transposed.

## Places

column = column { $number }
row = row { $number }
square = { $lane }, { $slot }
square-in-parts = { $lane }, { $slot }

## One sentence for each step

say-start = { $fill ->
   *[columns] The board is empty: put one queen in each column, so that none attacks another.
    [rows] The board is empty: put one queen in each row, so that none attacks another.
}
say-reach = A queen on { $square } attacks along her row, her column and her diagonals: { $count } squares.
say-try = Try { $square }: is it safe?
say-clash-straight = { $fill ->
   *[columns] { $square } is attacked along its row by the queen in { $attacker }.
    [rows] { $square } is attacked along its column by the queen in { $attacker }.
}
say-clash-diagonal = { $square } is attacked along a diagonal by the queen in { $attacker }.
say-place = No queen attacks { $square }, so a queen stays there.
solution-alone = Solution { $index }
solution-of = Solution { $index } of { $total }
say-solution = { $fill ->
   *[columns] { $solution }: every column has a queen, and none attacks another.
    [rows] { $solution }: every row has a queen, and none attacks another.
}
say-backtrack = { $fill ->
   *[columns] { $next } has no rows left, so backtrack: lift the queen from { $square }.
    [rows] { $next } has no columns left, so backtrack: lift the queen from { $square }.
}
say-look-further = To look for more solutions, backtrack: lift the queen from { $square }.
say-done = Done: { $solutions ->
    [one] 1 solution
   *[other] { $solutions } solutions
}, after { $tries ->
    [one] 1 try
   *[other] { $tries } tries
}, { $clashes } clashes and { $backtracks ->
    [one] 1 backtrack
   *[other] { $backtracks } backtracks
}.
say-no-solution = Done: there is no solution for N = { $n }, after { $tries } tries, { $clashes } clashes and { $backtracks } backtracks.
say-rushing = Searching at { $speed } steps a second. Slow down or pause to follow each step.
say-rewinding = Going back through the search. Slow down or pause to follow each step.
say-touring = Fast forward…
say-full-speed = Searching at full speed, with no animation.
say-seeking = Travelling: now at step { $step }.
say-seeking-step = Travelling to step { $goal }: { $percent }% of the way.
say-replay = Replaying solution { $index }: queen { $placed } of { $n }.
say-replay-start = Replaying solution { $index } from the empty board.
say-symmetry = { $symmetry } turns this solution into { $rows }.

## The window and its controls

title = Queens
size = Board size
larger = Larger board
smaller = Smaller board
method = Recursive, iterative or both
method-recursive = Recursive
method-iterative = Iterative
method-both = Both
start = Start
pause = Pause
continue = Continue
again = Again
cancel = Cancel
play = Start, pause or continue
reverse = Play in reverse
step = One step
step-back = One step back
reset = Reset
beginning = Go to the beginning
end = Go to the end
jump = Jump
next-solution = Next solution
previous-solution = Previous solution
next-backtrack = Next backtrack
previous-backtrack = Previous backtrack
step-over = Step over this subtree
step-out = Step out of this call
type-step = Type a step number
breakpoint = Break at this square
breakpoint-hint = Click any square to pause whenever it is tried.
clear-breakpoints = Clear the breakpoints
step-label = Step
step-field = Step number
timeline = Timeline
step-of-total = of { $total }
step-of-explored = of { $explored } so far
speed = Speed
faster = Faster
slower = Slower
speed-steps = { $count ->
    [one] 1 step/s
   *[other] { $count } steps/s
}
speed-seconds = { $seconds } s a step
speed-full = full speed
animate = Animate
reduce-motion = Reduce motion
pause-at-solutions = Pause at each solution
escape = Close, cancel or stop a replay
fullscreen = Full screen
zoom = Interface size
zoom-in = Larger interface
zoom-out = Smaller interface
zoom-reset = Normal interface size
language = Language
help = Keys
next-control = Next control
previous-control = Previous control
more = More
copy-link = Copy link
paste-link = Open a copied link
undo-link = Go back to before the link
help-clicker = A presenter's clicker steps forward and back. Every button shows its key when you point at it.
keys-play = Play
keys-travel = Travel
keys-search = Search
keys-solutions = Solutions
keys-panels = Panels
keys-look = Look
key-space = Space

## Styles

style = Style
pieces = Pieces
board = Board
queens-on = Queens on: { $squares }
square-queen = { $square }: a queen
square-blocked = { $square }: blocked
pieces-classic = Classic
pieces-crown = Crown
pieces-ink = Ink
pieces-neon = Neon
pieces-contrast = Contrast
board-wood = Wood
board-marble = Marble
board-paper = Paper
board-night = Night
board-contrast = Contrast

## Panels

panels = Panels
overlays = Overlays
code = Code
stack = Stack
tree = Search tree
solutions = Solutions
attacks = Attacked squares
heat = Heat map of tries
symmetry = Group by symmetry
by-rows = Fill rows, not columns
tries = Tries
clashes = Clashes
backtracks = Backtracks

solutions-none-yet = Each solution will appear here as it is found.
solutions-none = This board has no solution.
solutions-hint = Double-click to replay
solutions-of = Solutions: { $count } of { $total }
solutions-found = Solutions: { $count }
solutions-first = { $title } (the first { $count })
select-next = Select the next
select-previous = Select the previous
replay = Replay the selected one
replay-veil = Not the replay: the search waits here, at step { $step }
next-symmetry = Turn or flip it
solution-number = No. { $index }
class-number = Class { $index } · { $members ->
    [one] 1 solution
   *[other] { $members } solutions
}
classes = { $count ->
    [one] 1 class
   *[other] { $count } classes
}
classes-hint = Click a board to turn or flip
symmetry-identity = Doing nothing
symmetry-quarter-turn = A quarter turn clockwise
symmetry-half-turn = A half turn
symmetry-three-quarter-turn = A quarter turn anticlockwise
symmetry-flip-left-right = A flip from left to right
symmetry-flip-top-bottom = A flip from top to bottom
symmetry-flip-diagonal = A flip about the ↘ diagonal
symmetry-flip-antidiagonal = A flip about the ↗ diagonal

code-language = Language of the code
code-language-pseudocode = Pseudocode
code-language-pseudocode-short = Pseudo
copy = Copy the code
copied = The whole program is on the clipboard.

call-stack = Call stack
array-state = Array Q
explicit-stack = The program's own stack
stack-and-stack = Each frame is an entry of the stack
stack-and-array = Each frame is a cell of Q
stack-empty = No call is running.
more-above = ↑ { $count } more above
more-below = ↓ { $count } more below
stack-resumes = resumes at line { $line }
stack-resumes-short = line { $line }
stack-running = running
stack-waiting = waiting
stack-returned = returned

tree-fit = Follow the search again
enlarge = Enlarge a panel, or put it back
divider = Divider between panels
next-panel = Show the next panel
tree-zoom-in = Zoom into the tree
tree-zoom-out = Zoom out of the tree
tree-dead-end = clash
tree-refused = refused
tree-solution = solution
tree-folded = finished, with its tries
tree-root = The empty board
tree-subtree = Tries below: { $tries }, solutions below: { $solutions }
tree-rules-out = Whole boards that this clash rules out: { $count }
tree-travel = Click to travel here

## Messages

past-the-end = That is past the end: the search has { $total } steps.
no-more = There are no more: this is the end of the search.
not-a-step = "{ $text }" is not a step number.
link-copied = The link to this view is on the clipboard. Open it in a browser, or paste it into Queens.
copy-by-hand = The clipboard refused. Copy this by hand:
link-damaged = The link is damaged at "{ $part }", so it was not followed.
link-empty = What was pasted is not a link to a view, so nothing was changed.
style-missing = A style was skipped: { $path } is missing.
style-not-text = A style was skipped: { $path } is not text. Save it as UTF-8.
style-unreadable = A style was skipped: { $path } could not be read ({ $detail }).
style-too-large = A style was skipped: { $path } is over 2 MiB, or has groups over 100 deep.
style-too-costly = A style was skipped: { $path } would take too long to draw. Make it simpler, and keep its filters and patterns close to the drawing.
style-not-shapes = A style was skipped: { $path } holds text or a picture. Convert it to paths.
style-empty = A style was skipped: { $path } draws nothing.
solver-failed = The solver stopped before the search was done. Press Continue to go on from here.
settings-unreadable = The settings in { $path } could not be read ({ $cause }), so the defaults are used.
settings-partly-unreadable = Some settings in { $path } were not understood and have their defaults: { $names }.
settings-unsaved = The settings could not be saved in { $path } ({ $cause }). They last until you quit.
no-display = Queens cannot open a window because it found no display. Start it from a desktop session, or use "queens solve" or "queens trace" in this terminal.
no-graphics = Queens found no graphics driver that it can use (it needs Vulkan, DirectX 12, Metal or OpenGL 3.3). Open the web version, queens.html, or update the graphics driver; on Debian or Ubuntu, run "sudo apt-get install mesa-vulkan-drivers libvulkan1".
graphics-failed = Queens has stopped because the graphics driver failed. To go on from the same place, start it with this link:
missing-library = Queens cannot open a window because a system library is missing. On Debian or Ubuntu, run "sudo apt-get install libxkbcommon-x11-0 libxcursor1 libxi6 libxrandr2 libx11-xcb1".
screenshot-unsaved = The screenshot could not be saved as { $path }: { $cause }

## The web page, before the program runs

page-loading = Loading…
page-no-webgl = This browser has no WebGL2, which Queens needs. Turn on hardware acceleration, or use a recent Chrome, Edge, Firefox or Safari.
page-too-old = This browser is too old to unpack Queens. It needs Chrome or Edge 80, Safari 16.4 or Firefox 113, or a later one.
page-no-script = Queens needs JavaScript to be turned on.
page-failed = Queens has stopped. Reload the page; if that does not help, update the browser or copy the file again.

## The quick-start page of a bundle

quick-title = Queens: quick start
quick-open = Unzip the whole folder, then double-click { $program }. Nothing is installed, and no network is needed.
quick-1 = Choose the size. N = 4 is the best to begin with.
quick-2 = Start or pause (Space). The arrow keys or a clicker take one step.
quick-3 = One sentence says what happened, and why.
quick-4 = Drag to any step; the green marks are solutions.
quick-5 = "Both" puts recursion beside iteration.
quick-6 = Open the code, the stack or the tree; change the style or the language.
quick-7 = Double-click a solution to replay it.
quick-8 = Let students try, predict, find bugs and watch their own programs, or give the ready lesson.
quick-keys = Press ? for every key, and F for full screen. Programs for students are in the folder "listings". Printable worksheets are in "worksheets".
quick-student = For students: check your own program
quick-student-1 = Open { $program }, and choose "My program".
quick-student-2 = Drop your program's file on the window, or paste its text, and press "Run". The web page runs Python and JavaScript; the desktop program also runs Java, C, C++ and Pascal.
quick-student-3 = Read the verdict beside the board. If it is wrong, "Go to the mistake" shows the step and the line.

## Positions

say-start-position = The search keeps the locked queens, and passes over the blocked squares.
say-fixed-try = The queen on { $square } is fixed, so hers is the only square to try.
say-fixed-place = No queen attacks the fixed queen on { $square }, so the search goes on.
say-fixed-backtrack = The queen on { $square } cannot move, so backtrack past her.
say-no-completion = Done: there is no solution from this position (tries: { $tries }).
say-hopeless = There is no solution: { $conflict }
queen-at = the queen on { $square }
share-row = { $one } and { $other } share a row.
share-column = { $one } and { $other } share a column.
share-diagonal = { $one } and { $other } share a diagonal.
not-a-square = "{ $text }" is not a square: write row 3, column 2 as r3c2, with numbers from 1 to 32.
square-off-board = { $square } is not on a board of size { $n }.
square-placed-and-blocked = { $square } cannot both hold a queen and be blocked.
position-none = There is no grid of Q (queen), * (blocked) and . (empty) in it.
position-symbol = line { $line }, column { $column }: "{ $symbol }" is not a square. Write Q for a queen, * for a blocked square and . for an empty one.
position-ragged = line { $line } has { $squares } squares, not { $n } (at column { $column }).
position-not-square = line { $line }, column { $column }: the grid is { $rows } high and { $n } wide, but a board is square. Write . in each empty square, and keep to one board a file.
position-closing-separator = line { $line }, column { $column }: there are { $n } rows, each with one empty cell more. Remove the separator that ends each row, or add the missing row.
position-too-large = line { $line }, column { $column }: the grid has size { $n }, and a board has 1 to 32.
file-too-large = It is over the limit of 1 MiB.
file-not-text = It is not a text file. Save it as plain text or CSV. If it is UTF-16, { $medium ->
    [window] save it as UTF-8.
   *[terminal] name that, as in --encoding utf-16le.
}
file-not-ours = it is there already, and is not as Queens wrote it. Choose another name, or give --force to replace it.
encoding-guessed = Its encoding was guessed to be { $name }. If that is wrong, save it as { $medium ->
    [window] UTF-8.
   *[terminal] UTF-8, or name the right one, as in --encoding big5 or --encoding gbk.
}
file-unreadable = It could not be read ({ $cause }).
file-unsaved = It could not be saved ({ $cause }).
file-saved = Saved.
no-file-dialog = No file dialog could be shown. Install zenity or xdg-desktop-portal; or paste the file's text into the window, and use "Copy link" to keep a position.
edit-position = Edit the position
clear-position = Clear the position
open = Open a file
save = Save the position

## Modes

mode = Modes
mode-watch = Watch
mode-try = Try
mode-predict = Predict
mode-bug = Find the bug
mode-lesson = Lesson
keys-general = Board and files
focus-left = Square to the left
focus-right = Square to the right
focus-up = Square above
focus-down = Square below
keys-squares = Choosing a square
choose-square = Choose this square

## Try

try-title = Try it yourself
try-how = Click a square to put a queen there or take her off. Drag a queen to move her.
try-how-block = Click a square to block or open it. No queen may stand on a blocked square, but attacks pass through it.
tool = Queens or blocks
tool-queen = Queen
tool-block = Block
undo = Undo
redo = Redo
clear = Clear
hint = Hint
go-on = Let the computer go on from here
try-progress = Queens placed: { $placed } of { $n }. None attacks another.
try-empty = { $n ->
    [one] Place one queen.
   *[other] Place { $n } queens so that none attacks another.
}
try-attack = Attack: { $conflict }
try-solved = Solved! Every queen stands, and none attacks another.
hint-thinking = Thinking…
hint-works = This board can be completed. A queen on { $square } works.
hint-lift = There is no solution from here. There is one if you lift the queen on { $square }.
hint-lift-first = This board cannot be completed, and one queen may not be all that is wrong. Begin by lifting the one on { $square }.
hint-impossible = This board has no solution, wherever the queens go.
hint-unknown = This board is too hard for a quick hint. Place another queen, and ask again.

## Predict

predict-title = Question { $number } of { $count }
predict-score = Right: { $right }
predict-watch = Watch the search…
ask-safe = Is { $square } safe?
ask-safe-how = If it is, click that square. If not, click a queen that attacks it.
ask-lands = Where does the next queen land?
ask-lands-how = Click the square. The search may have to backtrack first.
ask-resumes = place({ $call }) is about to return. Which call resumes?
ask-resumes-how = Click its frame on the stack, or its queen on the board.
why-lands = She lands on { $square }: it is the next square in order that no queen attacks.
why-lands-after-backtrack = No safe square lies ahead, so the search backtracks. The next queen lands on { $square }.
why-resumes = place({ $callee }) returns to its caller, place({ $call }), which goes on after { $square }.
predict-right = Right!
predict-wrong = Not quite.
predict-shown = The answer
predict-over = Your score
predict-total = { $right } right out of { $count }.
predict-all-shown = That was the last question.
predict-none = This search has nothing to ask about. Choose another size or position.
say-safe = It is safe
proceed = Show the answer, or go on
show-answer = Show the answer
next-question = Next
another-round = Another round

## Find the bug

bug-title = Program { $number }
next-bug = Next program
bug-how = Run it, then click the faulty line, or where a line is missing.
bug-missed = Line { $line } is right. { $why }
innocent-start = It starts the search at the first queen, as it should.
innocent-structure = It only groups other lines, and decides nothing.
innocent-declaration = It only names things, and decides nothing.
innocent-show = It prints exactly what is in Q.
innocent-mark = It sets or clears a mark, just as it is told.
innocent-reads-marks = It rightly calls a square safe when none of its three lines is marked.
innocent-earlier-queens = It goes through every queen placed so far, and misses none.
innocent-distance = It rightly measures how far apart the two queens are.
innocent-test = It tests both a straight line and a diagonal, if d is right.
innocent-answer = It gives the right answer for what the test has found.
innocent-try = It goes on only when safe says yes, as it should.
innocent-loop = It tries every square in turn, and skips none.
innocent-takes-lines = A queen has just been placed, so her lines are rightly marked.
innocent-call = It goes on to the next queen, as it should.
innocent-store = It stores the queen on the square that was chosen.
innocent-full = It rightly prints the board, and goes no deeper, once every queen stands.
bug-found = Found it! { $why }
bug-sizes = Faulty programs run on boards from 4 to 8.
bug-printed = Printed: { $printed } ({ $wrong } wrong). A correct program prints { $expected }.
line-up = Line above
line-down = Line below
blame = Blame this line
show-fix = Show the fix
hide-hint = Hide
another-hint = Another hint
bug-hint = A hint, then the fix; again to hide it
run-mended = Run the fixed program
next-print = Run to the next board printed
previous-print = Back to the last board printed
faulty-start = This program has one mistake. Start it, and watch what it does.
faulty-reject = The program turns down { $square }.
faulty-reject-safe = The program turns down { $square }, though no queen attacks it.
faulty-place = The program puts a queen on { $square }.
faulty-backtrack = The program lifts the queen from { $square }.
faulty-print = The program prints { $rows }, which is a solution.
faulty-print-wrong = The program prints { $rows }, but { $conflict }
faulty-crash = Stopped: it is about to write Q[{ $index }], past the end of the array. A real program would crash.
faulty-done = The program has ended.
fix-no-diagonal-test = Diagonals are never tested. Two queens share one when they are as far apart down as across.
fix-one-diagonal-only = Without the absolute value, d is negative on the ↘ diagonal, so only ↗ is tested.
fix-marks-never-undone = The marks are never undone, so a lifted queen goes on attacking. Undo every change when the call returns.
fix-inverted-test = The test is the wrong way round. On the empty board every square is safe, so no queen is ever placed.
fix-no-base-case = There is no base case. When the board is full, the recursion must print it and return.
watch-no-diagonal-test = Look at the wrong boards. Along which lines do their queens attack?
where-no-diagonal-test = The mistake is in safe. Which kinds of attack does its test look for?
watch-one-diagonal-only = Look at the wrong boards. Do the attacks all slope the same way?
where-one-diagonal-only = The mistake is in safe. Can d be less than 0?
watch-marks-never-undone = Step on past the first backtrack. Why is a safe square turned down?
where-marks-never-undone = The mistake is in place. What should happen when the call returns?
watch-inverted-test = Take the first two steps. What happens to a square that nobody attacks?
where-inverted-test = The mistake is in place. When does it put a queen down?
watch-no-base-case = Run it until the board is full. What does it do next?
where-no-base-case = The mistake is in place. What makes the recursion stop?

## Lessons

lesson-on = Go on (a clicker's forward)
lesson-back = Go back (a clicker's back)
next-scene = Next scene
previous-scene = Previous scene
present = Present in full screen
blank = Black screen
lesson-go-on = Go on
lesson-minutes = { $minutes } min
lesson-over = That was the last scene.
lesson-first = This is the first scene.
on-line = line { $line }: { $text }
lesson-header = a lesson begins with the line "Queens lesson 2".
lesson-newer = this lesson needs a newer version of Queens.
lesson-no-scene = each scene begins with the line "[scene]".
lesson-no-colon = write a name, a colon and a value, such as "size: 4" or "text: …".
lesson-repeated = this scene has "{ $name }" already. Is a "[scene]" missing?
lesson-too-long = a text may have { $most } characters, and a lesson 500 scenes.
lesson-value = "{ $text }" is not understood. It can be: { $choices }
lesson-name = "{ $text }" is not understood. A line can be: { $own }, { $view }
lesson-number = "{ $text }" needs a whole number.
lesson-step = "{ $text }" is not understood. A step is a whole number, or: start, end, first-clash, first-backtrack, first-solution, or one such as "solution 3".
lesson-step-never = this search ends without coming to that step.
lesson-step-far = a lesson's named steps must be found within { $most } steps in all. Give this one's number.
lesson-two-ends = a scene can have "step-until" or "play-until", but not both.
lesson-backwards = "{ $text }" comes before step { $step }, at which the scene begins.
lesson-needs-mode = "{ $text }" does nothing without "mode: { $mode }".
lesson-not-shown = "{ $text }" is not shown in this scene (mode: { $mode }).
lesson-lost-line = the line "{ $text }" is not shown: Markdown takes it for the address of a link. Put \ before its [.
lesson-lost-cells = the row "{ $text }" has more cells than its table's heading, and those are not shown.
lesson-lost-picture = the picture "{ $text }" is in a table, where it is not shown.
lesson-long-code = the line of code "{ $text }" has over { $most } characters, and will be broken in two.
lesson-full = This change was not made: a lesson may have 1 MiB of text.
lesson-half-question = a question needs both "question" and "answer".
lesson-choices = a question can have 2 to 6 choices, and as many in each language.
lesson-question-mode = a scene in the mode predict, program or check cannot have a question.
lesson-answer-letter = the answer "{ $text }" must be a choice's letter, from A to { $last }.
lesson-answer = the answer "{ $text }" must be squares of this board, such as r3c2.
lesson-answer-mode = the answer "{ $text }" needs a board, in the mode watch, try or strategy. To ask for it as a text, put it in quotes.
lesson-answer-board = the answer "{ $text }" is neither a number nor a board, which lists { $n } queens as in 2 4 1 3, with _ for none. To ask for it as a text, put it in quotes.
lesson-answer-no-choices = the answer "{ $text }" looks like a choice's letter, and the question has no choices. To ask for it as a text, put it in quotes.
lesson-answer-text = each text in the answer "{ $text }" must have from 1 to { $most } characters.
lesson-mistakes = Mistakes in this lesson: { $count }
lesson-sound = No mistakes. Scenes: { $count }.
picture-unreadable = "{ $name }" cannot be shown. A lesson can have 100 pictures, each a PNG or JPEG of up to 30 MiB and 64 million pixels.
picture-outside = the picture "{ $name }" must be in the lesson's own folder.
picture-missing = the picture "{ $name }" is not in the lesson's folder.
picture-to-drop = drop the picture "{ $name }" on this window to show it.
picture-needs-lesson = A picture can be opened only in a lesson.
slides-far = The scenes of this lesson are too far into their runs to be made into slides: the limit is { $most } steps in all.
question-answer = The answer: { $answer }
question-any-solution = any solution
question-number = Your answer
question-submit = Answer
question-not-a-number = Type a number first.
question-not-a-board = Put queens on the board first, or type them as in 2 4 1 3.
question-not-a-text = Type a short answer first.
question-how-choice = Choose an answer, or go on to reveal it.
question-how-number = Type a number, or go on to reveal it.
question-how-square = Click a square, or go on to reveal it.
question-how-board = Click the queens onto the board or type the array Q, then press Answer.
question-how-text = Type your answer, or go on to reveal it.
keys-question = Questions
choose-a = Choose A
choose-b = Choose B
choose-c = Choose C
choose-d = Choose D
choose-e = Choose E
choose-f = Choose F
edit-lesson = Edit this lesson
new-lesson = Write a new lesson
lesson-draft-unsaved = No spare copy of this lesson can be kept in { $path } ({ $cause }). Save it before you close the window.
save-lesson = Save the lesson
save-lesson-as = Save as another file…
save-short = Save
save-slides = Save as slides (PDF)
add-scene = Add this view as a scene
add-scene-short = Add this view
use-view = Use this view here
view-unused = You have changed the board or the panels, and scene { $number } does not have that yet.
keep-view = Use this view
leave-view = Keep the scene as it was
move-scene-up = Earlier
move-scene-down = Later
delete-scene = Delete
no-board = No board
undo-edit = { undo }
redo-edit = { redo }
editor-title = Scene { $number }
in-scene = Scene { $number }, { $text }
scene-title = Title
scene-text = Text: **bold**, `code`, "- " for a bullet, a table, or drop a picture
scene-question = Question
scene-choices = Choices, one to a line
scene-answer = Answer: a letter, a number, a square (r3c2), a board (2 4 1 3) or a short text
scene-explanation = Explanation
scene-notes = Speaker notes
scene-minutes = Minutes
scene-step-until = Each click takes a step, up to step
scene-play-until = Or one click plays to step (or end, solution 3 …)
tab-scene = This scene
tab-homework = Homework
save-page = Save as a web page
page-missing = A page is made from queens.html, which is in the web bundle. Put that file beside the lesson or beside this program.
page-unfit = That queens.html is incomplete, or too old to hold a lesson. Take the one from this version's web bundle.
page-too-large = With its pictures the page would have more than { $most } MiB.
page-lesson-damaged = The lesson in this page is damaged.
homework-name = The homework's name
homework-what = Give it a name to make it homework. Questions, Predict, Find the bug and Try are then marked, and each student saves a result file to hand in.
homework-hints = Hints
homework-reveals = Show the right answers
homework-varies = A variant for each student
homework-pass-mark = Pass mark in % (usually 60)
homework-points = Points for each question (usually 1)
homework-most-attempts = Attempts (usually 1, or 3 at a bug)
homework-questions = Questions (usually 10)
task-none = This scene is only read. Give it a question, or a view of Predict, Find the bug or Try, to have it marked.
task-question = This scene: your question
task-predict = This scene: Predict
task-bug = This scene: Find the bug
task-try = This scene: complete the board
homework-line-place = "{ $name }" goes once, between "Queens lesson 2" and the first scene.
homework-unnamed = this does nothing without a line such as "homework: Week 9".
homework-idle-terms = "points" is for a question or a task of homework, "varies" for such a task, and "attempts" for its questions and bugs. Here one does nothing.
homework-too-long = homework may have { $most } questions.
homework-no-task = homework needs a question, or a scene of Predict, Find the bug or Try.
homework-unsolvable = no way was found to make this board a solution by adding queens.
homework-is-not = This lesson is no homework: it has no line such as "homework: Week 9".
homework-summary = Questions: { $count }. Points: { $points }, of which { $pass }% pass.
homework-task = { $task } (points: { $points }, variants: { $variants })
homework-has-hints = You may ask for hints. They cost no points.
homework-no-hints = There are no hints.
homework-has-reveals = You see each right answer once your attempts are used.
homework-no-reveals = You are told whether you are right, and no more.
homework-how = Your progress is kept on this device. At the end, save the result file and hand it in.
student-number = Student number
homework-ask-number = Check your student number: your tasks follow from it.
homework-no-number = Type your student number: up to 32 digits and letters from A to Z.
homework-begin = Begin
keys-homework = Homework
homework-on = Go on
homework-back = Go back
homework-review = Review and hand in
homework-return = Back to the tasks
homework-reveal = Give up and see the answer
change-student = Another student number
save-result = Save the result file
open-result = Go on from a result file
homework-hand-in = Save the result file, and hand it in as your teacher has said.
homework-how-choice = Pick one, then press Answer.
homework-how-number = Type a number, then press Answer.
homework-how-square = Click a square, then press Answer.
homework-how-board = Click the queens onto the board or type the array Q, then press Answer.
homework-how-text = Type your answer, then press Answer.
question-none-picked = Pick an answer first.
homework-attempts = { $count ->
    [0] No attempts are left.
   *[other] Attempts left: { $count }.
}
homework-try-how = Add queens until the board is a solution. Click a square to put one there or take her off. One with a lock stays.
homework-scene = Scene { $number }: { $title }
homework-score = Points: { $score } of { $most }
homework-lost = { $score }. Lost in scenes: { $scenes }
homework-counts = Right: { $right }. Wrong: { $wrong }. Still open: { $open }.
homework-all-right = Everything is right.
review-questions-left = Questions left: { $count }.
review-bug = Which line of the program is at fault?
review-line = line { $line }
review-blank = Not answered yet.
review-unfinished = Not solved yet.
review-revealed = Given up.
review-given = Answered: { $answer }
review-given-revealed = Answered: { $answer }. Then given up.
progress-unsaved = Your progress cannot be kept in { $path } ({ $cause }). Save the result file before you close this, and go on from that.
result-expected = This is no result file of homework.
result-needs-homework = This is a result file. Open its homework first.
result-needs-flag = This is a result file. Name its homework with --homework.
result-other-homework = This result is of other homework, named "{ $name }".
result-other-task = It has no answer to scene { $number } as that is now. The task, or the student number, has been changed.
result-impossible = It has a move that cannot be made in scene { $number }.
result-damaged = This result file is damaged ({ $cause }).
result-newer = This result file needs a newer version of the program.
result-twice = This file has more than one result in it.
result-too-large = A result file may have { $most } MiB, and this one is larger.
result-shared-number = It has the same student number as { $name }.
check-heading-number = number
check-heading-score = score
check-heading-most = out of
check-heading-tests = tests
check-heading-blank = blank
check-heading-attempts = attempts
check-heading-hints = hints
check-heading-reveals = reveals

## Checking what a program printed

check-read = Read as: { $how }
check-separator = { "; " }
check-as-list = lists counted from { $base }
check-as-digits = strings of digits counted from { $base }
check-as-pairs = pairs of coordinates counted from { $base }
check-as-grid = grids with "{ $queen }" for a queen and "{ $empty }" for an empty square
check-as-fen = FEN
check-as-numbered = the first number of each list is not a row
check-passed-over = Lines passed over: { $lines }
check-as-places = grids with "{ $queen }" for a queen
check-left-other-size = Left out: solutions for another size, from line { $line } on ({ $count } in all).
check-left-progress = Left out: boards that only show the search's progress, from line { $line } on ({ $count } in all).
check-left-empty = Left out: an empty list or board on line { $line }.
check-left-number = Left out: the lone number on line { $line }.
check-left-index = Left out: the last number of each list, which only counts them.
check-two-empties = Empty squares are drawn in two ways: "{ $one }" and "{ $other }".
check-left-heading = Left out: the numbers on line { $line }, taken for a heading or a total.
check-doubt-guess = The way in which it was read is a guess, and gave no solution.
check-doubt-damaged = { $count } of its { $answers } answers could not be read as boards, so it may have been misread.
check-doubt-drawing = Lines { $first } to { $last } may be a board, and were not understood.
check-doubt-line = Line { $line } may be meant as an answer, and is no solution.
check-doubt-total = The { $count } on line { $line } may be a total, and there are { $correct } solutions.
check-doubt-silent = This board has no solution, and the file does not say so.
check-doubt-size = It has a count, and nothing tells the size. { $medium ->
    [window] Choose N at the top.
   *[terminal] Give --size.
}
check-doubt-unread = Much of it was not understood, and no solution was found in it.
check-only-a-count = It gives only a { $medium ->
    [window] count.
   *[terminal] count. If that was asked for, use --expect count.
}
check-doubt-no-count = No count of the solutions was found in it.
check-other-size = It solves N = { $other }, not N = { $n }.
check-classes-twice = It has { $count } solutions, and there are { $total } apart from turns and flips.
check-classes-missing = It lacks { $count } of the { $total } symmetry classes.
check-wrong-total = The total on line { $line } is wrong: there are { $correct } solutions, not { $count }.
check-wrong-count = The count on line { $line } is wrong: there are { $total } solutions, not { $count }.
check-right-count = The count on line { $line } is right: { $total }.
check-none-is-right = It says that there is no solution, which is right.
check-crashed = It holds an error message, and no solution.
check-review = Needs a look.
check-passed-count = Passed.
check-failed-plainly = Failed.
check-incomplete = Failed: what is there is right ({ $correct }), but more is missing ({ $missing }).
check-no-memory = There is not enough memory for its answers.
check-legend-grid = (r6c4 is the sixth row and the fourth column.)
check-result-review = NEEDS A LOOK
check-result-partial = partly right
check-legend-missing = (A missing solution gives the row of the queen in each column; r6c4 is the sixth row and the fourth column.)
check-empty-folder = There is no file in this folder.
check-zip-entries = It is over the limit of { $most } files in a zip.
check-zip-size = Unpacked, it is over the limit: 256 MiB for a file, 4 GiB for a zip, and 64 MiB for a zip within it.
check-not-run = It is a program, and was not run. Give --run to run it.
check-doubt-program = It was taken for a program, and may have other text in it.
check-right-as-asked = It is right for N = { $n }, and fails at another size.
check-class-size = It solves N = { $other }, and most of the class solved N = { $n }.
check-class-problem = It solves { $own }, and most of the class { $usual }.
check-class-gives = What it gives is right, but most of the class gives { $part ->
        [all] every solution
        [unique] the solutions without their turns and flips
        [count] the number of solutions
       *[one] a solution
    }, and it does not.
check-size-untried = It is right at the usual sizes, and was not run at N = { $n }. Above N = { $most }, that takes an assignment.
check-no-program = It is no program.
check-overridden = The teacher has set this mark.
check-files-disagree = The files have different results. One of them: { $text }
check-class-review = To look at: { $count }.
check-heading-student = student
check-heading-mistake = mistake
check-worksheet-kept = the grade that the worksheet already has is kept.
check-worksheet-empty = needs a look, so the grade is left empty.
check-worksheet-absent = not in the worksheet, or not for certain.
check-worksheet-unfit = this is no grading worksheet that can be filled in. In the assignment's actions, choose "Download grading worksheet".
check-worksheet-large = a worksheet may have { $most } MiB
check-gradebook-unfit = this is no gradebook of Canvas's: that has the columns "Student" and "ID", a column for an assignment, and a row "Points Possible". In Grades, choose Export.
check-gradebook-column = say which assignment to fill in{ $medium ->
        [window] {""}
       *[terminal] , with --column
    }. The gradebook has: { $names }
check-worksheet-ambiguous = columns { $one } and { $other } cannot be told apart. Remove the one that Moodle did not write.
check-worksheet-cell = Row { $row } has "{ $text }" in column { $column }, which is no number.
check-worksheet-no-grade = It has no column "Grade" before column { $column }.
check-worksheet-no-maximum = It has no column "Maximum grade"; scales are not filled in.
check-worksheet-no-identifier = No column has identifiers such as "Participant 12".
check-no-files = { $path }: the folder has no files
report-title = N queens: the class's results
report-teach-again = What to teach again
report-review = For you to look at
report-class = The whole class
report-tests = Who passed each test
report-board = The board where it goes wrong
report-crashes = the program stops with an error
report-endless = the program does not end
report-attacks = queens attack each other
report-damaged = an answer is not a whole board
report-missing = solutions are missing
report-nothing = no solution is given
report-other = other mistakes
report-not-as-asked = the output is not what was asked for
mode-check = Check
mode-growth = Why backtracking wins
growth-boards = { $fill ->
   *[columns] Nᴺ: one queen in each column
    [rows] Nᴺ: one queen in each row
}
growth-permutations = N!: one in each row and column
growth-tries = Squares that backtracking tries
growth-sentence = For N = { $n }, backtracking settles { $boards } boards with { $tries } tries.
next-finding = Next
previous-finding = Previous
require-all = Require all
check-how = Drop or open a file with the solutions that a program printed. Each wrong one is shown on the board.
check-this-is-missing = Missing: { $board }
check-this-is-right = line { $line } is a solution.
mistake-no-row-test = two queens may share a row or column
mistake-neighbour-diagonal-only = only the next square along a diagonal is tested
mistake-kept-attacked-queen = an attacked queen is kept
mistake-never-backtracks = the search never goes back
mistake-skips-safe-square = a safe square is passed over
mistake-result-lost = a solution is found and then lost
mistake-repeats-solutions = solutions are given more than once
mistake-no-search = there is no search
check-more = … and { $count } more
check-line = line { $line }
check-answer = line { $line }, answer { $answer }
check-at = { $place }: { $text }
check-twice = { $one } is given twice.
check-share-row = { $one } and { $other } share a row.
check-share-column = { $one } and { $other } share a column.
check-share-diagonal = { $one } and { $other } share a diagonal.
check-legend = (A list gives the row of the queen in each column; r6c4 is the sixth row and the fourth column.)
check-repeat = { $place } repeats { $text }.
check-off-board = { $place }: { $text } is off the board, which is numbered from { $first } to { $last }.
check-numbers = { $place } has { $found ->
    [one] 1 number
   *[other] { $found } numbers
}, not { $n }.
check-queens = { $place }: the board has { $found ->
    [one] 1 queen
   *[other] { $found } queens
}, not { $n }.
check-rows = { $place }: the board has { $found ->
    [one] 1 row
   *[other] { $found } rows
}, not { $n }.
check-squares = { $place }: a row has { $found ->
    [one] 1 square
   *[other] { $found } squares
}, not { $n }.
check-not-a-number = { $place }: "{ $text }" is not a number.
check-not-a-square = { $place }: "{ $text }" is neither a queen nor an empty square.
check-missing = { $count ->
    [one] 1 solution is missing
   *[other] { $count } solutions are missing
}, of { $total }:
check-mistake = These are exactly the answers of a classic mistake: { $mistake }.
check-passed = Passed: { $correct ->
    [one] 1 correct solution
   *[other] { $correct } correct solutions, all different
}.
check-passed-all = Passed: every solution is there, once ({ $correct } in all).
check-failed = Failed. Correct and different: { $correct } of { $answers }.
check-nothing = Failed: no solution was found in it.
check-result-passed = passed
check-result-failed = FAILED
check-result-unread = UNREAD
check-heading-file = file
check-heading-result = result
check-heading-correct = correct
check-heading-wrong = wrong
check-heading-missing = missing
check-heading-note = note
check-class = Passed: { $passed } of { $files }.
check-too-large = It is over the limit of 1 GiB.
check-too-many = It is over the limit of 20,000,000 answers.
check-all-too-large = --all takes a size up to { $largest }, and this is N = { $n }: its solutions would not fit in a file that can be checked.
mistake-no-diagonal-test = the diagonals are never tested
mistake-one-diagonal-only = only one diagonal is tested
mistake-marks-never-undone = the marks are never undone
mistake-one-array-shared = the same array is stored for every solution, not a copy of it
mistake-stops-at-first = the search stops at its first solution
mistake-one-of-each-class = turns and flips of a solution are left out
mistake-refuses-every-square = a test refuses every square
mistake-wrong-printing = the search is sound, but its solutions are printed wrongly
mistake-wrong-counting = the search is sound, but its solutions are counted wrongly
mistake-array-too-small = an array is too small
mistake-slip = a slip of the fingers
mistake-breaks-a-rule = a path that breaks a rule is kept
mistake-passes-over-a-choice = a choice that leads to a solution is passed over

## Exports

export = Export
export-board = This board
export-all = All solutions
export-unique = One of each class
export-tree = Search tree so far
export-steps = From here to a solution
export-picture = Save this board as a picture
export-working = Exporting: { $done } of { $count }. Esc cancels.
export-step = Step { $step }
export-board-title = A board for N = { $n }
export-solution = Solution { $index } for N = { $n }
export-sheet-all = N = { $n }: { $count ->
    [one] the only solution
   *[other] all { $count } solutions
}
export-sheet-unique = N = { $n }: { $count ->
    [one] 1 solution
   *[other] { $count } solutions
}, leaving out turns and flips
export-sheet-first = N = { $n }: { $count ->
    [one] the first solution
   *[other] the first { $count } solutions
}
export-sheet-first-unique = N = { $n }: { $count ->
    [one] the first solution
   *[other] the first { $count } solutions
}, leaving out turns and flips
export-tree-title = The search tree for N = { $n }
export-tree-step = The search tree for N = { $n }, at step { $step }
export-tree-queen = { $fill ->
   *[columns] a queen on that row
    [rows] a queen in that column
}
export-no-dead-ends = clashes are left out
export-format = This can be saved as { $formats }.
export-needs-step = Panels and the heat map go with a step of backtracking, or an animation of it; attacks go with any one board of it.
export-frames = That is over the limit of { $most } steps in one animation.
export-boards = That is over the limit of { $most } boards on one sheet.
export-nodes = That tree is over the limit of { $most } nodes. Choose a smaller board or an earlier step.
export-tree-picture = That tree is over the limit of { $most } queens in one picture. Choose a smaller board or an earlier step, or save it as .dot.
export-pixels = That is over the limit of { $most } pixels. Choose a smaller width.
export-failed = The file could not be made ({ $cause }).

## Worksheets

sheet-title = Backtracking: the N-queens puzzle
sheet-number = Sheet { $number } · seed { $seed }
sheet-key = Answer key
sheet-name = Name
sheet-class = Class
sheet-date = Date
sheet-rules = { $fill ->
   *[columns] The search fills the columns from left to right, and tries the rows of each from top to bottom. Each try is followed by a clash, if a queen attacks the square, or else by a place. When a column has no rows left, or after a solution, the search backtracks: it lifts the last queen placed, and goes on from the row below her.
    [rows] The search fills the rows from top to bottom, and tries the columns of each from left to right. Each try is followed by a clash, if a queen attacks the square, or else by a place. When a row has no columns left, or after a solution, the search backtracks: it lifts the last queen placed, and goes on from the column to her right.
}
sheet-trace = Trace the next steps
sheet-trace-task = { $fill ->
   *[columns] The board shows step { $step }. Write the next { $count } steps: each is a try, a clash, a place or a backtrack. For a clash, give the column of the leftmost queen that attacks the square. For a backtrack, give the square of the queen that is lifted.
    [rows] The board shows step { $step }. Write the next { $count } steps: each is a try, a clash, a place or a backtrack. For a clash, give the row of the topmost queen that attacks the square. For a backtrack, give the square of the queen that is lifted.
}
sheet-event = What happens
sheet-step = Step
sheet-column = Column
sheet-row = Row
sheet-attacker = { $fill ->
   *[columns] Attacker's column
    [rows] Attacker's row
}
sheet-try = try
sheet-clash = clash
sheet-place = place
sheet-backtrack = backtrack
sheet-puzzle = Complete the board
sheet-puzzle-task = { $fill ->
   *[columns] Add queens until there are { $n } and none attacks another. There is exactly one way. Write their rows in the array Q.
    [rows] Add queens until there are { $n } and none attacks another. There is exactly one way. Write their columns in the array Q.
}
sheet-size = { $n ->
    [5] five
    [6] six
    [7] seven
   *[8] eight
}
sheet-stack = Draw the stack
sheet-stack-task = { $fill ->
   *[columns] place(col) loops over the rows of one column, and calls place(col + 1) after it places a queen. { $moment } it tries the square marked "?". Write each call, its row, and whether it is waiting or running.
    [rows] place(row) loops over the columns of one row, and calls place(row + 1) after it places a queen. { $moment } it tries the square marked "?". Write each call, its column, and whether it is waiting or running.
}
sheet-call = Call
sheet-state = State
sheet-tree = Finish the tree
sheet-tree-task = { $fill ->
   *[columns] The top of the tree stands for this board. Go on with the search until the queen in column { $col } is lifted, and draw every square that it tries, with its row.
    [rows] The top of the tree stands for this board. Go on with the search until the queen in row { $col } is lifted, and draw every square that it tries, with its column.
}
sheet-title-long = A title may have { $most } characters.
sheet-at-step = At step { $step }
exam-now = Now
exam-title = Exam: backtracking
exam-number = Paper { $number }
exam-student = Student number
exam-score = Score
exam-points = { $count ->
    [one] 1 point
   *[other] { $count } points
}
exam-repeated = An exam can have the exercise "{ $name }" only once.
exam-counts = Give one size and one number of points for all the exercises, or one for each of the { $count }.
exam-no-questions = This lesson has no questions.
exam-too-few = At N = { $n } the exercise "{ $name }" has only { $most } variants of equal difficulty, and none may come twice. Ask for fewer, give it another size, or leave it out.
exam-sizes = An exam's boards have sizes from { $low } to { $high }.
sheet-title-glyph = The title has "{ $text }" ({ $code }), which the fonts lack.
glyphs-missing = No font here can draw these characters, so they appear as "?": { $codes }

## My program, and `queens explain`

mode-program = My program
verdict-right = Right
verdict-right-at = Right at N = { $n }
still-fails = It still fails at N = { $n }.
failed-before = Before your changes it failed at N = { $n }, which has not been tried since.
other-sizes-untried = This run tried no other size.
verdict-wrong = Wrong
verdict-crashed = It fails with an error
verdict-stopped = It was stopped
verdict-unknown = Cannot tell
between-sentences = {" "}
explain-right = It gives { $gives }, for N = { $sizes }.
explain-right-none = It gives no solution for N = { $sizes }, and there is none.
explain-not-as-asked = But what was asked for is { $asked }.
explain-unsearched = It does not search: its run for N = { $n } has no recursion, and far too few steps ({ $steps }). It may take its answers from a table or a formula.
explain-remark-wrong = But for N = { $sizes } its answer is wrong: { $medium ->
    [window] choose N = { $n } to see how.
   *[terminal] --size { $n } shows how.
}
explain-remark-crash = But for N = { $sizes } it crashes{ $line ->
        [none] {""}
       *[other] {" "}on line { $line }
    } ({ $error }).
explain-remark-endless = But for N = { $sizes } it does not end.
explain-at-size = For N = { $n }, its answer is wrong.
explain-bare-number = Its solutions are right, but it also prints { $count }, which is not their number and may count something else. Say in words what it is.
explain-count-starts = `{ $name }` goes up by one at each solution, as it should, but it starts at { $value } and not at 0.
explain-one-or-all = If it should find the others too, { $medium ->
    [window] choose "All solutions" under ⋯, Run options.
   *[terminal] give --expect all.
}
explain-goes-on = After that it waits or goes on, and was stopped.
seen-nothing = For N = { $n } it printed nothing, but there are { $total } solutions.
seen-no-solution = For N = { $n } it { $how ->
        [returned] returned
       *[printed] printed
    } `{ $text }`, but there are { $total } solutions.
seen-count = For N = { $n } it counts { $count }, but there are { $total } solutions.
seen-too-few = For N = { $n } it gives { $correct } of the { $total } solutions.
seen-wrong-boards = For N = { $n } it gives { $correct } of the { $total } solutions, and { $others } wrong or repeated.
seen-wrong-line = For N = { $n } it gives `{ $text }`, which is no solution. In all it gives { $correct } of the { $total } solutions, and { $others } wrong or repeated.
seen-again = For N = { $n } it gives `{ $text }` more than once. In all it gives { $correct } of the { $total } solutions, and { $others } wrong or repeated.
explain-again-and-again = For N = { $n } there are { $total } solutions. It gives { $correct } of them again and again, which is why it had to be stopped.
explain-part = There `{ $text }` is { $holds ->
        [true] true
       *[false] false
    }, with `{ $values }`.
explain-set-by = The queen on { $square } set that in `{ $name }`, at step { $step }.
explain-refuses-all = The search began, but from step { $step } on, `{ $text }` refused every square of the empty board.
explain-returns-nothing = `{ $name }` returned nothing, which counts as false.
explain-call-missing = `{ $name }` is never called, so no search begins: no other line calls it.
explain-call-inside = `{ $name }` is never called, so no search begins: { $line ->
        [none] its only call is inside it.
       *[other] line { $place } is inside it, and has its only call.
    }
explain-call-unreached = `{ $name }` is never called, so no search begins: { $line ->
        [none] its call is never reached.
       *[other] its call on line { $place } is never reached.
    }
explain-leftovers = At step { $step } it had the solution { $board }, but its grid still held earlier queens, such as the one on { $square }, who were never taken off it.
explain-misprints = Its search is sound: at step { $step } its board held the solution { $board }, but it printed something else.
explain-miscounts = Its search is sound: its board held each solution once, and no other full board.
explain-kept-straight = At step { $step }, the program accepted { $square }, although the queen on { $attacker } is in the same { $fill ->
        [rows] column
       *[columns] row
    }. That leads to { $board }.
explain-kept-diagonal = At step { $step }, the program accepted { $square }, although the queen on { $attacker } attacks it along a diagonal. That leads to { $board }.
explain-no-row-test = Nothing stops two queens from sharing a { $fill ->
        [rows] column
       *[columns] row
    }.
explain-no-diagonal-test = Nothing stops two queens from sharing a diagonal.
explain-one-diagonal-only = Diagonals run two ways, and only one of them is tested.
explain-neighbour-diagonal-only = Only the next square along a diagonal is tested, but a queen attacks all the way.
explain-passed-over = At step { $step }, the program passed over { $square }, which is safe and leads to { $board }.
explain-never-tried = At step { $step }, the program went on without trying { $square }, which is safe and leads to { $board }.
explain-stale-cell = `{ $name }` is still { $value } from the queen on { $square }, who was lifted at step { $step }.
explain-stale-member = `{ $name }` still holds { $value } from the queen on { $square }, who was lifted at step { $step }.
explain-dead-end = At step { $step } it had placed { $board }, which leads to no solution.
explain-leaves-at-a-solution = It was leaving the search because it had just found { $board }.
explain-never-backtracks = At a dead end, it never goes back to move an earlier queen.
explain-stops = { $line ->
        [none] At step { $step }, the program
       *[other] At step { $step }, line { $line }
    } ended the search after { $board }.
explain-shared = At step { $step }, the program kept { $board }, but as the board itself and not a copy, so the search went on to change it.
explain-shared-name = At step { $step }, the program kept { $board } in `{ $name }`. But that is `{ $other }` itself and not a copy, so the search went on to change it.
explain-same-array = The same array is stored for every solution, not a copy of it.
explain-lost = At step { $step }, the program had the solution { $board } on the board, but it is not in the result.
explain-repeat = At step { $step }, the program gave { $board } for a second time.
explain-compile = { $line ->
        [none] It does not compile
       *[other] Line { $line } does not compile
    }: `{ $error }`.
explain-crash = { $line ->
        [none] It crashed
       *[other] It crashed on line { $line }
    }: `{ $error }`.
explain-recursion = The recursion never ends: { $line ->
        [none] it
       *[other] line { $line }
    } makes call after call, and none reaches a case that returns.
explain-limit-time = It did not end in the time allowed.
explain-limit-output = It printed more than 8 MB.
explain-limit-memory = It ran out of memory.
explain-stuck = From step { $step } on, the loop on line { $line } goes round and tries nothing new.
explain-slow = It may only be slow: try a smaller size, or allow more time { $medium ->
    [window] under ⋯, Run options.
   *[terminal] with --seconds.
}
explain-needs = It needs something that is not here, or that it may not reach: { $error }
explain-opens-file = It gave no right answer, but it opens files, and one may be missing. Put what it reads into its folder, and name the folder.
explain-compile-here = { $line ->
        [none] It does not compile here
       *[other] Line { $line } does not compile here
    } ({ $error }). The compiler and libraries that it was written for may take it.
explain-python-2 = { $line ->
        [none] It is written in Python 2.
       *[other] It is written in Python 2, as line { $line } shows.
    } Only Python 3 is run.
explain-call-failed = No way was found to start it ({ $error }). Add a line that calls it and prints the result, or give { $medium ->
    [window] the call under ⋯, Run options.
   *[terminal] --call.
}
explain-more-input = It reads something other than N alone. Give what it should read { $medium ->
    [window] under ⋯, Run options.
   *[terminal] with --input.
}
explain-random = It gave no right answer this time, but it uses random numbers, so one run proves nothing.
explain-differs = Two runs of it went differently. Look for a variable that is used before it is set, or an index past the end of an array.
explain-silent = It printed and returned no answer. Print each solution, such as 2 4 1 3, or name the function to call { $medium ->
    [window] under ⋯, Run options.
   *[terminal] with --call.
}
explain-unread = Its answers could not be read with certainty. Print each solution on a line of its own, such as 2 4 1 3.
explain-no-size = No solution was read in its output, so the size of its board is not known. Print each solution, such as 2 4 1 3, or give "queens explain" the size with --size.
explain-board-had-all = Every solution did appear on its board.
explain-extra-boards = It prints solutions among other boards, which may only show its progress. Print nothing but the solutions.
explain-some-only = It gives { $correct } right solutions and then stops, which may be meant. With { $medium ->
    [window] "All solutions" under ⋯, Run options,
   *[terminal] --expect all
} that counts as wrong.
explain-one-fixed = It gives just the solutions that have a queen on one particular square. If that queen is meant to be fixed, it is right; if not, it never moves her.
explain-in-file = The lines are those of `{ $name }`.
explain-other-steps = No steps could be recorded, because it went another way while it was recorded.
explain-no-copy = No steps could be recorded, because the copy of it that records did not compile. That is no fault of the program's.
explain-print-boards = To see the step where it goes wrong, print a line such as "@board 2 4 1" after each queen is placed.
explain-outside-index = It uses index { $index } of `{ $name }[{ $length }]`, on line { $line }, which is outside that array.
explain-outside-unnamed = It uses index { $index } of an array of { $length }, on line { $line }, which is outside that array.
explain-outside-array = It reaches outside the array `{ $name }`, on line { $line }.
explain-outside = It reaches outside an array, on line { $line }.
explain-outside-file = That line is in `{ $name }`.
explain-no-board = No variable was seen to hold its board; name one { $medium ->
    [window] under ⋯, Run options.
   *[terminal] with --board.
}
explain-no-step = No single step was found to blame.
explain-not-a-board = No variable `{ $name }` was seen to hold a board or a path.
explain-board = The board was read from `{ $name }`.
explain-call = It was started with `{ $name }`.
speech-both = `{ $row }` is the row and `{ $column }` the column, counted from { $first }.
speech-row = `{ $row }` is the row, counted from { $first }.
speech-column = `{ $column }` is the column, counted from { $first }.
explain-legend-square = ? is that square
explain-legend-queen = Q is a queen
explain-legend-lifted = x is where a lifted queen stood
explain-legend-leftover = q is a queen who was never taken off
replay-start = The program is about to start.
replay-end = The program has ended.
replay-cut = The recording ends here; the program went on.
replay-line = Line { $line } runs next.
replay-tries = The program tries { $square }.
replay-passes = The program passes over { $square }, which no queen attacks.
replay-rejects = The program turns { $square } down: the queen on { $attacker } attacks it.
replay-places = The program puts a queen on { $square }.
replay-lifts = The queen on { $square } is lifted.
replay-solution = The board holds a solution: { $board }.
recording-damaged = this is not a whole line of a recording.
recording-unfinished = The recording is cut short. Copy or save it again.
recording-newer = This recording was made by a later version of Queens.
recording-too-long = A recording may have { $most } steps.
recording-too-large = A recording may have { $most } MiB.
program-too-long = A program may have { $most } bytes.
program-other-language = Python, Java, JavaScript, C, C++ and Pascal run as they are. For another language, tell "queens explain" or "queens check --run" how to build and run it, as in --command 'rustc {"{"}file{"}"} -o a && ./a', or pipe its output into "queens explain -".
program-unrecognised = This is neither a program, a recording, nor output with solutions in it. { program-other-language }
program-command-fails = The command could not be run ({ $error }), so the program was not judged.
program-no-call = { $medium ->
    [window] The call under ⋯, Run options,
   *[terminal] --call
} is not for { $language }, whose programs are started as a whole.
program-not-started = The program could not be started ({ $cause }).
program-too-many-files = A program may come with { $files } files, and { $most } MiB in all.
program-several = It has several programs ({ $names }). Name one of them.
program-none = There is no program in it.
program-killed = The program was ended from outside, as when the machine is short of memory, and was not judged.
program-no-room = The temporary folder has no room ({ $cause }), so the program was not judged. Free some, or set TMPDIR.
tool-python = No Python 3.8 or later was found as python3, python or py. Install it from python.org, or on Debian or Ubuntu run "sudo apt-get install python3".
tool-c = The compiler { $tool } was not found. On Debian or Ubuntu run "sudo apt-get install g++"; on Windows install MSYS2; on macOS run "xcode-select --install".
tool-pascal = The compiler { $tool } was not found. Install Free Pascal from freepascal.org, or on Debian or Ubuntu run "sudo apt-get install fp-compiler".
tool-java = No JDK of version 11 or later was found: a Java with no javac is not enough. Install one from adoptium.net, or on Debian or Ubuntu run "sudo apt-get install default-jdk-headless".
tool-node = Node.js was not found. Install it from nodejs.org, or on Debian or Ubuntu run "sudo apt-get install nodejs". The web page runs JavaScript without it.
tool-fails = { $tool } fails even on a program that is known to be good ({ $error }), so nobody's is blamed. Mend it, or install it again.
program-needs-desktop = This page runs Python and JavaScript. For { $language }, ask your teacher for the Queens zip for Windows, macOS or Linux, which runs Java, C, C++ and Pascal too. A recording made there opens here.
program-files-need-desktop = This page runs JavaScript only in one file. With several, or with a driver, it needs the desktop Queens.
python-missing = To run Python here, the file queens-python.js must be beside this page, whole. It comes in the same zip. Recordings open without it.
program-rights = A program runs with your rights: it can read and change your files. Run only programs that you trust.
program-confined = A program runs confined, and cannot reach your other files or the network.
confine-went-on = It ran unconfined, with your rights.
confine-refused = With --unconfined they run with your rights, and can read and change your files: do that in a virtual machine.
confine-tool = { $tool } does not work when it is confined.
confine-not-windows = Programs cannot be confined on Windows. They can be in WSL 2.
confine-lacks = Programs cannot be confined here: { $what } does not work on this system.
confine-no-landlock = Programs cannot be confined here: this Linux has no Landlock, which needs version 5.13 and must be switched on.
program-in-page = A program runs inside this page, and cannot reach your files or the network.
program-ready = Not run yet
program-running = Running…
program-reading = Reading…
program-failed = It could not be run
program-running-how = Where it takes a size, it is tried with N = 4 to 8, and the smallest that fails is recorded.
program-changed = The file has changed
program-changed-how = Run takes the new text from the file.
program-example = This is an example. Open, drop or paste your own Python, Java, JavaScript, C, C++ or Pascal.
program-example-in-page = This is an example. Open, drop or paste your own Python or JavaScript. Java, C, C++ and Pascal need the desktop Queens.
program-returns = returns { $value }
program-sizes = A program is explained with N up to { $most }. An assignment can test larger boards.
program-needless-flag = This is a recording or a program's output. Nothing is run, so { $flag } cannot be obeyed.
program-own-size = This program sets its own size. Change it in the text.
run-program = Run
stop-program = Stop
go-to-mistake = Go to the mistake
hint-line = Which line?
hint-fix = Show the change
next-hint = More help: the line, and then the change
compare-runs = Side by side
take-change = Take the change
undo-change = Undo the change
nothing-to-undo = There is no change to undo. In the editor, Ctrl+Z undoes your typing.
help-searching = Looking for the smallest change that makes it right…
help-withheld = This assignment gives no more help.
help-run-first = Run it, and the change that makes it right is looked for.
help-no-more = There is no more help to give.
help-change-first = First ask for the change, with H.
compare-hers = Yours
compare-mended = With the change
compare-start = Both programs are about to start.
compare-parts = Here they part. Yours: { $hers } With the change: { $mended }
compare-outputs = Here they part: their choices are alike, but what they have printed or returned is not.
edit-program = Edit
editor = Your program's text
stop-editing = Done
by-board = By board
stop-at-line = Pause at this line
open-program = Open…
save-program = Save the program…
save-recording = Save the recording…
bring-back = My earlier text
run-options = Run options
option-expect = What it should give
expect-either = Either
expect-all = All solutions
expect-one = One solution
option-input = What it reads. {"{"}n{"}"} stands for the size.
option-call = The call that starts it, such as solve(N)
option-board = The variable that is its board, or its path
option-seconds = Seconds for each run
all-sizes = All sizes
program-menu = More for this program
show-task = Task
show-board = Board
leave-assignment = Leave the assignment
no-assignment = There is no assignment. Open or drop its file, to have your program tested by it.
assignment-decides = The assignment says how the program is run, and at which sizes.
task-example = Example
task-tests = Tests
task-starters = Start in another language
no-wrong-step = No wrong step is marked.
run-first = Run the program first.
no-draft = Nothing else has been typed or pasted here.
drafts = My drafts
draft-program = { $title } · { $count ->
    [one] 1 line
   *[other] { $count } lines
}
draft-lesson = { $title } · { $count ->
    [one] 1 scene
   *[other] { $count } scenes
}
draft-offer = Your own is kept: { $draft }
draft-kept = What you had before is kept under ⋯, My drafts.
open-draft = Open it
forget-draft = Delete
forget-draft-sure = Delete this draft for good? { $draft }
draft-unsaved = Your text could not be kept in { $path } ({ $cause }). Save the program before you leave.
calls-and-variables = Calls and variables
global-variables = Global
output = Output
output-none = Nothing has been printed yet.

## Strategies

strategy = Strategy
next-strategy = Next strategy
strategy-permutations = Permutations
strategy-backtracking = Backtracking
strategy-forward-checking = Forward checking
strategy-mrv = MRV
strategy-las-vegas = Las Vegas
strategy-hill-climbing = Hill climbing
strategy-min-conflicts = Min-conflicts
strategy-annealing = Annealing
strategy-genetic = Genetic
mode-strategy = Other strategies
mode-race = Race
placements = Placements
checks = Checks
moves = Moves
generations = Generations
restarts = Restarts
seed-number = Seed { $seed }
keys-seed = Chance
next-seed = Next seed
previous-seed = Previous seed
option-sideways = Sideways: { $count }
option-restarts = Restarts: { $count }
option-random-queens = Random queens: { $count }
options = Options
set-start = Set up a start
go-on-locally = Start a local search from here
start-needs-queens = { $fill ->
   *[columns] A local search starts from one queen in each column, and no blocked squares.
    [rows] A local search starts from one queen in each row, and no blocked squares.
}
form-scan = Test each earlier queen
form-marks = Three arrays of marks
form-masks = Bit masks
form-stack = An explicit stack
form-template = The template
from-zero = Count from 0
next-form = Scan, marks or bit masks
lesson-backtracking = Backtracking
lesson-smarter-search = Smarter search
lesson-one-template = One template, many problems
lessons = Lessons
export-chart = The chart

about-permutations = Generate and test: make every board with one queen to a row and column, and only then look for an attack.
about-backtracking = Place one queen at a time, and lift the last one at a dead end.
about-forward-checking = { $fill ->
   *[columns] Each queen strikes the squares that she attacks from the unfilled columns. A column with none left shows a dead end early.
    [rows] Each queen strikes the squares that she attacks from the unfilled rows. A row with none left shows a dead end early.
}
about-mrv = { $fill ->
   *[columns] Minimum remaining values: forward checking that fills next the column with the fewest squares left, so that it fails sooner.
    [rows] Minimum remaining values: forward checking that fills next the row with the fewest squares left, so that it fails sooner.
}
about-las-vegas = Place the first queens at random, then backtrack without lifting them. It may fail and begin again, but it is never wrong.
about-hill-climbing = { $fill ->
   *[columns] h is the number of pairs that attack each other. Each square shows what h would be with its column's queen there, and the best move is made.
    [rows] h is the number of pairs that attack each other. Each square shows what h would be with its row's queen there, and the best move is made.
}
about-min-conflicts = { $fill ->
   *[columns] Pick any attacked queen, and move her within her column to where the fewest queens attack her. h is the number of attacking pairs.
    [rows] Pick any attacked queen, and move her within her row to where the fewest queens attack her. h is the number of attacking pairs.
}
about-annealing = Try a random move. If it adds attacking pairs (h), take it only by chance: the colder it gets, the smaller the chance.
about-genetic = Fitness is the number of pairs that do not attack. Fitter boards are more often parents, and the fittest always lives on.

start-permutations = Make one whole board after another, and test each.
start-backtracking = { say-start }
start-forward-checking = { $fill ->
   *[columns] Every square is left. The number by each column counts its squares.
    [rows] Every square is left. The number by each row counts its squares.
}
start-mrv = { start-forward-checking }
start-las-vegas = Chance places the first queens, and backtracking the rest.
start-hill-climbing = { $fill ->
   *[columns] Begin with a queen in every column, then make the best move again and again.
    [rows] Begin with a queen in every row, then make the best move again and again.
}
start-min-conflicts = { $fill ->
   *[columns] Begin with a queen in every column, then mend one attacked queen at a time.
    [rows] Begin with a queen in every row, then mend one attacked queen at a time.
}
start-annealing = { $fill ->
   *[columns] Begin hot, with a queen in every column, and cool slowly.
    [rows] Begin hot, with a queen in every row, and cool slowly.
}
start-genetic = Begin with a population of random boards, and breed better ones.
step-permute = { $fill ->
   *[columns] Make board { $count }, the next order of the rows: is it a solution?
    [rows] Make board { $count }, the next order of the columns: is it a solution?
}
step-reject = The queens in { $one } and { $other } share a diagonal, so the whole board is thrown away.
step-place-unstruck = { $square } has not been struck, so a queen goes there with no test.
step-strike = { $fill ->
   *[columns] The queen on { $square } strikes { $count ->
        [one] 1 square
       *[other] { $count } squares
    } from the unfilled columns.
    [rows] The queen on { $square } strikes { $count ->
        [one] 1 square
       *[other] { $count } squares
    } from the unfilled rows.
}
step-empty = The queen on { $square } strikes the last square of { $lane }: this is a dead end.
step-unstrike = { $next } has nothing left to try: lift the queen from { $square }, and bring back what she struck.
step-choose = { $lane } is next: it has only { $count ->
    [one] 1 square
   *[other] { $count } squares
} left, the fewest of all.
step-choose-tied = { $lane } is next: it is the first of those with the fewest squares left, { $count }.
step-random = Random queen { $placed } of { $k }: chance picks { $square } from { $count ->
    [one] 1 safe square
   *[other] { $count } safe squares
}.
step-deal = { $fill ->
   *[columns] Each column gets a queen at random. The pairs that attack each other number h = { $h }.
    [rows] Each row gets a queen at random. The pairs that attack each other number h = { $h }.
}
step-given = Start from the given board. The pairs that attack each other number h = { $h }.
step-survey = Each square shows h after a move there. Now h = { $h }, and the best is { $best }, on { $count ->
    [one] 1 square
   *[other] { $count } squares
}.
step-greedy = { $fill ->
   *[columns] Greedy start: { $square } has the fewest attackers in its column, { $count }.
    [rows] Greedy start: { $square } has the fewest attackers in its row, { $count }.
}
step-greedy-many = Greedy start: { $placed } of { $n } queens are placed, each where the fewest attack her, and h = { $h }.
step-pick = Of the { $count } attacked queens, chance picks the one in { $lane }. Count each square's attackers.
step-propose = Try { $square }: it would be no worse, so it will be taken.
step-propose-worse = Try { $square }: h would rise by { $change }. At T = { $temperature } its chance is { $chance }.
step-refuse = Refused: the worse move to { $square } had a chance of { $chance }, and h stays at { $h }.
step-move-worse = Taken, with a chance of { $chance }: the queen moves to { $square }, and h rises to { $h }.
step-move = The queen moves to { $square }, and h falls by { $change } to { $h }.
step-sideways = The queen moves sideways to { $square }: h stays at { $h }.
step-stay = No square is better than { $square }, and the queen stays there: h is still { $h }.
step-generation = Generation { $count } is complete. This is its fittest board, with { $fitness } of { $pairs }.
step-select = Selection: chance picks two parents, of fitness { $one } and { $other }. Fitter boards have better odds.
step-cross = Crossover: the child has the first parent's queens as far as { $lane }, and then the second's.
step-mutate = Mutation: a queen moves at random to { $square }. The child's fitness is { $fitness } of { $pairs }.
step-no-mutation = No mutation this time. The child's fitness is { $fitness } of { $pairs }.
step-solution = A solution: no queen attacks another.
step-restart = Restart { $restarts }: clear the board, and begin again with new luck.
stuck-no-square = Stuck: there is no safe square for the next random queen.
stuck-no-completion = Stuck: no solution has these random queens, and they may not be lifted.
stuck-minimum = Stuck in a local minimum: h = { $h }, and every move would make it worse.
stuck-plateau = Stuck at h = { $h }: no move is better, and no sideways moves are left.
stuck-frozen = Frozen at h = { $h }: it is too cold to climb out.
stuck-generations = Stuck: a thousand generations have bred no solution.
stuck-circling = Stuck at h = { $h }: over a thousand moves have led nowhere, so it gives up.
done-solved = Done: solved, with placements: { $placements }, checks: { $checks }, restarts: { $restarts }.
done-exhausted = Done: { $solutions ->
    [one] 1 solution
   *[other] { $solutions } solutions
}, with placements: { $placements }, checks: { $checks }.
done-stuck = Done, with no solution found after { $checks } checks. Try another seed, or allow restarts.
done-hopeless = Done, with no solution: a board of this size has none.
done-stopped = Stopped at the limit of { $count } steps.

chart-permutations = The boards before this one
chart-backtracking = { $fill ->
   *[columns] The row of each queen
    [rows] The column of each queen
}
chart-forward-checking = { $fill ->
   *[columns] Squares left in each column
    [rows] Squares left in each row
}
chart-mrv = { chart-forward-checking }
chart-las-vegas = Placements in each attempt
chart-hill-climbing = Attacking pairs after each move
chart-min-conflicts = { chart-hill-climbing }
chart-annealing = Attacking pairs, and temperature
chart-genetic = Population: fitness · chance to be a parent
chart-race = Checks so far
chart-trials = { $count ->
    [one] 1 run
   *[other] { $count } runs
} of each
chart-none-yet = None yet
chart-columns = { $fill ->
   *[columns] columns
    [rows] rows
}
chart-attempts = attempts
chart-moves = moves
chart-proposals = moves tried
chart-generations = generations
chart-temperature = Temperature T = { $temperature }
chart-best = Best fitness
chart-mean = Mean
chart-parent = Parent · { $fitness }
chart-child = Child · { $fitness }

race-entrants = Entrants
race-sizes = A race has two to four strategies.
race-running = Equal work for all
race-rules = A check tests one pair of squares. Each strategy is given checks at the same rate, and the first to a solution wins.
race-so-far = Checks that each strategy has been given: { $checks }
race-counts = { $checks } checks · { $placements } placed
race-won = { $name } wins, with { $checks } checks
race-tied = A tie at { $checks } checks: { $name }
race-tied-why = On this board they needed exactly the same work. Try a larger one.
race-no-winner = No one found a solution
race-no-winner-why = A search that tries everything proves that there is none. One that is stuck or stopped proves nothing.
race-luck = { $why } Luck plays a part, so run it 1,000 times.
wins-permutations = It never tests rows or columns, and a solution came early in its order.
wins-backtracking = It drops a board at its first clash, and spends nothing on looking ahead.
wins-forward-checking = It never tests a struck square again, and sees dead ends early.
wins-mrv = { $fill ->
   *[columns] It fills the tightest column first, so wrong choices fail early.
    [rows] It fills the tightest row first, so wrong choices fail early.
}
wins-las-vegas = Its random queens skipped the barren start of the search.
wins-hill-climbing = Each of its moves is costly, but few were needed.
wins-min-conflicts = It began nearly right, and mended only the attacked queens.
wins-annealing = Its moves are cheap, and the worse ones led it out of local minima.
wins-genetic = Its population bred a solution early.
standing-solved = solved
standing-stuck = stuck
standing-none = no solution
standing-stopped = stopped at the limit
standing-h = h = { $h }
standing-placed = { $placed ->
    [one] 1 queen
   *[other] { $placed } queens
}
run-trials = Run it 1,000 times
close-trials = Back to this race
trials-result = { $rate } solved · { $checks } checks a run
trials-all-stopped = all stopped at the limit
trials-some-stopped = { $rate } solved · { $stopped } stopped at the limit
trials-solved = solved
trials-failed = not solved
trials-axis = checks →

ask-strikes = Which squares of { $lane } does the new queen strike?
ask-strikes-how = Click every one of them.
why-strikes = { $fill ->
   *[columns] In { $lane } she attacks { $count ->
        [one] 1 square that was
       *[other] { $count } squares that were
    } still left, along her row or a diagonal.
    [rows] In { $lane } she attacks { $count ->
        [one] 1 square that was
       *[other] { $count } squares that were
    } still left, along her column or a diagonal.
}
ask-column = { $fill ->
   *[columns] Which column does MRV fill next?
    [rows] Which row does MRV fill next?
}
ask-column-how = { $fill ->
   *[columns] Click any square of it.
    [rows] Click any square of it.
}
why-column = { $lane } has the fewest squares left: { $count }. Of several as tight, MRV takes the first, but any is right.
ask-move = Which move is best?
ask-move-how = Each number is h after a move to that square. Click a best one.
why-move = The best moves leave h = { $count }, and chance picks one of them.
ask-least = Which square of { $lane } is best for its queen?
ask-least-how = Click a square that the fewest other queens attack. It may be her own.
why-least = The best squares have { $count ->
    [one] 1 attacker
   *[other] { $count } attackers
}, and chance picks one of them.

## What a program is asked for, and how its output falls short

part-one = one solution
part-any = { $count } different solutions
part-first = one solution (the first)
part-first-few = the first { $count } solutions
part-all = every solution
part-unique = the solutions without their turns and flips
part-count = the number of solutions
part-exists = whether there is a solution
part-then = , and then{" "}
miss-attack = It gives a board on which the queens on { $one } and { $other } attack each other.
miss-repeat = It gives one solution twice.
miss-malformed = It gives something that is no board of { $n } queens.
miss-no-board = The solution is missing.
miss-position = It gives a board that does not keep to the blocked squares or the fixed queens.
miss-how-many = Solutions given: { $given }. Wanted: { $wanted }.
miss-class = One of its solutions is only a turn or a flip of another.
miss-not-first = What it gives solves the puzzle, but is not what comes first in order.
miss-base = Its solutions are right, but should be counted from { $base }.
miss-denies = It says that there is no solution, but there is.
miss-unasked = It prints a board where none was asked for.
miss-board-of-none = It prints a board, but there is no solution.
miss-none = There is no solution, so it should say "{ $text }".
miss-count = Its count is { $count }, and should be { $total }.
miss-no-count = The number of solutions is missing, or is not in its place.
miss-count-unread = It prints several numbers, and it is not clear which is its count.
miss-case = Case { $number }, with N = { $n }, fails.
miss-silent = It gives no answer at all.
miss-no-return = It returns no answer.
miss-word = Word { $number } is "{ $given }", and should be "{ $wanted }".
miss-short = Its output ends where "{ $wanted }" should come.
miss-long = After all that was expected, it goes on with "{ $given }".

## Assignments

assignment-untitled = N queens
assignment-sound = No mistakes. Tests: { $count }, of which hidden: { $hidden }. Points: { $most }.
assignment-exported = For students who write Python, hand out queens-python.js, from the web bundle, beside this page.
assignment-not-toml = this is not TOML ({ $error }). Text goes between straight quotes, as in title = "Week 9".
assignment-no-version = an assignment begins with queens-assignment = 1.
assignment-newer = this assignment is for a newer Queens.
assignment-key = there is no key "{ $key }" here. The keys are: { $keys }.
assignment-key-twice = "{ $key }" is given twice.
assignment-key-of-test = "{ $key }" belongs under a [[test]].
assignment-key-of-whole = "{ $key }" is about the whole assignment: move it above the first line that begins with [.
assignment-not-text = "{ $key }" must be text, between quotes.
assignment-not-whole = "{ $key }" must be a whole number from { $least } to { $most }, with no quotes.
assignment-not-points = "{ $key }" must be a number from 0 to { $most }, with two decimals at most and no quotes.
assignment-not-switch = "{ $key }" must be true or false, with no quotes.
assignment-not-among = "{ $key }" can be: { $choices }.
assignment-one-line = "{ $key }" must be one line.
assignment-hole = { $text } stands for nothing here. There is: { $holes }.
assignment-part = "{ $text }" is no part of an output, or is there twice. The parts are: one, any K, first, first K, all, unique, count, exists.
assignment-needs-expected = with problem = "other", each test needs its "expected" and no "instance".
assignment-one-instance = for this problem, a test has one "instance" or one "size".
assignment-lacks-hole = this instance has no { $text }.
assignment-too-many-solutions = this instance has too many solutions to work out, or takes too long. Make it smaller, or give its own "expected".
assignment-no-output = say what the program prints, as in output = ["first", "count"].
assignment-no-test = it needs a test: a line [[test]], and under it a line such as size = 8.
assignment-no-points = no test is worth any points.
assignment-no-size = this test needs a "size" or an "instance", or else its own "input" and "expected".
assignment-one-case = a test of several cases can give them only through the assignment's "input", or its own with nothing to fill in.
assignment-too-many = "{ $key }" may have { $most } at most.
assignment-too-large = for this output, N may be { $most } at most. A larger test needs its own "expected".
assignment-instance = this instance cannot be read.
assignment-other-size = "size" is not the size of the "instance".
assignment-untold = this test starts the program just as an earlier one does, and expects something else. Is {"{"}n{"}"} missing from the input, the arguments or the call?
assignment-not-a-call = a call has brackets, as in "solve({"{"}n{"}"})".
assignment-pascal-call = a function in Pascal cannot be called from here. Give a "driver" that uses her unit.
assignment-call-and-driver = give a "call" or a "driver", not both.
assignment-call-and-arguments = a function that is called gets no "arguments". Write them into the "call".
assignment-file = "{ $name }" cannot be used.
assignment-which-language = It must be in Python, Java, JavaScript, C, C++ or Pascal. Name its language, as in starter.python = "…".
assignment-language-twice = "{ $key }" has two in one language.
assignment-all-hidden = Every test that has points is hidden, so there is nothing that a student may see.
assignment-page-damaged = The assignment in this page is damaged.
assignment-not-in-page = This page has no assignment in it.
assignment-lacks-language = The assignment does not say how to start a program in { $language }.
assignment-lacks-command = It is in a language that needs a "command" in the assignment.
wording-puzzle = Place N queens on an N × N board so that no two share a row, a column or a diagonal.
wording-positions = No queen may stand on a blocked square (*), and a queen that is given (Q) stays.
wording-input = Your program reads its input as in the example.
wording-cases = Your program reads several cases, as in the example, and answers each in turn.
wording-no-input = Your program reads nothing.
wording-arguments = Your program is started with arguments, as in the example.
wording-call = Write the function for the call { $call }.
wording-driver = Your code is used by a program of the teacher's, so keep the names that you are given.
wording-prints = It prints { $parts }.
wording-returns = It returns { $parts }.
wording-none = Where there is no solution, "{ $text }" takes its place.
wording-solution = A solution may be drawn, or be a list of each row's column, { $base ->
        [from-0] counted from 0
        [from-1] counted from 1
       *[either] counted from 0 or from 1
    }.
wording-first = Solutions come in the dictionary order of those lists.
wording-ordered = Solutions come in dictionary order.
wording-problem = { $problem ->
    [permutations] Arrange the items in different orders.
    [subsets] Choose subsets of the items.
    [subset-sum] Choose numbers that add up to the target.
    [knapsack] Choose the most valuable items that fit in the knapsack, and give their value.
    [maze] Go through the maze, and visit no square twice.
    [sudoku] Fill in the Sudoku.
    [colouring] Colour the vertices so that no edge joins two of one colour.
    [hamilton] Go through every vertex once, and back to the first.
    [knights-tour] Take a knight to every square once.
   *[word-search] Spell the word from square to neighbouring square, and use none twice.
}{ variant-said }
wording-exact = Some tests compare the output word by word.
wording-seconds = Each test allows { $seconds } s.
test-number = Test { $number }
test-hidden = Test { $number } (hidden)
test-hidden-named = { $name } (hidden)
test-line = { $name }: { $text }
test-right = Passed.
test-wrong = Wrong answer.
test-crashed = It fails with an error.
test-stopped = It met a limit.
test-unknown = Not judged.
test-score = Score: { $score }.
tests-passed = Tests passed: { $passed } of { $count }.
test-time = It did not end within { $seconds } s.
test-not-started = It could not be started as the assignment says ({ $error }).
test-unjudged = A test could not be judged, so there is no score yet.
test-unsearched = It does not search: its run has no recursion, and far too few steps ({ $steps }). It may take its answers from a table or a formula.
test-input = Input
test-arguments = Arguments
test-call = Call
test-instance = Instance
test-expected = Expected
test-example = Expected, for example
test-printed = Its output
test-nothing = (nothing)
feedback-where = Where it goes wrong ({ $name })
feedback-review = This could not be marked with certainty, so your teacher will look at it.

## Marking a class in the window

mode-class = Mark a class
class-how = Drop or open the assignment and the class's zip, as it came from Moodle or Canvas. Nothing runs until you ask.
class-open = Open…
class-assignment = Assignment
class-assignment-wanted = a .toml file
class-work = Class
class-work-wanted = the .zip of their programs
class-sheet = Grade sheet
class-sheet-wanted = Moodle's or Canvas's .csv, if you want it filled in
class-tests = tests: { $count }, points: { $most }
class-students = students: { $count }
class-column = Choose the column to fill in
class-mistakes = The assignment has mistakes, so it marks nobody.
class-drop-it-too = Drop that file here too.
class-one-program = This is one program. Open it in My program, or drop the class's zip here.
class-too-large = This page opens a zip of up to { $most } MiB. The desktop Queens opens larger ones.
class-needs-desktop = It was not run: this page runs Python and JavaScript, and for { $language } it takes the desktop Queens.
class-mark = Mark the class
class-mark-unconfined = Mark, with my rights
class-next = Next student
class-previous = Previous student
class-visit = Open at the wrong step
class-visit-plain = Open the program
class-back = Back to the class
class-own-mark = Set the mark yourself:
class-not-a-mark = This is no mark:
class-mark-box = Mark
class-given = set by you
class-not-run = { $language }: not run
class-look = Needs a look
class-save-sheet = Save the sheet
class-save-report = Save the report
class-save-feedback = Save the feedback
class-unfinished = The class has not been marked to the end yet.
class-unfilled = Students with no new grade in the sheet: { $count }.
class-remark = { $text }

## A fix, and each kind of change with a question about it and the reason for it

fix-line = { $count ->
        [1] One change makes it right, at line { $line }.
       *[other] { $count } changes make it right, one of them at line { $line }.
    }
fix-line-unsure = { $count ->
        [1] With one change, at line { $line }, its answers are plainly right.
       *[other] With { $count } changes, one of them at line { $line }, its answers are plainly right.
    }
fix-line-of-run = The run points to line { $line }.
fix-passes = With that it is right for N = { $sizes }.
fix-passes-instance = With that it is right for `{ $instance }`, the only instance that could be tried.
fix-passes-instances = With that it is right for all { $count } instances.
fix-passes-tests = With that it passes every test.
fix-none = No fix of up to three small changes was found, so no line is blamed.
fix-none-with-line = No fix of up to three small changes was found.
fix-ask = Try it yourself first. --fix shows the change.
fix-withheld = This assignment does not show the change.
fix-nothing-to-write = There is no fix, so nothing was saved.
fix-written = The mended copy is in { $name }.
fix-distance = { $count ->
        [1] one change from right
       *[other] { $count } changes from right
    }
fix-far = no small fix found
note-with-distance = { $text } ({ $distance })
fix-share = One change mends it, which earns { $score }.
change-undo = a mark is not undone
change-undo-question = What becomes of `{ $old }` when the search comes back from this choice?
change-undo-why = What is done before the search goes deeper must be undone after it, as `{ $new }` does.
change-copy = a list is kept without a copy
change-copy-question = The search goes on changing `{ $old }`. What happens to what was kept here?
change-copy-why = `{ $old }` is the list itself, which changes later; `{ $new }` is a copy, which does not.
change-deep-copy-question = The search goes on changing the rows. Does `{ $old }` have rows of its own?
change-deep-copy-why = `{ $old }` shares its rows with the original, so each row must be copied too.
change-shared-rows = all the rows are one list
change-shared-rows-question = How many different rows does `{ $old }` make?
change-shared-rows-why = `{ $old }` repeats one and the same row, so each row must be made anew.
change-array-size = an array is too small
change-array-size-question = What is the largest index that is used? Is `{ $old }` large enough for it?
change-array-size-why = A size of `{ $old }` ends before the largest index that is used, and `{ $new }` does not.
change-comparison = a wrong comparison
change-edge-question = What should `{ $old }` decide when its two sides are equal?
change-edge-why = `{ $old }` decides wrongly when its two sides are equal, and `{ $new }` decides rightly.
change-comparison-question = Say in words when `{ $old }` is true. Is that what you mean?
change-comparison-why = `{ $old }` is true in the wrong cases, and `{ $new }` in the right ones.
change-compares-question = Does `{ $old }` change anything?
change-compares-why = `==` only compares; `=` sets the value.
change-assigns-question = Does `{ $old }` ask a question, or change something?
change-assigns-why = `=` sets the value; `==` compares.
change-sign = a wrong sign
change-sign-question = Work `{ $old }` out by hand for two or three values. Is that what you want?
change-sign-why = `{ $old }` has the wrong sign, and must be `{ $new }`.
change-logic = a condition's logic is wrong
change-both-or-either-question = Must every part of `{ $old }` hold, or is one enough?
change-both-or-either-why = "All of them" and "one of them" are mixed up here: it must be `{ $new }`.
change-opposite-question = When `{ $old }` is true, is the choice good or bad?
change-opposite-why = `{ $old }` says the opposite of what is needed, which is `{ $new }`.
change-once-or-again-question = Should `{ $old }` be tested once, or again and again?
change-once-or-again-why = `if` tests once and `while` tests again and again; this needs `{ $new }`.
change-otherwise-question = Is `{ $old }` tested when the condition above it holds?
change-otherwise-why = `{ $old }` must be tested in any case, and `elif` skips it.
change-absolute = a difference's sign is mishandled
change-needs-abs-question = Can `{ $old }` be negative? What does the test do then?
change-needs-abs-why = `{ $old }` is negative in one of the two directions, and `{ $new }` treats both alike.
change-folds-question = Which different squares have the same `{ $old }`?
change-folds-why = `{ $old }` gives a difference and its negative the same number, and `{ $new }` keeps them apart.
change-negative-index-question = What are the smallest and the largest values of `{ $old }`? Does each have a place of its own?
change-negative-index-why = `{ $new }` moves each value of `{ $old }` to a place of its own in the array.
change-value = a wrong fixed value
change-truth-question = What does `{ $old }` mean here, and is that so at this point?
change-truth-why = `{ $old }` says the opposite of what is so at this point; it must be `{ $new }`.
change-symbol-question = What does `{ $old }` stand for in the rest of the program?
change-symbol-why = The rest of the program needs `{ $new }` here, not `{ $old }`.
change-fixed-number-question = Is `{ $old }` right every time that this line runs?
change-fixed-number-why = This number is not always `{ $old }`: it is `{ $new }`.
change-empty-start-question = How many items should `{ $old }` have before the first step?
change-empty-start-why = `[]` has nothing in it, and `[[]]` has one empty list; this needs `{ $new }`.
change-off-by-one = a number is off by one
change-too-low-question = What should `{ $old }` be in the first case, and in the last?
change-too-low-why = `{ $old }` is one too low, and must be `{ $new }`.
change-too-high-question = { change-too-low-question }
change-too-high-why = `{ $old }` is one too high, and must be `{ $new }`.
change-range-question = Which number does `{ $old }` give first, and which last?
change-range-why = `{ $old }` starts at the wrong number, and `{ $new }` at the right one.
change-direction = a loop counts the wrong way
change-direction-question = Which values does this loop really go through?
change-direction-why = With `{ $old }` the loop counts the wrong way; it needs `{ $new }`.
change-name = a wrong name
change-variable-question = What does `{ $old }` hold here? Is it the value that you need?
change-variable-why = This needs `{ $new }`, not `{ $old }`.
change-function-question = What exactly does `{ $old }` do?
change-function-why = `{ $old }` is not what is needed here; `{ $new }` is.
change-misspelt-question = Where is `{ $old }` defined?
change-misspelt-why = `{ $old }` is misspelt: it is called `{ $new }`.
change-order = two things are in each other's places
change-order-question = In `{ $old }`, what should come first?
change-order-why = Two parts of `{ $old }` are in each other's places; it must be `{ $new }`.
change-arguments = a call has the wrong arguments
change-arguments-question = Does `{ $old }` give one argument for each of the function's parameters?
change-arguments-why = The function needs one argument for each parameter, as in `{ $new }`.
change-brackets = the wrong brackets are used
change-no-function-question = Round brackets call a function. Is there one in `{ $old }`?
change-no-function-why = `{ $old }` calls something that is no function; it must be `{ $new }`.
change-list-literal-question = How is a list of several items written, in place of `{ $old }`?
change-list-literal-why = A list of several items is written in square brackets: `{ $new }`.
change-exit = a return or a break is missing or misplaced
change-no-result-question = What does `{ $old }` return when it reaches its end?
change-no-result-why = `{ $old }` reaches its end with no result, and needs `{ $new }` there.
change-missing-exit-question = Which line runs after this one? Should it?
change-missing-exit-why = The program must not go on from here, and `{ $new }` stops it.
change-needless-exit-question = What is left undone when `{ $old }` leaves?
change-needless-exit-why = `{ $old }` leaves while there is still work to do.
change-other-exit-question = Where does the program go on after `{ $old }`?
change-other-exit-why = `{ $old }` does not leave in the way that is needed, and `{ $new }` does.
change-dropped-result-question = What becomes of the result of `{ $old }`?
change-dropped-result-why = The result of `{ $old }` is thrown away, and must be used.
change-moved = a statement is in the wrong place
change-move-out-question = When does `{ $old }` run, and how often?
change-move-out-why = `{ $old }` is inside `{ $new }`, and belongs outside it.
change-move-in-question = { change-move-out-question }
change-move-in-why = `{ $old }` is outside `{ $new }`, and belongs inside it.
change-move-along-question = What must have happened before `{ $old }` runs?
change-move-along-why = `{ $new }` must come before `{ $old }`.
change-needless = something is there that should not be
change-needless-statement-question = What is `{ $old }` for?
change-needless-statement-why = `{ $old }` does harm, and the program is right without it.
change-needless-part-question = Does each part of `{ $old }` belong there?
change-needless-part-why = Only `{ $new }` is needed; the rest of `{ $old }` does harm.
change-stray-semicolon-question = Which statement does `{ $old }` control?
change-stray-semicolon-why = The semicolon is an empty statement, and is all that `{ $old }` controls.
change-declaration = a name is not declared as it must be
change-import-question = Where does `{ $old }` come from?
change-import-why = `{ $old }` is not known until `{ $new }` brings it in.
change-outer-variable-question = Is `{ $old }` in this function the same variable as `{ $old }` outside it?
change-outer-variable-why = Setting `{ $old }` in a function makes a new variable, unless it says `{ $new }`.
change-own-variable-question = Does each call of this function have a `{ $old }` of its own?
change-own-variable-why = This loop needs a `{ $old }` that nothing else changes, and `{ $new }` gives it one.
change-field-question = To whom does `{ $old }` belong?
change-field-why = `{ $old }` belongs to the object, so it is `{ $new }`.
change-namespace-question = In which namespace is this function?
change-namespace-why = From here, the function is called `{ $new }`.
change-still-text-question = Is `{ $old }` a number, or text?
change-still-text-why = `{ $old }` is text, and `{ $new }` is its number.
change-never-set = a variable has no first value
change-never-set-question = Where does `{ $old }` get its first value?
change-never-set-why = `{ $old }` is used before it has a value, and `{ $new }` gives it one.
change-missing-call = a call is missing
change-equal-items = equal items are not told apart
change-equal-tried-again-question = If two items of `{ $old }` are equal, what does the search find with the second that it did not with the first?
change-equal-tried-again-why = An item equal to one just tried in the same place gives the same answers again, so it is passed over: `{ $new }`.
change-equal-never-tried-question = When `{ $old }` is true, has the item before always been tried in this same place?
change-equal-never-tried-why = An equal item may be passed over only if the one before it was tried in the same place: `{ $new }`.
change-sorting = the items are not sorted first
change-unsorted-question = What does the search assume about the order of `{ $old }`?
change-unsorted-why = The search counts on its items being in order, so they must be sorted first: `{ $new }`.
change-never-called-question = Which line starts `{ $old }`?
change-never-called-why = A function runs only when it is called, as `{ $new }` does.
change-never-deeper-question = After this choice, what makes the next one?
change-never-deeper-why = After each choice the search must go deeper, as `{ $new }` does.
change-missing-step = a step of the search is missing
change-not-marked-question = How does the rest of the search know of the choice that was just made?
change-not-marked-why = The rest of the search needs `{ $new }` to know what has been chosen.
change-not-moved-question = What must change here, so that the search moves on?
change-not-moved-why = Without `{ $new }`, the search does not move on as it must.
change-not-kept-question = When the program is here, what should it keep or show?
change-not-kept-why = What the search has reached here is lost without `{ $new }`.
change-missing-test = a test is missing
change-missing-test-question = Which conflicts does `{ $old }` see, and which does it miss?
change-missing-test-why = `{ $old }` does not see that two values are the same, so that must be tested too.
change-slip = a slip of the fingers
change-missing-mark-question = Is every bracket on this line closed, and every mark in its place?
change-missing-mark-why = A `{ $new }` is missing.
change-extra-mark-question = Does every mark on this line belong there?
change-extra-mark-why = There is a `{ $old }` too many.
change-other-word-question = Is `{ $old }` how this language writes what you mean?
change-other-word-why = Here it must be `{ $new }`, not `{ $old }`.
change-wide-marks-question = Was the keyboard set to another script when this was typed?
change-wide-marks-why = `{ $old }` only looks like `{ $new }`, which is what the language reads.
change-margin-question = Which block does this line belong to, and is it indented like the rest of that block?
change-margin-why = The lines of one block must be indented exactly alike.

# Any problem. Each has its own messages in its folder.

problem = Problem
problem-queens = Queens
next-problem = Next problem
cell = row { $row }, column { $col }
any-scene = { $task } The instance: { $instance }. So far: { $made }.
any-back = Every choice here has been tried, so backtrack: { $undo }
any-back-at-the-end = This is no solution, and there is nothing more to choose, so backtrack: { $undo }
any-back-for-more = To look for more solutions, backtrack: { $undo }
any-back-for-better = To look for a better one, backtrack: { $undo }
any-solution = Solution { $index }: { $answer }
any-solution-unsaid = That is solution { $index }.
any-better = The best so far: { $answer }
any-done = Done: { $count } { $count ->
    [one] solution
   *[other] solutions
}, in a tree of { $nodes } nodes.
any-done-none = Done: there is no solution, in a tree of { $nodes } nodes.
any-done-best = Done: the last that it found is the best. The tree has { $nodes } nodes.
any-long = This search has over { $nodes } nodes, and may be too long to finish. It plays all the same.
any-replay = Solution { $index } again, choice by choice.
instance = Your own instance
edit-instance = Edit the instance
save-instance = Save the instance
instance-done = Done
keys-cuts = Cuts
first-cut = Turn the cut on or off
second-cut = Turn the second cut on or off
race-cuts = Race against the plain search
duel-title = Nodes so far
nodes-both-ways = { $with } nodes with it, { $without } without
nodes-to-first = To a solution: { $with } with it, { $without } without
keys-choices = Choices
choose-1 = Choice 1
choose-2 = Choice 2
choose-3 = Choice 3
choose-4 = Choice 4
choose-5 = Choice 5
choose-6 = Choice 6
choose-7 = Choice 7
choose-8 = Choice 8
choose-9 = Choice 9
take-back = Take back
attempt-title = Be the search
attempt-how = Reach one solution. Make each choice here or on the picture, and when none is allowed, take one back.
items-waiting = Still to decide
items-taken = Taken
items-left = Left out
items-choice = { $way ->
    [take] Take { $item }
   *[leave] Leave { $item }
}
items-try = { $way ->
    [take] Try taking { $item }.
   *[leave] Try leaving { $item } out.
}
items-back = { $way ->
    [take] put { $item } back.
   *[leave] undo leaving { $item } out.
}
graph-format = Type edges, such as 1-2 2-3; or an adjacency matrix; or DIMACS.
graph-draw = Click two vertices to join or part them. Click beside them to add one.
graph-loop = An edge joins { $name } to itself.
graph-large = This graph has { $count } vertices, and the most is { $most }.
graph-one-way = The matrix joins { $one } and { $other } in one direction only. An edge here goes both ways.
graph-edge = There are { $count } values here. An edge has two, and a row of a matrix has only 0 and 1.
graph-counts = This may be an edge, or the numbers of vertices and edges. Write { $vertices }-{ $edges } for the first, or "p edge { $vertices } { $edges }" for the second.
graph-no-size = A DIMACS file gives its numbers of vertices and edges before the first edge, as in "p edge 5 7".
instance-empty = There is nothing here to search.
instance-long = An instance may have { $most } bytes.
instance-unexpected = "{ $text }" means nothing here.
instance-number = "{ $text }" must be a whole number from { $low } to { $high }.
instance-items = There are { $count } items, and the most is { $most }.
instance-name = "{ $text }" is no name: a name has up to { $most } letters and digits.
instance-row = This row has { $count } cells, and must have { $wanted }.
instance-needs-problem = An instance needs its problem to be named.
problem-lacks = The problem { $problem } takes no "{ $part }".
problem-mode = Another problem than queens is shown by watch, try and predict; by race if it has cuts; and by bug for permutations, subsets, maze and sudoku.
cuts-unknown = The cuts are { $names }, or none.
cuts-none = The plain search
attempt-solved = You have solved it!
attempt-stuck = No choice is allowed here, and it is not solved. Take one back.
advice-choose = A solution goes on from here with: { $choice }
advice-take-back = No solution goes on from here. Take back { $count } { $count ->
    [one] choice
   *[other] choices
}.
advice-dead-end = No solution goes on from here. Take a choice back.
advice-impossible = This instance has no solution at all.
advice-unknown = There is too much to search to tell whether a solution goes on from here.
duel-to-first = Both make one choice at a time. Which finds a solution first?
duel-to-end = Both make one choice at a time. Which ends its search first?
duel-won = { $winner } has finished, with { $nodes } nodes. The other has had { $others }, and goes on.
duel-over = { $winner } wins, with { $nodes } nodes against { $others }.
duel-tie = A tie: each needed { $nodes } nodes.
nodes = { $count } { $count ->
    [one] node
   *[other] nodes
}
export-too-far = Those solutions are not reached within { $most } steps. Ask for fewer, or for a step.
export-fewer = There is no solution { $index }.
export-tree-nodes = A picture of a tree may have { $most } nodes. Choose an earlier step, a smaller instance, or the DOT format.
ask-allowed = { $try } Is it allowed?
ask-next-choice = From where it now stands, which choice does the search make next?
ask-how-far-back = Now it backtracks. How many choices does it take back before it makes a new one?
why-so-far-back = It takes back { $count }. { $then }
option-allowed = Allowed
option-refused = Refused
option-backtracks = None: back
option-or-more = { $count } or more
homework-no-way = No way to solve this instance was found, so it cannot be a task.
sheet-title-any = Backtracking
sheet-order = The first level's choices are tried in this order: { $choices }.
sheet-cuts = Its setting: { $cuts }.
sheet-template = Fill in the template
sheet-template-task = Say what each part is for this problem, in words or in code.
hole-goal = Goal
hole-choices = Choices
hole-test = Test
hole-choose = Choose
hole-unchoose = Un-choose
sheet-tries = Trace it
sheet-tries-task = Write down the first { $count } tries. The first call has depth 0.
sheet-depth = Depth
sheet-choice = Choice
sheet-outcome = Made, or refused, and why
sheet-own-tree = Draw its tree
sheet-own-tree-task = Draw those tries as a tree. Cross out each one that is refused.
sheet-go-on = Go on
sheet-best = Finish the search. Which items are best, and what are they worth?
sheet-next-solution = Go on after try { $traced }. Which solution does a later try complete first?
sheet-standing = Go on until try { $count } has been made or refused. Which choices stand then?

## Programs for the other problems

variant-said = { $variant ->
    [distinct] {" "}Answers that look alike are given once.
    [reuse] {" "}A number may be used again.
    [forward] {" "}Moves go only down and right.
    [any-start] {" "}A tour may begin anywhere.
    [non-empty] {" "}The empty set is left out.
    [choose] {" "}Each answer has the length that is given.
   *[plain] {""}
}
instance-choose = "choose" must be followed by a whole number, as in 1 2 3 4 choose 2.
explain-assumed = The problem was taken to be: { $title }.{ variant-said }
explain-right-for = It gives { $gives }, for `{ $instance }`.
explain-right-for-all = It gives { $gives }, for all { $count } instances that were tried, such as `{ $instance }`.
explain-right-best = It gives the best value, for `{ $instance }`. Instances tried: { $count }.
explain-right-given = For `{ $instance }` it gives { $correct } solutions, and each is right. Whether those are all was not checked.
explain-own-instance = That instance is written into it, and no other could be tried.
explain-may-be-slow = It found no tour in time for `{ $instance }`, but a right search can take hours on such a board. Set its size to 5, and it can be judged.
explain-instance = That was for `{ $instance }`.
explain-for = It is wrong for `{ $instance }`.
explain-path = Its path was read from `{ $name }`.
explain-name-it = { $medium ->
    [window] under ⋯, Run options.
   *[terminal] with --problem.
}
explain-which-problem = It is not clear which problem it solves, so it is not judged. If it is one of ours, say which { explain-name-it }
explain-unjudged = It has been run and recorded. With no answers to hold it to, it is not judged.
explain-give-it = { $medium ->
    [window] under ⋯, Run options.
   *[terminal] with --call, --input or --instance.
}
explain-no-instance = No way was found to give it an instance of this problem ({ $title }), and it was not seen to have one of its own. Say how it takes one { explain-give-it }
explain-other-input = It reads something other than what it was given, so it is not judged. Say what it should read { $medium ->
    [window] under ⋯, Run options.
   *[terminal] with --input.
}
explain-other-unread = It seems to be for this problem: { $title }. But its answers could not be read with certainty. Print each solution on a line of its own, or as a grid.
explain-unproved = It seems to be for this problem: { $title }. But it may have worked on another instance, or be meant for another task, so it is not judged. Say what it solves { explain-name-it }
flaw-invalid = It gives `{ $answer }`, which is no solution.
flaw-repeated = It gives `{ $answer }` too many times.
flaw-none = It finds no solution, but `{ $answer }` is one.
flaw-missing = It gives { $correct } of the { $total } solutions, and not `{ $answer }`.
flaw-affirms = It says that there is a solution, but there is none.
flaw-value = It gives { $value }, but the best value is { $best }.
flaw-surplus = It gives more solutions than were asked for.
flaw-unread = Its answer could not be read with certainty.
step-breaks = At step { $step } it chooses `{ $choice }`, which breaks a rule, and keeps it. { $why }
step-too-soon = At step { $step } its path is `{ $path }`, and it gives that as a solution. { $why }
step-again = At step { $step } its path comes to `{ $path }` once more.
step-lost = At step { $step } its path is a solution, `{ $path }`, but that is not among its answers in the end.
step-passes-over = At step { $step } its path is `{ $path }`. It never goes on from there with `{ $choice }`, which leads to a solution that it lacks.
step-never-begins = It never begins with `{ $choice }`, which leads to a solution that it lacks.
path-chooses = The program chooses `{ $choice }`. Its path: `{ $path }`.
path-back = The program takes `{ $choice }` back. Its path: `{ $path }`.
path-refused = Its path is `{ $path }`. { $why }
path-solution = Its path is a solution: `{ $path }`.
path-unfinished = { $problem ->
    [permutations] It does not have the right number of items.
    [subsets] It does not have the right number of items.
    [subset-sum] Its sum is under the target.
    [knapsack] Another load is worth more.
    [maze] It has not reached the end.
    [sudoku] Some cells are still empty.
    [colouring] Some vertices have no colour.
    [hamilton] It does not pass through every vertex and back to the first.
    [knights-tour] Some squares have not been visited.
   *[word-search] It does not spell the whole word.
}
path-impossible = { $problem ->
    [sudoku] The cell is not empty, or that is no digit for it.
    [colouring] There is no such colour.
    [hamilton] No edge leads there.
    [maze] No move leads there.
    [knights-tour] No move leads there.
    [word-search] No move leads there.
   *[items] An item is taken more often than it is there.
}
call-tree = Calls
fold-calls = Fold the calls that have returned, or unfold them
problem-other = Another problem
problem-unstated = Tell it from the program
option-problem = The problem that it solves
option-instance = The only instance to try, as it is typed in Watch
program-problems = A program's problem is one of: { $names }.
by-move = By move
show-run = The run
bug-own-instance = Each faulty program has an instance of its own.
lesson-bug-of-queens = In a lesson, Find the bug is for queens alone.
bug-wrong-step = This is its first wrong step. Step back from here to see how it came about.
where-subsets-1 = Once it has taken an item, from which item should the next call go on?
fix-subsets-1 = The next call must begin after the item that was just taken, at `i + 1`. From `start + 1` it can take that item again.
where-subsets-2 = Watch `subsets` while `chosen` changes. How many different lists does it hold?
fix-subsets-2 = It keeps the list itself, which the search goes on changing until it is empty. It must keep a copy.
where-permutations-1 = Two things change before the call. How many are changed back after it?
fix-permutations-1 = An item that is taken back must be free again. Its mark in `used` was never undone.
where-permutations-2 = How many items has `order` when it is printed?
fix-permutations-2 = The base case comes one level too soon. An order is complete when it has every item.
where-maze-1 = After it has reached the end, which squares are still on its path?
fix-maze-1 = The end is added but not taken back, so its caller takes off the wrong square, and one stays behind. Each call must take back what it adds.
where-maze-2 = In which direction does the missing path go from here? Which directions are tried?
fix-maze-2 = It never moves up. A path may have to go away from the end, so all four moves must be tried.
where-sudoku-1 = When no digit works in a cell, what is left in it?
fix-sudoku-1 = A digit that has failed stays in its cell, and is later taken for a given one. The cell must be emptied again.
where-sudoku-2 = Which digits does it try in a cell?
fix-sudoku-2 = A `range` stops before its end, so the digit 4 is never tried.
