// Making an event: a name and a preset are enough, and all else can be changed.
import { Refusal } from "../../connection.js";
import { fill, h, patch } from "../../dom.js";
import { tr, withoutMarks } from "../../messages.js";
import { go } from "../../router.js";
import { site } from "../../site.js";
import { loadStyles } from "../../styles.js";
import { actions, button, choice, page } from "../../widgets.js";
import { dateAndTime } from "../../words.js";
import { form } from "../forms.js";
import { format, ROUND_NAMES } from "./words.js";

const LONGEST_NAME = 40;
const partyOf = (/** @type {string} */ site) => withoutMarks(tr("{site} party", { site }));
const DEFAULT_NAME = partyOf([...partyOf(site.name)].length > LONGEST_NAME ? "Prism Sort" : site.name);
const MOST_ROUNDS = 10;
/** @type {Record<string, EventSettings>} */
const PRESETS = {
	quick: { rounds: ["easy", "easy", "easy"], round_s: 60, break_s: 15 },
	classic: { rounds: ["easy", "medium", "hard"], round_s: 120, break_s: 20 },
	long: { rounds: ["easy", "medium", "medium", "hard", "expert"], round_s: 180, break_s: 20 },
	daily: { rounds: ["daily"], round_s: 300, break_s: 20 },
};
const PRESET_NAMES = {
	quick: tr("preset|Quick"),
	classic: tr("preset|Classic"),
	long: tr("preset|Long"),
	daily: tr("Daily"),
	custom: tr("preset|Custom"),
};
const FIRST_PRESET = "classic";

/** @param {string} label @param {HTMLElement} control */
const labelled = (label, control) => h("label.labelled", h("span", label), control);

/** @param {Choices} choices @param {Attributes} [attributes] */
const select = (choices, chosen = "", attributes = {}) =>
	h(
		"select",
		attributes,
		Object.entries(choices).map(([value, label]) => h("option", { value, selected: value === chosen }, label)),
	);

/** The presets, and under "Custom" the settings themselves, starting from the last preset. */
function roundsEditor() {
	const settings = structuredClone(PRESETS[FIRST_PRESET]);
	const [summary, custom] = [h("p.quiet.small", { role: "status" }), h("div.stack")];

	function summarise() {
		const { rounds, round_s, break_s } = settings;
		const minutes = Math.ceil((rounds.length * round_s + (rounds.length - 1) * break_s) / 60);
		patch(
			summary,
			tr("{rounds}. About {minutes, plural, one {# minute} other {# minutes}} at most.", {
				rounds: format(settings),
				minutes,
			}),
		);
	}
	/** @param {string} label @param {"round_s" | "break_s"} name @param {number} min */
	function seconds(label, name, min) {
		const input = h("input", { type: "number", required: true, min, max: 600, value: settings[name] });
		input.oninput = () => {
			settings[name] = input.valueAsNumber || min;
			summarise();
		};
		return labelled(label, input);
	}
	const list = h("div.pairs");
	const add = button(tr("Add a round"), () =>
		setRounds([...settings.rounds, settings.rounds.findLast((round) => round !== "daily") ?? "easy"]),
	);
	const drop = button(tr("Drop the last"), () => setRounds(settings.rounds.slice(0, -1)));
	/** @param {string[]} rounds */
	function setRounds(rounds) {
		settings.rounds = rounds;
		const pickers = rounds.map((round, index) => {
			const picker = select(ROUND_NAMES, round);
			picker.onchange = () => {
				rounds[index] = picker.value;
				summarise();
			};
			return labelled(tr("Round {round}", { round: index + 1 }), picker);
		});
		fill(list, pickers);
		add.disabled = rounds.length === MOST_ROUNDS;
		drop.disabled = rounds.length === 1;
		summarise();
	}
	/** @param {string} name */
	function choose(name) {
		Object.assign(settings, structuredClone(PRESETS[name]));
		const times = h(
			"div.pairs",
			seconds(tr("Seconds a round"), "round_s", 10),
			seconds(tr("Seconds a break"), "break_s", 1),
		);
		fill(custom, !PRESETS[name] && [times, actions(add, drop), list]);
		setRounds(settings.rounds);
	}
	choose(FIRST_PRESET);
	return { root: [choice(tr("Rounds"), PRESET_NAMES, FIRST_PRESET, choose), summary, custom], settings };
}

/** A date and time with no offset is read in the browser's own zone. @param {string} typed As `2027-03-05T18:30`. */
function localMoment(typed) {
	const moment = new Date(typed);
	const time = dateAndTime(Date.parse(`${typed}Z`), { timeStyle: "short", timeZone: "UTC" });
	// `Date` would move a skipped time on, and a series would keep that hour for good.
	if (!moment.toTimeString().startsWith(typed.slice(-5)))
		throw new Refusal(tr("The clocks skip {time} on that day. Give another start time.", { time }));
	return moment.getTime();
}

function startEditor() {
	const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
	// With no maximum the year takes six digits, which `Date` cannot read.
	const time = h("input", { type: "datetime-local", required: true, max: "9999-12-31T23:59" });
	const repeat = select({ "": tr("Never"), daily: tr("repeat|Daily"), weekly: tr("repeat|Weekly") });
	const fields = h("div.stack");
	const zone = h(
		"p.quiet.small",
		tr("In your time zone, {zone}. It starts by itself.", { zone: timeZone.replaceAll("_", " ") }),
	);
	const choose = (/** @type {string} */ when) =>
		fill(fields, when && [labelled(tr("Date and time"), time), labelled(tr("Repeat"), repeat), zone]);
	return {
		root: [choice(tr("when|Start"), { "": tr("When I say"), timed: tr("At a set time") }, "", choose), fields],
		read: () =>
			time.isConnected && {
				starts_at: localMoment(time.value),
				...(repeat.value && { repeat: repeat.value, time_zone: timeZone }),
			},
	};
}

/** @type {View} */
export async function newEventView(scope, _, query) {
	const [{ groups }] = await Promise.all([scope.ask("account"), loadStyles("events")]);
	const name = h("input", { dir: "auto", autocomplete: "off", placeholder: DEFAULT_NAME });
	const [rounds, start] = [roundsEditor(), startEditor()];
	const audiences = Object.fromEntries([
		["", tr("Only those with the code")],
		...groups.map(({ group, name }) => [group, name]),
	]);
	const group = select(audiences, query.get("group") ?? "");
	let madeUpNames = false;
	const nicknames = choice(tr("Nicknames"), { "": tr("Players choose"), on: tr("Made-up names only") }, "", (on) => {
		madeUpNames = !!on;
	});

	async function create() {
		const fields = {
			name: name.value.trim() || DEFAULT_NAME,
			group: group.value || undefined,
			made_up_names: madeUpNames,
		};
		const { event } = await scope.askNow("event_create", { ...fields, ...rounds.settings, ...start.read() });
		go(`/e/${event}/host`, true);
	}
	const fields = [
		labelled(tr("Name"), name),
		rounds.root,
		start.root,
		nicknames,
		groups.length > 0 && labelled(tr("Listed for"), group),
	];
	return h(
		"div.event.narrow-page",
		page(
			tr("Host an event"),
			tr("A whole room races the same boards. Players need only a link or a code."),
			form("form.card", fields, h("button.button.primary", tr("Create the event")), create),
		),
	);
}
