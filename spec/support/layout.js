/** All on the page that is cut off, too narrow to type in, or broken in the middle of a word. */
export const layoutFaults = (page) =>
  page.run(async () => {
    document.getAnimations().forEach((each) => each.finish());
    await new Promise((next) => requestAnimationFrame(() => setTimeout(next)));
    const scope = $('dialog[open]') ?? $('[data-result]') ?? $('main');
    const isSeen = (each) =>
      each.checkVisibility() && !each.closest('.unseen, .card, option, [data-solo] .status');
    const all = (selector) => [scope, ...scope.querySelectorAll(selector)].filter(isSeen);
    const name = ({ outerHTML }) => outerHTML.replace(/<!--.*?-->|\s{2,}/g, '').slice(0, 90);

    const cut = all('h1, h2, p, a, button, label, th, .panel, .status > div')
      .filter(
        (each) =>
          !each.closest('.tray .row, .labelled') &&
          !each.matches('.ending') &&
          each.clientWidth > 1,
      )
      .filter((each) => each.scrollWidth > each.clientWidth + 1);

    const narrow = all('[type=text], [type=url], textarea, select').filter((each) => {
      const { paddingLeft, paddingRight, fontSize } = getComputedStyle(each);
      const room = each.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
      return room < 4 * parseFloat(fontSize);
    });

    const broken = all('*').flatMap(({ childNodes }) =>
      [...childNodes]
        .filter((node) => node instanceof Text)
        .flatMap((text) =>
          [...text.data.matchAll(/\p{L}{2,}/gu)].flatMap(({ 0: word, index }) => {
            const range = new Range();
            range.setStart(text, index);
            range.setEnd(text, index + word.length);
            const lines = new Set([...range.getClientRects()].map(({ top }) => Math.round(top)));
            return lines.size > 1 ? [word] : [];
          }),
        ),
    );

    return [
      ...cut.map((each) => `cut: ${name(each)}`),
      ...narrow.map((each) => `narrow: ${name(each)}`),
      ...broken.map((word) => `broken: ${word}`),
    ];
  });

/** The texts that leave their cards or break without a hyphen, and the range of their sizes in px. */
export const cardTexts = (page) =>
  page.run(async () => {
    await new Promise((next) => requestAnimationFrame(() => requestAnimationFrame(next)));
    const all = $$(':is([data-board], .sheets) .words');
    const faults = all.filter((words) => {
      const card = words.closest('.card').getBoundingClientRect();
      const walker = document.createTreeWalker(words, NodeFilter.SHOW_TEXT);
      const found = [];
      while (walker.nextNode()) {
        const text = walker.currentNode;
        for (const { 0: word, index } of text.data.matchAll(
          /[\p{Script=Latin}\p{Script=Cyrillic}\d]+|\S/gu,
        )) {
          found.push({ text, word, index });
        }
      }
      return found.some(({ text, word, index }) => {
        const range = new Range();
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        const boxes = [...range.getClientRects()];
        const isBroken = word.length > 1 && text.data[index - 1] !== '\u00ad' && boxes.length > 1;
        const isOut = boxes.some(
          (box) =>
            box.left < card.left - 0.5 ||
            box.right > card.right + 0.5 ||
            box.top < card.top - 1 ||
            box.bottom > card.bottom + 1,
        );
        return isBroken || isOut;
      });
    });
    const sizes = all.map((words) => parseFloat(getComputedStyle(words).fontSize));
    return {
      count: all.length,
      faults: faults.map(({ textContent }) => textContent),
      hyphenated: all
        .map(({ textContent }) => textContent)
        .filter((text) => text.includes('\u00ad'))
        .map((text) => text.replaceAll('\u00ad', '')),
      spread: Math.max(...sizes) / Math.min(...sizes),
    };
  });
