program Iterative;

const N = 8;
var size: Integer = 0;
  stack: array[0..N - 1] of Integer;

procedure push(row: Integer);
begin
  stack[size] := row;
  size := size + 1;
end;

function pop: Integer;
begin
  size := size - 1;
  pop := stack[size];
end;

function safe(
  col, row: Integer): Boolean;
var i, d: Integer;
begin  // @safe
  for i := 1 to col - 1 do
  begin
    d := Abs(stack[i - 1] - row);
    if (d = 0) or (d = col - i) then
      Exit(False);
  end;
  safe := True;
end;

procedure show;
var k: Integer;
begin
  for k := 0 to N - 2 do
    Write(stack[k], ' ');
  WriteLn(stack[N - 1]);
end;

procedure search;
var col, row: Integer;
begin
  col := 1; row := 1;  // @start
  repeat  // @loop
    if col > N then show;  // @solution
    if (col > N) or (row > N) then
    begin
      if size = 0 then Exit;  // @done
      col := col - 1;  // @back
      row := pop + 1;  // @resume
    end else if safe(col, row) then  // @try
    begin
      push(row);  // @place
      col := col + 1; row := 1;
    end else
      row := row + 1;  // @next
  until False;
end;

begin
  search;
end.
