const N: usize = 8;

fn safe(
    stack: &[usize],
    col: usize,
    row: usize,
) -> bool {  // @safe
    (1..col).all(|i| {
        let d = stack[i - 1].abs_diff(row);
        d != 0 && d != col - i
    })
}

fn show(stack: &[usize]) {
    print!("{}", stack[0]);
    for k in &stack[1..] {
        print!(" {k}");
    }
    println!();
}

fn search(stack: &mut Vec<usize>) {
    let (mut col, mut row) = (1, 1);  // @start
    loop {  // @loop
        if col > N {
            show(stack);  // @solution
        }
        if col > N || row > N {
            let Some(top) = stack.pop() else {
                return;  // @done
            };
            col -= 1;  // @back
            row = top + 1;  // @resume
        } else if safe(stack, col, row) {  // @try
            stack.push(row);  // @place
            (col, row) = (col + 1, 1);
        } else {
            row += 1;  // @next
        }
    }
}

fn main() {
    search(&mut Vec::new());
}
