import { isFailure } from '../../common/failure.ts';
import { readHomeworkLink } from '../../formats/homework/link.ts';
import { problem } from '../../ui/widgets/page.ts';
import type { Needs } from '../screen.ts';
import { doHomework, type PupilNeeds } from './pupil.ts';

/** The homework that a link holds. */
export default async function homeworkScreen(needs: PupilNeeds & Needs<'params' | 'classroom'>) {
  const homework = await readHomeworkLink(needs.params.get('data') ?? '');
  if (isFailure(homework)) return needs.paint(problem(homework));
  const { deskFor, soloTable } = await needs.classroom();
  await doHomework({ homework, soloTable, desk: await deskFor(homework), isGraded: false }, needs);
}
