program Queens;
var
  n: integer;
  x: array[1..12] of integer;
  a: array[1..12] of boolean;
  b: array[2..24] of boolean;
  c: array[-11..11] of boolean;

procedure Place(i: integer);
var
  j, k: integer;
begin
  for j := 1 to n do
    if not a[j] and not b[i + j] and not c[i - j] then
    begin
      x[i] := j;
      a[j] := true;
      b[i + j] := true;
      c[i - j] := true;
      if i < n then
        Place(i + 1)
      else
      begin
        for k := 1 to n do write(x[k]:3);
        writeln
      end;
      a[j] := false;
      b[i + j] := false;
      c[i - j] := false;
    end
end;

begin
  readln(n);
  Place(1)
end.
