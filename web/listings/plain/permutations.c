// Brute force: test every permutation of the columns.
// columns[row] is the column of the queen in that row.
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

enum { N = 8 };

void print_solution(const int columns[]) {
    printf("[");
    for (int row = 0; row < N; row++) {
        printf(row == 0 ? "%d" : ", %d", columns[row]);
    }
    printf("]\n");
}

bool diagonals_are_clear(const int columns[]) {
    for (int row = 0; row < N; row++) {
        for (int above = 0; above < row; above++) {
            int across = abs(columns[row] - columns[above]);
            if (across == row - above) {
                return false;
            }
        }
    }
    return true;
}

int solve(int columns[], bool used[], int row) {
    if (row == N) {
        if (!diagonals_are_clear(columns)) {
            return 0; //: reject
        }
        print_solution(columns); //: solution
        return 1;
    }
    int count = 0;
    for (int column = 0; column < N; column++) {
        if (used[column]) {
            continue;
        }
        used[column] = true;
        columns[row] = column;
        count += solve(columns, used, row + 1);
        if (count > 0) { //: first
            return count; // one solution is enough //: first
        } //: first
        used[column] = false;
        columns[row] = -1;
    }
    return count;
}

int main(void) {
    int columns[N];
    bool used[N] = {false};
    int count = solve(columns, used, 0); //: start
    printf("Solutions printed: %d\n", count); //: end
    return 0;
}
