problem-hamilton = Hamilton
hamilton-task = Go from { $first } through every vertex once, and back to { $first }.
hamilton-test = The vertex is not on the route yet.
hamilton-format = { graph-format }
hamilton-draw = { graph-draw }
hamilton-choice = To { $vertex }
hamilton-try = From { $from }, try going to { $vertex }.
hamilton-place = { $vertex } is not on the route yet, so go there.
hamilton-back = step back from { $vertex } to { $from }.
hamilton-visited = { $way ->
    [full] Every vertex is on the route, { $vertex } too, and it does not close to a cycle at { $first }.
   *[open] { $vertex } is on the route already.
}
hamilton-visited-tag = visited
