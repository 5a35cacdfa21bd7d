from collections import deque
class Point:
    def __init__(self, x, y):
        self.x = x
        self.y = y
class Node:
    def __init__(self, pt, dist):
        self.pt = pt
        self.dist = dist
class MyQueue:
    def __init__(self):
        self.items = []
    def push(self, v):
        self.items.insert(0, v)
    def pop(self):
        return self.items.pop()
    def empty(self):
        return not self.items
def valid(mat, seen, r, c):
    return 0 <= r < len(mat) and 0 <= c < len(mat[0]) and mat[r][c] == 1 and not seen[r][c]
def search(mat, src, dest):
    seen = [[False for _ in mat[0]] for _ in mat]
    seen[src[0]][src[1]] = True
    q = MyQueue()
    q.push(Node(Point(*src), 0))
    while not q.empty():
        cur = q.pop()
        if (cur.pt.x, cur.pt.y) == dest:
            return cur.dist
        for a, b in ((0,1),(1,0),(-1,0),(0,-1)):
            r = cur.pt.x + a
            c = cur.pt.y + b
            if valid(mat, seen, r, c):
                seen[r][c] = True
                q.push(Node(Point(r, c), cur.dist + 1))
    return -1
m = [[1,0,1],[1,1,1]]
print(search(m, (0,0), (0,2)))
