var
  a: array[1..9] of integer;
  taken: array[1..9] of boolean;
  n, total: integer;

procedure fill(k: integer);
var i: integer;
begin
  if k > n then
  begin
    for i := 1 to n do write(a[i]:5);
    writeln;
    total := total + 1;
    exit;
  end;
  for i := 1 to n do
    if not taken[i] then
    begin
      a[k] := i;
      taken[i] := true;
      fill(k + 1);
      taken[i] := false;
    end;
end;

begin
  readln(n);
  fill(1);
  writeln(total);
end.
