//! The rules in their order: how it ended, reasons for doubt, the mistakes that a recording shows, and the answers alone.

use super::ruling::{Rule, Ruling};
use super::{answers, doubts, ending, keeping, searching, sound};
use crate::explain::diagnosis::Evidence;

pub(super) const RULES: [Rule; 31] = [
    doubts::counts_too_few_classes,
    sound::gives_right_answers,
    ending::repeats_without_end,
    ending::meets_a_limit,
    ending::crashes,
    doubts::has_no_size,
    doubts::has_a_fixed_queen,
    keeping::never_clears_its_grid,
    doubts::may_show_its_progress,
    doubts::may_count_another_size,
    doubts::may_count_other_things,
    doubts::may_mean_to_stop,
    keeping::starts_its_count_wrongly,
    searching::stops_early,
    keeping::shares_one_array,
    searching::keeps_an_attacked_queen,
    searching::never_goes_back,
    searching::passes_over_a_square,
    sound::gives_one_solution,
    searching::refuses_every_square,
    searching::never_begins,
    keeping::prints_wrongly,
    keeping::loses_a_solution,
    keeping::repeats_a_solution,
    sound::shows_each_twice,
    keeping::counts_wrongly,
    searching::counts_wrong_boards_below_its_debugging,
    answers::says_something_untrue,
    answers::gives_wrong_boards,
    answers::gives_a_wrong_count,
    answers::gives_no_solution,
];

pub fn first(evidence: &Evidence) -> Ruling {
    RULES.iter().find_map(|rule| rule(evidence)).unwrap_or_else(|| Ruling::unread(evidence))
}
