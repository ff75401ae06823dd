// Who leads a race, from the figures that even a blind view has.

/** The pours that a racer still needs, or null if they must first go back. @param {Racer} racer @param {Race} race */
export const poursToGo = ({ moves, fewest }, { goal, par }) =>
	fewest === null || (goal === "par" && fewest !== par) ? null : fewest - moves;

const [STILL_RACING, STUCK, OUT] = [100, 1000, 2000];

/** Lower is better. @param {Racer} racer @param {Race} race */
function position(racer, race) {
	if (racer.resigned) return OUT + (racer.place ?? 0);
	return racer.place ?? STILL_RACING + (poursToGo(racer, race) ?? STUCK);
}

/** Finishers, then the others by the pours that they need, then those who resigned. @param {Race} race */
export const runningOrder = (race) => race.racers.toSorted((a, b) => position(a, race) - position(b, race));

/** Whoever has won, or is ahead of all the others. @param {Race} race */
export function leaderOf(race) {
	const [first, second] = runningOrder(race);
	return second && position(first, race) < position(second, race) ? first : undefined;
}

/**
 * A racer's time by the race's clock, or nothing once their game goes on outside the race.
 * @param {Racer} racer @param {Race} race @param {Game} game @param {number} now
 */
export function raceTime({ time_ms, resigned }, { state, starts_at }, { run }, now) {
	if (time_ms !== null) return run ? undefined : time_ms;
	return state === "running" && !resigned ? now - (starts_at ?? now) : undefined;
}
