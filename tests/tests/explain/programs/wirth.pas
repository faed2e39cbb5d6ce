program queens(input, output);
label 99;
type line = 1..12; board = array[line] of 0..12;
marks = record up: array[2..24] of boolean; down: array[-11..11] of boolean end;
var n: line; x: board; rows: set of 1..12; seen: marks;
    unused: array[1..2] of record row, col: integer end;

procedure try(i: integer);
var j: integer;
  procedure show;
  var k: integer;
  begin k := 0; repeat k := k + 1; write(x[k]:3) until k = n; writeln end;
begin
  for j := 1 to n do
    if not ((j in rows) or seen.up[i + j] or seen.down[i - j]) then
    begin
      x[i] := j;
      rows := rows + [j]; seen.up[i + j] := true; seen.down[i - j] := true;
      if i = n then show else try(i + 1);
      rows := rows - [j]; seen.up[i + j] := false;
      seen.down[i - j] := false
    end
end;

begin
  read(n);
  if n < 4 then goto 99;
  try(1);
  99: writeln
end.
