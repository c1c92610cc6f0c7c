// Backtracking with bit masks. down, left and right have
// a 1 for each column that is attacked in this row.
#include <stdio.h>

enum { N = 8 };
// A 1 for each column. In an int, N can be up to 30.
const int BOARD = (1 << N) - 1;

void print_solution(const int columns[]) {
    printf("[");
    for (int row = 0; row < N; row++) {
        printf(row == 0 ? "%d" : ", %d", columns[row]);
    }
    printf("]\n");
}

int solve(int columns[], int row,
          int down, int left, int right) {
    if (down == BOARD) {
        print_solution(columns); //: solution
        return 1;
    }
    int count = 0;
    int untried = BOARD & ~(down | left | right);
    while (untried != 0) {
        int queen = untried & -untried; // the lowest 1 bit
        untried -= queen;
        int column = __builtin_ctz(queen); // its position
        columns[row] = column; //: place
        count += solve(columns, row + 1, down | queen,
                       (left | queen) >> 1,
                       ((right | queen) << 1) & BOARD);
        if (count > 0) { //: first
            return count; // one solution is enough //: first
        } //: first
        columns[row] = -1; //: backtrack
    }
    return count;
}

int main(void) {
    int columns[N];
    int count = solve(columns, 0, 0, 0, 0); //: start
    printf("Solutions printed: %d\n", count); //: end
    return 0;
}
