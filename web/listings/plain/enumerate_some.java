// Backtracking: place each queen on any safe square.
// Squares are numbered row by row, from 0 to N * N - 1.
import java.util.ArrayList;
import java.util.List;

class EnumerateSome {
    static final int N = 8;

    static void printSolution(List<Integer> queens) {
        List<Integer> columns = new ArrayList<>();
        for (int queen : queens) {
            columns.add(queen % N);
        }
        System.out.println(columns);
    }

    static boolean attacks(int a, int b) {
        int down = Math.abs(a / N - b / N);
        int across = Math.abs(a % N - b % N);
        return down == 0 || across == 0 || down == across;
    }

    static boolean isSafe(List<Integer> queens, int square) {
        for (int queen : queens) {
            if (attacks(queen, square)) {
                return false;
            }
        }
        return true;
    }

    static boolean isSorted(List<Integer> queens) {
        for (int i = 1; i < N; i++) {
            if (queens.get(i - 1) > queens.get(i)) {
                return false;
            }
        }
        return true;
    }

    static int solve(List<Integer> queens) {
        if (queens.size() == N) {
            // Each solution is found once for each order of
            // its queens. Count only the sorted order.
            if (!isSorted(queens)) {
                return 0;
            }
            printSolution(queens); //: solution
            return 1;
        }
        int count = 0;
        for (int square = 0; square < N * N; square++) {
            if (queens.contains(square)) {
                continue;
            }
            if (!isSafe(queens, square)) {
                continue; //: reject
            }
            queens.add(square); //: place
            count += solve(queens);
            if (count > 0) { //: first
                return count; // one solution is enough //: first
            } //: first
            queens.remove(queens.size() - 1); //: backtrack
        }
        return count;
    }

    public static void main(String[] args) {
        List<Integer> queens = new ArrayList<>();
        int count = solve(queens); //: start
        System.out.println("Solutions printed: " + count); //: end
    }
}
