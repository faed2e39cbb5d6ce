//! Files that are not Unicode: the language helps to guess, and `--encoding` settles it.

use crate::{check, check_text};
use encoding_rs::{BIG5, GBK, SHIFT_JIS};
use queens_present::{Decoder, Language};

#[test]
fn a_few_chinese_characters_are_read_in_the_language_that_is_asked_for() {
    for (encoding, language, text) in [
        (BIG5, Language::Traditional, "結果"),
        (BIG5, Language::Traditional, "回溯"),
        (GBK, Language::Simplified, "结果"),
        (GBK, Language::Simplified, "回溯"),
    ] {
        let lesson = format!("Queens lesson 1\n[scene]\ntitle: {text}\n");
        let file = Decoder::from(language).decode_small(&encoding.encode(&lesson).0).unwrap();
        assert_eq!(file.text, lesson);
    }
    let answers = BIG5.encode("２　４　１　３\n３　１　４　２\n").0;
    let report = check(&answers, "--all --lang zh-TW");
    assert!(report["passed"] == true && report["encoding"] == "Big5", "{report}");
}

#[test]
fn a_page_in_the_other_region_s_encoding_is_still_read() {
    let text = "这是八皇后问题的作业，下面是程序输出的全部结果\n２ ４ １ ３\n３ １ ４ ２\n";
    let report = check(GBK.encode(text).0, "--all --lang zh-TW");
    assert!(report["passed"] == true && report["encoding"] == "GBK", "{report}");
}

#[test]
fn a_named_encoding_overrules_the_guess_but_not_unicode() {
    let text = "２ ４ １ ３\n";
    let read_as = |bytes: &[u8], flags| check(bytes, flags)["encoding"].clone();
    assert_ne!(read_as(&SHIFT_JIS.encode(text).0, "--lang zh-TW"), "Shift_JIS");
    assert_eq!(read_as(&SHIFT_JIS.encode(text).0, "--lang zh-TW --encoding sjis"), "Shift_JIS");
    assert_eq!(read_as(text.as_bytes(), "--encoding big5"), "UTF-8");
    let ran = check_text(text, "--encoding klingon");
    assert!(ran.code == 2 && ran.err.contains("such as big5"), "{ran:?}");
}
