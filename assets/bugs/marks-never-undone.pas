program Recursive;

const N = 8;
var Q: array[1..N] of Integer;
  flat, down, up:
    array[-N..2 * N] of Boolean;

function safe(
  col, row: Integer): Boolean;
begin  // @safe
  safe := not (flat[row] or
    down[col - row] or up[col + row]);
end;

procedure mark(
  col, row: Integer; taken: Boolean);
begin
  flat[row] := taken;
  down[col - row] := taken;
  up[col + row] := taken;
end;

procedure show;
var i: Integer;
begin
  for i := 1 to N - 1 do
    Write(Q[i], ' ');
  WriteLn(Q[N]);
end;

procedure place(col: Integer);
var row: Integer;
begin
  if col > N then
    show  // @solution
  else
    for row := 1 to N do
      if safe(col, row) then  // @try
      begin
        Q[col] := row;
        mark(col, row, True);  // @place
        place(col + 1);
        mark(col, row, True);  // @call @bug
//+        mark(col, row, False);  // @call @fix
      end;
end;

begin
  place(1);  // @start
end.
