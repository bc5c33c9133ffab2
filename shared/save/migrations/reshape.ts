export type Fields = Record<string, unknown>;

/** A migration runs before any check. What is not an object is left for the schema to refuse, by name. */
export function reshape(part: unknown, change: (fields: Fields) => Fields): unknown {
  return typeof part === 'object' && part !== null && !Array.isArray(part) ? change({ ...part }) : part;
}
