//! Every end-to-end test, in one program: it is linked once, and its tests share the cores.

mod check;
mod cli;
mod compare;
mod explain;
mod files;
mod imports;
mod lessons;
mod listings;
mod long_counts;
mod problems;
mod released;
mod render;
mod window;
mod worksheet;
