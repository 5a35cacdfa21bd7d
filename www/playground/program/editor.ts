// CodeMirror, with Python and one lit line.

import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { python } from "@codemirror/lang-python";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { EditorState, StateEffect, StateField } from "@codemirror/state";
import {
  Decoration,
  type DecorationSet,
  drawSelection,
  EditorView,
  keymap,
  lineNumbers,
  placeholder,
} from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

const light = StateEffect.define<DecorationSet>();

const litLine = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (lit, { effects, changes }) =>
    effects.find((effect) => effect.is(light))?.value ?? lit.map(changes),
  provide: (field) => EditorView.decorations.from(field),
});

export class Editor {
  private readonly view: EditorView;
  private lit = "";

  constructor(
    /** As it was last typed or set. A file's own line ends are not the editor's. */
    private source: string,
    on: { typed(source: string): void; run(): void },
  ) {
    const run = (): boolean => {
      on.run();
      return true;
    };
    const extensions = [
      lineNumbers(),
      history(),
      drawSelection(),
      indentOnInput(),
      bracketMatching(),
      python(),
      indentUnit.of("    "),
      syntaxHighlighting(classHighlighter),
      litLine,
      EditorView.lineWrapping,
      placeholder("Paste your Python program here."),
      keymap.of([{ key: "Mod-Enter", run }, ...defaultKeymap, ...historyKeymap, indentWithTab]),
      EditorView.contentAttributes.of({
        "aria-label": "Your program",
        "aria-description": "Escape and then Tab leaves the editor.",
        tabindex: "0",
      }),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (!docChanged || String(state.doc) === this.source) return;
        this.source = String(state.doc);
        // The page renders in reply, which must wait until this update is over.
        queueMicrotask(() => on.typed(this.source));
      }),
    ];
    this.view = new EditorView({ state: EditorState.create({ doc: source, extensions }) });
  }

  get element(): HTMLElement {
    return this.view.dom;
  }

  focus(): void {
    this.view.focus();
  }

  /** For a change that comes from elsewhere, such as another tab. */
  set(source: string): void {
    if (source === this.source) return;
    this.source = source;
    this.view.dispatch({ changes: { from: 0, to: this.view.state.doc.length, insert: source } });
  }

  /** Lights a line and brings it into view, or with null none. */
  light(number: number | null, isFault: boolean): void {
    if (this.lit === `${number} ${isFault}`) return;
    this.lit = `${number} ${isFault}`;
    const { doc } = this.view.state;
    const starts = number && number <= doc.lines ? [doc.line(number).from] : [];
    const line = Decoration.line({ class: isFault ? "lit fault" : "lit" });
    const scrolls = starts.map((from) => EditorView.scrollIntoView(from, { yMargin: 40 }));
    this.view.dispatch({
      effects: [light.of(Decoration.set(starts.map((from) => line.range(from)))), ...scrolls],
    });
  }
}
