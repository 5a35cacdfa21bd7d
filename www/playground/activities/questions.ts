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
const maze = `piece: walker
S..X...
...X.X.
.X...X.
...X..F`;
const room = "view: guards\nlayers: rooms coordinates";
const placing = `${room}\npanels: timeline narration code counters`;
const chessboard = `view: guards
guard: queen
layers: chessboard`;

export const routeQuestions: Question[] = [
  {
    asks: "How do we find the shortest way?",
    topic: "Breadth-first search on a grid",
    text: `${stepwise}
algorithm: bfs
stop: start | The walker goes one cell up, down, left or right. An orange cell waits in the queue until we look at its neighbours. So far, only the start waits.
stop: first new | We look at one neighbour at a time. Each such test is one look. This cell is new: it gets the distance 0 + 1, and joins the back of the queue.
stop: first seen | The ringed cell, in row 0 and column 1, has left the queue. It looks at the start, which is visited and keeps its distance.
stop: level 3 | Cells leave the queue in the order in which they came, so every 2 leaves before any 3. That is why a cell's first distance is its shortest.
stop: reach 3,6 | The search has gone round the walls, and reaches the finish at distance 9.
stop: end | No route is shorter, or the search would have come to the finish sooner. But how did it know the route? That is the next lesson.
${maze}`,
  },
  {
    asks: "How do we get the route back?",
    topic: "Parents",
    text: `view: route
layers: distances parents path coordinates
algorithm: bfs
grain: cell
panels: timeline narration queue
listing: python
stop: first new | When we find a new cell, we note which cell found it. That is its parent, and the blue arrow points to it.
stop: level 4 | Each cell is found only once, so it has one parent. From any cell, the arrows lead back to the start.
stop: reach 3,6 | The finish has its parent too. The search keeps no routes, only one arrow for each cell.
stop: trace 4 | To get the route, begin at the finish and follow the arrows.
stop: trace 9 | They end at the start. We have the route now, but backwards.
stop: end | So we turn the list of cells round, and walk it.
${maze}`,
  },
  {
    asks: "What if the queue is a stack?",
    topic: "Depth-first search",
    text: `view: route
compare: bfs dfs
layers: distances path coordinates
grain: ray
panels: timeline narration queue
stop: dequeue 0,0 | Both searches run the same loop. BFS takes the cell that has waited longest. DFS has a stack, so it takes the newest.
stop: dequeue 6 | BFS stays near the start, and spreads evenly. DFS follows one way as far as it goes.
stop: dequeue 16 | Compare the numbers in the marked cells. DFS came the long way round, and it never changes a number.
  mark: 2,2-2,4 red
stop: end | Both reach the finish, but DFS takes 15 moves. The dotted route of BFS has 9. DFS finds some route, and BFS a shortest one.
${maze}`,
  },
  {
    asks: "What changes for a knight?",
    topic: "The same search, other neighbours",
    text: `${stepwise}
algorithm: bfs
piece: knight
stop: start | Only the neighbours change. A knight has up to eight leaps, but from this corner only one lands on a free cell.
  moves: 0,0
stop: level 1 | Six leaps leave the board, and one lands on a wall. So only one cell is new.
  mark: 1,2 red
stop: reach 3,3 | A knight cannot land on a wall, but it can leap over one.
  arrow: 2,1 3,3 green
stop: reach 4,6 | The distances look scattered, but cells still leave the queue in order of distance. The finish is 4 leaps away.
stop: end | The same search works for any piece, and for any puzzle in which each move costs the same.
S.X....
..X....
..X....
..X....
..X...F`,
  },
  {
    asks: "What changes for a queen?",
    topic: "Many cells in one move",
    text: `${stepwise}
algorithm: bfs
stop: start | A queen slides as far as she likes along a row, a column or a diagonal. All these cells are her neighbours.
  moves: 0,0
stop: new 3 | We look along one line at a time, and call it a ray. Every cell on this ray is one move away.
stop: first blocked | A wall or the edge ends a ray.
stop: first seen | This ray meets a visited cell. That cell keeps its distance, and the ray goes on.
stop: end | The finish is 3 moves away. It is still BFS, but only 22 of its 364 looks found a new cell. Can we save some of the others?
S...X..
....X..
.X.....
.X..X.F`,
  },
  {
    asks: "Why not stop at a visited cell?",
    topic: "The tempting bug",
    text: `${stepwise}
algorithm: stop-at-visited
stop: start | A queen slides along a line of cells, which we call a ray. Two moves reach the finish. This search stops each ray at a visited cell. Will it find them?
  arrow: 2,2 0,2 0,0
stop: reach 0,1 | [1, 2] leaves the queue before [0, 2] does. Its diagonal ray visits [0, 1], at distance 2.
stop: first wrong | Now the ray from [0, 2] meets that visited cell. It stops there, one cell before the finish.
stop: reach 0,0 | The finish is reached only later, from [0, 1]. It gets the distance 3, which is wrong.
stop: end | There may be new cells behind a visited cell. So a ray must pass through it.
F..
XX.
..S`,
  },
  {
    asks: "When may a ray stop early?",
    topic: "Direction flags",
    text: `${stepwise}
algorithm: flags
stop: level 1 | A ray sets a flag in each cell that it crosses. The flag is the small arrow: it says that a ray has gone this way.
stop: first swept | This ray meets a flag of its own direction. An earlier ray went on from there to the wall, so nothing new lies ahead.
stop: first seen | This cell is visited too, but no ray has crossed it downwards. So this ray sets that flag, and passes through.
stop: end | Each cell was crossed at most once in each direction, and every distance is right.
........
.S...X..
.....X..
..X.....
.......F`,
  },
  {
    asks: "Why is it linear?",
    topic: "Flags against plain BFS",
    text: `view: route
grain: ray
compare: bfs flags
size: 5x12
start: 0,0
finish: 4,10
stop: dequeue 0,0 | Plain BFS has no flags. From the start, both searches send out the same rays. Each cell that a ray tests is one look.
stop: dequeue 0,1 | From the next cell, the plain ray slides along the whole top row again. With flags, that ray stops at its first look.
stop: dequeue 2,4 | Every cell has its distance by now. The plain rays still run to the walls, but with flags they soon stop.
stop: end | 1,780 looks against 859. With flags, rays cross a cell only once in each direction. So the work is linear: it grows only as fast as the number of cells.`,
  },
  {
    asks: "Do flags work under a range?",
    topic: "Where flags go wrong",
    text: `${stepwise}
algorithm: flags
range: 3
stop: start | This queen slides three cells at most. Two moves still take her to the finish.
  arrow: 2,0 1,1 1,4
stop: reach 1,3 | The ray from [1, 0] sets its flags. Its range ends here, one cell before the finish.
stop: first wrong | The ray from [1, 1] could reach the finish. But it meets a flag of its own direction, and stops.
stop: end | So the search answers 3. A flag should mean that a ray went on to the wall. With a range, that is not true.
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
stop: start | A state is a cell and the direction in which we came to it. States wait in a deque: a queue that takes entries at both ends.
stop: new 2 | To change direction costs a move. So this state gets distance 2, and goes to the back, behind the one with 1.
stop: slide 3 | To slide on costs nothing. So this state goes to the front, before the three that wait. The deque stays in order of distance.
stop: end | Three straight stretches make three moves. This search needs no rays, but it has a state for each direction of each cell.
S...
XX..
F...`,
  },
];

export const guardQuestions: Question[] = [
  {
    asks: "Can eight queens share a board?",
    topic: "Backtracking",
    text: `${chessboard}
method: backtrack
listing: python
size: 8x8
stop: first place | No queen may see another, so each row holds one. The first queen takes the first cell. All that she sees is shaded.
stop: place 3 | In each row, we take the first free cell, and go on to the next row.
stop: first dead-end | A dead end: the queens see every cell of the next row. A red line leads from each cell to a queen that sees it.
stop: first backtrack | So we backtrack. We take back the latest queen, and try the next free cell in her row. If there is none, we backtrack again.
stop: end | Solved, after 105 backtracks. The program does just this. You can copy it and run it.`,
  },
  {
    asks: "In how many ways?",
    topic: "Counting solutions",
    text: `${chessboard}
panels: timeline narration tree
method: count
size: 8x8
stop: dead-end 9 | The tree shows our choices, row by row. A cross marks a choice that led only to dead ends. Press a choice to go back to it.
stop: first solution | This is the solution of the last lesson. This time we count it, and backtrack as if it were a dead end.
stop: solution 4 | The fourth solution is the last with a queen in this corner.
stop: solution 5 | So the first queen has moved. The green 4 in the tree counts the solutions with a queen on a8.
stop: end | Every choice has been tried, and there are 92 solutions. The top of the tree shows how many begin with each cell.`,
  },
  {
    asks: "What if a queen also leaps?",
    topic: "Superqueens",
    text: `${placing}
method: backtrack
size: 10x10
stop: place 1 | A superqueen sees along these lines, and also a knight's leap away. The palace's guards are superqueens. Ten rows need ten of them.
  sight: 0,0
stop: first dead-end | Here is the first dead end. The search is the same as for queens: only the test for a free cell has changed.
stop: end | Solved, after 190 backtracks. There are only 4 solutions. No smaller square, from 2×2 up, has a superqueen in every row.`,
  },
  {
    asks: "What about any room?",
    topic: "Walls and pinned guards",
    text: `${room}
guard: queen
panels: timeline narration tree
method: backtrack
stop: start | These guards see like queens, but not through a wall. The guard in the frame is pinned: it must stay.
stop: start | A wall splits this row into two stretches. Each can hold a guard, so the search takes one stretch at a time.
  mark: 1,0-1,1 1,3-1,5 red
stop: first skip | There are eight stretches for seven guards, so one may stay empty. The tree shows that choice as a dash.
stop: first dead-end | One stretch is empty already, so this one needs a guard. It has no free cell, so we backtrack.
stop: end | Seven guards fit in six rows, because two may stand in one row with a wall between them.
......
..X...
......
...X..
G.....
XX....`,
  },
  {
    asks: "How do we know that no more fit?",
    topic: "Why “proved” is true",
    text: `view: guards
layers: rooms cover coordinates
stop: start | A guard sees like a queen and a knight. Each of these three rooms will get four guards. “Proved” means that five cannot fit. How do we know?
stop: room 1 | The top room has four rows. Two guards in one row would see each other, so a fifth guard cannot fit.
stop: room 2 | The left room has six rows, but four groups of cells cover it. The cells of a group all see each other, so each group holds one guard at most.
stop: room 3 | Four groups cannot cover the right room. So the solver tried every placement, and none has five guards.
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
    asks: "Why give up and start again?",
    topic: "Random restarts",
    text: `${room}
compare: shuffle restart
seed: 2
size: 20x20
stop: place 14 | Both searches try the columns in the same random order. One of them will give up after 200 tries.
stop: 233 | Both are stuck. One of the first guards is in a bad cell, but backtracking changes only the latest ones.
stop: first restart | One search clears the room, and takes a new random order.
stop: 413 | Its second try succeeds. The other search is still stuck with its first few guards.
stop: end | 39,782 steps against 413. A restart is not always quicker, but it avoids the very long runs.`,
  },
  {
    asks: "Why accept a worse move?",
    topic: "Simulated annealing",
    text: `${placing}
method: anneal
seed: 2
size: 12x12
stop: start | All twelve guards are placed at once, one in each row and each column. A red line joins two that see each other: that is a conflict.
stop: first swap | Two guards swap columns. A swap that adds no conflict is always kept. Meanwhile a number called the temperature slowly falls.
stop: swap 103 | This swap adds conflicts, but it is kept by chance, so that the search does not get stuck. The lower the temperature, the smaller that chance.
stop: end | The plot shows the whole run. The conflicts sometimes rise, but in the end none is left.`,
  },
];

export const questions = [...routeQuestions, ...guardQuestions];

export const questionOf = ({ options }: Document): Question | undefined =>
  questions.find(({ asks }) => asks === options.caption);
