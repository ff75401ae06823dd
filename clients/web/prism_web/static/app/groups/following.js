// Following a league, of which the server pushes only what has changed.

/** @template Row @param {Row[]} before @param {(Row | [number, number])[]} parts @returns {Row[]} */
const rowsOf = (before, parts) => parts.flatMap((part) => (Array.isArray(part) ? before.slice(...part) : [part]));

/** As `scope.follow`. @param {Scope} scope @param {object} fields @param {(league: League) => unknown} draw */
export async function followLeague(scope, fields, draw) {
	/** @type {League} */
	let league;
	/** @param {League} state */
	function take(state) {
		league = state;
		draw(state);
	}
	const ask = () => scope.ask("league", { ...fields, follow: true, changes: true });
	const first = await ask();
	scope.on("welcome", () => ask().then(take, () => {}));
	// Any other reply may be about other days, and no change builds on it.
	scope.on("league", (state) => "re" in state || take(state));
	scope.on("league_change", ({ members, table, ranks }) =>
		take({
			...league,
			members: rowsOf(league.members, members),
			table: rowsOf(league.table, table).map((row, at) => ({ ...row, rank: ranks[at] })),
		}),
	);
	take(first);
}
