import { html, nothing } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import { live } from 'lit-html/directives/live.js';
import { when } from 'lit-html/directives/when.js';
import { fromDisk } from '../../common/addresses.ts';
import { player } from '../../game/plan.ts';
import {
  isComputer,
  isLevel,
  LEVELS,
  MAX_NAME,
  MAX_SEATS,
  type Level,
  type Player,
} from '../../game/state.ts';
import { t } from '../../i18n/messages.ts';
import { defaultName } from '../../i18n/names.ts';
import { paceName, PACES } from '../../i18n/pace.ts';
import { menu, toggle } from '../../ui/widgets/form.ts';
import { button, icon, iconButton } from '../../ui/widgets/icon.ts';
import { actions, fields, smallPrint } from '../../ui/widgets/panel.ts';
import { textCell } from '../../ui/widgets/text-field.ts';
import { token } from '../../ui/widgets/token.ts';

type Change = (players: Player[]) => void;

/** The robots by their faces, and what the chosen one is like. */
function robotChoice(seat: number, chosen: Level, choose: (kind: Level) => void) {
  const face = (level: Level) =>
    html`<label class="picker" title=${t(`computer.${level}`)}>
      <input
        type="radio"
        name="robot-${seat}"
        aria-label="${t(`computer.${level}`)}. ${t(`character.${level}`)}"
        .checked=${live(level === chosen)}
        @change=${() => choose(level)}
      />
      ${token(seat, level)}
    </label>`;
  return html`<div
      class="robots"
      role="radiogroup"
      aria-label=${t('setup.robot', { number: String(seat + 1) })}
    >
      ${LEVELS.map(face)}
    </div>
    <small aria-hidden="true">${t(`character.${chosen}`)}</small>`;
}

/** The seats in turn order. Each can be named, moved and removed. */
export function seatList(players: Player[], change: Change) {
  const add = (kind: Player['kind']) => change([...players, player(kind)]);

  function line(each: Player, seat: number) {
    const { kind } = each;
    const name = each.name.trim() || defaultName(players, seat);
    const edit = (edited: Partial<Player>) => change(players.with(seat, { ...each, ...edited }));
    const remove = () => change(players.toSpliced(seat, 1));
    return html`<li class="player" data-zone="seat" data-index=${seat}>
      <button class="handle" type="button" data-carry aria-label=${t('setup.move', { name })}>
        ${icon('grip')}${token(seat, kind)}
      </button>
      ${textCell(t('setup.name', { number: String(seat + 1) }), {
        value: each.name,
        placeholder: defaultName(players, seat),
        maxLength: MAX_NAME,
        change: (typed) => edit({ name: typed }),
      })}
      ${keyed(players.length, iconButton('close', t('setup.remove', { name }), remove, players.length === 1))}
      ${isLevel(kind) ? robotChoice(seat, kind, (level) => edit({ kind: level })) : nothing}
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
        button('robot', t('setup.add-computer'), () => add('easy')),
        when(!fromDisk(), () => button('link', t('setup.add-guest'), () => add('guest'))),
      ),
    ),
  ];
}

/** What each person needs in order to keep up: their own time, and hints. */
export const playersNeeds = (players: Player[], change: Change) =>
  players.map((each, seat) => {
    if (isComputer(each)) return nothing;
    const name = each.name.trim() || defaultName(players, seat);
    const edit = (edited: Partial<Player>) => change(players.with(seat, { ...each, ...edited }));
    return fields(
      menu(t('setup.own-pace', { name }), {
        options: [null, ...PACES],
        value: each.pace,
        name: (pace) => (pace === null ? t('pace.table') : paceName(pace)),
        change: (pace) => edit({ pace }),
      }),
      toggle(t('setup.hints', { name }), each.hints, (hints) => edit({ hints })),
    );
  });
