# This returns the solutions. What is wrong with them?
class Solution:
    def solveNQueens(self, n: int) -> List[List[int]]:
        answers, queens = [], []

        def is_safe(column):
            return all(abs(column - taken) not in (0, len(queens) - row)
                       for row, taken in enumerate(queens))

        def search():
            if len(queens) == n:
                answers.append(queens)
                return
            for column in range(n):
                if is_safe(column):
                    queens.append(column)
                    search()
                    queens.pop()

        search()
        return answers
