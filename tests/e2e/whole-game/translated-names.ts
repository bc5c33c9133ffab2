import { parse, TYPE } from '@formatjs/icu-messageformat-parser';

/**
 * For a tour in a real language. Given how a control's English name begins, it answers with the source of a
 * regular expression for the name in `catalogue`'s language.
 */
export function namesFrom(catalogue) {
  const messages = Object.entries(catalogue).map(([key, said]) => [key.split('\u0004').at(-1), said]);
  const matching = (source) => messages.filter(([english]) => new RegExp(source).test(english));
  return (name) => {
    const found = [`^${name}$`, `^${name}`, name].map(matching).find((each) => each.length > 0);
    if (!found) throw new Error(`No message is like “${name}”.`);
    // A button that reads "Ready" may be named "Ready: 3 things".
    const withValues = matching(`^${name}\\W*\\{`);
    return `(${[...found, ...withValues].map(([, said]) => sourceOf(parse(said))).join('|')})`;
  };
}

function sourceOf(elements) {
  const literally = (text) => text.replaceAll(/[.*+?^${}()|[\]\\/]/g, '\\$&').replaceAll(/\s/g, '\\s');
  return elements
    .map(({ type, value, options }) => {
      if (type === TYPE.literal) return literally(value).replaceAll('\u00ad', '\u00ad?');
      if (!options) return '.*';
      return `(${Object.values(options)
        .map((option) => sourceOf(option.value))
        .join('|')})`;
    })
    .join('');
}
