import { html, nothing } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import { when } from 'lit-html/directives/when.js';
import { fromDisk } from '../../common/addresses.ts';
import { player } from '../../game/plan.ts';
import { isLevel, LEVELS, MAX_NAME, type Level, type Player } from '../../game/player.ts';
import { MAX_SEATS } from '../../game/state.ts';
import { t } from '../../i18n/messages.ts';
import { defaultName } from '../../i18n/names.ts';
import { button, iconButton } from '../../ui/widgets/button.ts';
import { faceChoice } from '../../ui/widgets/face-choice.ts';
import { icon } from '../../ui/widgets/icon.ts';
import { hueOf } from '../../ui/widgets/looks.ts';
import { actions, smallPrint } from '../../ui/widgets/panel.ts';
import { textCell } from '../../ui/widgets/text-field.ts';
import { robotToken, token } from '../../ui/widgets/token.ts';

type Change = (players: Player[]) => void;

/** The robots by their faces, and what the chosen one is like. */
const robotChoice = (
  players: Player[],
  seat: number,
  chosen: Level,
  change: (kind: Level) => void,
) => [
  faceChoice(t('setup.robot', { number: String(seat + 1) }), {
    group: `robot-${seat}`,
    options: LEVELS,
    value: chosen,
    name: (level) => `${t(`computer.${level}`)}. ${t(`character.${level}`)}`,
    face: (level) => robotToken(level, hueOf(players, seat)),
    change,
  }),
  html`<small aria-hidden="true">${t(`character.${chosen}`)}</small>`,
];

/** The seats in turn order. Each can be named, moved and removed. */
export function seatList(players: Player[], change: Change) {
  const add = (kind: Player['kind']) => change([...players, player(kind)]);

  function line(each: Player, seat: number) {
    const { kind } = each;
    const name = each.name.trim() || defaultName(players, seat);
    const edit = (edited: Partial<Player>) => change(players.with(seat, { ...each, ...edited }));
    const { person, ...nameless } = each; // another name is another person
    const rename = (typed: string) => change(players.with(seat, { ...nameless, name: typed }));
    const remove = () => change(players.toSpliced(seat, 1));
    return html`<li class="player" data-zone="seat" data-index=${seat}>
      <button class="handle" type="button" data-carry aria-label=${t('setup.move', { name })}>
        ${icon('grip')}${token(players, seat)}
      </button>
      ${textCell(t('setup.name', { number: String(seat + 1) }), {
        value: each.name,
        placeholder: defaultName(players, seat),
        maxLength: MAX_NAME,
        change: rename,
      })}
      ${keyed(players.length, iconButton('close', t('setup.remove', { name }), remove, players.length === 1))}
      ${isLevel(kind) ? robotChoice(players, seat, kind, (level) => edit({ kind: level })) : nothing}
      ${when(kind === 'guest', () => smallPrint(t('kind.guest')))}
    </li>`;
  }

  return [
    html`<ol>
      ${players.map(line)}
    </ol>`,
    when(players.length < MAX_SEATS, () =>
      actions(
        button('people', t('setup.add-person'), () => add('person')),
        button('robot', t('setup.add-computer'), () => add('even')),
        when(!fromDisk(), () => button('link', t('setup.add-guest'), () => add('guest'))),
      ),
    ),
  ];
}
