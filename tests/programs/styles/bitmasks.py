n = int(input("Enter n: "))
def go(cols, l, r):
    if cols == (1 << n) - 1: return 1
    t = 0
    free = ~(cols | l | r) & ((1 << n) - 1)
    while free:
        b = free & -free
        free -= b
        t += go(cols | b, (l | b) << 1, (r | b) >> 1)
    return t
print("There are", go(0,0,0), "solutions for", n, "queens")
