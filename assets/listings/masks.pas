program Recursive;

const N = 8;
var Q: array[1..N] of Integer;

function safe(row: Integer;
  taken: QWord): Boolean;
begin  // @safe
  safe := not Odd(taken shr (row - 1));
end;

procedure show;
var i: Integer;
begin
  for i := 1 to N - 1 do
    Write(Q[i], ' ');
  WriteLn(Q[N]);
end;

procedure place(col: Integer;  // @enter
  flat, down, up: QWord);
var row: Integer; taken, bit: QWord;
begin
  taken := flat or down or up;
  if col > N then
    show  // @solution
  else
    for row := 1 to N do  // @loop
      if safe(row, taken) then  // @try
      begin
        Q[col] := row;  // @place
        bit := QWord(1) shl (row - 1);
        place(col + 1, flat or bit,  // @call
          (down or bit) shl 1,
          (up or bit) shr 1);
      end;
end;

begin
  place(1, 0, 0, 0);  // @start
end.
