// Backtracking: place each queen on any safe square.
// Squares are numbered row by row, from 0 to N * N - 1.
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

enum { N = 8 };

void print_solution(const int queens[]) {
    printf("[");
    for (int row = 0; row < N; row++) {
        printf(row == 0 ? "%d" : ", %d", queens[row] % N);
    }
    printf("]\n");
}

bool attacks(int a, int b) {
    int down = abs(a / N - b / N);
    int across = abs(a % N - b % N);
    return down == 0 || across == 0 || down == across;
}

bool is_taken(const int queens[], int placed, int square) {
    for (int i = 0; i < placed; i++) {
        if (queens[i] == square) {
            return true;
        }
    }
    return false;
}

bool is_safe(const int queens[], int placed, int square) {
    for (int i = 0; i < placed; i++) {
        if (attacks(queens[i], square)) {
            return false;
        }
    }
    return true;
}

bool is_sorted(const int queens[]) {
    for (int i = 1; i < N; i++) {
        if (queens[i - 1] > queens[i]) {
            return false;
        }
    }
    return true;
}

int solve(int queens[], int placed) {
    if (placed == N) {
        // Each solution is found once for each order of
        // its queens. Count only the sorted order.
        if (!is_sorted(queens)) {
            return 0;
        }
        print_solution(queens); //: solution
        return 1;
    }
    int count = 0;
    for (int square = 0; square < N * N; square++) {
        if (is_taken(queens, placed, square)) {
            continue;
        }
        if (!is_safe(queens, placed, square)) {
            continue; //: reject
        }
        queens[placed] = square; //: place
        count += solve(queens, placed + 1);
        if (count > 0) { //: first
            return count; // one solution is enough //: first
        } //: first
        queens[placed] = -1; //: backtrack
    }
    return count;
}

int main(void) {
    int queens[N];
    int count = solve(queens, 0); //: start
    printf("Solutions printed: %d\n", count); //: end
    return 0;
}
