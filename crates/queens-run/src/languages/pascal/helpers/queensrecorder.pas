{ What the copy of a Pascal program calls. It writes what docs/recordings.md describes, and draws no conclusions. }
unit queensrecorder;
{$mode objfpc}{$H+}{$R-}{$Q-}{$I-}{$B-}{$optimization on}

interface

{ A call is told by its frame on the stack, so nothing need mark its end. }
procedure QueensEnter(Frame: Pointer; const Name: ShortString);
function QueensAt(Frame: Pointer; Line: LongInt): Boolean;
procedure QueensNote(IsGlobal: Byte; const Name: ShortString; const Value; Kind: Pointer);
procedure QueensNoteOpen(const Name: ShortString; const First; Kind: Pointer; Count: SizeInt);
{ TypeInfo lacks an array's bounds, so those of each dimension are given before it is noted. }
procedure QueensBounds(First, Last: Int64);
procedure QueensStep;

implementation

uses SysUtils, TypInfo;

type
  TSeen = record Name: ShortString; Text: string; end;
  TCall = record Frame: Pointer; Line: LongInt; Seen: array of TSeen; end;

var
  Events: Text;
  EventsBuffer: array[1..65536] of Byte;
  Printing: THandle;
  Printed: Int64;
  LinesLeft, Stops, LongestList, LongestSide, MostRows, Deepest, Endless: LongInt;
  Calls: array of TCall;
  Depth: LongInt;
  { The value that is being written. }
  Buffer: array[0..65535] of Char;
  Used: LongInt;
  Bounds: array[0..7] of record First, Count: Int64; end;
  Dimensions: LongInt;

procedure Add(const Part: ShortString);
begin
  if Used + Length(Part) > High(Buffer) then Exit;
  Move(Part[1], Buffer[Used], Length(Part));
  Inc(Used, Length(Part));
end;

procedure AddNumber(Number: Int64);
var Digits: ShortString;
begin
  Str(Number, Digits);
  Add(Digits);
end;

procedure AddText(Letters: PChar; Count: SizeInt);
var I: SizeInt;
begin
  Add('"');
  if Count > LongestList then Count := LongestList;
  for I := 0 to Count - 1 do
    if Letters[I] in ['"', '\'] then Add('\' + Letters[I])
    else if Letters[I] < ' ' then Add(' ')
    else Add(Letters[I]);
  Add('"');
end;

function Ordinal(At: Pointer; Kind: PTypeInfo): Int64;
begin
  case GetTypeData(Kind)^.OrdType of
    otSByte: Result := PShortInt(At)^;
    otUByte: Result := PByte(At)^;
    otSWord: Result := PSmallInt(At)^;
    otUWord: Result := PWord(At)^;
    otSLong: Result := PLongInt(At)^;
    otULong: Result := PLongWord(At)^;
  else Result := PInt64(At)^;
  end;
end;

function SizeOfKind(Kind: PTypeInfo): SizeInt;
const Sizes: array[otSByte..otUQWord] of Byte = (1, 1, 2, 2, 4, 4, 8, 8);
begin
  case Kind^.Kind of
    tkInteger, tkChar, tkEnumeration, tkBool: Result := Sizes[GetTypeData(Kind)^.OrdType];
    tkInt64, tkQWord: Result := 8;
    tkAString, tkDynArray: Result := SizeOf(Pointer);
    tkArray: Result := GetTypeData(Kind)^.ArrayData.Size;
    tkRecord: Result := GetTypeData(Kind)^.RecSize;
  else Result := 0;
  end;
end;

procedure AddValue(At: Pointer; Kind: PTypeInfo; IsInner: Boolean); forward;

function Kept(Count: SizeInt; IsTable: Boolean): SizeInt;
begin
  if IsTable then Result := LongestSide else Result := LongestList;
  if Count < Result then Result := Count;
end;

procedure AddItems(At: Pointer; Kind: PTypeInfo; Size, Count: SizeInt; IsInner: Boolean);
var I: SizeInt;
begin
  Add('[');
  for I := 0 to Kept(Count, IsInner or (Kind^.Kind in [tkArray, tkDynArray, tkRecord])) - 1 do begin
    if I > 0 then Add(',');
    AddValue(At + I * Size, Kind, True);
  end;
  Add(']');
end;

{ Free Pascal describes an array of arrays as one, with several dimensions. }
procedure AddArray(At: Pointer; const Data: TArrayTypeData; Dimension: Byte; Size: SizeInt; IsInner: Boolean);
var First, Count, I: SizeInt;
begin
  First := Bounds[Dimension].First;
  Count := Bounds[Dimension].Count;
  if First <> 0 then begin Add('{"from":'); AddNumber(First); Add(',"items":'); end;
  if Dimension = Data.DimCount - 1 then AddItems(At, Data.ElType, Size div Count, Count, IsInner)
  else begin
    Add('[');
    for I := 0 to Kept(Count, True) - 1 do begin
      if I > 0 then Add(',');
      AddArray(At + I * (Size div Count), Data, Dimension + 1, Size div Count, True);
    end;
    Add(']');
  end;
  if First <> 0 then Add('}');
end;

procedure AddSet(At: PByte; Data: PTypeData);
var I, First: LongInt;
begin
  Add('{"set":[');
  { A packed set leaves out the bytes below its first member. }
  First := GetTypeData(Data^.CompType)^.MinValue div 8 * 8;
  if 8 * Data^.SetSize > GetTypeData(Data^.CompType)^.MaxValue then First := 0;
  for I := 0 to 8 * Data^.SetSize - 1 do
    if Odd(At[I div 8] shr (I mod 8)) then begin
      if Buffer[Used - 1] <> '[' then Add(',');
      AddNumber(First + I);
    end;
  Add(']}');
end;

procedure AddRecord(At: Pointer; Data: PTypeData);
var Fields: PManagedField; I: LongInt;
begin
  Add('[');
  Fields := AlignTypeData(PByte(@Data^.TotalFieldCount) + SizeOf(Data^.TotalFieldCount));
  for I := 0 to Data^.TotalFieldCount - 1 do begin
    if I > 0 then Add(',');
    AddValue(At + Fields[I].FldOffset, Fields[I].TypeRef, True);
  end;
  Add(']');
end;

procedure AddValue(At: Pointer; Kind: PTypeInfo; IsInner: Boolean);
var Data: PTypeData; Count: SizeInt;
begin
  Data := GetTypeData(Kind);
  case Kind^.Kind of
    tkInteger, tkEnumeration: AddNumber(Ordinal(At, Kind));
    tkInt64, tkQWord: AddNumber(PInt64(At)^);
    tkBool: if Ordinal(At, Kind) = 0 then Add('false') else Add('true');
    tkChar: AddText(At, 1);
    tkSString: AddText(At + 1, PByte(At)^);
    tkAString: AddText(PPointer(At)^, Length(PAnsiString(At)^));
    tkSet: AddSet(At, Data);
    tkRecord: AddRecord(At, Data);
    tkArray:
      if IsInner or (Dimensions <> Data^.ArrayData.DimCount) then Add('{"text":"…"}')
      else AddArray(At, Data^.ArrayData, 0, Data^.ArrayData.Size, False);
    tkDynArray: begin
      Count := DynArraySize(PPointer(At)^);
      if (Count > MostRows) and (Data^.ElType2^.Kind in [tkArray, tkDynArray]) then begin
        Add('{"length":'); AddNumber(Count); Add('}');
      end else AddItems(PPointer(At)^, Data^.ElType2, Data^.elSize, Count, False);
    end;
  else Add('{"text":"…"}');
  end;
end;

{ Writes the value in the buffer, if that variable has changed. }
procedure Keep(IsGlobal: Boolean; const Name: ShortString);
var I, Own: LongInt;
begin
  if IsGlobal then Own := 0 else Own := Depth;
  with Calls[Own] do begin
    I := 0;
    while (I < Length(Seen)) and (Seen[I].Name <> Name) do Inc(I);
    if I = Length(Seen) then begin SetLength(Seen, I + 1); Seen[I].Name := Name; end;
    if (Length(Seen[I].Text) = Used) and (CompareByte(Buffer, Pointer(Seen[I].Text)^, Used) = 0) then Exit;
    SetString(Seen[I].Text, PChar(@Buffer), Used);
    if Own = 0 then Write(Events, '["global","') else Write(Events, '["set","');
    WriteLn(Events, Name, '",', Seen[I].Text, ']');
  end;
end;

procedure QueensNote(IsGlobal: Byte; const Name: ShortString; const Value; Kind: Pointer);
begin
  if PTypeInfo(Kind)^.Kind in [tkFile, tkClass, tkProcVar, tkMethod] then Exit;
  Used := 0;
  AddValue(@Value, Kind, False);
  Dimensions := 0;
  Keep(IsGlobal = 1, Name);
end;

procedure QueensNoteOpen(const Name: ShortString; const First; Kind: Pointer; Count: SizeInt);
begin
  if SizeOfKind(Kind) = 0 then Exit;
  Used := 0;
  AddItems(@First, Kind, SizeOfKind(Kind), Count, False);
  Keep(False, Name);
end;

procedure QueensBounds(First, Last: Int64);
begin
  Bounds[Dimensions].First := First;
  Bounds[Dimensions].Count := Last - First + 1;
  if Dimensions < High(Bounds) then Inc(Dimensions);
end;

procedure TakeOutput;
var Now: Int64;
begin
  Now := FileSeek(Printing, Int64(0), fsFromEnd);
  if Now <= Printed then Exit;
  Printed := Now;
  WriteLn(Events, '["printed",', Now, ']');
  { It may go on to wait for ever. }
  Flush(Events);
end;

procedure Finish(const How: string; Line: LongInt);
begin
  if Stops = 2 then Exit;
  Stops := 2;
  if LinesLeft > 0 then TakeOutput;
  if Line = 0 then WriteLn(Events, '["end","', How, '",null,""]')
  else WriteLn(Events, '["end","', How, '",', Line, ',""]');
  Flush(Events);
end;

procedure Cut;
begin
  LinesLeft := 0;
  WriteLn(Events, '["cut"]');
  if Stops = 1 then begin Finish('time', 0); Halt; end;
end;

{ The stack grows downwards. }
procedure LeaveCallsBelow(Frame: Pointer);
begin
  while (Depth > 0) and (Calls[Depth].Frame < Frame) do begin
    Dec(Depth);
    if LinesLeft > 0 then WriteLn(Events, '["return"]');
  end;
end;

procedure QueensEnter(Frame: Pointer; const Name: ShortString);
begin
  LeaveCallsBelow(Frame + 1);
  if Depth = Endless then begin Finish('recursion', Calls[Depth div 2].Line); Halt; end;
  if (LinesLeft > 0) and (Depth = Deepest) then Cut;
  Inc(Depth);
  Calls[Depth].Frame := Frame;
  Calls[Depth].Seen := nil;
  if LinesLeft > 0 then WriteLn(Events, '["call","', Name, '"]');
end;

function QueensAt(Frame: Pointer; Line: LongInt): Boolean;
begin
  LeaveCallsBelow(Frame);
  Calls[Depth].Line := Line;
  Result := LinesLeft > 0;
  if Result then TakeOutput;
end;

procedure QueensStep;
begin
  WriteLn(Events, Calls[Depth].Line);
  Dec(LinesLeft);
  if LinesLeft = 0 then Cut;
end;

initialization
  ReadStr(GetEnvironmentVariable('QUEENS_LIMITS'), LinesLeft, Stops, LongestList, LongestSide, MostRows, Deepest, Endless);
  SetLength(Calls, Endless + 1);
  Printing := FileOpen(GetEnvironmentVariable('QUEENS_STREAMS') + '/output', fmOpenRead or fmShareDenyNone);
  Assign(Events, GetEnvironmentVariable('QUEENS_STREAMS') + '/events');
  Rewrite(Events);
  SetTextBuf(Events, EventsBuffer);
  SetTextLineEnding(Events, #10);
finalization
  { With SysUtils, every run-time error is an exception, which ends it with 217. }
  if ExitCode = 217 then Finish('crashed', Calls[Depth].Line) else Finish('finished', 0);
end.
