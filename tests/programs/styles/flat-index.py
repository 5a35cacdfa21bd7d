import sys
from collections import deque
def main():
    data = sys.stdin.buffer.read().split()
    h, w = int(data[0]), int(data[1])
    g = b"".join(data[2:]).decode()
    s, t = g.index("A"), g.index("B")
    par = [-1] * (h * w)
    par[s] = s
    q = deque([s])
    while q:
        v = q.popleft()
        r, c = divmod(v, w)
        for ok, u in ((r > 0, v - w), (r < h - 1, v + w), (c > 0, v - 1), (c < w - 1, v + 1)):
            if ok and g[u] != "#" and par[u] < 0:
                par[u] = v
                q.append(u)
    if par[t] < 0:
        print("NO"); return
    out = []
    while t != s:
        d = t - par[t]
        out.append("D" if d == w else "U" if d == -w else "R" if d == 1 else "L")
        t = par[t]
    sys.stdout.write("YES\n%d\n%s\n" % (len(out), "".join(reversed(out))))
import threading
threading.stack_size(1<<26)
threading.Thread(target=main).start()
