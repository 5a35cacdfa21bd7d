from collections import deque
D=[(a,b) for a in (-1,0,1) for b in (-1,0,1) if a or b]
for _ in range(int(input())):
    n,m=map(int,input().split())
    g=[input() for _ in range(n)]
    sr=[i for i in range(n) if 'S' in g[i]][0]; sc=g[sr].index('S')
    d=[[[10**9]*8 for _ in range(m)] for _ in range(n)]
    q=deque()
    for k in range(8):
        d[sr][sc][k]=1; q.append((sr,sc,k))
    ans=-1
    while q:
        r,c,k=q.popleft()
        if g[r][c]=='F':
            ans=d[r][c][k]; break
        for j in range(8):
            x,y=r+D[j][0],c+D[j][1]
            w=d[r][c][k]+(j!=k)
            if 0<=x<n and 0<=y<m and g[x][y]!='X' and w<d[x][y][j]:
                d[x][y][j]=w
                if j==k: q.appendleft((x,y,j))
                else: q.append((x,y,j))
    print(ans)
