// Mirror symmetry: try only the left half of row 0.
// The other solutions are the mirror images of these.
import java.util.ArrayList;
import java.util.List;

class Mirror {
    static final int N = 8;
    // A 1 for each column. In an int, N can be up to 30.
    static final int BOARD = (1 << N) - 1;
    // The left half includes the middle column.
    static final int HALF = (1 << (N + 1) / 2) - 1;

    static int report(List<Integer> columns) {
        System.out.println(columns);
        if (2 * columns.get(0) == N - 1) {
            // The search finds this mirror image itself.
            return 1;
        }
        List<Integer> image = new ArrayList<>();
        for (int column : columns) {
            image.add(N - 1 - column);
        }
        System.out.println(image);
        return 2;
    }

    static int solve(List<Integer> columns, int allowed,
                     int down, int left, int right) {
        if (down == BOARD) {
            return report(columns);
        }
        int count = 0;
        int untried = allowed & ~(down | left | right);
        while (untried != 0) {
            int queen = untried & -untried; // the lowest 1 bit
            untried -= queen;
            int column =
                Integer.numberOfTrailingZeros(queen);
            columns.add(column);
            count += solve(columns, BOARD, down | queen,
                           (left | queen) >> 1,
                           ((right | queen) << 1) & BOARD);
            columns.remove(columns.size() - 1);
        }
        return count;
    }

    public static void main(String[] args) {
        List<Integer> columns = new ArrayList<>();
        int count = solve(columns, HALF, 0, 0, 0);
        System.out.println("Solutions printed: " + count);
    }
}
