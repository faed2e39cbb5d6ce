{ Stands for Turbo Pascal's console: nothing is cleared, coloured or waited for, and every key is Enter. }
unit crt;

interface

const
  Black = 0; Blue = 1; Green = 2; Cyan = 3; Red = 4; Magenta = 5; Brown = 6; LightGray = 7;
  DarkGray = 8; LightBlue = 9; LightGreen = 10; LightCyan = 11; LightRed = 12; LightMagenta = 13;
  Yellow = 14; White = 15;

procedure ClrScr;
procedure Delay(Milliseconds: Word);
procedure TextColor(Colour: Byte);
procedure TextBackground(Colour: Byte);
function KeyPressed: Boolean;
function ReadKey: Char;

implementation

procedure ClrScr; begin end;
procedure Delay(Milliseconds: Word); begin end;
procedure TextColor(Colour: Byte); begin end;
procedure TextBackground(Colour: Byte); begin end;
function KeyPressed: Boolean; begin KeyPressed := True end;
function ReadKey: Char; begin ReadKey := #13 end;

end.
