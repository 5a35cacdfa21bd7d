import type { Subject } from "../board/sheet";
import type { Frame, Message, Place, Response, Settings } from "../model";

/** A figure as it stands, as plain data. Controls and pictures are made from this alone. */
export interface Shown extends Subject {
  settings: Settings;
  place: Place;
  /** The frame at that place, without a window. */
  now: Frame;
  /** To the student's latest pick, or request for a hint. */
  response: Response | null;
  /** On the latest edit. */
  remark: Message | null;
}

/** One or two sentences on the step shown. */
export function narration({ now, response, remark, say }: Shown): string {
  if (response && "remark" in response) return say(response.remark);
  return remark ? say(remark) : say.all(now.narration);
}
