class Solution:
    def solveNQueens(self, n: int) -> List[List[str]]:
        res = []
        board = [["."] * n for _ in range(n)]
        col, d1, d2 = [False]*n, [False]*(2*n), [False]*(2*n)
        def bt(r):
            if r == n:
                res.append(["".join(x) for x in board])
                return
            for c in range(n):
                if col[c] or d1[r+c] or d2[r-c+n]: continue
                col[c] = d1[r+c] = d2[r-c+n] = True
                board[r][c] = "Q"
                bt(r+1)
                board[r][c] = "."
                col[c] = d1[r+c] = d2[r-c+n] = False
        bt(0)
        return res
