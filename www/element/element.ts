import { html, render } from "lit-html";
import { stopEditing } from "../figure/actions";
import type { Emit } from "../figure/events";
import { Figure } from "../figure/figure";
import { keyNames } from "../figure/source";
import { meantKey, runtime, startRuntime } from "../figure/wasm";
import { damageTo } from "../host/content";
import { codeText } from "../host/markup";
import { prefersStillness } from "../host/media";
import { claimPixels, releasePixels } from "../host/pixels";
import { adoptPoster } from "../host/poster";
import { watchSurroundings } from "../host/surroundings";
import { languageOf, standsOnDark } from "../host/theme";
import type { Message } from "../model";
import { followLitLine } from "../ui/code";
import { figureTemplate, notesOf } from "../ui/layout";
import { PlaygroundLink } from "../ui/playground-link";
import styles from "../ui/styles/index.css";
import type { MessageId } from "../words";
import { isControlKey, pressShortcut } from "./keyboard";
import { Scheduler } from "./scheduler";
import { Screen } from "./screen";

/** Paper has finer dots than most screens. */
const PRINT_RATIO = 2;
/** What an unfinished search is given before it is printed as such. */
const PRINT_SEARCH_MS = 30;
const PEEK_SEARCH_MS = 8;

const sheet = new CSSStyleSheet();
sheet.replaceSync(styles);

/** Those in a document, which new words must reach. */
export const liveElements = new Set<FigureElement>();

/** Shows a `Figure` in the page. `public-element.ts` adds the properties. */
export abstract class FigureElement extends HTMLElement {
  static readonly observedAttributes = [...keyNames, "lang", "board"];

  private readonly host = {
    fills: false,
    workspace: false,
    alive: false,
    lang: "",
    isOnPaper: false,
    get prefersStillness(): boolean {
      return this.isOnPaper || prefersStillness();
    },
    redraw: (): void => this.redraw(),
    emit: ((type, detail) => this.emit(type, detail)) as Emit,
  };
  protected readonly figure: Figure = new Figure(this.host);
  private markReady!: () => void;
  readonly ready = new Promise<void>((resolve) => {
    this.markReady = resolve;
  });

  /** Whether the board comes from the element's content, not from an attribute or property. */
  protected readsContent = true;
  private ownRoot: ShadowRoot | undefined;
  protected readonly screen = new Screen(this.figure);
  private readonly link = new PlaygroundLink(this.figure);
  private readonly scheduler = new Scheduler(this.figure, this.screen, () => this.show());
  private readonly heldKeys = new Set<string>();
  protected awake: Promise<void> | undefined;
  private unwatch: (() => void) | undefined;
  private wasmProblem: MessageId | "" = "";
  private typos: Message[] = [];
  private notes: string[] = [];
  private onDark = false;
  /** Whether it is within a screen's height of the screen. Undefined until first asked. */
  private near: boolean | undefined;
  private rewindsAfterPrint = false;
  private isRenderDue = false;
  /** HTML ignores the slash of `<queens-palace board="S.F"/>`, so the rest of the post is our content. */
  private holdsPost = false;

  attributeChangedCallback(name: string, _: string | null, text: string | null): void {
    if (name === "board") this.setBoard(text);
    else this.figure.override(name, text);
  }

  connectedCallback(): void {
    adoptPoster(this);
    this.host.workspace = this.hasAttribute("workspace");
    this.host.fills = this.hasAttribute("fill");
    liveElements.add(this);
    this.render();
    if (document.readyState === "loading" && this.readsContent && !this.host.fills) {
      // The parser has not come to our content yet.
      document.addEventListener("DOMContentLoaded", () => this.wake(), { once: true });
    } else {
      this.awake = this.wake();
    }
  }

  disconnectedCallback(): void {
    this.unwatch?.();
    this.unwatch = undefined;
    liveElements.delete(this);
    this.figure.release();
    this.host.alive = false;
    this.screen.release();
    releasePixels(this);
    this.near = undefined;
    this.scheduler.stop();
  }

  /** The host's colours or language, or the catalogues, may have changed. */
  restyle(): void {
    const before = [this.onDark, this.host.lang].join();
    [this.onDark, this.host.lang] = [standsOnDark(this), languageOf(this)];
    // Many hosts restyle themselves at each scroll. Off screen, that is not worth a repaint.
    if (this.scheduler.visible || [this.onDark, this.host.lang].join() !== before) this.redraw();
  }

  redraw(): void {
    // A stroke is solved once for each frame, however many pointer events come.
    if (!this.figure.editor.stroke && !this.isRenderDue) {
      this.isRenderDue = true;
      queueMicrotask(() => this.isRenderDue && this.render());
    }
    this.scheduler.requestPaint();
  }

  /** Internal, for `peek.ts`: paints even off the screen, and tells whether there is more to find. */
  paintAnywhere(): boolean {
    const { figure, screen } = this;
    const isBusy = !figure.advance(PEEK_SEARCH_MS);
    figure.safely(() => screen.paint());
    return isBusy;
  }

  protected abstract rendered(): void;

  /** With null, the board is again that of the content. */
  protected setBoard(text: string | null): void {
    this.readsContent = text === null;
    if (text === null) this.setContent(codeText<Element>(this));
    else this.figure.setText(text);
  }

  /** A poster's root is taken over, and emptied, only when there is something to show instead. */
  protected takeRoot(): ShadowRoot {
    if (!this.ownRoot) {
      this.ownRoot = this.shadowRoot ?? this.attachShadow({ mode: "open" });
      this.ownRoot.replaceChildren();
      // Adopted sheets pass a strict CSP, which a style element would not.
      this.ownRoot.adoptedStyleSheets = [sheet];
    }
    return this.ownRoot;
  }

  /** For a key pressed in the figure, or anywhere in a page that the figure fills. */
  protected press(event: KeyboardEvent): void {
    // In a list, a plain letter picks an item.
    const inList =
      event.composedPath()[0] instanceof HTMLSelectElement && !event.ctrlKey && !event.metaKey;
    if (!event.defaultPrevented && !inList && pressShortcut(this.figure, event)) {
      event.preventDefault();
    }
    if (event.defaultPrevented || isControlKey(event)) {
      this.heldKeys.add(event.code);
      event.stopPropagation();
    }
  }

  private render(): void {
    this.isRenderDue = false;
    const { figure } = this;
    const isPoster = !this.ownRoot && this.hasAttribute("data-poster");
    if (isPoster && !this.host.alive && !this.wasmProblem) return;
    const shown = figure.report();
    // A note that came or went in the middle of a stroke would move the board under the pointer.
    if (!figure.editor.stroke) this.notes = shown ? notesOf(figure, shown, this.typos) : [];
    // The id of a fence's figure. An element's own comes first.
    if (shown?.settings.id && !this.id) this.id = shown.settings.id;
    const template = figureTemplate(figure, shown, {
      boards: this.screen.boards(shown),
      notes: this.notes,
      link: shown ? this.link.render(shown) : "",
      // A mistyped attribute may be why there is no board.
      problem: figure.say.all(
        this.wasmProblem ? [{ id: this.wasmProblem, args: {} }] : shown ? [] : this.typos,
      ),
      ground: this.host.isOnPaper ? "paper" : this.onDark ? "dark" : "light",
      on: this.handlers,
    });
    render([template, this.holdsPost ? html`<slot></slot>` : ""], this.takeRoot());
    followLitLine(this.takeRoot());
    this.rendered();
  }

  private readonly handlers = {
    keydown: (event: KeyboardEvent): void => this.press(event),
    keyup: (event: KeyboardEvent): void => {
      if (this.heldKeys.has(event.code)) event.stopPropagation();
      if (event.type === "keyup") this.heldKeys.delete(event.code);
    },
    focusout: ({ relatedTarget }: FocusEvent): void => {
      if (relatedTarget && !this.ownRoot?.contains(relatedTarget as Node)) stopEditing(this.figure);
    },
    restyled: (): void => this.restyle(),
  };

  private async wake(): Promise<void> {
    if (!runtime.started) this.wasmProblem = await startRuntime();
    if (!this.isConnected || this.unwatch) return;
    const { figure, host } = this;
    const { source, attention } = figure;
    [this.onDark, host.lang] = [standsOnDark(this), languageOf(this)];
    this.holdsPost ||= !this.nextSibling && this.matches("[board]:not([data-poster])");
    if (!source.own) this.readContent();
    this.unwatch = watchSurroundings(this, this.screen.canvas, {
      visibility: (visible) => {
        this.scheduler.visible = visible;
        if (visible) this.restyle();
        else if (attention.engaged) stopEditing(figure);
      },
      restyled: () => this.restyle(),
      resized: () => this.screen.isResized && this.show(),
      rewritten: () => this.readContent(),
      nearness: (near) => {
        const changed = near !== this.near;
        this.near = near;
        if (changed) this.show();
      },
      printing: (on) => this.print(on),
      pressedOutside: () => attention.engaged && stopEditing(figure),
    });
    host.alive = !this.wasmProblem;
    if (host.alive) this.typos = this.mistypedAttributes();
    if (this.dataset.fence) this.typos.push({ id: "note.one-row", args: {} });
    // The microtask lets a script that has just added us set our properties and listen first.
    await undefined;
    // Our own pages bring the board later; a figure in a post has been left empty by mistake.
    const awaitsBoard = host.fills && !this.wasmProblem;
    if (!awaitsBoard && !source.own && !source.text) this.setContent("");
    this.show();
    if (!awaitsBoard) this.link.packing.then(this.markReady);
  }

  private mistypedAttributes(): Message[] {
    const known = [...FigureElement.observedAttributes, "data-fence", "data-poster"];
    // What HTML gives every element is no typo.
    const strange = [...this.attributes].filter(
      ({ name }) => !known.includes(name) && !(name in this),
    );
    return strange.flatMap(({ name, value }) => {
      const key = /^b(oa?|ao|a)r?a?ds?$/.test(name) ? "board" : meantKey(name, value);
      return key ? { id: "note.attribute", args: { name, key } } : [];
    });
  }

  private readContent(): void {
    const text = this.readsContent ? codeText<Element>(this) : "";
    if (text.trim() && text !== this.figure.source.text) this.setContent(text);
  }

  private setContent(text: string): void {
    const damage = !this.hasAttribute("size") && damageTo<Element>(this, text);
    this.figure.setText(text, damage ? this.figure.say(`problem.${damage}`) : "");
  }

  /** A figure that waits to play is printed as it is shown to a reader who wants no motion. */
  private print(on: boolean): void {
    const { figure, host } = this;
    if (on === host.isOnPaper) return;
    host.isOnPaper = on;
    if (on) {
      const isPlaying = !!figure.update()?.settings.autoplay && figure.player.playing;
      this.rewindsAfterPrint = isPlaying && !this.scheduler.visible;
    }
    if (this.rewindsAfterPrint) figure.rewind();
    if (on && figure.solver?.pending) figure.advance(PRINT_SEARCH_MS);
    this.show();
  }

  private isNear(): boolean {
    if (this.near === undefined) {
      const { top, bottom } = this.getBoundingClientRect();
      this.near = bottom > -innerHeight && top < 2 * innerHeight;
    }
    return this.near;
  }

  private paint(): void {
    const { screen, figure, host } = this;
    const { clientWidth, clientHeight } = screen.canvas;
    // A slide is scaled by a transform, which the canvas must make up for.
    const scale = Math.round((20 * screen.canvas.getBoundingClientRect().width) / clientWidth) / 20;
    const ratio = host.isOnPaper ? PRINT_RATIO : devicePixelRatio * Math.max(1, scale || 1);
    const pixels = clientWidth * clientHeight * ratio ** 2 * (figure.solver?.summary.panes ?? 1);
    releasePixels(this);
    if (host.isOnPaper || this.isNear() || claimPixels(this, pixels)) screen.paint(ratio);
    else screen.release();
  }

  private emit(type: string, detail: unknown): void {
    const event = new CustomEvent(type, { detail, bubbles: true, composed: true });
    // The listener may be on any ancestor, so it is known only by its reading the result.
    const read = (): unknown => {
      this.figure.wantResult();
      return detail;
    };
    if (type === "result") Object.defineProperty(event, "detail", { get: read });
    this.dispatchEvent(event);
  }

  /** Brings the controls and the canvas up to date, now. */
  private show(): void {
    const { figure } = this;
    if (!this.isConnected) return;
    this.render();
    figure.safely(() => this.paint());
    if (figure.solver || figure.failure || figure.source.error)
      this.link.packing.then(this.markReady);
    this.scheduler.painted();
  }
}
