def clashes(state, new):
    for i in range(len(state)):
        if abs(state[i] - new) in (0, len(state) - i):
            return True
    return False


def queens(n, state=()):
    if len(state) == n:
        yield state
        return
    for new in range(n):
        if not clashes(state, new):
            yield from queens(n, state + (new,))
