// The frames of docs/protocol.md that the page reads. Only the type checker loads this folder.

type Size = "easy" | "medium" | "hard" | "expert";
type Pour = [src: number, dst: number];
type Player = { id: string; name: string };
type Hint = { src: number; dst: number; remaining: number; undos?: undefined } | { undos: number };

interface Welcome {
	token: string;
	player: Player;
	now: number;
	day: string;
	race: string | null;
}

interface Today {
	day: string;
	size: Size;
	next_day_at: number;
	game: string | null;
	finished: boolean;
	revealed: boolean;
	streak: number;
}

/** Which board something is about. */
interface Dealt {
	size: Size | null;
	day: string | null;
}

interface Progress {
	moves: number;
	fewest: number | null;
	sorted: number;
}

interface Game extends Dealt, Progress {
	game: string;
	seq: number;
	player: Player;
	kind: "daily" | "practice" | "race";
	tubes: string | null;
	par: number;
	pours: number;
	hints: number;
	colours: number;
	status: "playing" | "won" | "dead_end" | "dead_stop";
	ranked: boolean;
	race: string | null;
	run: number;
	elapsed_ms: number;
	last?: Pour;
	undos?: number;
	hint?: Hint;
	share?: string;
	deal?: string;
	line?: Pour[];
	recorded?: "ghost" | "bot" | "replay";
}

interface Racer extends Progress {
	player: Player;
	kind: "person" | "ghost" | "bot";
	ready: boolean;
	game: string | null;
	pours: number;
	place: number | null;
	resigned: boolean;
	time_ms: number | null;
	rating: number | null;
	rating_change: number | null;
}

interface Race extends Dealt {
	race: string;
	version: number;
	state: "lobby" | "countdown" | "running" | "finished";
	starts_at: number | null;
	ends_at: number | null;
	friendly: boolean;
	rated: boolean;
	goal: "sort" | "par";
	seats: number;
	host: string | null;
	daily: boolean;
	colours: number | null;
	par: number | null;
	racers: Racer[];
	rematch: string | null;
}

type Offer = Dealt &
	({ kind: "bot" } | { kind: "ghost"; game: string; player: Player; moves: number; time_ms: number });

/** A row has only the figures of its own board. */
interface Row {
	rank: number;
	player: Player;
	moves: number;
	pours: number;
	hints: number;
	time_ms: number;
	game?: string;
	days: number;
	over_par: number;
	streak: number;
	rating: number;
	provisional?: boolean;
}

interface Leaderboard {
	board: "day" | "week" | "streak" | "rating";
	day: string;
	group: string | null;
	total: number;
	offset: number;
	rows: Row[];
	me: Row | null;
	percentile: number | null;
	par: number | null;
	distribution: number[] | null;
}

interface Stats {
	streak: number;
	best_streak: number;
	solved: number;
	on_par: number;
	rating: number;
	rated_races: number;
	sizes: {
		size: Size;
		finished: number;
		on_par: number;
		best_over_par: number;
		best_time_ms: number;
		mean_time_ms: number;
	}[];
	days: { day: string; on_par: boolean; par: number; best_moves: number; best_time_ms: number }[];
}

interface PastGame extends Dealt {
	game: string;
	kind: Game["kind"];
	race: string | null;
	par: number;
	started_at: number;
	moves: number | null;
	time_ms: number | null;
}

interface Step extends Progress {
	kind: "pour" | "undo" | "reset" | "hint" | "enter";
	at_ms: number;
	tubes?: string;
	pour?: Pour;
	cost?: number;
	fatal?: boolean;
	best?: Pour;
}

interface Review extends Dealt {
	game: string;
	player: Player;
	run: number;
	runs: number;
	deal: string | null;
	par: number;
	colours: number;
	moves: number;
	pours: number;
	hints: number;
	time_ms: number;
	steps: Step[];
	line: number[];
	perfect: Pour[] | null;
	daily: {
		par_chance: number;
		players: number;
		departure: { move: number; tubes: string; pour: Pour; best: Pour; players: number } | null;
	} | null;
}

interface Live {
	games: (Dealt & Progress & { game: string; player: Player; par: number; colours: number; watchers: number })[];
	races: (Dealt & { race: string; state: Race["state"]; players: Player[]; watchers: number })[];
}

interface Tv {
	mode: "live" | "replay" | "idle";
	game: string | null;
	following: Player | null;
}

interface Group {
	group: string;
	name: string;
	members: number;
}

interface Account {
	player: Player;
	private: boolean;
	rating: number;
	devices: number;
	groups: Group[];
}

/** What can be listened for: frames by their `t`, and three events of the link itself. */
interface Frames {
	welcome: Welcome;
	today: Today;
	game: Game;
	race: Race;
	offer: Offer;
	leaderboard: Leaderboard;
	live: Live;
	tv: Tv;
	account: Account;
	stats: Stats;
	/** Why the link is down, or "" when it is up. */
	trouble: string;
	/** This browser has become another player. */
	identity: Player;
	/** The page is in view again. */
	wake: null;
}

/** The reply to each request. */
interface Replies extends Pick<Frames, "today" | "leaderboard" | "live" | "tv" | "account" | "stats"> {
	hello: Welcome;
	play: Game;
	resume: Game;
	review: Review;
	history: { games: PastGame[]; next: string | null };
	race_create: Race;
	race_join: Race;
	race_ready: Race;
	race_start: Race;
	race_leave: Race;
	race_resign: Race;
	race_rematch: Race;
	race_ghost: Race;
	race_bot: Race;
	race_find: unknown;
	race_cancel: unknown;
	challenge: Offer;
	watch: unknown;
	unwatch: unknown;
	reveal: unknown;
	rename: Account;
	set_private: Account;
	sign_out_others: Account;
	device_code: { code: string; expires_at: number };
	export: { games: unknown[]; next: string | null };
	delete_me: unknown;
	group_create: Group;
	group_join: Group;
	group_leave: unknown;
}
