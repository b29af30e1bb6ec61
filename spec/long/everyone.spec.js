import { setTimeout as sleep } from 'node:timers/promises';
import { Key } from 'selenium-webdriver';
import { violations } from '../support/axe.js';
import { CHROMIUM, describeIn } from '../support/browser.js';
import { aMiss } from '../support/games.js';
import { card, flip, phaseIs, playOn, shown, storedGame } from '../support/playing.js';
import { tour } from '../support/tour.js';

describeIn(CHROMIUM, 'For everyone', (page) => {
  const emulate = (features) =>
    page.devtools('Emulation.setEmulatedMedia', {
      features: Object.entries(features).map(([name, value]) => ({ name, value })),
    });
  beforeEach(() => Promise.all([page.resize(1024, 768), emulate({})]));

  for (const [theme, width] of [
    ['light', 1280],
    ['dark', 360],
  ]) {
    it(`no screen breaks a rule of axe-core in the ${theme} theme, or loses the focus`, async () => {
      await Promise.all([emulate({ 'prefers-color-scheme': theme }), page.resize(width, 800)]);
      await tour(page, async (where) => {
        expect(await violations(page))
          .withContext(where)
          .toEqual([]);
        expect(await page.run(() => document.activeElement.tagName))
          .withContext(where)
          .not.toBe('BODY');
      });
    });
  }

  it('the board is not mirrored from right to left, and pictures have their names', async () => {
    await page.open('#/new?lang=ar&pairs=68&peek&pace=tap');
    await page.reload();
    expect(
      await page.run(() =>
        $$('[data-card]')
          .slice(0, 2)
          .map((each) => each.getBoundingClientRect().x)
          .reduce((one, next) => next - one),
      ),
    ).toBeGreaterThan(0);
    expect((await page.values('[data-face="animals/fox.svg"]', 'aria-label'))[0]).toContain('ثعلب');
  });

  it("the language is the browser's until it is changed, and settings persist", async () => {
    await page.devtools('Emulation.setUserAgentOverride', {
      userAgent: 'Spec',
      acceptLanguage: 'tlh,zh-TW,pt-BR',
    });
    await page.open('#/settings');
    expect(await page.run(() => document.documentElement.lang)).toBe('zh-Hant');
    await page.devtools('Emulation.setUserAgentOverride', { userAgent: '' });
    await page.run(() => $('select').focus());
    await page.fill('select', 'Deutsch');
    await page.says('Optionen', 'h1');
    expect(await page.count('select:focus')).toBe(1);
    await page.fill('.labelled:nth-child(2) select', 'Dunkel');
    await page.fill('.labelled:nth-child(3) select', '150\u00a0%');
    await page.reload();
    const look = await page.run(() => [
      document.documentElement.lang,
      getComputedStyle(document.body).colorScheme,
      getComputedStyle(document.body).fontSize,
    ]);
    expect(look).toEqual(['de', 'dark', '24px']);
  });

  it('a change of language in another tab loses nothing that was typed', async () => {
    await page.go('#/decks/import');
    await page.fill('textarea', 'dog - Hund\ncat - Katze');
    await page.inOtherTab('#/settings', () => page.fill('select', 'Deutsch'));
    await page.until(() => localStorage['flipside/settings'].includes('"de"'));
    expect(await page.count('[data-pair]')).toBe(2);
    await page.go('#/settings');
    await page.says('Optionen', 'h1');
  });

  it('a whole game can be played with one switch', async () => {
    await page.fill('.panel:nth-of-type(3) select', '0.75 seconds');
    await page.go('#/new?pairs=2&seed=switch&pace=tap');
    const game = await storedGame(page);
    const pressAt = async (selector) => {
      // Only a highlight that has just arrived is sure to stay until the key does.
      await page.run(
        (wanted) =>
          new Promise((done) => {
            const watcher = new MutationObserver(
              () => $(`[data-scanned]${wanted}`) && done(watcher.disconnect()),
            );
            watcher.observe(document.body, { subtree: true, attributeFilter: ['data-scanned'] });
          }),
        selector,
      );
      await page.keys(Key.SPACE);
    };
    const choose = async (place) => {
      await pressAt(`[role=row]:has(${card(place)})`);
      if (await page.count(`${card(place)}[data-scanned]`)) await page.keys(Key.SPACE);
      else await pressAt(card(place));
      await page.shows(`${card(place)}:not([data-state=down])`);
    };
    for (const place of aMiss(game)) await choose(place);
    await sleep(650);
    await page.shows('[data-scan-only][data-scanned]');
    await page.keys(Key.SPACE);
    await sleep(400);
    for (const { place } of game.cards
      .map((each, place) => ({ ...each, place }))
      .sort((one, other) => one.group - other.group)) {
      await choose(place);
    }
    await phaseIs(page, 'done');
    await pressAt('.primary');
    await phaseIs(page, 'flipping');
    expect((await storedGame(page)).id).not.toBe(game.id);
  });

  it('a switch starts at Play, and after a game at the next one', async () => {
    await page.fill('.panel:nth-of-type(3) select', '5 seconds');
    await page.go('#/');
    await page.shows('.launch .primary[data-scanned]');
    await page.go('#/new?pairs=2&pace=0');
    await playOn(page);
    await page.shows('[data-result][inert][data-scanned]');
    await page.shows('[data-next][data-scanned]');
    expect(await page.count('[data-card][tabindex="0"], .seats:not([inert])')).toBe(0);
  });

  it('a switch steps through a menu without losing its place, and can end the scan', async () => {
    const pressOn = async (selector) => {
      await page.until((wanted) => $(wanted).matches('[data-scanned]'), selector);
      await page.keys(Key.SPACE);
    };
    const [theme, step] = ['.labelled:nth-child(2) select', '.panel:nth-of-type(3) select'];
    await page.fill(step, '1 second');
    await pressOn(theme);
    await page.keys(Key.SPACE);
    await page.shows('[data-theme=dark]');
    await page.run((wanted) => $(wanted).focus(), step);
    await page.fill(step, '3 seconds');
    await pressOn(step);
    await pressOn(step);
    await page.until((wanted) => $(wanted).selectedIndex === 1, step); // the fastest, and not Off
    await pressOn('.panel:nth-of-type(3) button');
    await page.until((wanted) => $(wanted).selectedIndex === 0, step);
    expect(await page.count('[data-scanned]')).toBe(0);
  });

  it('a switch rests during a timed pause, and a press ends it', async () => {
    await page.fill('.panel:nth-of-type(3) select', '0.75 seconds');
    await page.go('#/new?pairs=4&pace=60000');
    await page.shows('[role=row][data-scanned]'); // which must let a finger through
    await flip(page, ...aMiss(await storedGame(page)));
    expect(await page.count('.status[data-scanned]')).toBe(1);
    await sleep(1600);
    await page.keys(Key.SPACE);
    await phaseIs(page, 'flipping');
    expect(await page.count('[data-state=up]')).toBe(0);
  });

  it('the scan goes on after a name field has had the focus', async () => {
    await page.fill('.panel:nth-of-type(3) select', '0.75 seconds');
    await page.go('#/setup');
    await page.click('.player input');
    expect(await page.count('[data-scanned]')).toBe(0);
    await page.shows('[data-scanned]');
  });

  it('scanning gives way to a player at the keyboard', async () => {
    await page.fill('.panel:nth-of-type(3) select', '0.75 seconds');
    await page.go('#/new');
    await page.shows('[role=row][data-scanned]');
    await page.keys('c2');
    await sleep(900);
    await page.keys(Key.ENTER);
    await page.shows('[data-state=up]');
    expect(await page.values('[data-state=up]', 'data-coordinate')).toEqual(['C2']);
  });

  it('self-voicing uses a voice on the device, and no tap cuts it short', async () => {
    await page.run(() => {
      const voices = [
        { lang: 'en-US', localService: false, default: true },
        { lang: 'en-GB', localService: true },
      ];
      window.spoken = [];
      window.SpeechSynthesisUtterance = function (text) {
        this.text = text;
      };
      Object.assign(speechSynthesis, {
        getVoices: () => voices,
        speak(utterance) {
          window.spoken.push(`${utterance.voice.lang} ${utterance.text}`);
          if (utterance.text.endsWith('No match.')) window.finish = utterance.onend;
          else setTimeout(utterance.onend);
        },
      });
    });
    await page.press('Speak everything');
    await page.go('#/new?pairs=4&player=Ann&player=Bo&pace=100');
    await flip(page, ...aMiss(await storedGame(page)));
    await sleep(700);
    await page.click(card(7));
    expect((await shown(page)).phase).toBe('viewing');
    await page.run(() => window.finish());
    await page.until(() => window.spoken.includes('en-GB Bo to play'));
    expect(
      await page.run(() => window.spoken.filter((line) => /^en-GB Ann: /.test(line)).length),
    ).toBe(2);

    await page.go('#/receive');
    await page.shows('[role=alert]');
    await page.fill('[type=url]', 'https://example.org/');
    await page.until(() => window.spoken.includes('en-GB This is not a Flipside code or link.'));

    await page.go('#/');
    await page.run(() => $('.tile input').focus());
    await page.until(() => window.spoken.includes('en-GB Deck. Animals'));
    await page.go('#/settings');
    await page.press('Ask a sum');
    await page.go('#/');
    await page.go('#/settings');
    const sum = async () => (await page.texts('.lock output'))[0].slice(0, 5);
    await page.until((wanted) => window.spoken.at(-1).includes(wanted), await sum());
    await page.keys('00');
    await page.until((wanted) => window.spoken.at(-1).endsWith(`another. ${wanted}`), await sum());
  });

  it('a small child gets a wiggle and a mark after three misses', async () => {
    await page.go('#/new?pairs=4&player=Tot&hints&pace=0&seed=hint');
    const game = await storedGame(page);
    const [seen, other] = aMiss(game);
    for (let miss = 0; miss < 3; miss++) {
      await flip(page, seen);
      await page.click(card(other));
      await page.until(() => !$('[data-state=up]'));
    }
    await flip(
      page,
      game.cards.findIndex(
        (each, place) => place !== seen && each.group === game.cards[seen].group,
      ),
    );
    expect(
      await page.run(
        (selector) =>
          $(selector)
            .getAnimations()
            .some(({ effect }) => 'rotate' in effect.getKeyframes()[0]),
        card(seen),
      ),
    ).toBeTrue();
    expect(await page.values('[data-hint]', 'data-card')).toEqual([String(seen)]);
  });

  it('nothing moves when reduced motion is asked for', async () => {
    await emulate({ 'prefers-reduced-motion': 'reduce' });
    await page.go('#/new');
    await page.run(() => (Element.prototype.animate = () => (window.moved = true)));
    await flip(page, 0);
    expect(await page.run(() => 'moved' in window)).toBeFalse();
  });
});
