const N: usize = 8;
type Board = [usize; N + 1];

fn safe(
    q: &Board,
    col: usize,
    row: usize,
) -> bool {  // @safe
    (1..col).all(|i| {
        let d = q[i].abs_diff(row);
        d != 0 && d != col - i
    })
}

fn show(q: &Board) {
    print!("{}", q[1]);
    for i in &q[2..] {
        print!(" {i}");
    }
    println!();
}

fn search(q: &mut Board) {
    let (mut col, mut row) = (1, 1);  // @start
    loop {  // @loop
        if col > N {
            show(q);  // @solution
        }
        if col > N || row > N {
            if col == 1 {
                return;  // @done
            }
            col -= 1;  // @back
            row = q[col] + 1;  // @resume
        } else if safe(q, col, row) {  // @try
            q[col] = row;  // @place
            (col, row) = (col + 1, 1);
        } else {
            row += 1;  // @next
        }
    }
}

fn main() {
    let mut q = [0; N + 1];
    search(&mut q);
}
