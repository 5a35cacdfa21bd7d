import { PNG } from "pngjs";

/** One figure in a page, as a test handles it. */
export class FigureDriver {
  static async of(page, index = 0) {
    const element = page.locator("queens-palace").nth(index);
    await element.evaluate(async (figure) => {
      await customElements.whenDefined("queens-palace");
      await figure.ready;
    });
    return new FigureDriver(page, element);
  }

  constructor(page, element) {
    this.page = page;
    this.element = element;
    this.canvas = this.part("board");
  }

  part(name) {
    return this.element.locator(`[part=${name}]`);
  }

  button(name) {
    return this.element.getByRole("button", { name, exact: true });
  }

  get(property) {
    return this.element.evaluate((figure, name) => figure[name], property);
  }

  async set(properties) {
    await this.element.evaluate((figure, values) => void Object.assign(figure, values), properties);
    await this.painted();
  }

  async rows() {
    return (await this.get("board")).split("\n");
  }

  painted() {
    return this.page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    );
  }

  /** Where the board lies on its canvas. */
  view() {
    return this.element.evaluate((figure) => figure.figure.camera.view);
  }

  /** The page coordinates of a cell's centre. A fraction gives a point off the centre. */
  async point([row, col]) {
    await this.painted();
    const [box, { x, y, cell }] = [await this.canvas.boundingBox(), await this.view()];
    return [box.x + x + (col + 0.5) * cell, box.y + y + (row + 0.5) * cell];
  }

  async hover(cell) {
    await this.page.mouse.move(...(await this.point(cell)));
    await this.painted();
  }

  /** Presses on the first cell, jumps to each of the others, and lets go. */
  async drag(first, ...others) {
    await this.hover(first);
    await this.page.mouse.down();
    for (const cell of others) await this.hover(cell);
    await this.page.mouse.up();
    await this.painted();
  }

  /** The colour on the screen in a cell, away from any number or piece in its middle. */
  async colour([row, col]) {
    const [x, y] = await this.point([row + 0.3, col - 0.3]);
    const shot = await this.page.screenshot({ clip: { x, y, width: 1, height: 1 } });
    return `#${PNG.sync.read(shot).data.subarray(0, 3).toString("hex")}`;
  }

  async pixels() {
    await this.painted();
    return this.canvas.evaluate((canvas) => canvas.toDataURL());
  }
}
