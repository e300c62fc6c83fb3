// Three heaps; take 1, 3 or 4 from any one. A plain memoised script, which prints the start's Grundy value.
const size = Number(process.argv[2]);
const known = new Map();

function grundy(a, b, c) {
  const key = (a * (size + 1) + b) * (size + 1) + c;
  if (known.has(key)) return known.get(key);
  const options = new Set();
  for (const k of [1, 3, 4]) {
    if (k <= a) options.add(grundy(a - k, b, c));
    if (k <= b) options.add(grundy(a, b - k, c));
    if (k <= c) options.add(grundy(a, b, c - k));
  }
  let least = 0;
  while (options.has(least)) least++;
  known.set(key, least);
  return least;
}

console.log(grundy(size, size, size));
