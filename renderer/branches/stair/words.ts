import { FEATURES, HELPS } from '../../../shared/branches/content/helps';
import type { Step } from '../../../shared/branches/stair/climb';
import type { StairView } from '../../../shared/branches/stair/view';
import { ITEMS, type ProducerId } from '../../../shared/kitchen/content/items';
import { asSentences, msg, type Phrase } from '../../../shared/text/phrase';
import { asChange, asTimes } from '../twists/words';

export function isChanged({ steps, standing }: StairView): boolean {
  return steps.some(({ producer }, step) => producer !== standing[step]);
}

export function promptFor(view: StairView, held: ProducerId | null): Phrase {
  if (held)
    return msg('Choose a step for the {machines}. Whoever is on it will swap.', {
      machines: ITEMS[held].plural,
    });
  if (isChanged(view)) return msg('You are only trying it out. Nothing changes until you confirm.');
  if (view.inTheHall.length > 0)
    return msg('Drag a machine from the hall to any step, or click one and then the other. Trying is free.');
  if (view.isSettled && view.hasNewComfort)
    return msg('A bare step has gained a sunny window or a stove. It counts once you confirm the stair.');
  return view.isSettled
    ? msg(
        'Drag machines to swap them, or use Shift and the arrow keys. Help counts most on those that make most.',
      )
    : msg('The sun, stove, draught and creak have moved. Rearrange, or confirm the stair as it is.');
}

export function describeDraft({ factor, standingFactor }: StairView): Phrase {
  return msg('This stair comes to {factor}, a change of {change}.', {
    factor: asTimes(factor),
    change: asChange(factor / standingFactor - 1),
  });
}

export function nameStep({ producer }: Step, index: number): Phrase {
  return producer
    ? msg('Step {number}: {machines}', { number: index + 1, machines: ITEMS[producer].plural })
    : msg('Step {number}: empty', { number: index + 1 });
}

export function describeStep({ producer, feature, gets, gives, isScorched, factor }: Step): Phrase[] {
  const here = feature ? [describeFeature(feature)] : [];
  if (!producer) return here;
  const sum = asSentences(
    msg('They get {gets}% help, give {gives}%, and make {factor}.', { gets, gives, factor: asTimes(factor) }),
    isScorched && msg('The kind above is scorching them.'),
  );
  return [HELPS[producer].rule, ...here, sum];
}

export function describeFeature(feature: keyof typeof FEATURES): Phrase {
  const { name, rule } = FEATURES[feature];
  return msg('{feature}: {rule}', { feature: name, rule });
}
