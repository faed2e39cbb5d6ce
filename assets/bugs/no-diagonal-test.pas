program Recursive;

const N = 8;
var Q: array[1..N] of Integer;

function safe(
  col, row: Integer): Boolean;
var i, d: Integer;
begin  // @safe
  for i := 1 to col - 1 do
  begin
    d := Abs(Q[i] - row);
    if d = 0 then  // @bug
//+    if (d = 0) or (d = col - i) then  // @fix
      Exit(False);
  end;
  safe := True;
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
        Q[col] := row;  // @place
        place(col + 1);  // @call
      end;
end;

begin
  place(1);  // @start
end.
