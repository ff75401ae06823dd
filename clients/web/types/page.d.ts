// The page's own types. They live here so that browsers need not download them.

type Scope = import("../prism_web/static/app/platform/scope.js").Scope;
type PlayArea = import("../prism_web/static/app/games/play-area.js").PlayArea;
type OwnGame = import("../prism_web/static/app/games/own-game.js").OwnGame;

/** What `h` takes: content, nothing, or a map of attributes and `on…` handlers. */
type Child = Node | string | number | false | null | undefined | Attributes | Child[];
type Attributes = { [name: string]: string | number | boolean | null | undefined | ((event: never) => unknown) };
type TagOf<Spec extends string> = Spec extends `${infer Tag}.${string}` ? Tag : Spec;
type Built<Spec extends string> =
	TagOf<Spec> extends keyof HTMLElementTagNameMap ? HTMLElementTagNameMap[TagOf<Spec>] : HTMLElement;
type Build = <Spec extends string>(spec: Spec, ...children: Child[]) => Built<Spec>;

/** A view is given its scope, the second part of its path and its query, and gives what to show. */
type View = (scope: Scope, id: string, query: URLSearchParams) => Child | Promise<Child>;

interface Window {
	/** From boot.js: reload, and say so, unless that has been tried too often. */
	loadAgain(): boolean;
}

type Size = NonNullable<Game["size"]>;
type Pour = [src: number, dst: number];
/** Which board something is about. */
type BoardLabel = Pick<Game, "size" | "day" | "level"> & { kind?: string; rush?: RushFigures | string };
/** A row as the columns of its own leaderboard see it: their figures are all there. */
type FullRow = Required<Row>;

/** What can be listened for: frames by their `t`, and some events of the connection itself. */
interface Heard extends Frames {
	/** Why the connection is down, or "" when it is up. */
	trouble: string;
	/** This browser has become another player. */
	identity: Loss;
	/** My player has been banned, or the ban has been lifted. */
	ban: null;
	/** The player that this browser still is has been deleted. */
	deleted: null;
}
/** How a browser lost its player, or "" if it was by choice. */
type Loss = "" | "deleted" | "signed out" | "unknown";

type Ask = <T extends keyof Replies>(t: T, fields?: object) => Promise<Replies[T]>;
type Keep = <T extends keyof Replies>(t: T, fields?: object, onLaterRefusal?: () => unknown) => Promise<Replies[T]>;
type Listen = <T extends keyof Heard>(t: T, listener: (frame: Heard[T]) => unknown) => () => void;
type Feed = "today" | "leaderboard" | "live" | "account" | "events" | "devices" | "levels";
type Follow = <T extends Feed>(t: T, fields: object, draw: (frame: Frames[T]) => unknown) => Promise<void>;
type Answer = {
	t: string;
	re?: number;
	code: string;
	message: string;
	reason?: string;
	params?: ErrorFrame["params"];
	now: number;
	remembered?: boolean;
};

type Move = { t: "pour"; src: number; dst: number } | { t: "undo" | "reset" | "hint" };
/** A pour that sorts the board carries the whole `line`, so that the win can be made again from any position. */
type Action = Move & { seq: number; line?: Pour[] };

/** A game as it will be once the server has taken every action made so far. */
interface Prediction {
	tubes: string[];
	moves: number;
	pours: number;
	hints: number;
	line: Pour[];
}

/** A game's state with its `deal` and `line`, and when it came by this device's clock. */
type SavedGame = { state: Game; receivedAt: number };
type Standing = { today?: Today; leaderboard?: Leaderboard; account?: Account };
/** A mode that has boards of its own. No replay on them can be raced. */
interface GameMode {
	has(board: BoardLabel): boolean;
	boardName(board: BoardLabel): string;
	/** Where a game of its kind is played. */
	page(game: Game): string;
	/** From a review, back to the mode. */
	reviewLink(review: Review): Child;
	/** Where its board is played again, if not as practice. */
	pageToPlayAgain?(review: Review): string;
	/** No time is shown on its boards. */
	isUntimed?: boolean;
	/** The advice says why a pour cost something, which takes more room. */
	isCoached?: boolean;
	/** A reset also clears the hints and the undos. */
	resetForgives?: boolean;
	/** It begins games with no network, offers them itself, and sends each win whole. */
	worksOffline?: boolean;
	/** Its games cannot go on without the server, so the browser does not keep them. */
	needsServer?: boolean;
	/** For a mode in which several boards make one result, which has the id of the first. Each is played once. */
	chain?: {
		of(game: Game | LiveGame): { id: string; score: number; finished?: boolean } | undefined;
		page(id: string): string;
		games(scope: Scope, id: string): Promise<{ game: string }[]>;
		/** To a moderator. */
		title(date: string): string;
		/** In a review; to a watcher; and what a hold on it costs. */
		words: { ends: string; isOver: string; ifHeld: string };
	};
}
/** What a feature adds to a game of mine. Each part is asked for again with every state. */
interface PlayParts {
	onState?(game: Game): void;
	/** Beside the title. */
	tag?(game: Game): Child;
	/** Why there are no hints. */
	noHint?(game: Game): string;
	/** In place of the usual advice. */
	advice?(game: Game): Child;
	/** Under the board: ahead of the news, and after it. */
	warning?(game: Game): Child;
	note?(game: Game): Child;
	/** In the header, where the clock would be. */
	corner?(game: Game): Child;
	/** I have just made the pour that sorts the board. */
	onWin?(): void;
	/** For a mode that does not wait for the server: what to show instead of the usual result, from the winning pour on. */
	ownResult?(game: Game): Child;
	/** In the result. */
	figures?(game: Game): Child;
	mainButton?(game: Game): Child;
	secondButton?(game: Game): Child;
	buttons?(game: Game): Child;
}
/** Kinds with the same `label` share a tab, in which each goes by its `period`. */
type KindOfLeaderboard = {
	label: string;
	period?: string;
	order: string;
	/** The length of its period, if it has one. */
	days?: number;
	/** By the names in its `columns`, besides those that any game has. */
	columns?: Record<string, Column<FullRow>>;
	/** How to get on it, if not by the daily. */
	wayOn?: [label: string, href: string];
};
/** Its choices beside "Everyone", links above a leaderboard and a card beside it; or what to show instead of it. */
type Narrowing = {
	choices?(): [label: Child, href: string, isChosen: boolean][];
	links?: Child;
	card?(state: Leaderboard): Child;
	instead?: Child;
};
/** What a feature adds to the standings of a race that I have finished. */
interface ResultParts {
	/** Under the verdict, where there is room. */
	summary(): Child;
	beside(racer: Racer, isStrip: boolean): Child;
	/** In place of the rematch. */
	again(): Child;
}
interface RaceControls {
	parts: ResultParts[];
	resign(): unknown;
	rematch(): unknown;
	decline(rematch: string): unknown;
	/** The rematch's own state, once it is known. */
	offered?: Race;
	/** Whether the standings share a screen with a board that I am still sorting. */
	isStrip?: boolean;
}
/** A line with elements is made afresh each time, since it shows in two places and its clock moves. */
type Headline = [text: string | (() => Child), href: string];

type EventSettings = Pick<EventFrame, "rounds" | "round_s" | "break_s">;
/** One screen of an event. It is drawn from each state and as time passes, and is not replaced while it `isBusy`. */
type EventPhase = (
	scope: Scope,
	first: EventFrame,
) => { root: Child; draw(event: EventFrame): void; isBusy?(): boolean };

/** What an OwnGame tells its PlayArea, besides that it changed. */
type News = { before?: Game; refusal?: string };

/** The days that a season's table counts, both included. */
type Days = Pick<League, "first_day" | "last_day">;
/** Part of a league's view. It calls `redraw` when something of its own has changed. */
type LeagueSection = (league: League, redraw: () => unknown) => Child;

/** A player whom this browser has left for another, and can go back to. */
type LeftPlayer = Player & { token: string };
/** Something that a moderator does. `about` has the fields of `mod_act` that name its subject. */
type Moderate = (action: ModEntry["action"], about: { player: Player; game?: string }) => unknown;
/** The same, of an event. `fields` are those of `mod_act`. */
type ModerateEvent = (fields: { action: ModEntry["action"]; event: string; [field: string]: unknown }) => Promise<void>;

type TextQuestion = {
	title: string;
	lead?: Child;
	label: string;
	verb: string;
	cancel?: string;
	attributes?: Attributes;
};

type Why = MistakeCount["why"];
/** A costly pour, as a review's step and a drill's result both tell of it. */
type CostlyPour = Pick<Step, "pour" | "best" | "why" | "why_values" | "runs_out">;

/** A digit of best `stars` for each level up to the highest sorted, and the level that was sorted `last`. */
type LevelProgress = Pick<Levels, "stars" | "last">;
/** A level that was sorted here, with the fields of `level_sorted`. */
type LevelWin = { level: number; stars: number; steps: (Pour | null)[]; after: number };
type LevelList = { lessons: string[]; levels: [deal: string, par: number][] };

/** `fewest` is null on a dead board, and undefined if it is not known. */
type Figures = { moves: number; par: number; fewest: number | null | undefined };
type Choices = Record<string, string>;
type Column<T> = [title: string, cell: (row: T) => Child];
