import { strFromU8, unzipSync } from 'fflate';
import { DomUtils, parseDocument } from 'htmlparser2';
import { Scorm12API } from 'scorm-again/scorm12';
import { writeScormPackage } from '../../src/formats/homework/scorm.ts';
import { newAttempt } from '../../src/homework/attempt.ts';
import { scormDesk } from '../../src/storage/scorm-desk.ts';
import { clearBoard, homeworkOf, pairsAt, turn, wordsOf } from '../support/homework.js';

describe('A SCORM package', () => {
  it('names its page as its one lesson, under a title that stays text', () => {
    const title = '</title><a> & "b"';
    const homework = homeworkOf(wordsOf(2), { title: `${title}\u0000` });
    const files = unzipSync(writeScormPackage(homework, 'the page'));
    const manifest = parseDocument(strFromU8(files['imsmanifest.xml']), { xmlMode: true });
    const all = (name) => DomUtils.getElementsByTagName(name, manifest);
    const [{ attribs: resource }] = all('resource');

    expect(all('title').map(DomUtils.textContent)).toEqual([`${title} `, `${title} `]);
    expect(all('item').map(({ attribs }) => attribs.identifierref)).toEqual([resource.identifier]);
    expect([resource['adlcp:scormtype'], strFromU8(files[resource.href])]).toEqual([
      'sco',
      'the page',
    ]);
  });
});

describe('A desk on a learning platform', () => {
  const homework = homeworkOf(wordsOf(4), { size: 2 });
  const fresh = newAttempt(homework, 'Zoë Adams', 'seed');
  const [one, other] = pairsAt(homework, fresh);
  const begun = turn(homework, fresh, one, other);
  const finished = clearBoard(homework, clearBoard(homework, begun));

  /** A session, with what the platform has kept of the last. `sent` is all that it has committed. */
  function launch({ core, suspend_data = '' } = {}) {
    const api = new Scorm12API({ logLevel: 5 });
    const { lesson_status = 'not attempted' } = core ?? {};
    api.loadFromJSON({
      cmi: { suspend_data, core: { student_name: 'Adams, Zoë', lesson_status } },
    });
    const session = { api, now: 0 };
    api.on('LMSCommit', () => (session.sent = api.renderCMIToJSONObject().cmi));
    return Object.assign(session, { desk: scormDesk(api, { ticks: () => session.now }) });
  }

  it('takes the name from the platform', () => {
    expect(launch().desk.learner).toBe('Zoë Adams');
  });

  it('resumes an attempt that is half done, which has no score yet', () => {
    const first = launch();
    expect([first.desk.load(), first.desk.save(begun)]).toEqual([undefined, true]);
    first.now = 3_725_000;
    first.desk.finish();

    const { lesson_status, exit, session_time, score } = first.sent.core;
    expect([lesson_status, exit, session_time, score.raw]).toEqual([
      'incomplete',
      'suspend',
      '01:02:05',
      '',
    ]);
    expect(first.api.isTerminated()).toBeTrue();
    expect(launch(first.sent).desk.load()).toEqual(begun);
  });

  it('hands in the score at once, and does not take it back on a later visit', () => {
    const first = launch();
    expect(first.desk.save(finished)).toBeTrue();
    const { lesson_status, exit, score } = first.sent.core;
    expect([lesson_status, exit, score]).toEqual([
      'completed',
      '',
      { raw: '75', min: '0', max: '100' },
    ]);

    const second = launch(first.sent);
    second.desk.finish();
    expect(second.sent.core.lesson_status).toBe('completed');
  });

  it('keeps the longest attempt within 4,096 characters', () => {
    const { desk, api } = launch();
    const long = { ...begun, misses: Array(500).fill(99), moves: Array(2000).fill(11) };
    expect(desk.save(long)).toBeTrue();
    expect(api.LMSGetValue('cmi.suspend_data').length).toBeLessThanOrEqual(4096);
    expect(desk.load()).toEqual({ ...long, moves: [] });
  });

  it('says when the platform has not taken the result', () => {
    const { desk, api } = launch();
    spyOn(api, 'LMSCommit').and.returnValue('false');
    expect(desk.save(finished)).toBeFalse();
  });
});
