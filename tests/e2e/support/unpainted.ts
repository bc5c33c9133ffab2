/**
 * Leaves the pictures on `page` unpainted and skips its fades, for a test that reads only words, styles and boxes.
 * With no graphics card, painting is a large part of such a test. Each picture still loads and takes its room.
 */
export function leaveUnpainted(page) {
  return page.evaluate(() => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(`
      img, canvas { object-position: -10000px 0 !important }
      *, ::before, ::after, ::backdrop { animation: none !important; transition: none !important }
    `);
    document.adoptedStyleSheets.push(sheet);
    for (const { prototype } of [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D])
      prototype.drawImage = () => {};
  });
}

/** Runs `look`. Under a modal, the place behind it is neither laid out nor painted meanwhile. */
export async function withoutWhatIsBehind(page, look) {
  const place = page.locator('main');
  await place.evaluate(({ style }) => {
    if (document.querySelector('dialog:modal')) style.contentVisibility = 'hidden';
  });
  await look();
  await place.evaluate(({ style }) => void (style.contentVisibility = ''));
}
