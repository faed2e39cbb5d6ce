//! Files that are not Unicode: the language helps to guess, and `--encoding` settles it.

use super::{check, check_text};
use encoding_rs::{BIG5, GBK, SHIFT_JIS};
use queens_present::{Decoder, Language, Named};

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
fn right_answers_pass_or_need_a_look_however_they_are_guessed_and_pass_once_it_is_named() {
    let mut looks = 0;
    for text in [
        "２ ４ １ ３\n３ １ ４ ２\n",
        "解 1：2 4 1 3\n解 2：3 1 4 2\n",
        "2、4、1、3\n3、1、4、2\n共２解\n",
        "2　4　1　3\n3 1 4 2\n",
        "□□■□\n■□□□\n□□□■\n□■□□\n\n□■□□\n□□□■\n■□□□\n□□■□\n",
        "（2，4，1，3）（3，1，4，2）",
    ] {
        for (encoding, language) in [BIG5, GBK, SHIFT_JIS]
            .into_iter()
            .flat_map(|it| Language::ALL.iter().map(move |language| (it, language.name())))
        {
            let (bytes, flags) = (encoding.encode(text).0, format!("--all --lang {language}"));
            let report = check(&bytes, &flags);
            let needs_look = report["needs_review"] == true
                && report["reasons"].to_string().contains("--encoding");
            assert!(report["passed"] == true || needs_look, "{text}: {report}");
            looks += usize::from(needs_look);
            assert_eq!(
                check(&bytes, &format!("{flags} --encoding {}", encoding.name()))["passed"],
                true,
                "{text}"
            );
        }
    }
    assert!(looks > 5, "some guesses must be wrong: {looks}");
}

#[test]
fn a_fault_that_no_guess_could_have_made_still_fails() {
    for text in ["第 1 組解：2 4 1 3\n第 2 組解：1 2 4 3\n", "第 1 組解：2 4 1 3\n"] {
        let report = check(BIG5.encode(text).0, "--all --lang zh-TW");
        assert!(report["passed"] == false && report["needs_review"] == false, "{report}");
    }
}

#[test]
fn utf16_with_no_mark_is_refused_until_it_is_named() {
    let bytes = Vec::from_iter("2 4 1 3\n".encode_utf16().flat_map(u16::to_le_bytes));
    let ran = check_text(&bytes, "");
    assert!(ran.code == 2 && ran.err.contains("--encoding utf-16le"), "{ran:?}");
    assert_eq!(check(&bytes, "--encoding utf-16le")["passed"], true);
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
