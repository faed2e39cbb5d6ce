problem-maze = Maze
maze-task = Find every way from S to E that visits no square twice. Try down, left, right and up.
maze-test = The square is in the maze, open, and not on the path.
maze-format = Type rows of # (a wall) and . (open), with S and E; or of 1 (open) and 0; or a size, such as 4x4.
maze-draw = Click a square to build a wall or take one down. Click S or E, and then its new square.
maze-way = { $way ->
    [D] down
    [L] left
    [R] right
   *[U] up
}
maze-choice = Go { maze-way }
maze-try = From { cell }, try going { maze-way }.
maze-place = The square is open and new, so go { maze-way }.
maze-back = step back to { cell }.
maze-edge = Going { maze-way } would leave the maze.
maze-edge-tag = edge
maze-wall = Going { maze-way } meets a wall.
maze-wall-tag = wall
maze-visited = Going { maze-way } leads to a square that is on the path already.
maze-visited-tag = visited
maze-sides = A maze may have { $most } rows and { $most } columns.
maze-large = This maze has { $count } open squares, and the most is { $most }.
maze-corner = This corner is a wall, so the way cannot begin or end there. Mark the ends with S and E; 1 is open, and 0 is a wall.
maze-twice = There is a second { $text }.
maze-no-way-to-go = The start and the end are the same square.
maze-framed = With 1 all round it, 1 may be the wall; but here 1 is open, and 0 is a wall. Write the walls as #.
