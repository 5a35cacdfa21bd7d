import heapq
def astar(grid, start, goal):
    best = {start: 0}
    heap = [(0, start)]
    while heap:
        cost, cur = heapq.heappop(heap)
        if cur == goal:
            return cost
        for d in [(0,1),(1,0),(0,-1),(-1,0),(1,1),(1,-1),(-1,1),(-1,-1)]:
            nb = (cur[0]+d[0], cur[1]+d[1])
            if 0 <= nb[0] < len(grid) and 0 <= nb[1] < len(grid[0]) and grid[nb[0]][nb[1]] != 1:
                if cost + 1 < best.get(nb, float("inf")):
                    best[nb] = cost + 1
                    heapq.heappush(heap, (cost + 1, nb))
    return float("inf")
