program Iterative;

const N = 8;
var Q: array[1..N] of Integer;

function safe(
  col, row: Integer): Boolean;
var i, d: Integer;
begin  // @safe
  for i := 1 to col - 1 do
  begin
    d := Abs(Q[i] - row);
    if (d = 0) or (d = col - i) then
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

procedure search;
var col, row: Integer;
begin
  col := 1; row := 1;  // @start
  repeat  // @loop
    if col > N then show;  // @solution
    if (col > N) or (row > N) then
    begin
      if col = 1 then Exit;  // @done
      col := col - 1;  // @back
      row := Q[col] + 1;  // @resume
    end else if safe(col, row) then  // @try
    begin
      Q[col] := row;  // @place
      col := col + 1; row := 1;
    end else
      row := row + 1;  // @next
  until False;
end;

begin
  search;
end.
