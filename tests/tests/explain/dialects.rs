//! Programs as students write them: for other compilers, and in several files.

use super::*;

#[test]
fn other_compilers_ways_are_taken_and_doubt_is_said() {
    let c = source("array.c");
    let visual = c
        .replace("int main(void)", "void main()")
        .replace("scanf", "scanf_s")
        .replace("    return 0;\n}", "}");
    let turbo = format!(
        "#include <conio.h>\n#include <windows.h>\n{}",
        c.replace("place(0);", "{ clrscr(); place(0); Sleep(99999); getch(); }")
    );
    let counts = "int below(int n, int row, int a, int b, int c) {\n  int sum = row == n;\n  for (int bit = 1; bit < 1 << n; bit *= 2)\n    \
        if (!((a | b | c) & bit)) sum += below(n, row + 1, a | bit, (b | bit) * 2, (c | bit) / 2);\n  return sum;\n}\n\
        int totalNQueens(int n) { return below(n, 0, 0, 0, 0); }\n";
    assert_marked(&[("right-no-main.c", counts.into())], "");
    let template =
        "{$APPTYPE CONSOLE}\n{$R *.res}\nuses System.SysUtils, Winapi.Windows, Crt;\nvar";
    assert_marked(
        &[
            ("right-visual.cpp", format!("#include \"stdafx.h\"\n{visual}")),
            ("right-visual.c", visual.replace("place(0);", "place(0), getch();")),
            ("right-turbo.c", turbo.clone()),
            (
                "right-streams.c",
                format!(
                    "#include <iostream>\n{}",
                    c.replace("scanf(\"%d\", &n) == 1", "std::cin >> n")
                ),
            ),
            ("right 八皇后.dpr", changed("marks.pas", "var", template)),
            (
                "right-declared.py",
                format!(
                    "# -*- coding: big5 -*-\n{}",
                    source("passed_down.py").replace("queens", "皇后")
                ),
            ),
            ("look-cursor.c", turbo.replace("clrscr();", "COORD at = {0, 0};")),
            (
                "look-loop-scope.c",
                c.replace("printf(\"\\n\");", "for (i = 0; i < 1; i++) printf(\"\\n\");"),
            ),
            ("look-header.c", format!("#include <graphics.h>\n{c}")),
            ("look-taken-name.c", format!("{c}\nint div;\n")),
        ],
        "",
    );
}

#[test]
fn python_2_is_named_with_its_line() {
    for (old, new) in [("print(queens)", "print queens"), ("range(n)", "xrange(n)")] {
        let text = changed("passed_down.py", old, new);
        let found = explain("a.py", &text, "");
        let is_named = found["message"].as_str().unwrap().contains("Python 2");
        assert!(
            found["verdict"] == "unknown" && is_named && blamed(&found, &text).contains(new),
            "{found}"
        );
    }
}

#[test]
fn a_folder_of_several_files_is_one_student() {
    let (python, c) = (started(""), source("array.c"));
    let (search, main) = c.split_at(c.find("int main").unwrap());
    let unit = "unit Eight;\ninterface\nfunction Count(row, a, b, c: longint): integer;\nimplementation\n\
        function Count(row, a, b, c: longint): integer;\nvar i, sum: integer;\nbegin\nsum := ord(row = 8);\n\
        for i := 0 to 7 do if not odd((a or b or c) shr i) then\n\
        sum := sum + Count(row + 1, a or 1 shl i, (b or 1 shl i) * 2, (c or 1 shl i) div 2);\nCount := sum\nend;\nend.\n";
    assert_marked(
        &[
            (
                "right-1/run.py",
                "from search.rules import place\nplace(int(open('size.txt').read()), [])".into(),
            ),
            ("right-1/search/__init__.py", String::new()),
            ("right-1/search/rules.py", python.clone()),
            ("right-1/test_run.py", "import run\nassert False".into()),
            ("right-1/size.txt", "6".into()),
            ("right-2/src/eight.c", format!("#include \"search.h\"\n{main}")),
            ("right-2/src/search.c", format!("#include \"search.h\"\n{search}")),
            (
                "right-2/include/search.h",
                "#include <stdio.h>\nextern int n;\nvoid place(int);\n".into(),
            ),
            ("failed/main.py", format!("from rules import *\n{START}")),
            ("failed/rules.py", spoilt(python)),
        ],
        "",
    );
    let total =
        "program Total;\nuses Eight;\nconst N = 8;\nbegin writeln(Count(0, 0, 0, 0)) end.\n";
    assert_marked(&[("right/total.pas", total.into()), ("right/eight.pas", unit.into())], "");
}

#[test]
fn explain_takes_a_file_its_folder_or_its_zip_and_names_the_file_at_fault() {
    let folder = Folder::with("hw/main.py", &format!("from rules import *\n{START}"))
        .and("hw/rules.py", &spoilt(started("")));
    queens_tests::tool(folder.path(""), "python3 -m zipfile -c hw.zip hw");
    for name in ["hw/main.py", "hw", "hw.zip"] {
        let found = json_of(&folder.run(&format!("explain {name} --format json")));
        assert!(
            found["line"] == 5 && found["message"].as_str().unwrap().contains("rules.py`"),
            "{found}"
        );
    }
    let two = Folder::with("hw/a.py", &started("")).and("hw/b.py", &started(""));
    queens_tests::assert_refused(&mut two.queens("explain hw"), "several programs (a.py, b.py)");
}
