// This should print all solutions. Why are they all empty?
import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

public class Answers {
  static boolean isSafe(List<Integer> queens, int column) {
    int row = queens.size();
    for (int r = 0; r < row; r++)
      if (queens.get(r) == column || Math.abs(queens.get(r) - column) == row - r) return false;
    return true;
  }

  static void solve(int n, List<Integer> queens, List<List<Integer>> solutions) {
    if (queens.size() == n) {
      solutions.add(queens);
      return;
    }
    for (int column = 0; column < n; column++) {
      if (!isSafe(queens, column)) continue;
      queens.add(column);
      solve(n, queens, solutions);
      queens.remove(queens.size() - 1);
    }
  }

  public static void main(String[] args) {
    int n = new Scanner(System.in).nextInt();
    List<List<Integer>> solutions = new ArrayList<>();
    solve(n, new ArrayList<>(), solutions);
    System.out.println(solutions);
  }
}
