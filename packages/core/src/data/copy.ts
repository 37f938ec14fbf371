/**
 * `{ ...value, ...changes }`, for the paths that every ruling takes. Where a literal starts with a spread and then adds a
 * key, Node 20 builds a new hidden class each time, which takes twenty times as long and slows all that reads the copy.
 */
export const copyWith = <A extends object>(value: A, changes: Partial<NoInfer<A>>): A =>
  Object.assign({}, value, changes);
