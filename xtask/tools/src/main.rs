//! The tasks of `cargo xtask` that need large libraries: assets, bundles and benchmarks.

mod assets;
mod bench;
mod dist;
mod workspace;

use clap::Parser;
use std::process::ExitCode;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    Assets {
        /// Write nothing, and fail if a generated file is stale
        #[arg(long)]
        check: bool,
    },
    Dist(dist::Dist),
    Bench(bench::Bench),
}

fn main() -> ExitCode {
    let task = Task::parse();
    xtask::run(|sh| match task {
        Task::Assets { check } => assets::run(sh, check),
        Task::Dist(dist) => dist.run(sh),
        Task::Bench(bench) => bench.run(sh),
    })
}
