// Backtracking, with sets of columns and diagonals.
// Each set is stored as a Boolean array.
#include <stdbool.h>
#include <stdio.h>

enum { N = 8 };

bool taken[N]; // by column
bool rising[2 * N - 1]; // by row + column
bool falling[2 * N - 1]; // by row - column + N - 1

void print_solution(const int columns[]) {
    printf("[");
    for (int row = 0; row < N; row++) {
        printf(row == 0 ? "%d" : ", %d", columns[row]);
    }
    printf("]\n");
}

int solve(int columns[], int row) {
    if (row == N) {
        print_solution(columns); //: solution
        return 1;
    }
    int count = 0;
    for (int column = 0; column < N; column++) {
        if (taken[column] ||
            rising[row + column] ||
            falling[row - column + N - 1]) {
            continue; //: reject
        }
        taken[column] = true;
        rising[row + column] = true;
        falling[row - column + N - 1] = true;
        columns[row] = column; //: place
        count += solve(columns, row + 1);
        if (count > 0) { //: first
            return count; // one solution is enough //: first
        } //: first
        taken[column] = false;
        rising[row + column] = false;
        falling[row - column + N - 1] = false;
        columns[row] = -1; //: backtrack
    }
    return count;
}

int main(void) {
    int columns[N];
    int count = solve(columns, 0); //: start
    printf("Solutions printed: %d\n", count); //: end
    return 0;
}
