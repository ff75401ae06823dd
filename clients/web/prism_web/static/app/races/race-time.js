/**
 * A racer's time by the race's clock, or nothing once their game goes on outside the race.
 * @param {Racer} racer @param {Race} race @param {Game} game @param {number} now
 */
export function raceTime({ time_ms, resigned }, { state, starts_at }, { run }, now) {
	if (time_ms !== null) return run ? undefined : time_ms;
	return state === "running" && !resigned ? now - (starts_at ?? now) : undefined;
}
