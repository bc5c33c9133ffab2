import { Amount } from '../../../shared/basics/amount';

/** A seed for `launch`: a new Career whose Kitchen has these things. */
export function kitchenWith({
  donuts = 0,
  autoClickers = 0,
  multipliers = 0,
  earned = donuts,
  waiting = 0,
  ...rest
}) {
  return ({ career: { kitchen } }) => {
    Object.assign(kitchen, {
      bakery: { donuts: new Amount(donuts), autoClickers, multipliers },
      donutsThisKitchen: new Amount(earned),
      lifetimeDonuts: new Amount(earned),
      bestOvenLevel: rest.ovenLevel ?? 0,
      ...rest,
    });
    kitchen.golden.waiting = waiting;
  };
}

/** The source of a picture on the page, to tell whether it was redrawn. */
export function pictureIn(page, selector) {
  return page.locator(selector).first().getAttribute('src');
}
