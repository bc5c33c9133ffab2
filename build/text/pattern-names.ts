import { parse, TYPE, type MessageFormatElement } from '@formatjs/icu-messageformat-parser';

/** The values that a pattern asks for. Throws if it is not ICU MessageFormat. */
export function namesIn(pattern: string): string[] {
  try {
    return parse(pattern).flatMap(namesInElement);
  } catch (cause) {
    throw new Error(`“${pattern}” is not ICU MessageFormat.`, { cause });
  }
}

function namesInElement(element: MessageFormatElement): string[] {
  if (element.type === TYPE.literal || element.type === TYPE.pound) return [];
  if (element.type === TYPE.tag) return element.children.flatMap(namesInElement);
  const options = 'options' in element ? Object.values(element.options) : [];
  return [element.value, ...options.flatMap(({ value }) => value.flatMap(namesInElement))];
}
