// Generated from the protocol's message types by `make generate`. Do not edit.

interface Account {
	player: Player;
	private: boolean;
	rating: number;
	rated_races: number;
	devices: number;
	groups: Array<Group>;
	has_results?: boolean;
	has_played?: boolean;
	recoverable?: boolean;
	moderator?: boolean;
	name_locked?: boolean;
	in_charge?: boolean;
	held?: Array<HeldResult>;
	renamed_from?: string;
}

interface Audience {
	of: string;
	watchers: number;
}

interface Ban {
	at: number | null;
	note: string | null;
}

interface CalendarDay {
	day: string;
	game: string;
	sorted: boolean;
	on_par: boolean;
}

interface CatchUp {
	day: string;
	size: "easy" | "expert" | "hard" | "medium";
	game: string | null;
	streak: number;
	until: number;
}

interface DailyReview {
	routine_chance: number;
	players: number;
	departure: Departure | null;
}

interface DayStats {
	day: string;
	on_par: boolean;
	par: number;
	best_moves: number;
	best_time_ms: number;
}

interface Departure {
	move: number;
	tubes: string;
	pour: [number, number];
	best: [number, number];
	players: number;
}

interface Device {
	id: string;
	name: string | null;
	created_at: number;
	seen_at: number;
	current: boolean;
}

interface DeviceCode {
	code: string;
	expires_at: number;
}

interface Devices {
	devices: Array<Device>;
	passkeys: Array<Passkey>;
	key_made_at: number | null;
}

interface Drill {
	drill: string;
	tubes: string;
	fewest: number;
	difficulty: number | null;
	rating: number;
}

interface DrillResult {
	drill: string;
	right: boolean;
	pour: [number, number];
	best: [number, number];
	rating: number;
	rating_change: number | null;
	cost?: number;
	fatal?: boolean;
	why?: "blocks" | "left_floor" | "second_floor" | "split";
	why_values?: WhyValues;
	runs_out?: RunsOut;
	returns_in_days?: number;
}

interface Duel {
	game: string;
	step: "answer" | "finish" | "wait";
	size: "easy" | "expert" | "hard" | "medium";
	until: number;
}

interface ErrorFrame {
	code: "bad_board" | "bad_frame" | "bad_name" | "bad_token" | "busy" | "forbidden" | "game_over" | "hello_first" | "illegal_pour" | "internal_error" | "not_found" | "nothing_to_undo" | "rate_limited" | "stale_seq" | "too_hard";
	message: string;
	reason: string;
	params: Record<string, number | string>;
}

interface EventFrame {
	event: string;
	version: number;
	name: string;
	state: "break" | "countdown" | "finished" | "lobby" | "running";
	round: number;
	starts_at: number | null;
	ends_at: number | null;
	players: number;
	top: Array<EventRow>;
	me: EventRow | null;
	rounds: Array<string>;
	round_s: number;
	break_s: number;
	finished?: number;
	next_at?: number;
	paused?: boolean;
	locked?: boolean;
	full?: boolean;
	cancelled?: boolean;
	scheduled_at?: number;
	repeat?: "daily" | "weekly";
	next?: string;
	again?: string;
	hosting?: boolean;
	removed?: boolean;
	left?: boolean;
	place?: number;
	score?: Score;
	ahead?: EventRow;
	made_up_names?: boolean;
	nickname_fixed?: boolean;
	outage_ms?: number;
	began_at?: number;
	results_until?: number;
	previous?: string;
}

interface EventEntrant {
	player: Player;
	points: number;
	rank?: number;
	chosen?: string;
	left?: boolean;
	removed?: boolean;
}

interface EventEntrants {
	event: string;
	version: number;
	entrants: Array<EventEntrant>;
}

interface EventPreset {
	name: string;
	rounds: Array<string>;
	round_s: number;
	break_s: number;
}

interface EventPresets {
	presets: Array<EventPreset>;
	usual: string;
	most_rounds: number;
	round_s: [number, number];
	break_s: [number, number];
	name_characters: number;
}

interface EventRecap {
	event: string;
	round: number;
	size: "easy" | "expert" | "hard" | "medium" | null;
	day: string | null;
	deal: string | null;
	par: number;
	colours: number;
	players: number;
	finished: number;
	on_par: number;
	winner: Lane | null;
	mistake: Mistake | null;
	steps?: Array<RecapStep>;
}

interface EventRow {
	rank: number;
	player: Player;
	points: number;
	round_points: number;
	seen?: boolean;
	was?: number;
	rounds?: Array<number | null>;
	time_ms?: number;
}

interface EventScreen {
	event: string;
	round: number;
	par: number | null;
	playing: number;
	arrivals: Array<Player>;
	lanes: Array<Lane>;
	finishes: Array<Lane>;
	standings: Array<EventRow>;
}

interface EventStandings {
	event: string;
	total: number;
	offset: number;
	rows: Array<EventRow>;
}

interface Events {
	events: Array<ListedEvent>;
}

interface Export {
	account: Account;
	created_at: number;
	stats: Stats;
	revealed_days: Array<string>;
	races: Array<string>;
	games: Array<ExportedGame>;
	next: string | null;
	removed_from?: Array<Removal>;
	events?: Array<ExportedEvent>;
	ways_in?: Devices;
	held?: Array<HeldResult>;
	reports?: Array<ExportedReport>;
	moderation?: Array<ExportedAction>;
	drills?: ExportedDrills;
	race_results?: Array<PastGame>;
	levels?: Levels;
	bots_beaten?: Array<number>;
	friends?: ExportedFriends;
	rush_results?: Array<PastGame>;
}

interface ExportedAction {
	action: "appoint" | "ban" | "dismiss" | "end_event" | "free_name" | "hide_nickname" | "hold" | "recover" | "release" | "remove" | "rename" | "rename_event" | "restore" | "retire" | "unban" | "undo";
	at: number;
	mine: boolean;
	player: Player;
	game: string | null;
	note: string | null;
	old_name: string | null;
	new_name: string | null;
	undone: boolean;
	event?: string;
	undoes?: "appoint" | "ban" | "dismiss" | "end_event" | "free_name" | "hide_nickname" | "hold" | "recover" | "release" | "remove" | "rename" | "rename_event" | "restore" | "retire" | "unban" | "undo";
}

interface ExportedDrills {
	rating: number;
	drills: number;
	mistakes: Array<ReturningMistake>;
}

interface ExportedEvent {
	event: string;
	name: string;
	hosted: boolean;
	nickname: string | null;
	rounds: Array<number | null>;
}

interface ExportedFriends {
	friends: Array<Friend>;
	asked: Array<Player>;
	blocked: Array<Player>;
	scores: Array<HeadToHead>;
	notices: Array<Notice>;
}

interface ExportedGame {
	summary: PastGame;
	deal: string;
	actions: Array<LoggedAction>;
}

interface ExportedReport {
	cause: "appeal" | "flagged" | "metronome" | "report" | "too_fast";
	at: number;
	mine: boolean;
	player: Player;
	game: string | null;
	note: string | null;
	name: string | null;
	open: boolean;
}

interface FileFrame {
	name: string;
	media_type: string;
	text: string;
}

interface Friend {
	player: Player;
	wins: number;
	losses: number;
	online: boolean;
	played: boolean;
	level?: number;
	private?: boolean;
	duels?: Array<Duel>;
	invitation?: Invitation;
	best_rush?: number;
}

interface Friends {
	friends: Array<Friend>;
	asked: Array<Player>;
	blocked: Array<Player>;
}

interface FriendsToday {
	day: string;
	played: number;
	latest: Player | null;
}

interface Game {
	game: string;
	seq: number;
	player: Player;
	kind: "daily" | "duel" | "event" | "level" | "practice" | "race" | "rush";
	size: "easy" | "expert" | "hard" | "medium" | null;
	day: string | null;
	tubes: string | null;
	par: number;
	moves: number;
	pours: number;
	hints: number;
	fewest: number | null;
	sorted: number;
	colours: number;
	status: "dead_end" | "dead_stop" | "playing" | "won";
	ranked: boolean;
	race: string | null;
	run: number;
	elapsed_ms: number;
	last?: [number, number];
	undos?: number;
	hint?: Hint;
	share?: string;
	share_figures?: ShareFigures;
	deal?: string;
	line?: Array<[number, number]>;
	recorded?: "bot" | "ghost";
	unranked?: string;
	away?: boolean;
	event?: string;
	round?: number;
	in_event?: boolean;
	graph?: Array<number | null>;
	mistakes?: number;
	recoveries?: number;
	mark?: "bot" | "held" | "removed";
	why?: "blocks" | "left_floor" | "second_floor" | "split";
	why_values?: WhyValues;
	timed?: boolean;
	head_start?: number;
	counts_until?: number;
	stars?: number;
	level?: number;
	lesson?: "blocks" | "join" | "last_empty" | "left_floor" | "opening" | "same_floor" | "second_floor" | "split";
	best_stars?: number;
	rush?: RushFigures;
}

interface Gone {
	game: string;
	reason: string;
}

interface Group {
	group: string;
	name: string;
	members: number;
	inviter?: Player;
	id?: string;
	owner?: string;
	joined_at?: number;
}

interface HeadToHead {
	player: Player;
	wins: number;
	losses: number;
}

interface HeldResult {
	game: string;
	kind: "daily" | "duel" | "event" | "level" | "practice" | "race" | "rush";
	day: string | null;
	reason: "metronome" | "moderator" | "too_fast";
	at: number;
	look: "asked" | "not_asked" | "upheld";
	removed?: boolean;
	note?: string;
}

interface Hint {
	src?: number;
	dst?: number;
	remaining?: number;
	undos?: number;
}

interface HistoryFrame {
	games: Array<PastGame>;
	next: string | null;
}

interface HostKey {
	event: string;
	key: string;
	expires_at: number;
}

interface HouseBot {
	strength: number;
	name: string;
	rating: number;
}

interface Invitation {
	race: string;
	declined: boolean;
}

interface Ladder {
	bots: Array<HouseBot>;
	beaten: Array<number>;
	next: number;
}

interface Lane {
	player: Player;
	remaining: number;
	stuck?: boolean;
	seen?: boolean;
	points?: number;
	moves?: number;
	time_ms?: number;
}

interface Leaderboard {
	board: "day" | "rating" | "rush" | "rush_best" | "streak" | "week";
	day: string;
	group: string | null;
	total: number;
	offset: number;
	columns: Array<string>;
	rows: Array<Row>;
	me: Row | null;
	percentile: number | null;
	par: number | null;
	distribution: Array<number> | null;
	members?: number;
	bots?: number;
	held?: number;
	only_bots?: boolean;
	friends?: boolean;
	rush_to_beat?: number;
	beside?: boolean;
}

interface League {
	group: string;
	id: string;
	name: string;
	owner: string | null;
	day: string;
	members: Array<Member>;
	first_day: string;
	last_day: string;
	table: Array<SeasonRow>;
	season: [string, string] | null;
	removed: Array<Player>;
}

interface LeagueChange {
	members: Array<[number, number] | Member>;
	table: Array<[number, number] | SeasonRow>;
	ranks: Array<number>;
}

interface LevelTotals {
	next: number | null;
	sorted: number;
	stars: number;
}

interface Levels {
	next: number | null;
	last: number | null;
	stars: string;
	lessons: Array<"blocks" | "join" | "last_empty" | "left_floor" | "opening" | "same_floor" | "second_floor" | "split">;
	totals: LevelTotals;
}

interface ListedEvent {
	event: string;
	name: string;
	state: "break" | "countdown" | "finished" | "lobby" | "running";
	rounds: Array<string>;
	at: number;
	scheduled_at?: number;
	repeat?: "daily" | "weekly";
	public?: boolean;
	hosting?: boolean;
	joined?: boolean;
	group_name?: string;
}

interface Live {
	games: Array<LiveGame>;
	races: Array<LiveRace>;
}

interface LiveGame {
	game: string;
	player: Player;
	size: "easy" | "expert" | "hard" | "medium" | null;
	day: string | null;
	race: string | null;
	par: number;
	moves: number;
	fewest: number | null;
	sorted: number;
	colours: number;
	watchers: number;
	idle?: boolean;
	level?: number;
	rush?: RushFigures;
}

interface LiveRace {
	race: string;
	state: "countdown" | "finished" | "lobby" | "running";
	size: "easy" | "expert" | "hard" | "medium" | null;
	day: string | null;
	players: Array<Player>;
	watchers: number;
}

interface LoggedAction {
	seq: number;
	kind: "end" | "enter" | "hint" | "pour" | "reset" | "undo";
	src: number | null;
	dst: number | null;
	at: number;
}

interface Member {
	player: Player;
	played: boolean;
	begun: boolean;
	over_par: number | null;
	hints: number | null;
	mark?: "bot" | "held" | "removed";
}

interface Mistake {
	move: number;
	players: number;
	tubes?: string;
	pour?: [number, number];
	best?: [number, number];
}

interface MistakeCount {
	why: "blocks" | "left_floor" | "second_floor" | "split";
	mistakes: number;
	cost: number;
}

interface ModCase {
	player: Player;
	result: ModResult | null;
	count: number;
	reports: Array<ModReport>;
}

interface ModEntry {
	entry: string;
	at: number;
	by: Player | null;
	action: "appoint" | "ban" | "dismiss" | "end_event" | "free_name" | "hide_nickname" | "hold" | "recover" | "release" | "remove" | "rename" | "rename_event" | "restore" | "retire" | "unban" | "undo";
	player: Player;
	game: string | null;
	note: string | null;
	undone: boolean;
	can_undo: boolean;
	old_name?: string;
	new_name?: string;
	undoes?: "appoint" | "ban" | "dismiss" | "end_event" | "free_name" | "hide_nickname" | "hold" | "recover" | "release" | "remove" | "rename" | "rename_event" | "restore" | "retire" | "unban" | "undo";
	event?: string;
	undid?: UndoneEntry;
}

interface ModEvent {
	event: string;
	name: string;
	finished: boolean;
	host: Player | null;
}

interface ModLog {
	entries: Array<ModEntry>;
	next: string | null;
}

interface ModMatches {
	players: Array<Player>;
	nicknames?: Array<ModNickname>;
	events?: Array<ModEvent>;
}

interface ModNickname {
	nickname: string;
	event: string;
	event_name: string;
	player: Player;
}

interface ModPlayer {
	player: Player;
	banned: boolean;
	private: boolean;
	moderator: boolean;
	name_locked: boolean;
	created_at: number;
	seen_at: number;
	rating: number | null;
	results: Array<ModResult>;
}

interface ModQueue {
	total: number;
	offset: number;
	cases: Array<ModCase>;
}

interface ModReport {
	cause: "appeal" | "flagged" | "metronome" | "report" | "too_fast";
	at: number;
	by: Player | null;
	note: string | null;
	name: string | null;
}

interface ModResult {
	game: string;
	kind: "daily" | "duel" | "event" | "level" | "practice" | "race" | "rush";
	day: string | null;
	race: string | null;
	par: number;
	moves: number;
	pours: number;
	time_ms: number;
	finished_at: number;
	pauses_ms: Array<number>;
	ranked: boolean;
	held: "metronome" | "moderator" | "too_fast" | null;
	removed: boolean;
	score?: number;
}

interface Moment {
	kind: "dead_end" | "lead" | "mistake" | "win";
	player: string;
	at_ms: number;
	cost?: number;
}

interface Notice {
	notice: string;
	kind: "duel" | "friend" | "invite" | "result";
	by: Player;
	read: boolean;
	at: number;
	until: number;
	race?: string;
	game?: string;
	size?: "easy" | "expert" | "hard" | "medium";
	won?: boolean;
	accepted?: boolean;
	duel?: boolean;
	unanswered?: boolean;
}

interface Notices {
	notices: Array<Notice>;
	unread: number;
}

interface Offer {
	kind: "bot" | "ghost";
	size: "easy" | "expert" | "hard" | "medium" | null;
	day: string | null;
	game: string | null;
	player: Player | null;
	moves: number | null;
	time_ms: number | null;
	shortened_ms?: number;
	meet_on?: "easy" | "expert" | "hard" | "medium";
	declared_bot?: Player;
	run?: number;
	duel?: boolean;
	house_bot?: HouseBot;
}

interface Ok {
}

interface Outdated {
}

interface Passkey {
	id: string;
	name: string | null;
	created_at: number;
	used_at: number | null;
	credential: string;
}

interface PasskeyChallenge {
	challenge: string;
	rp_id: string;
	exclude: Array<string>;
	expires_at: number;
}

interface PasskeyProof {
	credential: string;
	client_data: string;
	authenticator_data: string;
	signature: string;
}

interface PastGame {
	game: string | null;
	kind: "daily" | "duel" | "event" | "level" | "practice" | "race" | "rush";
	size: "easy" | "expert" | "hard" | "medium" | null;
	day: string | null;
	race: string | null;
	par: number | null;
	started_at: number;
	moves: number | null;
	pours: number | null;
	hints: number | null;
	time_ms: number | null;
	raced?: PastRace;
	event?: string;
	mark?: "bot" | "held" | "removed";
	run?: number;
	head_start?: number;
	stars?: number;
	level?: number;
	score?: number;
	mistakes?: number;
}

interface PastRace {
	rivals: Array<Player>;
	place: number | null;
	resigned: boolean;
	ghost?: boolean;
	against?: "bot" | "ghost" | "person";
	outcome?: "draw" | "placed" | "resigned" | "unfinished" | "won";
	joint?: boolean;
	rating?: number;
	rating_change?: number;
}

interface Player {
	id: string;
	name: string;
	bot?: boolean;
	strength?: number;
}

interface Playing {
	game: string;
	kind: "daily" | "duel" | "event" | "level" | "practice" | "race" | "rush";
	size: "easy" | "expert" | "hard" | "medium" | null;
	day: string | null;
	race: string | null;
	par: number;
	moves: number;
	fewest: number | null;
	sorted: number;
	colours: number;
	level?: number;
}

interface Pong {
	now: number;
}

interface Profile {
	player: Player;
	private: boolean;
	totals: Totals | null;
	playing: Playing | null;
	results: Array<Result>;
	levels?: LevelTotals;
	score?: WinsAndLosses;
	best_rush?: number;
}

interface Progress {
	weeks: Array<ProgressWeek>;
	habit: MistakeCount | null;
	rating: number;
	drills: number;
	due: number;
}

interface ProgressWeek {
	monday: string;
	games: number;
	kinds: Array<MistakeCount>;
}

interface Qr {
	rows: Array<string>;
}

interface Queued {
	size: "easy" | "expert" | "hard" | "medium" | null;
	unrated?: "bot" | "daily" | "held" | "met_often" | "outage" | "seen";
}

interface Race {
	race: string;
	version: number;
	state: "countdown" | "finished" | "lobby" | "running";
	starts_at: number | null;
	ends_at: number | null;
	friendly: boolean;
	rated: boolean;
	goal: "par" | "sort";
	seats: number;
	host: string | null;
	daily: boolean;
	day: string | null;
	size: "easy" | "expert" | "hard" | "medium" | null;
	colours: number | null;
	par: number | null;
	racers: Array<Racer>;
	order: Array<string>;
	leader: string | null;
	rematch: string | null;
	tube_count?: number;
	left_out?: Array<string>;
	invited?: Array<Player>;
	outage_ms?: number;
	freed?: Array<string>;
	declined?: Array<Player>;
	unrated?: "bot" | "daily" | "held" | "met_often" | "outage" | "seen";
	duel?: boolean;
	ladder?: boolean;
	moments?: Array<Moment>;
}

interface Racer {
	player: Player;
	kind: "bot" | "ghost" | "person";
	ready: boolean;
	game: string | null;
	moves: number;
	pours: number;
	fewest: number | null;
	to_go: number | null;
	sorted: number;
	place: number | null;
	resigned: boolean;
	time_ms: number | null;
	rating: number | null;
	rating_change: number | null;
	away: boolean;
	mark: "bot" | "held" | "removed" | null;
	outcome?: "draw" | "placed" | "resigned" | "unfinished" | "won";
	joint?: boolean;
	ghost_of?: string;
	rating_reason?: "bot" | "daily" | "expected" | "provisional" | "reversed" | "rival_left";
	rating_cap?: number;
}

interface RankRise {
	day: string;
	counted_ms: number;
	was: number;
	rank: number;
}

interface RecapStep {
	at_ms: number;
	remaining: number;
	pour?: [number, number];
	tubes?: string;
}

interface RecoveryKey {
	key: string;
}

interface Removal {
	name: string;
	at: number;
}

interface Result {
	game: string | null;
	kind: "daily" | "duel" | "event" | "level" | "practice" | "race" | "rush";
	size: "easy" | "expert" | "hard" | "medium" | null;
	day: string | null;
	race: string | null;
	par: number | null;
	started_at: number;
	moves: number | null;
	hints: number | null;
	time_ms: number | null;
	racers?: number;
	place?: number;
	resigned?: boolean;
	rating_change?: number;
	against?: "bot" | "ghost" | "person";
	mark?: "bot" | "held" | "removed";
	outcome?: "draw" | "placed" | "resigned" | "unfinished" | "won";
	joint?: boolean;
	run?: number;
	stars?: number;
	level?: number;
	score?: number;
	mistakes?: number;
}

interface ReturningMistake {
	tubes: string;
	why: "blocks" | "left_floor" | "second_floor" | "split";
	due_at: number;
}

interface Review {
	game: string;
	player: Player;
	size: "easy" | "expert" | "hard" | "medium" | null;
	day: string | null;
	run: number;
	runs: number;
	deal: string | null;
	par: number;
	colours: number;
	moves: number;
	pours: number;
	hints: number;
	time_ms: number;
	steps: Array<Step>;
	line: Array<number>;
	perfect: Array<[number, number]> | null;
	daily: DailyReview | null;
	mark?: "bot" | "held" | "removed";
	reportable?: boolean;
	in_duel?: boolean;
	in_event?: boolean;
	head_start?: number;
	stars?: number;
	level?: number;
	rush?: string;
	unsorted?: boolean;
}

interface Row {
	rank: number;
	player: Player;
	moves?: number;
	pours?: number;
	hints?: number;
	time_ms?: number;
	game?: string;
	days?: number;
	over_par?: number;
	streak?: number;
	rating?: number;
	provisional?: boolean;
	counted_ms?: number;
	score?: number;
	mistakes?: number;
	mark?: "bot" | "held" | "removed";
}

interface RunsOut {
	line: Array<[number, number]>;
	forced: [number, number] | null;
	colour?: string;
}

interface Rush {
	rush: string;
	state: "finished" | "running";
	ends_at: number;
	score: number;
	player: Player;
	day: string;
	game: string;
	board: number;
	mistakes: number;
	best: number;
	outage_ms?: number;
	boards?: Array<RushBoard>;
	ranked?: boolean;
	mark?: "bot" | "held" | "removed";
	share?: string;
	lifted?: RankRise;
}

interface RushBoard {
	game: string;
	colours: number;
	par: number;
	points: number;
	mistakes: number;
	sorted: boolean;
}

interface RushDay {
	day: string;
	score: number;
}

interface RushFigures {
	rush: string;
	board: number;
	score: number;
	mistakes: number;
	ends_at: number;
	finished?: boolean;
	next?: string;
}

interface RushTotals {
	best: number;
	runs: number;
	days: Array<RushDay>;
}

interface Score {
	game: string;
	points: number;
	sorted?: number;
	time_ms?: number;
	over_par?: number;
	full_points?: number;
	time_cost?: number;
	moves_cost?: number;
	lift?: number;
}

interface SeasonRow {
	rank: number;
	player: Player;
	days: number;
	on_par: number;
	hints: number;
	over_par: number;
	pours: number;
	time_ms: number;
	mark?: "bot" | "held" | "removed";
	counted_ms?: number;
}

interface ShareFigures {
	size: "easy" | "expert" | "hard" | "medium";
	moves: number;
	pours: number;
	undone: number;
	hints: number;
	time_ms: number;
	streak: number;
	marks: Array<string>;
}

interface SignedOut {
	deleted: boolean;
}

interface SizeStats {
	size: "easy" | "expert" | "hard" | "medium";
	finished: number;
	on_par: number;
	best_over_par: number;
	best_time_ms: number;
	mean_time_ms: number;
	untimed?: boolean;
}

interface Solution {
	deal: string;
	line: Array<[number, number]>;
}

interface Stats {
	streak: number;
	best_streak: number;
	solved: number;
	on_par: number;
	rating: number;
	rated_races: number;
	sizes: Array<SizeStats>;
	days: Array<DayStats>;
	calendar?: Array<CalendarDay>;
	levels?: LevelTotals;
	rush?: RushTotals;
}

interface Step {
	kind: "end" | "enter" | "hint" | "pour" | "reset" | "undo";
	at_ms: number;
	moves: number;
	pours: number;
	fewest: number | null;
	sorted: number;
	tubes?: string;
	pour?: [number, number];
	cost?: number;
	fatal?: boolean;
	best?: [number, number];
	why?: "blocks" | "left_floor" | "second_floor" | "split";
	why_values?: WhyValues;
	runs_out?: RunsOut;
}

interface Today {
	day: string;
	size: "easy" | "expert" | "hard" | "medium";
	next_day_at: number;
	game: string | null;
	finished: boolean;
	revealed: boolean;
	streak: number;
	catch_up?: CatchUp;
	held?: string;
	removed?: string;
}

interface Totals {
	streak: number;
	best_streak: number;
	solved: number;
	on_par: number;
	rating: number | null;
	rated_races: number;
	provisional: boolean;
}

interface Tv {
	mode: "bots" | "idle" | "live";
	game: string | null;
	following: Player | null;
	private?: boolean;
	race?: string;
}

interface UndoneEntry {
	entry: string;
	by: Player | null;
	action: "appoint" | "ban" | "dismiss" | "end_event" | "free_name" | "hide_nickname" | "hold" | "recover" | "release" | "remove" | "rename" | "rename_event" | "restore" | "retire" | "unban" | "undo";
	old_name: string | null;
	new_name: string | null;
}

interface Unqueued {
	race: string | null;
	searching: boolean;
}

interface Welcome {
	token: string;
	player: Player;
	now: number;
	day: string;
	race: string | null;
	share_url?: string;
	share_warning?: string;
	remembered?: boolean;
	forgotten?: boolean;
	public_url?: string;
	ban?: Ban;
	renamed_from?: string;
}

interface WhyValues {
	colour: string;
	run?: number;
	room?: number;
	floor?: number;
}

interface WinsAndLosses {
	wins: number;
	losses: number;
}

interface WrittenBoard {
	tubes: string;
	names: Array<[string, string]>;
	skipped: Array<string>;
	marks: Array<string>;
	spares_assumed: boolean;
	top_row_assumed: boolean;
}

interface Frames {
	welcome: Welcome;
	pong: Pong;
	ok: Ok;
	outdated: Outdated;
	signed_out: SignedOut;
	error: ErrorFrame;
	today: Today;
	game: Game;
	gone: Gone;
	levels: Levels;
	rush: Rush;
	race: Race;
	event: EventFrame;
	event_screen: EventScreen;
	event_standings: EventStandings;
	event_entrants: EventEntrants;
	event_recap: EventRecap;
	event_presets: EventPresets;
	events: Events;
	event_host_key: HostKey;
	queued: Queued;
	unqueued: Unqueued;
	offer: Offer;
	ladder: Ladder;
	friends: Friends;
	friends_today: FriendsToday;
	head_to_head: HeadToHead;
	notices: Notices;
	group: Group;
	league: League;
	league_change: LeagueChange;
	file: FileFrame;
	leaderboard: Leaderboard;
	stats: Stats;
	history: HistoryFrame;
	review: Review;
	drill: Drill;
	drill_result: DrillResult;
	progress: Progress;
	written_board: WrittenBoard;
	solution: Solution;
	live: Live;
	tv: Tv;
	audience: Audience;
	profile: Profile;
	account: Account;
	device_code: DeviceCode;
	devices: Devices;
	recovery_key: RecoveryKey;
	passkey_challenge: PasskeyChallenge;
	mod_queue: ModQueue;
	mod_entry: ModEntry;
	mod_log: ModLog;
	mod_matches: ModMatches;
	mod_player: ModPlayer;
	qr: Qr;
	export: Export;
}

interface Replies {
	hello: Welcome;
	set_away: Ok;
	devices: Devices;
	sign_out: Devices;
	recovery_key: RecoveryKey;
	passkey_challenge: PasskeyChallenge;
	passkey_add: Devices;
	passkey_remove: Devices;
	try_again: Game;
	drill: Drill;
	drill_answer: DrillResult;
	progress: Progress;
	read_board: WrittenBoard;
	solution: Solution;
	event_create: EventFrame;
	event_presets: EventPresets;
	events: Events;
	event_join: EventFrame;
	event_leave: EventFrame;
	event_start: EventFrame;
	event_skip: EventFrame;
	event_reschedule: EventFrame;
	event_pause: EventFrame;
	event_end_round: EventFrame;
	event_end_break: EventFrame;
	event_end: EventFrame;
	event_lock: EventFrame;
	event_made_up_names: EventFrame;
	event_remove: EventFrame;
	event_readmit: EventFrame;
	event_entrants: EventEntrants;
	event_unlist: Ok;
	event_rename: EventFrame;
	event_again: EventFrame;
	event_host_key: HostKey;
	event_cohost: EventFrame;
	event_standings: EventStandings;
	event_recap: EventRecap;
	event_csv: FileFrame;
	event_calendar: FileFrame;
	mod_queue: ModQueue;
	mod_search: ModMatches;
	mod_player: ModPlayer;
	mod_log: ModLog;
	mod_act: ModEntry;
	mod_undo: ModEntry;
	report: Ok;
	appeal: Account;
	rename_seen: Account;
	ping: Pong;
	today: Today;
	play: Game;
	friends: Friends;
	friend_add: Friends;
	friend_remove: Friends;
	block: Friends;
	friends_today: FriendsToday;
	head_to_head: HeadToHead;
	invite: Ok;
	duel: Game;
	notices: Notices;
	notices_read: Notices;
	notice_dismiss: Notices;
	levels: Levels;
	level_sorted: Game;
	rush_start: Rush;
	rush: Rush;
	rush_end: Rush;
	resume: Game;
	pour: Game;
	undo: Game;
	reset: Game;
	hint: Game;
	review: Review;
	leaderboard: Leaderboard;
	stats: Stats;
	history: HistoryFrame;
	race_create: Race;
	race_join: Race;
	race_ready: Race;
	race_start: Race;
	race_leave: Race;
	race_free_seat: Race;
	race_resign: Race;
	race_rematch: Race;
	race_decline: Race;
	race_find: Queued;
	race_cancel: Ok;
	race_ghost: Race;
	race_bot: Race;
	race_add_bot: Race;
	ladder: Ladder;
	challenge: Offer;
	watch: Game | Race | Tv | EventFrame;
	tv: Tv;
	live: Live;
	profile: Profile;
	unwatch: Ok;
	reveal: Ok;
	account: Account;
	rename: Account;
	set_private: Account;
	device_code: DeviceCode;
	qr: Qr;
	sign_out_others: Account;
	export: Export;
	delete_me: Ok;
	group_create: Group;
	group_invitation: Group;
	group_join: Group;
	league: League;
	league_csv: FileFrame;
	group_rename: Group;
	group_replace_link: Group;
	group_set_season: Group;
	group_hand_over: Group;
	group_remove: Group;
	group_readmit: Group;
	group_leave: Ok;
}
