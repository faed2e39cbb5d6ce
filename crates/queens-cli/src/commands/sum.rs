//! `queens sum`.

use crate::counted::{Counted, Subject, VERSION};
use crate::flags::{Encoding, OutputFormat};
use crate::outcome::{Failure, Outcome, english, shown};
use crate::output::Output;
use queens_present::{Decoder, Language, grouped, read_up_to};
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::path::{Path, PathBuf};

const EXAMPLES: &str = "\
Examples:
  queens count 20 --shard 1/2 --format json > parts/1.json
  queens count 20 --shard 2/2 --format json > parts/2.json
  queens sum parts

It prints a total only if every part is there once, whole, unchanged, and of the same count.";

/// Bytes: a few million parts.
const LARGEST: u64 = 256 << 20;
/// Of each kind of fault.
const MOST_NAMED: usize = 20;

/// Add up the shards of a count, and say which are missing or wrong
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Sum {
    /// What `count --format json` printed, one part or several to a file; or a folder of .json files; - is standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// The bare number, or JSON that also says what was counted
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: OutputFormat,
    #[command(flatten)]
    encoding: Encoding,
}

/// With the name of its file, and its line if there are several.
type Part = (String, Counted);

impl Sum {
    pub fn run(self, output: &mut Output) -> Result<Outcome, Failure> {
        let (mut parts, mut faults) = (Vec::new(), Vec::new());
        for path in self.files.iter().flat_map(|it| files_in(it)) {
            read(&path, self.encoding.decoder(Language::English)).into_iter().for_each(|part| {
                part.map(|it| parts.push(it)).unwrap_or_else(|it| faults.push(it))
            });
        }
        let mut faults = first_few(faults);
        let mut votes = HashMap::<Subject, usize>::new();
        parts.iter().for_each(|it| *votes.entry(it.1.subject.family()).or_default() += 1);
        // That of most parts, or of the first among as many.
        let Some(family) =
            parts.iter().rev().map(|it| it.1.subject.family()).max_by_key(|it| votes[it])
        else {
            return Err(Failure::Input(faults.join("\nqueens: ")));
        };
        let (own, others): (Vec<_>, Vec<_>) =
            parts.into_iter().partition(|it| it.1.subject.family() == family);
        faults.extend(first_few(others.iter().map(|(name, it)| {
            format!("{name}: it is of another count, `{}`, and not of `{family}`", it.subject)
        })));
        let versions = BTreeSet::from_iter(own.iter().map(|it| it.1.version));
        faults.extend((versions.len() > 1).then(|| mixed(&own, &versions)));
        let mut by_number = BTreeMap::<u32, Vec<&Part>>::new();
        own.iter().for_each(|part| by_number.entry(part.1.subject.shard).or_default().push(part));
        faults.extend(first_few(
            by_number
                .iter()
                .filter(|it| it.1.len() > 1)
                .map(|(number, copies)| doubled(*number, copies)),
        ));
        faults.extend(missing(by_number.keys().copied(), &family));
        let count = own.iter().try_fold(0u64, |sum, it| sum.checked_add(it.1.count));
        faults.extend(count.is_none().then(|| "the total does not fit in 64 bits".into()));
        let Some(count) = count.filter(|_| faults.is_empty()) else {
            return Err(Failure::Input(faults.join("\nqueens: ")));
        };
        let mut subject = family;
        (subject.shard, subject.shards) = (1, 1);
        Counted::new(own[0].1.version, subject, count).print(self.format, output)?;
        Ok(Outcome::Success)
    }
}

/// A folder with none is returned as it is, and cannot be read.
fn files_in(path: &Path) -> Vec<PathBuf> {
    let inside = path.read_dir().into_iter().flatten().flatten().map(|it| it.path());
    let mut files = Vec::from_iter(
        inside.filter(|it| it.extension().is_some_and(|it| it.eq_ignore_ascii_case("json"))),
    );
    files.retain(|it| {
        it.is_file() && !it.file_name().is_some_and(|it| it.as_encoded_bytes().starts_with(b"."))
    });
    files.sort();
    if files.is_empty() { vec![path.into()] } else { files }
}

/// Its parts as far as they can be read, and then why no further.
fn read(path: &Path, decoder: Decoder) -> Vec<Result<Part, String>> {
    let name = shown(path);
    let text = match read_up_to(path, LARGEST + 1) {
        _ if path.is_dir() => Err("the folder has no .json files".into()),
        Ok(bytes) if bytes.len() as u64 > LARGEST => Err("a file may have 256 MiB".into()),
        Ok(bytes) => {
            decoder.decode(bytes).map(|file| file.text).map_err(|why| why.text(&english()))
        }
        Err(why) => Err(why.to_string()),
    };
    let text = match text {
        Ok(text) if !text.trim().is_empty() => text,
        Ok(_) => return vec![Err(format!("{name}: it is empty: its count has not finished"))],
        Err(why) => return vec![Err(format!("{name}: {why}"))],
    };
    let values =
        Vec::from_iter(serde_json::Deserializer::from_str(&text).into_iter::<serde_json::Value>());
    let has_several = values.len() > 1;
    let part = |(value, number): (serde_json::Result<serde_json::Value>, usize)| {
        let name = if has_several { format!("{name}, entry {number}") } else { name.clone() };
        let why = match value {
            Err(why) if why.is_eof() => "it is cut short".into(),
            Err(why) => format!("it is cut short or damaged: {why}"),
            Ok(value) if value.is_number() => {
                "a bare number does not say what it counts; use `count --format json`".into()
            }
            Ok(value) if value["version"].as_u64() > Some(VERSION.into()) => {
                "it needs a newer version of queens".into()
            }
            Ok(value) => match serde_json::from_value::<Counted>(value) {
                Ok(it) => match it.damage() {
                    Some(why) => why.into(),
                    None if (1..=it.subject.shards).contains(&it.subject.shard) => {
                        return Ok((name, it));
                    }
                    None => "its shard is not one of its shards".into(),
                },
                Err(why) => format!("it is not what `count --format json` prints: {why}"),
            },
        };
        Err(format!("{name}: {why}"))
    };
    values.into_iter().zip(1..).map(part).collect()
}

fn mixed(parts: &[Part], versions: &BTreeSet<u32>) -> String {
    let named = versions.iter().map(|version| {
        let names = parts.iter().filter(|it| it.1.version == *version).map(|it| it.0.clone());
        format!("\n  version {version}: {}", first_few(names).join("; "))
    });
    format!(
        "parts of different versions are cut differently, and do not add up; \
        count those of the older one again, without their --resume files{}",
        String::from_iter(named)
    )
}

fn doubled(number: u32, copies: &[&Part]) -> String {
    let names = first_few(copies.iter().map(|it| it.0.clone())).join("; ");
    let differ = if copies.iter().any(|it| it.1.count != copies[0].1.count) {
        ", with different counts"
    } else {
        ""
    };
    format!("part {number} is there {} times{differ}: {names}", copies.len())
}

/// `present` rise. The gaps are written as `sbatch --array` takes them.
fn missing(present: impl Iterator<Item = u32>, family: &Subject) -> Option<String> {
    let (mut next, mut count, mut gaps) = (1, 0, Vec::new());
    for number in present.map(u64::from).chain([u64::from(family.shards) + 1]) {
        match number - next {
            0 => {}
            1 => gaps.push(next.to_string()),
            _ => gaps.push(format!("{next}-{}", number - 1)),
        }
        (count, next) = (count + number - next, number + 1);
    }
    (count > 0)
        .then(|| format!("missing from `{family}`, {} in all: {}", grouped(count), gaps.join(",")))
}

fn first_few(all: impl IntoIterator<Item = String>) -> Vec<String> {
    let mut all = all.into_iter();
    let mut named = Vec::from_iter(all.by_ref().take(MOST_NAMED));
    named.extend(Some(all.count()).filter(|more| *more > 0).map(|more| format!("and {more} more")));
    named
}
