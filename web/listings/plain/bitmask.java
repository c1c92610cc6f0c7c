// Backtracking with bit masks. down, left and right have
// a 1 for each column that is attacked in this row.
import java.util.ArrayList;
import java.util.List;

class Bitmask {
    static final int N = 8;
    // A 1 for each column. In an int, N can be up to 30.
    static final int BOARD = (1 << N) - 1;

    static int solve(List<Integer> columns,
                     int down, int left, int right) {
        if (down == BOARD) {
            System.out.println(columns); //: solution
            return 1;
        }
        int count = 0;
        int untried = BOARD & ~(down | left | right);
        while (untried != 0) {
            int queen = untried & -untried; // the lowest 1 bit
            untried -= queen;
            int column =
                Integer.numberOfTrailingZeros(queen);
            columns.add(column); //: place
            count += solve(columns, down | queen,
                           (left | queen) >> 1,
                           ((right | queen) << 1) & BOARD);
            if (count > 0) { //: first
                return count; // one solution is enough //: first
            } //: first
            columns.remove(columns.size() - 1); //: backtrack
        }
        return count;
    }

    public static void main(String[] args) {
        List<Integer> columns = new ArrayList<>();
        int count = solve(columns, 0, 0, 0); //: start
        System.out.println("Solutions printed: " + count); //: end
    }
}
