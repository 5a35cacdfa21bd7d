// Where links that are meant for other people lead.

import { Note } from "../storage/note";

const isPrivate = ({ protocol, hostname }: URL | Location): boolean =>
  !/^https?:$/.test(protocol) ||
  /^((.+\.)?localhost|127\.[\d.]+|0\.0\.0\.0|\[::1\])$/.test(hostname);

/** Whether nobody else can open this page's own address. */
export const isLocal = isPrivate(location);

/** The address of a playground that others can open, as it was typed. */
export const typedAddress = new Note("address");

/** Null while this page is local, and no usable address has been typed. */
export function publicAddress(): string | null {
  if (!isLocal) return location.origin + location.pathname;
  const { text } = typedAddress;
  try {
    const url = new URL(/^[a-z]+:\//i.test(text) ? text : `https://${text}`);
    if (isPrivate(url) || !url.hostname.includes(".") || text.includes(" ")) return null;
    // embed.html is found from here, so a folder needs its slash.
    return url.origin + url.pathname.replace(/(\/[^/.]+)$/, "$1/");
  } catch {
    return null;
  }
}

/** What a link begins with. From disk that is nothing, since a file's path is private. */
export const linkBase = (): string =>
  publicAddress() ?? (location.protocol === "file:" ? "" : location.origin + location.pathname);
