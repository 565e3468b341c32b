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

/** Like `derived`, but it keeps only the newest source. That is far cheaper for sources that last a single round. */
export function latest<T extends object, U>(derive: (source: T) => U): (source: T) => U {
  let known: { source: T; value: U } | undefined;
  return (source) => {
    if (known?.source !== source) known = { source, value: derive(source) };
    return known.value;
  };
}
