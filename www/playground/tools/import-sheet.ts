// A spreadsheet's cells, from the HTML table that it copies beside its text.

/** Excel and Sheets copy no more than a board has. A larger span is no part of one. */
const MOST_SPANNED = 4096;

const squeezed = (text: string): string => text.replace(/[\s"]/g, "");

/** Tells the background colour of a cell. Excel gives it in a class, and Sheets in a style. */
function fillFinder(page: Document): (cell: HTMLElement) => string {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync([...page.querySelectorAll("style")].map((style) => style.textContent).join(""));
  const rules = [...sheet.cssRules].filter((rule) => rule instanceof CSSStyleRule);
  const filling = rules.filter((rule) => rule.style.backgroundColor);
  return (cell) => {
    const rule = filling.findLast(({ selectorText }) => cell.matches(selectorText));
    const fill =
      cell.style.backgroundColor || rule?.style.backgroundColor || cell.getAttribute("bgcolor");
    return /^(white|#f+|rgb\(255, 255, 255\)|transparent|initial|)$/i.test(fill ?? "")
      ? ""
      : `${fill}`;
  };
}

/** The table with tabs between its cells. Null unless it is all of `text`, with a line in each cell. */
export function sheetText(markup: string, text: string): string | null {
  if (!/<table/i.test(markup)) return null;
  const page = new DOMParser().parseFromString(markup, "text/html");
  const table = page.querySelector("table");
  if (
    !table ||
    table.querySelector("br, pre, table") ||
    squeezed(table.textContent) !== squeezed(text)
  )
    return null;
  const fillOf = fillFinder(page);
  const fills = new Map<string, string>();
  /** People draw walls by colouring empty cells, so each colour is a symbol. */
  const symbolOf = (cell: HTMLElement): string => {
    const words = cell.textContent.replace(/\s+/g, " ").trim();
    const fill = words ? "" : fillOf(cell);
    if (fill && !fills.has(fill)) fills.set(fill, `fill${fills.size + 1}`);
    return fills.get(fill) ?? words;
  };
  const rows: string[][] = [...table.rows].map(() => []);
  for (const [top, { cells }] of [...table.rows].entries()) {
    let left = 0;
    for (const cell of cells) {
      while (rows[top][left] !== undefined) left++;
      const [symbol, right] = [symbolOf(cell), Math.min(left + cell.colSpan, MOST_SPANNED + 1)];
      // A merged wall is wall throughout. Excel also merges the empty cells that a word runs over.
      const rest = /ignore:\s*colspan/.test(cell.getAttribute("style") ?? "") ? "" : symbol;
      for (const row of rows.slice(top, top + Math.max(cell.rowSpan, 1))) {
        for (let col = left; col < right; col++) row[col] = col === left ? symbol : rest;
      }
    }
  }
  const cols = rows.reduce((most, row) => Math.max(most, row.length), 0);
  const line = (row: string[]): string =>
    Array.from({ length: cols }, (_, col) => row[col] ?? "").join("\t");
  return cols > 1 ? rows.map(line).join("\n") : null;
}
