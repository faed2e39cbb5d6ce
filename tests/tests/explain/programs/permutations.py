from itertools import permutations

n = int(input())
for rows in permutations(range(n)):
    sums = {rows[i] + i for i in range(n)}
    differences = {rows[i] - i for i in range(n)}
    if len(sums) == n and len(differences) == n:
        print(rows)
