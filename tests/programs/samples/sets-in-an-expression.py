class Solution:
    def totalNQueens(self, n: int) -> int:
        def dfs(r, cols, sums, diffs):
            if r == n:
                return 1
            return sum(dfs(r + 1, cols | {c}, sums | {r + c}, diffs | {r - c})
                       for c in range(n) if c not in cols and r + c not in sums and r - c not in diffs)
        return dfs(0, set(), set(), set())
