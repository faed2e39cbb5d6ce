//! What one line of text says: its numbers, and what they count.

const COUNTING: &str = "solutions total count ways answers arrangements 共 总 總 個解 个解 組解 组解 種解 种解 解法 解的";
/// What programs count besides solutions.
const OTHER_THINGS: &str = "time sec ms μs us ns node step call tri attempt iteration backtrack check placement visit \
    permutation board state test compar unique distinct fundamental symmetr first limit 秒 次 時 时 步 節 节 第 本質 本质 獨立 独立";
/// These can only be about the whole puzzle. The hints may be about one square, or one call.
const DENIALS: [&str; 7] =
    ["no solution", "not exist", "no answer", "无解", "無解", "没有解", "沒有解"];
const HINTS: [&str; 5] = ["no valid", "not possible", "impossible", "none", "不存在"];

#[derive(Default)]
pub struct Statement {
    /// Without those that name the board. One that is not whole is `None`.
    pub numbers: Vec<Option<u64>>,
    /// The size that it names, as in `N = 8`.
    pub size: Option<usize>,
    pub counts_solutions: bool,
    pub counts_other_things: bool,
    pub denies: bool,
    pub may_deny: bool,
}

impl Statement {
    pub fn of(line: &str) -> Self {
        let (line, mut found) = (&*line.to_lowercase(), Self::default());
        let mut rest = line;
        while let Some(at) = rest.find(|c: char| c.is_ascii_digit()) {
            // In a row of a CSV file a comma ends a number, and elsewhere it parts thousands.
            let within = if rest[..at].ends_with(',') { "." } else { ".," };
            let end = rest[at..]
                .find(|c: char| !c.is_ascii_digit() && !within.contains(c))
                .map_or(rest.len(), |it| at + it);
            let (before, after) = (
                rest[..at].trim_end_matches([' ', '=', ':']),
                rest[end..].trim_start_matches([' ', '-']),
            );
            let value =
                rest[at..end].trim_end_matches(['.', ',']).replace(',', "").parse::<u64>().ok();
            let follows_n = ["n", "size"].contains(
                &before.rsplit(|c: char| !c.is_ascii_alphabetic()).next().unwrap_or_default(),
            );
            let names_board =
                ["queen", "皇后", "x", "×", "*"].iter().any(|it| after.starts_with(it));
            if follows_n || names_board || ["x", "×", "*"].contains(&before.trim()) {
                found.size = value.map(|it| it as usize).or(found.size);
            } else {
                found.numbers.push(value);
            }
            rest = &rest[end..];
        }
        let words = || line.split(|c: char| !c.is_alphabetic());
        let names = |list: &str| {
            list.split(' ').any(|name| match name.is_ascii() {
                true => words().any(|word| word.starts_with(name)),
                false => line.contains(name),
            })
        };
        let denies = DENIALS.iter().any(|phrase| line.contains(phrase));
        Self {
            counts_solutions: names(COUNTING),
            counts_other_things: names(OTHER_THINGS),
            denies,
            may_deny: denies || HINTS.iter().any(|phrase| line.contains(phrase)),
            ..found
        }
    }

    /// Its one number, if its words say that that counts solutions.
    pub fn total(&self) -> Option<u64> {
        let [Some(count)] = self.numbers[..] else { return None };
        (self.counts_solutions && !self.counts_other_things).then_some(count)
    }
}
