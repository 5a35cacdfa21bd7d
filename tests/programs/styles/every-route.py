def solve(maze, start, end):
    best = [10**9]
    seen = set()
    def go(r, c, d):
        if not (0 <= r < len(maze) and 0 <= c < len(maze[0])) or maze[r][c] == 1 or (r, c) in seen: return
        if (r, c) == end:
            best[0] = min(best[0], d); return
        seen.add((r, c))
        for a, b in ((1,0),(0,1),(-1,0),(0,-1)):
            go(r+a, c+b, d+1)
        seen.remove((r, c))
    go(*start, 0)
    return best[0]
