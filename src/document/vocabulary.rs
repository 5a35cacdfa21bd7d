//! The words that options and moments take.

use crate::word::{Word, words};

words! {
    View {
        Both = "both",
        Route = "route",
        Guards = "guards",
        /// A still diagram: no search, answers or timeline.
        Board = "board",
    }
    Algorithm {
        Fast = "fast",
        Bfs = "bfs",
        Dfs = "dfs",
        Flags = "flags",
        /// Another name for `Bfs`.
        Naive = "naive",
        States = "states",
        StopAtVisited = "stop-at-visited",
    }
    Method {
        Best = "best",
        Backtrack = "backtrack",
        Count = "count",
        Shuffle = "shuffle",
        Restart = "restart",
        GoodSeed = "good-seed",
        Anneal = "anneal",
    }
    Practice { Off = "off", Route = "route", Guards = "guards" }
    /// How much of a route search one step covers.
    Grain {
        Level = "level",
        /// One dequeued cell, with all its rays.
        Ray = "ray",
        Cell = "cell",
    }
    Panel {
        Timeline = "timeline",
        Narration = "narration",
        Queue = "queue",
        Code = "code",
        Counters = "counters",
        Why = "why",
        Tree = "tree",
    }
    Layer {
        Distances = "distances",
        Flags = "flags",
        Path = "path",
        Rooms = "rooms",
        Sight = "sight",
        Cover = "cover",
        Coordinates = "coordinates",
        Parents = "parents",
        Chessboard = "chessboard",
    }
    /// What the code panel is written in.
    Language { Pseudocode = "pseudocode", Python = "python", Cpp = "cpp" }
    Brush {
        Wall = "wall",
        Line = "line",
        Room = "room",
        Door = "door",
        Erase = "erase",
        Start = "start",
        Finish = "finish",
        Guard = "guard",
    }
    Theme { Auto = "auto", Light = "light", Dark = "dark" }
    Answers { Shown = "shown", Hidden = "hidden" }
    Aid { Hints = "hints", Answer = "answer", OtherRules = "other-rules" }
    /// What one step did.
    Case {
        /// A wall or the edge: the editorial's first case.
        Blocked = "blocked",
        /// An earlier ray went this way: the second.
        Swept = "swept",
        /// The cell has its distance already: the third.
        Seen = "seen",
        /// Given a distance and queued at the back: the fourth.
        New = "new",
        /// A ray that ends too soon, and so costs a cell beyond its true distance.
        Wrong = "wrong",
        /// A state reached for free and queued at the front.
        Slide = "slide",
        Dequeue = "dequeue",
        Place = "place",
        /// A row left empty, as a small room may need.
        Skip = "skip",
        Backtrack = "backtrack",
        Restart = "restart",
        Swap = "swap",
        /// A row has no free cell. The guard above it still stands.
        DeadEnd = "dead-end",
        Solution = "solution",
        Start = "start",
        /// A whole level of a search.
        Level = "level",
        /// One parent further back from the finish.
        Trace = "trace",
        Move = "move",
        /// A room gets its best placement.
        Room = "room",
        /// A count has tried everything.
        End = "end",
    }
}

/// How often each [`Case`] has happened.
pub type Tally = [u64; Case::ALL.len()];

impl View {
    pub fn has_route(self) -> bool {
        matches!(self, Self::Both | Self::Route)
    }

    pub fn has_guards(self) -> bool {
        matches!(self, Self::Both | Self::Guards)
    }
}
