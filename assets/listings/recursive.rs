const N: usize = 8;
type Board = [usize; N];

fn safe(
    q: &Board,
    col: usize,
    row: usize,
) -> bool {  // @safe
    (0..col).all(|i| {
        let d = q[i].abs_diff(row);
        d != 0 && d != col - i
    })
}

fn show(q: &Board) {
    print!("{}", q[0] + 1);
    for i in &q[1..] {
        print!(" {}", i + 1);
    }
    println!();
}

fn place(q: &mut Board, col: usize) {  // @enter
    if col == N {
        show(q);  // @solution
        return;
    }
    for row in 0..N {  // @loop
        if safe(q, col, row) {  // @try
            q[col] = row;  // @place
            place(q, col + 1);  // @call
        }
    }
}

fn main() {
    let mut q = [0; N];
    place(&mut q, 0);  // @start
}
