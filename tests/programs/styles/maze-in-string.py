text = """
#########
#S  #   #
# # # # #
# #   #E#
#########
"""
grid = [list(l) for l in text.strip().split("\n")]
q = [(1, 1)]
prev = {(1, 1): None}
head = 0
while head < len(q):
    y, x = q[head]
    head += 1
    if grid[y][x] == "E":
        break
    for p in ((y+1,x),(y-1,x),(y,x+1),(y,x-1)):
        if grid[p[0]][p[1]] != "#" and p not in prev:
            prev[p] = (y, x)
            q.append(p)
path = []
p = (y, x)
while p:
    path.append(p)
    p = prev[p]
print(path[::-1])
