import { parse, TYPE, type MessageFormatElement } from '@formatjs/icu-messageformat-parser';
import { IntlMessageFormat } from 'intl-messageformat';
import { memoize } from '../basics/memoize';

/** Most messages are plain words, and need no parsing. */
export const HAS_SYNTAX = /[{<']/;

export const compilePattern = memoize(
  (pattern: string, tag: string) => new IntlMessageFormat(namePounds(parse(pattern)), tag),
);

/** The library would print a plural's # as a double. As a named value it keeps the player's notation. */
function namePounds(elements: MessageFormatElement[], counted = ''): MessageFormatElement[] {
  return elements.map((element) => {
    if (element.type === TYPE.pound) return { type: TYPE.argument, value: counted };
    if (element.type === TYPE.tag) element.children = namePounds(element.children, counted);
    if (element.type === TYPE.plural || element.type === TYPE.select) {
      for (const option of Object.values(element.options))
        option.value = namePounds(option.value, element.value);
    }
    return element;
  });
}
