/** With each control character but the line break written out, since a terminal would obey it. */
export const printable = (text: string): string =>
  text.replace(
    /(?!\n)\p{Cc}/gu,
    (mark) => `\\x${mark.charCodeAt(0).toString(16).padStart(2, "0")}`,
  );
