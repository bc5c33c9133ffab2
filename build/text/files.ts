/** Within the project. It holds the template, and a `<tag>.po` for each language. */
export const LANGUAGES_FOLDER = 'shared/text/languages';

/** Has any fault that `read` finds name its file. */
export function inFile<Result>(file: string, read: () => Result): Result {
  try {
    return read();
  } catch (cause) {
    throw new Error(`${file}: ${cause instanceof Error ? cause.message : String(cause)}`, { cause });
  }
}
