class Queens:
    def __init__(self, size):
        self.size = size
        self.grid = [[False] * size for _ in range(size)]
        self.found = 0

    def attacked(self, row, col):
        for up in range(1, row + 1):
            for side in (-up, 0, up):
                if 0 <= col + side < self.size and self.grid[row - up][col + side]:
                    return True
        return False

    def put(self, row, col, value):
        self.grid[row][col] = value

    def search(self, row=0):
        if row == self.size:
            self.found += 1
            print(f"Solution {self.found}:")
            for line in self.grid:
                print(" ".join("Q" if cell else "." for cell in line))
            return
        for col in range(self.size):
            if not self.attacked(row, col):
                self.put(row, col, True)
                self.search(row + 1)
                self.put(row, col, False)


if __name__ == "__main__":
    puzzle = Queens(int(input("Size? ")))
    puzzle.search()
    print("Total solutions:", puzzle.found)
