/** State is immutable, so whatever is derived from one part of it holds for as long as that part lives. */
export function derived<T extends object, U, Rest extends unknown[]>(
  derive: (source: T, ...rest: Rest) => U,
): (source: T, ...rest: Rest) => U {
  const known = new WeakMap<T, U>();
  return (source, ...rest) => {
    let value = known.get(source);
    if (value === undefined) known.set(source, (value = derive(source, ...rest)));
    return value;
  };
}

/** Like `derived`, but it keeps only the newest result. That is far cheaper for sources that last a single step. */
export function latest<First extends object, U, Second = void>(
  derive: (first: First, second: Second) => U,
): (first: First, second: Second) => U {
  let known: { first: First; second: Second; value: U } | undefined;
  return (first, second) => {
    if (known?.first !== first || known.second !== second) known = { first, second, value: derive(first, second) };
    return known.value;
  };
}
