// Mirror symmetry: try only the left half of row 0.
// The other solutions are the mirror images of these.
#include <stdio.h>

enum { N = 8 };
// A 1 for each column. In an int, N can be up to 30.
const int BOARD = (1 << N) - 1;
// The left half includes the middle column.
const int HALF = (1 << (N + 1) / 2) - 1;

void print_solution(const int columns[]) {
    printf("[");
    for (int row = 0; row < N; row++) {
        printf(row == 0 ? "%d" : ", %d", columns[row]);
    }
    printf("]\n");
}

int report(const int columns[]) {
    print_solution(columns);
    if (2 * columns[0] == N - 1) {
        return 1; // the search finds this mirror image itself
    }
    int image[N];
    for (int row = 0; row < N; row++) {
        image[row] = N - 1 - columns[row];
    }
    print_solution(image);
    return 2;
}

int solve(int columns[], int row, int allowed,
          int down, int left, int right) {
    if (down == BOARD) {
        return report(columns);
    }
    int count = 0;
    int untried = allowed & ~(down | left | right);
    while (untried != 0) {
        int queen = untried & -untried; // the lowest 1 bit
        untried -= queen;
        int column = __builtin_ctz(queen); // its position
        columns[row] = column;
        count += solve(columns, row + 1, BOARD,
                       down | queen, (left | queen) >> 1,
                       ((right | queen) << 1) & BOARD);
        columns[row] = -1;
    }
    return count;
}

int main(void) {
    int columns[N];
    int count = solve(columns, 0, HALF, 0, 0, 0);
    printf("Solutions printed: %d\n", count);
    return 0;
}
