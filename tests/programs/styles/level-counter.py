from collections import deque
n, m = map(int, input().split())
a = [input() for _ in range(n)]
vis = [[0]*101 for _ in range(101)]
q = deque([[0, 0]])
vis[0][0] = 1
cnt = 1
while q:
    for _ in range(len(q)):
        cur = q.popleft()
        if cur == [n-1, m-1]:
            print(cnt)
            exit(0)
        for dx, dy in zip((1,0,-1,0),(0,1,0,-1)):
            x, y = cur[0]+dx, cur[1]+dy
            if x < 0 or y < 0 or x >= n or y >= m: continue
            if vis[x][y] or a[x][y] == '0': continue
            vis[x][y] = 1
            q.append([x, y])
    cnt += 1
