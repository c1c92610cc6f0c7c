// Backtracking, with sets of columns and diagonals.
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

class Sets {
    static final int N = 8;

    // Each queen's column, row + column and row - column.
    static Set<Integer> taken = new HashSet<>();
    static Set<Integer> rising = new HashSet<>();
    static Set<Integer> falling = new HashSet<>();

    static int solve(List<Integer> columns, int row) {
        if (row == N) {
            System.out.println(columns); //: solution
            return 1;
        }
        int count = 0;
        for (int column = 0; column < N; column++) {
            if (taken.contains(column) ||
                rising.contains(row + column) ||
                falling.contains(row - column)) {
                continue; //: reject
            }
            taken.add(column);
            rising.add(row + column);
            falling.add(row - column);
            columns.add(column); //: place
            count += solve(columns, row + 1);
            if (count > 0) { //: first
                return count; // one solution is enough //: first
            } //: first
            taken.remove(column);
            rising.remove(row + column);
            falling.remove(row - column);
            columns.remove(columns.size() - 1); //: backtrack
        }
        return count;
    }

    public static void main(String[] args) {
        List<Integer> columns = new ArrayList<>();
        int count = solve(columns, 0); //: start
        System.out.println("Solutions printed: " + count); //: end
    }
}
