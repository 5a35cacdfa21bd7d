// The lessons: each is a question, and the figure text that answers it.

import type { Document } from "../../model";

export interface Question {
  /** It becomes the figure's caption, by which the lesson is known again in a link or a save. */
  asks: string;
  /** What the answer goes by in a textbook. */
  topic: string;
  text: string;
}

const search = "view: route\nlayers: distances flags path coordinates";
const stepwise = `${search}\ngrain: cell\npanels: timeline narration code queue counters`;
const room = "view: guards\nlayers: rooms coordinates";
const placing = `${room}\npanels: timeline narration code counters`;

export const routeQuestions: Question[] = [
  {
    asks: "How do we find the shortest way?",
    topic: "Breadth-first search on a grid",
    text: `${stepwise}
algorithm: naive
piece: rook
range: 1
stop: start | This rook moves one cell at a time. The queue holds the cells still to look from: so far, only the start.
stop: first new | A neighbour is new. It gets the distance 0 + 1, and waits at the back of the queue.
stop: first seen | From [0, 1] we meet the start again. It has a distance already, and keeps it.
stop: level 3 | First in, first out: every 2 leaves the queue before any 3. So the first distance that a cell gets is its least.
stop: reach 3,6 | The wave has flowed round the walls, and touches the finish at distance 9.
stop: end | For the route, count down from the finish: each cell has a neighbour that is one less.
S..X...
...X.X.
.X...X.
...X..F`,
  },
  {
    asks: "What changes for a knight?",
    topic: "The same search, other neighbours",
    text: `${stepwise}
algorithm: naive
piece: knight
stop: start | Only the neighbours change. A knight has up to eight, and from this corner just two.
  moves: 0,0
stop: level 1 | A leap cares only for where it lands. Of those two, one is a wall.
  mark: 1,2 red
stop: level 2 | So the wall is no barrier: the second leap clears it.
  arrow: 2,1 1,3
stop: reach 4,6 | Distances lie scattered, yet the queue still hands them out in order. The finish is 4 leaps away.
stop: end | The same search serves any piece, or any puzzle whose moves all cost one.
S.X....
..X....
..X....
..X....
..X...F`,
  },
  {
    asks: "Why not stop at a visited cell?",
    topic: "The tempting bug",
    text: `${stepwise}
algorithm: stop-at-visited
stop: start | A queen slides any distance, so two moves will do here. Will a search that stops each ray at a visited cell find them?
  arrow: 2,2 0,2 0,0
stop: reach 0,1 | [1, 2] leaves the queue first. Its diagonal ray visits [0, 1], at distance 2.
stop: first wrong | Now the ray from [0, 2] meets that visited cell and gives up, one cell short of the finish.
stop: reach 0,0 | The finish is reached only later, from [0, 1], and gets 3.
stop: end | A visited cell says nothing of what lies beyond it. A ray must pass through.
F..
XX.
..S`,
  },
  {
    asks: "When may a ray stop early?",
    topic: "Direction flags",
    text: `${stepwise}
algorithm: flags
stop: level 1 | Each ray leaves a flag in the cells that it crosses: the small arrow that says "swept this way".
stop: first swept | This ray meets a flag of its own direction. An earlier ray went on from there to the wall, so nothing new lies ahead.
stop: first seen | This cell is visited too, but was never swept downwards. So the ray sets that flag and passes through.
stop: end | No cell is swept twice in one direction, and every distance is right.
........
.S...X..
.....X..
..X.....
.......F`,
  },
  {
    asks: "Why is it linear?",
    topic: "Flags against the naive search",
    text: `${search}
grain: ray
compare: naive flags
size: 12x20
start: 0,0
finish: 11,17
stop: level 1 | Two searches of one hall of 240 cells. From the start, both cast the same rays. Watch the looks.
stop: dequeue 0,1 | From the next cell, the naive search slides down the whole top row again. With flags, that ray ends at its first look.
stop: level 2 | Every cell has its distance now, but most still wait in the queue, and each will cast its rays.
stop: end | 13,256 looks against 3,649. A cell is swept at most 8 times and ends at most 8 rays of its own: 16 looks a cell, in a hall of any size.`,
  },
  {
    asks: "Do flags work under a range?",
    topic: "A proof's hidden premise",
    text: `${stepwise}
algorithm: flags
range: 3
stop: start | This queen slides three cells at most. Two moves still take her to the finish.
  arrow: 2,0 1,1 1,4
stop: reach 1,3 | The ray from [1, 0] sets its flags, and runs out of range one cell short of the finish.
stop: first wrong | The ray from [1, 1] would get there. But it trusts the flag, and stops.
stop: end | So it answers 3. A flag promises that a ray went on to the wall, and a range breaks that promise.
.X...
....F
SX...`,
  },
  {
    asks: "What if only turning costs a move?",
    topic: "0-1 BFS over cell and direction",
    text: `${stepwise}
algorithm: states
piece: rook
stop: first new | Here a state is a cell and a heading. Setting off costs one move, so this state goes to the back of the deque.
stop: first slide | Sliding on is part of the same move. It costs nothing, so it goes to the front.
stop: new 2 | Any other heading is a new move, and waits at the back. That keeps the deque in order of distance.
stop: end | Three straight stretches, three moves. It needs no rays, but has a state for each heading of each cell.
S...
XX..
F...`,
  },
];

export const guardQuestions: Question[] = [
  {
    asks: "How do we know that no more fit?",
    topic: "Why “proved” is true",
    text: `view: guards
layers: rooms cover coordinates
stop: start | A guard sees like a queen and leaps like a knight. To show that so many fit is easy. "Proved" claims more: that no more can.
stop: room 1 | Four guards, and four rows. Two guards in a row would see each other, so a fifth has nowhere to go.
stop: room 2 | Six rows would allow six here. But these four groups cover the room, and in each, every cell sees every other. So four is the most.
stop: room 3 | Here no four groups will do. This room is settled the long way: every placement was tried, and none has five guards.
..............
..............
..............
..............
XXXXXXXXXXXXXX
......X.......
......X.......
......X.......
......X.......
......X.......
......XXXXXXXX`,
  },
  {
    asks: "How do we get out of a dead end?",
    topic: "Backtracking",
    text: `${placing}
method: backtrack
size: 10x10
stop: place 1 | One guard sees all this. Ten must fit in the room, so each row needs one.
  sight: 0,0
stop: place 7 | Row by row, we take the first cell that no guard sees. But now all of the next row is seen.
  mark: 7,0-7,9 red
stop: first backtrack | So the latest guard is lifted, to try its next free cell. If it has none, the one before is lifted too.
stop: end | Solved, after 190 guards taken back. In a room of 20×20 it takes back 44,035.`,
  },
  {
    asks: "Why give up and start again?",
    topic: "Random restarts",
    text: `${room}
compare: shuffle restart
seed: 2
size: 20x20
stop: 14 | Both searches try the columns in the same random order. One of them will give up after 200 steps.
stop: 199 | Both are stuck. An early guard stands badly, and backtracking only shuffles the late ones.
stop: first restart | One search clears the room, and draws new lots.
stop: 360 | Its second try succeeds, while the other still pays for its first few guards.
stop: end | 33,800 steps against 360. A restart is not always quicker, but it cuts off the very long runs.`,
  },
  {
    asks: "Why accept a worse move?",
    topic: "Simulated annealing",
    text: `${placing}
method: anneal
seed: 2
size: 12x12
stop: start | All twelve guards stand at once, one to a row and a column. Some see each other: those are the conflicts.
stop: first swap | Two guards swap columns. A swap that adds no conflict is always kept.
stop: swap 103 | Better swaps alone would get stuck. So a worse one is kept by chance: often while it is hot, seldom once it cools.
stop: end | The plot shows it: conflicts rise now and then on their way down to none.`,
  },
];

export const questions = [...routeQuestions, ...guardQuestions];

export const questionOf = ({ options }: Document): Question | undefined =>
  questions.find(({ asks }) => asks === options.caption);
