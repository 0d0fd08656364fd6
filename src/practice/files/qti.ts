// A QTI 1.2 package, in the shape that Canvas exports and imports.
import { strToU8, zipSync } from 'fflate';
import { significant } from '../../math/scalar';
import { withPicture, type Item } from './quiz';
import { tag, xmlFile, type Xml } from './xml';

const TYPES = {
  choice: 'multiple_choice_question',
  numeric: 'numerical_question',
  essay: 'essay_question',
};
const RESPONSE = { ident: 'response1', rcardinality: 'Single' };
const OF_RESPONSE = { respident: 'response1' };
/** Fixed, so that one source always makes one file. */
const MODIFIED = '2026-01-01T12:00:00';

const material = (html: string): Xml =>
  tag('material', {}, tag('mattext', { texttype: 'text/html' }, html));
const field = (label: string, entry: string): Xml =>
  tag('qtimetadatafield', {}, tag('fieldlabel', {}, label), tag('fieldentry', {}, entry));
const feedback = (ident: string, html: string): Xml =>
  tag('itemfeedback', { ident }, tag('flow_mat', {}, material(html)));
const display = (linkrefid: string): Xml =>
  tag('displayfeedback', { feedbacktype: 'Response', linkrefid });
const condition = (goOn: 'Yes' | 'No', test: Xml, ...effects: Xml[]): Xml =>
  tag('respcondition', { continue: goOn }, tag('conditionvar', {}, test), effects);
const FULL_MARKS = tag('setvar', { action: 'Set', varname: 'SCORE' }, 100);

const identOf = (i: number): number => 1001 + i;

function response({ type, answers }: Item): Xml {
  if (type !== 'choice') {
    const blank = tag('response_label', { ident: 'answer1' });
    const kind = { fibtype: type === 'numeric' ? 'Decimal' : 'String' };
    return tag('response_str', RESPONSE, tag('render_fib', kind, blank));
  }
  const labels = answers.map(({ text }, i) =>
    tag('response_label', { ident: identOf(i) }, material(text)),
  );
  return tag('response_lid', RESPONSE, tag('render_choice', {}, labels));
}

function marking({ type, answers, tolerance }: Item): Xml[] {
  if (type === 'essay') return [condition('No', tag('other', {}))];
  if (type === 'numeric') {
    const exact = Number(answers[0].text);
    const limit = (name: string, side: number): Xml =>
      tag(name, OF_RESPONSE, significant(exact + side * tolerance, 12));
    const within = tag('and', {}, limit('vargte', -1), limit('varlte', 1));
    const test = tag('or', {}, tag('varequal', OF_RESPONSE, exact), within);
    return [condition('No', test, FULL_MARKS)];
  }
  const chose = (i: number): Xml => tag('varequal', OF_RESPONSE, identOf(i));
  return [
    ...answers.map((_, i) => condition('Yes', chose(i), display(`${identOf(i)}_fb`))),
    condition('No', chose(answers.findIndex(({ right }) => right)), FULL_MARKS),
  ];
}

function itemOf(item: Item): Xml {
  const metadata = [field('question_type', TYPES[item.type]), field('points_possible', '1')];
  const score = { maxvalue: 100, minvalue: 0, varname: 'SCORE', vartype: 'Decimal' };
  // Canvas takes every answer to a numerical question for a right one, so the slips are left out.
  const choices = item.type === 'choice' ? item.answers : [];
  return tag(
    'item',
    { ident: item.id, title: item.title },
    tag('itemmetadata', {}, tag('qtimetadata', {}, metadata)),
    tag(
      'presentation',
      {},
      material(withPicture(item, '%24IMS-CC-FILEBASE%24/images')),
      response(item),
    ),
    tag(
      'resprocessing',
      {},
      tag('outcomes', {}, tag('decvar', score)),
      condition('Yes', tag('other', {}), display('general_fb')),
      marking(item),
    ),
    feedback('general_fb', item.feedback),
    choices.map((choice, i) => feedback(`${identOf(i)}_fb`, choice.feedback)),
  );
}

export function qtiPackage(id: string, title: string, items: Item[]): Uint8Array {
  const quiz = tag(
    'questestinterop',
    { xmlns: 'http://www.imsglobal.org/xsd/ims_qtiasiv1p2' },
    tag(
      'assessment',
      { ident: id, title },
      tag('section', { ident: 'root_section' }, items.map(itemOf)),
    ),
  );
  const path = `${id}/${id}.xml`;
  const images = items.flatMap(({ picture }) => picture ?? []);
  const resource = (identifier: string, type: string, href: string): Xml =>
    tag('resource', { identifier, type, href }, tag('file', { href }));
  const manifest = tag(
    'manifest',
    { identifier: `${id}-manifest`, xmlns: 'http://www.imsglobal.org/xsd/imsccv1p1/imscp_v1p1' },
    tag('metadata', {}, tag('schema', {}, 'IMS Content'), tag('schemaversion', {}, '1.1.3')),
    tag('organizations', {}),
    tag(
      'resources',
      {},
      resource(id, 'imsqti_xmlv1p2', path),
      images.map(({ file }, i) => resource(`${id}-image-${i}`, 'webcontent', `images/${file}`)),
    ),
  );
  return zipSync(
    {
      'imsmanifest.xml': strToU8(xmlFile(manifest)),
      [path]: strToU8(xmlFile(quiz)),
      ...Object.fromEntries(images.map(({ file, png }) => [`images/${file}`, png])),
    },
    { mtime: MODIFIED },
  );
}
