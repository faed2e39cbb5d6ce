def hamiltonian_cycle(graph):
    path = [0]

    def extend():
        if len(path) == len(graph):
            return graph[path[-1]][0] == 1
        for v in range(len(graph)):
            if graph[path[-1]][v] == 1 and v not in path:
                path.append(v)
                if extend():
                    return True
                path.pop()
        return False

    return path if extend() else None
