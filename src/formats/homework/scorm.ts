import { strToU8, zipSync } from 'fflate';
import type { Homework } from '../../homework/homework.ts';
import { asMarkup } from './markup.ts';

const PAGE = 'index.html';

function manifestOf({ id, deck }: Homework): string {
  const title = `<title>${asMarkup(deck.title)}</title>`;
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="flipside-${id}" version="1"
  xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
  xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      ${title}
      <item identifier="homework" identifierref="player" isvisible="true">${title}</item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="player" type="webcontent" adlcp:scormtype="sco" href="${PAGE}">
      <file href="${PAGE}"/>
    </resource>
  </resources>
</manifest>
`;
}

/** A SCORM 1.2 package whose one lesson is the homework's page. */
export const writeScormPackage = (homework: Homework, page: string): Uint8Array<ArrayBuffer> =>
  zipSync({ 'imsmanifest.xml': strToU8(manifestOf(homework)), [PAGE]: strToU8(page) });
