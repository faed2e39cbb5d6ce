def search(i, total, chosen):
    if total == goal:
        print("Found:", *chosen)
        return
    if i == len(numbers) or total > goal:
        return
    search(i + 1, total + numbers[i], chosen + [numbers[i]])
    search(i + 1, total, chosen)


n = int(input("How many? "))
numbers = [int(word) for word in input("The numbers: ").split()]
goal = int(input("Their sum: "))
search(0, 0, [])
