// Brute force: test every permutation of the columns.
// columns[row] is the column of the queen in that row.
import java.util.ArrayList;
import java.util.List;

class Permutations {
    static final int N = 8;

    static boolean diagonalsAreClear(List<Integer> columns) {
        for (int row = 0; row < N; row++) {
            for (int above = 0; above < row; above++) {
                int across = Math.abs(columns.get(row) -
                                      columns.get(above));
                if (across == row - above) {
                    return false;
                }
            }
        }
        return true;
    }

    static int solve(List<Integer> columns, boolean[] used) {
        if (columns.size() == N) {
            if (!diagonalsAreClear(columns)) {
                return 0; //: reject
            }
            System.out.println(columns); //: solution
            return 1;
        }
        int count = 0;
        for (int column = 0; column < N; column++) {
            if (used[column]) {
                continue;
            }
            used[column] = true;
            columns.add(column);
            count += solve(columns, used);
            if (count > 0) { //: first
                return count; // one solution is enough //: first
            } //: first
            used[column] = false;
            columns.remove(columns.size() - 1);
        }
        return count;
    }

    public static void main(String[] args) {
        List<Integer> columns = new ArrayList<>();
        int count = solve(columns, new boolean[N]); //: start
        System.out.println("Solutions printed: " + count); //: end
    }
}
