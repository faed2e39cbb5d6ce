const N: usize = 8;
type Board = [usize; N + 1];

fn safe(
    q: &Board,
    col: usize,
    row: usize,
) -> bool {  // @safe
    (1..col).all(|i| {
        let d = q[i].abs_diff(row);
        d != 0  // @bug
//+        d != 0 && d != col - i  // @fix
    })
}

fn show(q: &Board) {
    print!("{}", q[1]);
    for i in &q[2..] {
        print!(" {i}");
    }
    println!();
}

fn place(q: &mut Board, col: usize) {
    if col > N {
        show(q);  // @solution
        return;
    }
    for row in 1..=N {
        if safe(q, col, row) {  // @try
            q[col] = row;  // @place
            place(q, col + 1);  // @call
        }
    }
}

fn main() {
    let mut q = [0; N + 1];
    place(&mut q, 1);  // @start
}
