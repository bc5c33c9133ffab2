// A step is given the running game, and a function that puts a control's English name into the game's language.
// A name is the source of a regular expression.

export const press = (name) => async (app, translate) => {
  const dialogs = app.page.locator(':modal');
  const within = (await dialogs.count()) > 0 ? dialogs.last() : app.page;
  await within
    .getByRole('button', { name: new RegExp(`^${translate(name)}`) })
    .first()
    .click();
};
export const follow = (name) => (app, translate) =>
  app.page.getByRole('link', { name: new RegExp(translate(name)) }).click();
export const goTo = (place) => (app, translate) => app.goTo(translate(place));
export const pickTab = (name) => (app, translate) =>
  app.page
    .getByRole('tab', { name: new RegExp(translate(name)) })
    .first()
    .click();
export const pickLot = (name) => (app) =>
  app.page.getByRole('gridcell', { name: new RegExp(`^${name}\\D`) }).press('Enter');
export const pressTownSign = (app, translate) =>
  app.page.getByRole('button', { name: new RegExp(translate('\\(rename\\)')) }).click();
export const click = (selector) => (app) => app.page.locator(selector).click();
export const hit = (key) => (app) => app.page.keyboard.press(key);
export const escape = hit('Escape');

export const fill = (name, text) => (app, translate) =>
  app.page.getByRole('textbox', { name: new RegExp(`^${translate(name)}$`) }).fill(text);

/** Waits for something that the step before set going. */
export const see = (selector) => (app) => app.page.locator(selector).first().waitFor();
