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
