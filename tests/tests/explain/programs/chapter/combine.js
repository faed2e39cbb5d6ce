var combine = function (n, k) {
  const found = [];
  const go = (start, path) => {
    if (path.length === k) {
      found.push([...path]);
      return;
    }
    for (let i = start; i <= n; i++) {
      path.push(i);
      go(i + 1, path);
      path.pop();
    }
  };
  go(1, []);
  return found;
};
