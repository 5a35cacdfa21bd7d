import { html, render, type TemplateResult } from "lit-html";
import type { FigureEvents } from "./api";
import { isControlKey, pressShortcut } from "./edit/keyboard";
import { Figure } from "./figure";
import { watchSurroundings } from "./host/surroundings";
import { codeText } from "./host/text";
import { standsOnDark } from "./host/theme";
import { type OptionName, optionNames } from "./options";
import { Pacer } from "./pacer";
import { runtime, startRuntime } from "./runtime";
import { Screen } from "./screen";
import styles from "./styles/index.css";
import { boardLabel, layout } from "./ui/layout";
import { PlaygroundLink } from "./ui/playground-link";
import { notes } from "./words/phrases";

/** Paper has finer dots than most screens. */
const PRINT_RATIO = 2;

const sheet = new CSSStyleSheet();
sheet.replaceSync(styles);

/** Shows a `Figure` in the page. `public-element.ts` adds the properties. */
export class FigureElement extends HTMLElement {
  static readonly observedAttributes = [...optionNames, "board"];

  /** Internal: the playground builds on `figure`, `screen`, `awake` and `onRender`. */
  readonly figure: Figure = new Figure({
    redraw: () => this.redraw(),
    emit: (type, detail) => this.emit(type, detail),
  });
  readonly screen = new Screen(this.figure);
  awake: Promise<void> | undefined;
  onRender: (() => void) | undefined;
  private markReady!: () => void;
  readonly ready = new Promise<void>((resolve) => {
    this.markReady = resolve;
  });

  /** Whether the board comes from the element's content, not from an attribute or property. */
  protected readsContent = true;
  private readonly root = this.attachShadow({ mode: "open" });
  private readonly link = new PlaygroundLink(this.figure);
  private readonly pacer = new Pacer(this.figure, this.screen, () => this.show());
  private readonly heldKeys = new Set<string>();
  private unwatch: (() => void) | undefined;
  private wasmProblem = "";
  private notes: string[] = [];
  private onDark = false;
  private printing = false;
  private updateDue = false;

  attributeChangedCallback(name: string, _: string | null, text: string | null): void {
    if (name !== "board") {
      this.figure.setOption(name as OptionName, text);
      return;
    }
    this.readsContent = text === null;
    this.figure.setText(text ?? codeText(this));
  }

  connectedCallback(): void {
    // Adopted sheets pass a strict CSP, which a style element would not.
    this.root.adoptedStyleSheets = [sheet];
    this.update();
    this.figure.workspace = this.hasAttribute("workspace");
    this.figure.fills = this.hasAttribute("fill");
    if (document.readyState === "loading" && this.readsContent && !this.figure.fills) {
      // The parser has not come to our content yet.
      document.addEventListener("DOMContentLoaded", () => this.wake(), { once: true });
    } else {
      this.awake = this.wake();
    }
  }

  disconnectedCallback(): void {
    this.unwatch?.();
    this.unwatch = undefined;
    this.figure.release();
    this.screen.release();
    this.pacer.stop();
  }

  /** For a key pressed in the figure, or anywhere in a page that the figure fills. */
  press(event: KeyboardEvent): void {
    const { figure } = this;
    const inList = event.composedPath()[0] instanceof HTMLSelectElement;
    if (!event.defaultPrevented && !inList && figure.solution && pressShortcut(figure, event)) {
      event.preventDefault();
    }
    if (event.defaultPrevented || isControlKey(event)) {
      this.heldKeys.add(event.code);
      event.stopPropagation();
    }
  }

  private template(): TemplateResult {
    const { figure, screen } = this;
    figure.settle();
    const { options, source, fills } = figure;
    // A note that came or went in the middle of a stroke would move the board under the pointer.
    if (!figure.editor.stroke) this.notes = notes(figure);
    let body: unknown = "";
    figure.safely(() => {
      if (figure.solution) body = layout(figure, figure.solution, screen.canvas, this.notes);
    });
    screen.canvas.setAttribute("aria-label", boardLabel(figure));
    screen.canvas.className = figure.holdsGestures ? "holding" : "";
    const problem = this.wasmProblem || figure.failure || source.problem;
    if (!figure.alive && !problem) return html`<slot></slot>`;
    const dark =
      !this.printing && (options.theme === "auto" ? this.onDark : options.theme === "dark");
    const link = this.link.render();
    return html`<figure class="${dark ? "dark" : ""} ${fills ? "fill" : ""}" part="figure"
      @keydown=${this.press} @keyup=${this.keepKey} @keypress=${this.keepKey} @focusout=${this.focusLeft}>
      <div class="frame" part="frame">
        ${problem ? html`<p class="problem" part="problem" role="alert">${problem}</p>` : ""}
        ${body || (source.text.trim() && html`<pre tabindex="0">${source.text.slice(0, 20_000)}</pre>`)}
        <span class="unread" role="status">${figure.announcement}</span>
      </div>
      ${options.caption || link ? html`<figcaption part="caption"><span>${options.caption}</span>${link}</figcaption>` : ""}
    </figure><i @transitionrun=${this.restyle}></i>`;
  }

  private update(): void {
    this.updateDue = false;
    render(this.template(), this.root, { host: this });
    this.onRender?.();
  }

  private async wake(): Promise<void> {
    if (!runtime.started) this.wasmProblem = await startRuntime();
    if (!this.isConnected || this.unwatch) return;
    const { figure } = this;
    if (!figure.source.board) this.readContent();
    this.unwatch = watchSurroundings(this, this.screen.canvas, {
      visibility: (visible) => {
        this.pacer.visible = visible;
        if (visible) this.restyle();
        else if (figure.engaged) figure.leave();
      },
      restyled: () => this.restyle(),
      resized: () => this.show(),
      rewritten: () => this.readContent(),
      printing: (on) => {
        this.printing = on;
        this.show();
      },
      pressedOutside: () => figure.engaged && figure.leave(),
    });
    figure.alive = !this.wasmProblem;
    this.onDark = standsOnDark(this);
    // The microtask lets a script that has just added us set our properties and listen first.
    await undefined;
    // Our own pages bring the board later; a figure in a post has been left empty by mistake.
    const awaitsBoard = figure.fills && !this.wasmProblem;
    if (!awaitsBoard && !figure.source.board && !figure.source.text) figure.setText("");
    this.show();
    if (!awaitsBoard) this.markReady();
  }

  private readContent(): void {
    const text = this.readsContent ? codeText(this) : "";
    if (text.trim() && text !== this.figure.source.text) this.figure.setText(text);
  }

  private restyle(): void {
    const wasOnDark = this.onDark;
    this.onDark = standsOnDark(this);
    // Many hosts restyle themselves at each scroll. Off screen, that is not worth a repaint.
    if (this.pacer.visible || this.onDark !== wasOnDark) this.redraw();
  }

  private keepKey(event: KeyboardEvent): void {
    if (this.heldKeys.has(event.code)) event.stopPropagation();
    if (event.type === "keyup") this.heldKeys.delete(event.code);
  }

  private focusLeft({ relatedTarget }: FocusEvent): void {
    if (relatedTarget && !this.root.contains(relatedTarget as Node)) this.figure.leave();
  }

  private emit<Type extends keyof FigureEvents>(
    type: Type,
    detail: FigureEvents[Type]["detail"],
  ): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  private redraw(): void {
    // A stroke is solved once for each frame, however many pointer events come.
    if (!this.figure.editor.stroke && !this.updateDue) {
      this.updateDue = true;
      queueMicrotask(() => this.updateDue && this.update());
    }
    this.pacer.requestPaint();
  }

  /** Brings the controls and the canvas up to date, now. */
  private show(): void {
    const { figure } = this;
    if (!this.isConnected) return;
    this.update();
    if (figure.solution) figure.safely(() => this.screen.paint(this.printing ? PRINT_RATIO : 0));
    if (figure.solution || figure.failure || figure.source.problem) this.markReady();
    this.pacer.painted();
  }
}
