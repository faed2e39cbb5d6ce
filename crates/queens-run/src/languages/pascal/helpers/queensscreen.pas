{ Loaded before a source that holds many variants: chooses one, and ends it when it has no fuel left. }
unit queensscreen;

interface

var
  queens_variant: LongInt;

procedure queens_turn;

implementation

uses
  Dos;

var
  Fuel: Int64;

procedure queens_turn;
begin
  Dec(Fuel);
  { The runner knows this status. }
  if Fuel < 0 then Halt(250);
end;

begin
  ReadStr(GetEnv('QUEENS_VARIANT'), queens_variant, Fuel);
end.
