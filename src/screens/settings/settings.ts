import { html } from 'lit-html';
import { when } from 'lit-html/directives/when.js';
import { typedAddress } from '../../common/addresses.ts';
import { currentLanguage, t } from '../../i18n/messages.ts';
import { SCAN_STEPS } from '../../storage/documents/settings.ts';
import { hearingPanel, switchPanel } from '../../ui/widgets/aids.ts';
import { link } from '../../ui/widgets/button.ts';
import { toggle } from '../../ui/widgets/form.ts';
import { errorAlert, page } from '../../ui/widgets/page.ts';
import { actions, panel, smallPrint } from '../../ui/widgets/panel.ts';
import { addressField } from '../../ui/widgets/text-field.ts';
import { href } from '../routes.ts';
import type { Needs } from '../screen.ts';
import { createBackupPanel } from './backup.ts';
import { seeingPanel } from './seeing.ts';

type SettingsNeeds = Needs<
  'paint' | 'signal' | 'cameFrom' | 'onLanguage' | 'settings' | 'files' | 'sound' | 'device'
>;

/** What holds for every game on this device. A change takes effect at once. */
export default async function settingsScreen(needs: SettingsNeeds) {
  const { paint, signal, cameFrom, onLanguage, settings, files, sound, device } = needs;
  const backupPanel = createBackupPanel(files, repaint);
  let lacksVoice = false;
  let isBadAddress = false;

  async function checkVoice() {
    if (!settings.get().selfVoicing) return;
    lacksVoice = !(await sound.hasVoice(currentLanguage()));
    repaint();
  }

  function setAddress(typed: string) {
    const address = typed === '' ? '' : typedAddress(typed);
    if (address !== null) settings.set({ publicAddress: address });
    isBadAddress = address === null;
    repaint();
  }

  const sharingPanel = () =>
    panel(
      t('settings.sharing'),
      smallPrint(t('settings.address-help')),
      addressField(t('settings.address'), {
        value: settings.get().publicAddress,
        placeholder: 'https://',
        change: setAddress,
      }),
      when(isBadAddress, () => errorAlert({ cause: 'bad-address' })),
    );

  function repaint() {
    const sections = [
      seeingPanel(settings),
      hearingPanel(settings, lacksVoice),
      switchPanel(settings, SCAN_STEPS),
      panel(
        t('lock.title'),
        toggle(t('settings.locked'), settings.get().locked, (locked) => settings.set({ locked })),
        actions(link('people', t('title.people'), href('people'))),
      ),
      sharingPanel(),
      backupPanel(),
      html`<p><a href=${device.siteFile('notices.txt')}>${t('settings.credits')}</a></p>`,
    ];
    paint(page(t('title.settings'), sections, cameFrom));
  }

  onLanguage(repaint); // the menu of languages must keep the focus
  settings.watch(repaint, signal);
  settings.watch(() => void checkVoice(), signal);
  repaint();
  await checkVoice();
}
