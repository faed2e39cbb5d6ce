const N: usize = 8;
type Board = [usize; N + 1];

fn safe(row: usize, taken: u32) -> bool {  // @safe
    taken & (1 << (row - 1)) == 0
}

fn show(q: &Board) {
    print!("{}", q[1]);
    for i in &q[2..] {
        print!(" {i}");
    }
    println!();
}

fn place(  // @enter
    q: &mut Board,
    col: usize,
    [flat, down, up]: [u32; 3],
) {
    if col > N {
        show(q);  // @solution
        return;
    }
    let taken = flat | down | up;
    for row in 1..=N {  // @loop
        if safe(row, taken) {  // @try
            q[col] = row;  // @place
            let bit = 1 << (row - 1);
            place(q, col + 1, [  // @call
                flat | bit,
                (down | bit) << 1,
                (up | bit) >> 1,
            ]);
        }
    }
}

fn main() {
    let mut q = [0; N + 1];
    place(&mut q, 1, [0; 3]);  // @start
}
