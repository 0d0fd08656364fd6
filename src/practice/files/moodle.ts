// Moodle XML, with the elements that Moodle's importer reads.
import { withPicture, type Item } from './quiz';
import { tag, xmlFile, type Xml } from './xml';

const TYPES = { choice: 'multichoice', numeric: 'numerical', essay: 'essay' };

const html = (name: string, text: string, file?: Xml): Xml =>
  tag(name, { format: 'html' }, tag('text', {}, text), file);

function question(item: Item): Xml {
  const { id, title, type, picture, answers, tolerance, feedback } = item;
  const file =
    picture &&
    tag(
      'file',
      { name: picture.file, path: '/', encoding: 'base64' },
      picture.png.toString('base64'),
    );
  const settings = {
    choice: { single: 'true', shuffleanswers: 'false', answernumbering: 'ABCD' },
    numeric: {},
    essay: {
      responseformat: 'editor',
      responserequired: 1,
      responsefieldlines: 10,
      attachments: 0,
    },
  }[type];
  return tag(
    'question',
    { type: TYPES[type] },
    tag('name', {}, tag('text', {}, title)),
    html('questiontext', withPicture(item, '@@PLUGINFILE@@'), file),
    html('generalfeedback', feedback),
    Object.entries({ defaultgrade: 1, idnumber: id, ...settings }).map(([name, value]) =>
      tag(name, {}, value),
    ),
    answers.map(({ text, right, feedback }) =>
      tag(
        'answer',
        { fraction: right ? 100 : 0, format: type === 'choice' ? 'html' : 'moodle_auto_format' },
        tag('text', {}, text),
        html('feedback', feedback),
        type === 'numeric' && tag('tolerance', {}, tolerance),
      ),
    ),
  );
}

export function moodleXml(title: string, items: Item[]): string {
  // One slash would start a category within this one.
  const path = `$course$/top/Playable Papers/${title.replaceAll('/', '//')}`;
  const category = tag(
    'question',
    { type: 'category' },
    tag('category', {}, tag('text', {}, path)),
  );
  return xmlFile(tag('quiz', {}, category, items.map(question)));
}
