N = 5
pos = []
k = 0
def place(r):
    global k
    if r == N:
        k += 1
        print("Solution", k)
        for c in pos:
            print(". " * c + "Q " + ". " * (N - c - 1))
        print()
        return
    for c in range(N):
        if all(c != x and abs(c - x) != r - i for i, x in enumerate(pos)):
            pos.append(c)
            place(r + 1)
            pos.pop()
place(0)
print("Total:", k)
