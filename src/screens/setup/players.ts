import { html, nothing } from 'lit-html';
import { when } from 'lit-html/directives/when.js';
import { player } from '../../game/plan.ts';
import { isComputer, isLevel, LEVELS, MAX_NAME, MAX_SEATS, type Player } from '../../game/state.ts';
import { t } from '../../i18n/messages.ts';
import { defaultName } from '../../i18n/names.ts';
import { paceName, PACES } from '../../i18n/pace.ts';
import { menu, toggle } from '../../ui/widgets/form.ts';
import { button, icon, iconButton } from '../../ui/widgets/icon.ts';
import { actions, fields, panel } from '../../ui/widgets/panel.ts';
import { textCell } from '../../ui/widgets/text-field.ts';
import { token } from '../../ui/widgets/token.ts';

type Change = (players: Player[]) => void;

const KINDS = ['person', ...LEVELS, 'guest'] as const;

const kindName = (kind: Player['kind']) => t(isLevel(kind) ? `computer.${kind}` : `kind.${kind}`);

/** The seats in turn order. Each can be named, changed, moved and removed. */
export function playersPanel(players: Player[], change: Change) {
  const add = (kind: Player['kind']) => change([...players, player(kind)]);

  function line(each: Player, seat: number) {
    const name = each.name || defaultName(players, seat);
    const edit = (edited: Partial<Player>) => change(players.with(seat, { ...each, ...edited }));
    const remove = () => change(players.toSpliced(seat, 1));
    return html`<li class="player" data-zone="seat" data-index=${seat}>
      <button class="handle" type="button" data-carry aria-label=${t('setup.move', { name })}>
        ${icon('grip')}${token(seat)}
      </button>
      ${textCell(t('setup.name', { number: String(seat + 1) }), {
        value: each.name,
        placeholder: defaultName(players, seat),
        maxLength: MAX_NAME,
        change: (typed) => edit({ name: typed }),
      })}
      ${menu(`${name}: ${t('setup.kind')}`, {
        options: KINDS,
        value: each.kind,
        name: kindName,
        change: (kind) => edit({ kind }),
      })}
      ${iconButton('close', t('setup.remove', { name }), remove, players.length === 1)}
    </li>`;
  }

  return panel(
    t('game.players'),
    html`<ol>
      ${players.map(line)}
    </ol>`,
    when(players.length < MAX_SEATS, () =>
      actions(
        button('people', t('setup.add-person'), () => add('person')),
        button('robot', t('setup.add-computer'), () => add('easy')),
      ),
    ),
  );
}

/** What each person needs in order to keep up: their own time, and hints. */
export const playersNeeds = (players: Player[], change: Change) =>
  players.map((each, seat) => {
    if (isComputer(each)) return nothing;
    const name = each.name || defaultName(players, seat);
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
