// CodeMirror, which a page loads only when its lab is opened.
import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { python } from '@codemirror/lang-python';
import {
  HighlightStyle,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from '@codemirror/language';
import { EditorView, keymap, lineNumbers } from '@codemirror/view';
import { tags } from '@lezer/highlight';

const colours = HighlightStyle.define([
  { tag: tags.keyword, color: 'var(--method)' },
  { tag: [tags.string, tags.comment], color: 'var(--muted)' },
  { tag: [tags.number, tags.bool, tags.null], color: 'var(--safe)' },
]);

const theme = EditorView.theme({
  '&.cm-focused': { outline: '2px solid var(--ink)' },
  '.cm-scroller': { font: 'inherit' },
  '.cm-content': { minHeight: '14em', caretColor: 'var(--ink)' },
  '.cm-gutters': { border: 0, background: 'var(--wash)', color: 'var(--muted)' },
});

export interface Editor {
  code: string;
  focus(): void;
}

export function openEditor(
  parent: HTMLElement,
  doc: string,
  { onchange, onrun }: { onchange: (code: string) => void; onrun: () => void },
): Editor {
  const view = new EditorView({
    parent,
    doc,
    selection: { anchor: Math.max(0, doc.length - 1) },
    extensions: [
      lineNumbers(),
      history(),
      python(),
      indentOnInput(),
      indentUnit.of('    '),
      syntaxHighlighting(colours),
      theme,
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ 'aria-label': 'Your Python code', tabindex: '0' }),
      // Tab is left alone, so that the keyboard can leave.
      keymap.of([
        { key: 'Mod-Enter', run: () => (onrun(), true) },
        ...defaultKeymap,
        ...historyKeymap,
      ]),
      EditorView.updateListener.of(({ docChanged, state, transactions }) => {
        if (docChanged && !transactions[0].isUserEvent('elsewhere')) onchange(String(state.doc));
      }),
    ],
  });
  return {
    get code() {
      return String(view.state.doc);
    },
    set code(insert) {
      view.dispatch({
        changes: { from: 0, to: view.state.doc.length, insert },
        userEvent: 'elsewhere',
      });
    },
    focus: () => view.focus(),
  };
}
