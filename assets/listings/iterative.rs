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

fn search(q: &mut Board) {
    let (mut col, mut row) = (0, 0);  // @start
    loop {  // @loop
        if col == N {
            show(q);  // @solution
        }
        if col == N || row == N {
            if col == 0 {
                return;  // @done
            }
            col -= 1;  // @back
            row = q[col] + 1;  // @resume
        } else if safe(q, col, row) {  // @try
            q[col] = row;  // @place
            (col, row) = (col + 1, 0);
        } else {
            row += 1;  // @next
        }
    }
}

fn main() {
    let mut q = [0; N];
    search(&mut q);
}
