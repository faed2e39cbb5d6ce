{ Loaded before a Pascal program, so that its output appears at the line that prints it. }
unit unbuffered;

interface

implementation

begin
  TextRec(Output).FlushFunc := TextRec(Output).InOutFunc;
end.
