import { createInterface } from "node:readline";

class Board {
  constructor(size) {
    this.size = size;
    this.rows = [];
  }

  isSafe(row) {
    for (const [col, other] of this.rows.entries()) {
      if (other === row || Math.abs(other - row) === this.rows.length - col) return false;
    }
    return true;
  }

  *solutions() {
    if (this.rows.length === this.size) yield [...this.rows];
    for (let row = 0; row < this.size; row++) {
      if (this.isSafe(row)) {
        this.rows.push(row);
        yield* this.solutions();
        this.rows.pop();
      }
    }
  }
}

const keys = createInterface({ input: process.stdin, output: process.stdout });
keys.question("N? ", (answer) => {
  for (const solution of new Board(Number(answer)).solutions()) console.log(solution);
  keys.close();
});
