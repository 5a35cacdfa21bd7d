def queens(n, cols=[]):
    if len(cols) == n:
        return [cols]
    out = []
    for c in range(n):
        if all(c != x and abs(c - x) != len(cols) - i for i, x in enumerate(cols)):
            out += queens(n, cols + [c])
    return out
print(len(queens(8)))
