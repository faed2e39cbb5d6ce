{ Stands for what Delphi's console programs use of Windows. }
unit windows;

interface

procedure Sleep(Milliseconds: LongWord);
function GetTickCount: LongWord;

implementation

uses SysUtils;

procedure Sleep(Milliseconds: LongWord); begin end;
function GetTickCount: LongWord; begin GetTickCount := LongWord(GetTickCount64) end;

end.
