def grow(text, opened, closed):
    if len(text) == 2 * n:
        print(text)
        return 1
    count = 0
    if opened < n:
        count += grow(text + "(", opened + 1, closed)
    if closed < opened:
        count += grow(text + ")", opened, closed + 1)
    return count


n = int(input())
grow("", 0, 0)
