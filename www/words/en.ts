// English, which every other catalogue follows. `docs/authoring.md` has the syntax.

export const en = {
  "join.sentences": " ",
  "join.list": ", ",

  // The words of figure text. An argument named `piece` with the value `rook` reads `piece.rook`.
  "piece.queen": "queen",
  "piece.rook": "rook",
  "piece.bishop": "bishop",
  "piece.knight": "knight",
  "piece.king": "king",
  "piece.superqueen": "superqueen",
  "guard.superqueen": "superqueen",
  "guard.queen": "queen",
  "guard.rook": "rook",
  "heading.up": "up",
  "heading.down": "down",
  "heading.left": "left",
  "heading.right": "right",
  "heading.up-left": "up-left",
  "heading.up-right": "up-right",
  "heading.down-left": "down-left",
  "heading.down-right": "down-right",
  "line.row": "row",
  "line.column": "column",
  "colour.blue": "blue",
  "colour.red": "red",
  "colour.green": "green",
  "colour.orange": "orange",
  "colour.purple": "purple",
  "colour.yellow": "yellow",

  // The answers.
  "answer.moves": "{moves, plural, one {# move} other {# moves}}",
  "answer.no-route": "No route",
  "answer.no-start": "No start",
  "answer.no-finish": "No finish",
  "answer.no-floor": "No floor",
  "answer.proved": "{count, plural, one {# guard} other {# guards}}, proved",
  "answer.open": "{count, plural, one {# guard} other {# guards}}, at most {bound}",
  "answer.pinned": "{count, plural, one {# guard} other {# guards}} with these pins, proved",
  "answer.pinned-open":
    "{count, plural, one {# guard} other {# guards}} with these pins, at most {bound}",
  "answer.claim": "This search says {claim}",
  "answer.so-far": "(so far)",
  "answer.hidden": "Answer hidden",
  "answer.sentence": "{answer}.",
  "caveat.clash":
    "The pinned guards at {one} and {other} see each other. Their room is solved without its pinned guards.",
  "caveat.pins": "The pins limit the count: without them, {count} guards fit.",
  "badge.proved": "{count}, proved",
  "badge.proved-short": "{count} ✓",
  "badge.covered": "{count, plural, one {# group, # guard} other {# groups, # guards}}",
  "badge.searched": "{count}, by search",
  "badge.open": "{count}, at most {bound}",
  "badge.open-short": "{count} ≤ {bound}",
  "badge.pinned": "{count} with these pins",
  "badge.pinned-short": "{count}, pinned",
  "badge.placed": "{placed} of {count}",
  "badge.conflicts": "{conflicts, plural, one {# conflict} other {# conflicts}}",

  // Searches side by side.
  "pane.algorithm":
    "{algorithm, select, fast {Fast} flags {Direction flags} naive {Naive} states {Cell and direction} stop-at-visited {Stop at visited} other {{algorithm}}}",
  "pane.method":
    "{method, select, best {Best} backtrack {Backtracking} shuffle {Shuffled} restart {Restarts} good-seed {Good seed} anneal {Annealing} other {{method}}}",
  "pane.searching": "searching",
  "pane.wrong-moves": "{moves, plural, one {# move} other {# moves}}, wrong",
  "pane.looks": "{looks, plural, one {# look} other {# looks}}",
  "pane.levels": "{levels, plural, one {# level} other {# levels}}",
  "pane.rooms": "{rooms, plural, one {# room} other {# rooms}}",
  "pane.steps": "{steps, plural, one {# step} other {# steps}}",
  "pane.solved": "{guards, plural, one {# guard} other {# guards}}, solved",
  "pane.stalled": "stalled",

  // Where a figure shows something other than what it was asked for.
  "note.no-piece":
    "The {algorithm} lesson does not work for a {piece}, so this is the fast search.",
  "note.no-range": "The {algorithm} lesson does not work with a range, so this is the fast search.",
  "note.too-large":
    "The {algorithm} lesson takes at most {cells} cells, so this is the fast search.",
  "note.no-room":
    "The {method} lesson needs a rectangular room, the usual kind of guard and no pinned guards. So this is the best placement.",
  "note.other-room":
    "The {method} lesson needs a rectangular room with no pinned guards. The room at {cell} is not one, so it uses the largest that is.",
  "note.slip":
    "Line {line}, “{text}”, was read as a title. To set the option, begin it with “{key}:”.",
  "note.attribute": "The attribute “{name}” does nothing. Did you mean “{key}”?",
  "note.edited": "The board has changed, so the author's words may no longer fit it.",
  "note.line": "Line {line}: {note}",
  "lost.option": "“{key}: {moment}” never happens in this figure.",
  "lost.stop": "Stop {stop} is left out: “{moment}” never happens in this figure.",
  "lost.stop-outside": "Stop {stop} is left out: “{moment}” lies outside “from” and “to”.",

  // The steps of a route.
  "step.start": "The {piece} stands on the start, at distance 0.",
  "step.no-start": "There is no start to search from.",
  "step.no-floor": "There is no floor on this board.",
  "step.level":
    "Move {level} reaches {cells, plural, one {# new cell} other {# new cells}}, shown in orange.",
  "step.level-with-finish":
    "Move {level} reaches {cells, plural, one {# new cell} other {# new cells}}, shown in orange. The finish is among them.",
  "step.states-level":
    "Every state at distance {moves} is done. The deque holds {states, plural, one {# state} other {# states}}.",
  "step.dequeued": "{cell}, at distance {moves}, leaves the queue.",
  "step.expanded":
    "{cell}, at distance {moves}, leaves the queue and looks in every direction. The queue holds {waiting, plural, one {# cell} other {# cells}}.",
  "step.state-dequeued": "A state at {cell}, at distance {moves}, leaves the deque.",
  "step.state-expanded":
    "A state at {cell}, at distance {moves}, leaves the deque and tries each neighbour. The deque holds {waiting, plural, one {# state} other {# states}}.",
  "step.exhausted": "No new cell is left to reach.",
  "step.found": "The finish is {moves, plural, one {# move} other {# moves}} away.",
  "step.no-route": "No route leads to the finish.",
  "step.no-finish": "There is no finish.",
  "step.false-claim":
    "This search answers {claim}, but the shortest route has {moves, plural, one {# move} other {# moves}}.",
  "step.wrong-cells":
    "The search got {cells, plural, one {# cell} other {# cells}} wrong, marked with a slash.",
  "step.move": "Move {made} of {moves}: the {piece} goes to {cell}.",
  "step.last-move": "Move {made} of {moves}: the {piece} goes to the finish.",
  "step.missed-route": "The search missed this route, and answered {claim}.",
  "look.blocked": "Blocked: going {heading}, the ray meets a wall or the edge.",
  "look.step-blocked": "Blocked: one step {heading} is a wall or the edge.",
  "look.leap-blocked": "Blocked: this leap lands on a wall or off the board.",
  "look.new": "New: {cell} gets distance {moves} and joins the queue.",
  "look.seen": "Visited: {cell} keeps its distance.",
  "look.passed":
    "Visited: {cell} keeps its distance, and the ray passes through it, going {heading}.",
  "look.swept":
    "{cell} already has its {heading} flag. An earlier ray went on from there, so this ray stops.",
  "look.swept-wrongly":
    "{cell} has its {heading} flag, so the ray stops. That is the bug: the earlier ray ran out of range, and this one would go further.",
  "look.stopped": "Visited: the ray stops at {cell}. This time, that does no harm.",
  "look.stopped-wrongly":
    "Visited: the ray stops at {cell}. That is the bug: a new cell lies behind it, and will get a distance that is too high.",
  "look.state-known":
    "{cell} going {heading} already has a distance that is as low, so nothing changes.",
  "look.state-slide":
    "Sliding on is free: {cell} going {heading} gets distance {moves}, and goes to the front.",
  "look.state-turn":
    "A new move: {cell} going {heading} gets distance {moves}, and goes to the back.",

  // The steps of the guards.
  "step.rooms":
    "{rooms, plural, one {# room} other {# rooms}} to guard. A guard sees like a {guard, select, superqueen {queen and a knight} other {{guard}}}.",
  "step.rectangle":
    "Room {room} of {rooms} is {rows}×{cols} and holds {count, plural, one {# guard} other {# guards}}. It is proved that no more can fit.",
  "step.room":
    "Room {room} of {rooms} holds {count, plural, one {# guard} other {# guards}}. It is proved that no more can fit.",
  "step.open-room":
    "Room {room} of {rooms} holds {count, plural, one {# guard} other {# guards}} so far. It is proved that at most {bound} can fit.",
  "step.pinned-room":
    "With its pinned guards, room {room} of {rooms} holds {count, plural, one {# guard} other {# guards}}. It is proved that no more can fit.",
  "step.pinned-open-room":
    "With its pinned guards, room {room} of {rooms} holds {count, plural, one {# guard} other {# guards}} so far. It is proved that at most {bound} can fit.",
  "step.without-pins": "Without them it holds {count}.",
  "step.pins-aside": "Its pinned guards see each other, so it is solved without them.",
  "step.apart": "Guards do not block the route.",
  "placing.task":
    "The task: {count, plural, one {# guard} other {# guards}} in this {rows}×{cols} room.",
  "placing.placed": "No guard sees {cell}, so guard {guard} goes there.",
  "placing.skipped":
    "This {line} has no cell left to try, so it stays empty. Not every {line} of this room can have a guard.",
  "placing.backtracked":
    "Dead end: the next {line} has no cell left to try, so we backtrack and take back the last choice.",
  "placing.restarted": "Too many steps without an answer: clear the room and start again.",
  "placing.seed-failed":
    "Seed {seed} meets a dead end after {guards, plural, one {# guard} other {# guards}}.",
  "placing.seed-found": "Seed {seed} never meets a dead end. Here it is, guard by guard.",
  "placing.improved":
    "This swap adds no conflict, so it is kept. {conflicts, plural, one {# conflict} other {# conflicts}} left.",
  "placing.worsened":
    "This swap adds conflicts, but it is kept by chance. {conflicts, plural, one {# conflict} other {# conflicts}} left.",
  "placing.rejected":
    "This swap adds conflicts, so it is undone. {conflicts, plural, one {# conflict} other {# conflicts}} left.",
  "placing.solved":
    "Solved after {steps, plural, one {# step} other {# steps}}: {guards, plural, one {# guard} other {# guards}}, and none sees another.",
  "placing.solved-by-seed":
    "Solved with seed {seed}: {guards, plural, one {# guard} other {# guards}}, and none sees another.",
  "placing.no-seed": "None of the first {seeds} seeds avoids a dead end.",
  "placing.stalled": "Stalled: the search has found nothing within its limit of {steps} steps.",

  // Pseudocode. A line has room for about 32 letters.
  "code.frontier-start": "frontier = the start",
  "code.each-move": "for each move:",
  "code.slide-frontier": "slide the whole frontier,",
  "code.by-words": "64 cells at a time",
  "code.frontier-new": "frontier = the new cells",
  "code.until-frontier-empty": "until the frontier is empty",
  "code.queue-start": "queue the start, at distance 0",
  "code.take-cell": "take a cell from the queue:",
  "code.each-direction": "in each direction, step on:",
  "code.each-direction-within": "each way, up to {range} steps:",
  "code.each-direction-and-leap": "each way and leap, step on:",
  "code.each-neighbour": "for each neighbour:",
  "code.each-leap": "for each of the 8 leaps:",
  "code.wall-stop": "wall or edge: stop",
  "code.wall-skip": "wall or edge: skip",
  "code.flag-stop": "flag already set: stop",
  "code.flag-set": "set this direction's flag",
  "code.seen-pass": "visited: pass through",
  "code.seen-skip": "visited: skip",
  "code.seen-stop": "visited: stop (the bug)",
  "code.new": "new: distance + 1, queue it",
  "code.until-queue-empty": "until the queue is empty",
  "code.deque-start": "deque = the start, at distance 0",
  "code.take-state": "take a state off the front:",
  "code.state-known": "reached in as few moves: skip",
  "code.state-slide": "same direction: + 0, to front",
  "code.state-turn": "new direction: + 1, to back",
  "code.until-deque-empty": "until the deque is empty",
  "code.each-room": "for each room:",
  "code.rectangle": "rectangle: place them by rule",
  "code.search-more": "else: search for more guards,",
  "code.search-bound": "and for a tighter bound",
  "code.until-bound": "until count meets bound",
  "code.first-line": "begin at the first {line}",
  "code.try-in-order": "try its free cells in order:",
  "code.try-shuffled": "try its free cells shuffled:",
  "code.place": "place a guard, go to next {line}",
  "code.skip-line": "if a {line} may stay empty, skip it",
  "code.undo-line": "if stuck: backtrack one {line}",
  "code.restart": "too many steps: start again",
  "code.until-placed": "until every guard is placed",
  "code.each-seed": "for each seed:",
  "code.fill-at-random": "fill {line}s at random, no undo",
  "code.next-seed": "dead end: next seed",
  "code.keep-seed": "all placed: keep this seed",
  "code.replay-seed": "replay that seed",
  "code.one-to-a-line": "one guard to a row and a column",
  "code.swap": "swap two guards' {line, select, row {columns} other {rows}}:",
  "code.keep-swap": "no worse: keep it",
  "code.chance-swap": "worse by d: chance exp(-d/T)",
  "code.undo-swap": "otherwise: swap back",
  "code.cool": "lower T; if frozen, reheat",
  "code.until-no-conflict": "until no conflict is left",

  // The panels.
  "panel.all": "Lesson",
  "panel.code": "Pseudocode",
  "panel.counters": "Counters",
  "panel.frontier": "Frontier: {length} waiting",
  "panel.queue": "Queue: {length} waiting",
  "panel.deque": "Deque: {length} waiting",
  "panel.more": "{count} more",
  "panel.heat-plot": "Conflicts (solid) and temperature (dashed)",
  "panel.guard-plot": "Guards placed, out of {target}",
  "panel.why": "Why",
  "panel.why-room": "Why {rows}×{cols} takes {count}",
  "panel.room": "Room",
  "panel.room-choice": "{rows}×{cols} at {cell}",
  "panel.no-rooms": "Draw a rectangular room without pins to see this lesson.",
  "counter.reached": "cells reached",
  "counter.frontier": "frontier",
  "counter.touched": "looks",
  "counter.pushes": "pushes",
  "counter.answer": "its answer",
  "counter.rooms": "rooms",
  "counter.guards": "guards",
  "counter.bound": "bound",
  "counter.steps": "steps",
  "counter.backtracks": "backtracks",
  "counter.restarts": "restarts",
  "counter.seeds-failed": "seeds failed",
  "counter.conflicts": "conflicts",
  "counter.temperature": "temperature",
  "counter.reheats": "reheats",
  "proof.cover":
    "{count, plural, one {One group covers the room, and it holds only one guard} other {# groups cover the room, and each holds only one guard}}.",
  "proof.no-cover": "{count, plural, one {No single group covers} other {No # groups cover}} it.",
  "proof.none-found": "No cover by {count, plural, one {# group} other {# groups}} was found.",
  "proof.backtracking":
    "Every way to fill it was tried, in {placements, plural, one {# partial placement} other {# partial placements}}, and none has {more} guards.",
  "proof.fractions":
    "Even if guards could be cut into fractions, they would add up to less than {more}.",
  "proof.cases":
    "The search split it into {cases, plural, one {# case} other {# cases}}, a guard on a cell or none, and each fell short of {more}.",
  "why.no-room":
    "This panel needs a rectangular room, the usual kind of guard and no pinned guards.",
  "why.searched":
    "Both sides are under 10, so the room is searched in full. No placement has more than {count, plural, one {# guard} other {# guards}}.",
  "why.lines": "A {line} holds one guard at most, and here every {line} has one: {count} in all.",
  "why.cut":
    "A {line} holds one guard at most. A 10×10 solution has one in every {line}, so a strip of {count, plural, one {# {line}} other {# {line}s}} has {count}.",
  "why.square":
    "A {line} holds one guard at most. The {count}×{count} square inside has a solution with one in every {line}, so {count} is the most.",

  // A student's attempt.
  "attempt.no-ends": "This board needs a start and a finish.",
  "attempt.route": "Move the {piece} to the finish in as few moves as you can. Pick a dot.",
  "attempt.moves":
    "{made, plural, one {# move} other {# moves}} so far. The dots show where you can go next.",
  "attempt.arrived": "You reached the finish in {made, plural, one {# move} other {# moves}}.",
  "attempt.shortest": "No route is shorter.",
  "attempt.shorter": "It can be done in {moves}.",
  "attempt.shorter-exists": "There is a shorter route.",
  "attempt.no-floor": "There is no floor to guard.",
  "attempt.pins-clash": "The pinned guards see each other, so no placement can keep them.",
  "attempt.clashes":
    "{pairs, plural, one {# pair} other {# pairs}} of guards can see each other. Pick one to remove it.",
  "attempt.guards": "Place as many guards as you can, so that none sees another.",
  "attempt.guards-proved": "Pick cells for guards that do not see each other; the most is {count}.",
  "attempt.guards-open":
    "Pick cells for guards that do not see each other; the best known is {count}.",
  "attempt.placed": "You have {placed, plural, one {# guard} other {# guards}}. Can you fit more?",
  "attempt.placed-proved":
    "You have {placed, plural, one {# guard} other {# guards}}; the most is {count}.",
  "attempt.placed-open":
    "You have {placed, plural, one {# guard} other {# guards}}; the best known is {count}.",
  "attempt.matched": "You have done it!",
  "attempt.beaten": "You have beaten it!",
  "refusal.wall": "Not {cell}: it is a wall.",
  "refusal.out-of-reach": "Not {cell}: the {piece} cannot get there in one move.",
  "refusal.no-floor": "Not {cell}: guards stand on floor.",
  "refusal.pinned": "Not {cell}: that guard is pinned.",
  "hint.try": "Try {cell}.",
  "hint.move":
    "Try {cell}. With that one, you need {moves, plural, one {# more move} other {# more moves}}.",
  "hint.lost": "Move {made} made your route too long. Go back to before it, and try {cell}.",
  "hint.guard": "Try {cell}: you can still get to {count, plural, one {# guard} other {# guards}}.",
  "hint.seen": "Remove {cell}: it sees another guard.",
  "hint.remove": "Remove {cell}: its room holds more without it.",
  "hint.spoils": "Remove {cell}: no way was found to fit {count} in its room with all your guards.",

  // For someone who cannot see the board.
  "board.size": "Board of {rows} by {cols} cells.",
  "board.keys-draw": "Arrow keys move the cursor, Enter uses the tool, Shift with an arrow draws.",
  "board.keys-pick": "Arrow keys move the cursor, Enter picks the cell.",
  "board.keys-play": "Arrow keys move the cursor, Enter plays.",
  "board.keys-look": "Arrow keys move the cursor.",
  "cell.place": "Row {row}, column {col}: {parts}.",
  "cell.floor": "floor",
  "cell.wall": "wall",
  "cell.door": "door",
  "cell.start": "start",
  "cell.finish": "finish",
  "cell.in-reach": "in reach",
  "cell.no-route": "no route",
  "cell.away": "{moves, plural, one {# move} other {# moves}} away",
  "cell.room": "room {room}",
  "cell.guard":
    "a guard that sees {cells, plural, one {# cell} other {# cells}} in line and {leaps} by leap",
  "cell.marked": "marked {colour}",
  "cell.labelled": "marked {colour}, “{label}”",
  "annotation.block": "{first} to {last}",
  "annotation.mark": "Marked in {colour}: {cells}.",
  "annotation.arrow": "An arrow in {colour} through {cells}.",
  "annotation.moves": "The moves from {cells}, in {colour}.",
  "annotation.sight": "What a guard on {cells} sees, in {colour}.",
  "annotation.label": "Its label is “{label}”.",

  // The controls.
  "act.search": "Search",
  "act.walk": "Walk",
  "act.guards": "Guards",
  "control.timeline": "Timeline",
  "control.back": "Step back",
  "control.forward": "Step forward",
  "control.play": "Play",
  "control.pause": "Pause",
  "control.step": "Step",
  "control.speed": "Speed",
  "control.stops": "Guided walk",
  "control.previous": "Previous",
  "control.next": "Next",
  "control.stop-count": "{stop} of {stops}",
  "control.stop": "Stop {stop}",
  "control.attempt": "Your attempt",
  "control.hint": "Hint",
  "control.take-back": "Take back",
  "control.again": "Start again",
  "control.done": "Done",
  "control.reveal": "Show answer",
  "control.keep-searching": "Keep searching",
  "control.keep-searching-tip": "Look for more guards, or a proof",
  "control.stop-search": "Stop",
  "control.stop-search-tip": "Stop the guard search",
  "control.search": "Guard search",
  "control.view": "View",
  "control.zoom-in": "Zoom in",
  "control.zoom-out": "Zoom out",
  "control.fit": "Fit",
  "control.tools": "Drawing tools",
  "control.edit": "Edit",
  "control.edit-tip": "Draw with a finger, zoom with the wheel",
  "control.done-tip": "Let the page scroll again",
  "control.undo": "Undo",
  "control.redo": "Redo",
  "control.playground": "Open in playground",
  "control.too-large": "Too large for a link",
  "tool.wall": "Wall",
  "tool.wall-tip": "Draw walls",
  "tool.line": "Line",
  "tool.line-tip": "Drag a straight wall",
  "tool.room": "Room",
  "tool.room-tip": "Drag a room",
  "tool.door": "Door",
  "tool.door-tip": "Put doors in walls",
  "tool.erase": "Erase",
  "tool.erase-tip": "Erase",
  "tool.start": "Start",
  "tool.start-tip": "Place the start",
  "tool.finish": "Finish",
  "tool.finish-tip": "Place the finish",
  "tool.guard": "Guard",
  "tool.guard-tip": "Pin or unpin a guard",
  "tool.pan": "Pan",
  "tool.pan-tip": "Move the view",
  "edit.begun": "Begun. Move, then press Enter to finish or Escape to cancel.",
  "edit.changed": "Changed.",
  "edit.undone": "Undone.",
  "edit.redone": "Redone.",
  "edit.gap": "The wall has a gap at {cell}: the start or the finish has no other cell to go to.",
  "search.resumed": "Searching for more guards.",
  "search.stopped": "Stopped.",
  "problem.policy":
    "This figure needs WebAssembly. Add 'wasm-unsafe-eval' to script-src in the page's Content Security Policy.",
  "problem.markdown":
    "Markdown has turned rows of this board into headings or lists, because the element holds a blank line. Remove the blank lines, or use a queens-palace fence.",
  "problem.minifier":
    "This figure's lines have been joined into one, as an HTML minifier does. Put the text in a <pre> inside the element, or use a queens-palace fence.",
  "problem.browser": "This figure needs WebAssembly, turned on in a browser from 2023 or later.",
};

export type MessageId = keyof typeof en;
export type Catalogue = Record<MessageId, string>;
