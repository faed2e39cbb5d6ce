const N: usize = 8;
type Board = [usize; N + 1];
type Marks = [[bool; 3 * N]; 3];

fn safe(
    [flat, down, up]: &Marks,
    col: usize,
    row: usize,
) -> bool {  // @safe
    !(flat[row] || up[col + row]
        || down[N + col - row])
}

fn mark(
    [flat, down, up]: &mut Marks,
    col: usize,
    row: usize,
    taken: bool,
) {
    flat[row] = taken;
    down[N + col - row] = taken;
    up[col + row] = taken;
}

fn show(q: &Board) {
    print!("{}", q[1]);
    for i in &q[2..] {
        print!(" {i}");
    }
    println!();
}

fn place(
    q: &mut Board,
    m: &mut Marks,
    col: usize,
) {
    if col > N {
        show(q);  // @solution
        return;
    }
    for row in 1..=N {
        if safe(m, col, row) {  // @try
            q[col] = row;
            mark(m, col, row, true);  // @place
            place(q, m, col + 1);
            mark(m, col, row, true);  // @call @bug
//+            mark(m, col, row, false);  // @call @fix
        }
    }
}

fn main() {
    let mut q = [0; N + 1];
    let mut m = [[false; 3 * N]; 3];
    place(&mut q, &mut m, 1);  // @start
}
