from collections import deque
maze = [[0,0,0,1,0],[1,1,0,1,0],[0,0,0,0,0],[0,1,1,1,0]]
R, C = 4, 5
def bfs(maze, s, g):
    dist = {s: 0}
    q = deque([s])
    while q:
        r, c = q.popleft()
        for n in [(r+1,c),(r-1,c),(r,c+1),(r,c-1)]:
            if 0 <= n[0] < R and 0 <= n[1] < C and maze[n[0]][n[1]] == 0 and n not in dist:
                dist[n] = dist[(r,c)] + 1
                q.append(n)
    return dist.get(g)
print("steps", bfs(maze, (0,0), (3,0)))
