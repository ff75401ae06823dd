// All the levels, a chapter at a time, and the way to go on with them.
import { stars, starsName } from "../games/stars.js";
import { levelName } from "../games/words.js";
import { pause, untilDown } from "../platform/connection.js";
import { h, patch } from "../platform/dom.js";
import { tr } from "../platform/messages.js";
import { keepPlace, keptCount } from "../platform/router.js";
import { loadStyles } from "../platform/styles.js";
import { actions, link, page } from "../platform/widgets.js";
import { dotted } from "../platform/words.js";
import { keepingOffer } from "./keeping.js";
import { CHAPTER_LEVELS, chapterName, chapterOf, chapterTally, LESSONS, levelList, tally } from "./list.js";
import { bestOn, LEVEL_COUNT, levelProgress, nextLevel } from "./progress.js";

// After this long with no answer, the stars that this browser holds are shown.
const PATIENCE_MS = 600;

/** @param {Scope} scope @param {(list: LevelList) => void} draw Called now, and whenever my stars change. */
async function followStars(scope, draw) {
	const answered = Promise.race([scope.follow("levels", {}, () => {}), untilDown(), pause(PATIENCE_MS)]);
	const [list] = await Promise.all([levelList(), loadStyles("levels/levels"), answered]);
	scope.on("levels", () => draw(list));
	draw(list);
}

/** @param {LevelProgress} progress */
function totals(progress) {
	const { sorted, stars } = tally(progress.stars);
	if (!sorted) return tr("A thousand boards, from easy to very hard. They need no network.");
	return dotted(
		tr("{n} of {most} sorted", { n: sorted, most: LEVEL_COUNT }),
		tr("{n, plural, one {# star} other {# stars}}", { n: stars }),
	);
}

/** @param {LevelProgress} progress */
function continueLink(progress) {
	const next = nextLevel(progress);
	const label = progress.last ? tr("Continue") : tr("Begin");
	return next > 0 && link(dotted(label, levelName(next)), `/level/${next}`, ".primary");
}

/** A chapter's levels as a row of cells, each lit by its stars. @param {LevelProgress} progress @param {number} chapter */
const chapterBar = (progress, chapter) =>
	h(
		"span.chapter-bar",
		levelsOf(chapter).map((level) => h("i", { "data-stars": bestOn(progress, level) })),
	);

/** @param {number} chapter */
const levelsOf = (chapter) =>
	Array.from({ length: CHAPTER_LEVELS }, (_, at) => (chapter - 1) * CHAPTER_LEVELS + at + 1);

/** @param {LevelList} list @param {number} chapter */
const lessonOf = ({ lessons }, chapter) => LESSONS[lessons[chapter - 1]];

/** @param {Scope} scope */
export async function continueCard(scope) {
	const root = h("section.card.continue");
	await followStars(scope, (list) => {
		const progress = levelProgress();
		const chapter = chapterOf(nextLevel(progress) || LEVEL_COUNT);
		patch(
			root,
			h(
				"header",
				h("h2", dotted(chapterName(chapter), lessonOf(list, chapter)[0])),
				h("p.quiet.small", totals(progress)),
			),
			chapterBar(progress, chapter),
			actions(continueLink(progress), link(tr("All levels"), "/levels")),
		);
	});
	return root;
}

/** @param {LevelProgress} progress @param {number} level */
function levelLink(progress, level) {
	const best = bestOn(progress, level);
	return h(
		"a",
		{ href: `/level/${level}${best ? "?again" : ""}`, "aria-label": dotted(levelName(level), best && starsName(best)) },
		{ class: level === nextLevel(progress) ? "next" : best ? "sorted" : "" },
		h("b", level),
		stars(best),
	);
}

/** @type {View} */
export async function chaptersView(scope) {
	const [lead, ways, offer] = [h("span"), actions(), h("div.stack")];
	const [opened, others] = [h("section.card.chapter", { tabindex: -1 }), h("div.chapters")];
	let chosen = Math.min(keptCount("chapter"), chapterOf(LEVEL_COUNT));
	let redraw = () => {};
	const offerToKeep = keepingOffer(scope, () => redraw());

	/** @param {number} chapter */
	function choose(chapter) {
		chosen = chapter;
		keepPlace({ chapter });
		redraw();
		opened.focus({ preventScroll: true });
		opened.scrollIntoView({ block: "nearest" });
	}
	/** @param {LevelList} list */
	function draw(list) {
		redraw = () => draw(list);
		const progress = levelProgress();
		const shown = chosen || chapterOf(nextLevel(progress) || LEVEL_COUNT);
		/** @param {number} chapter */
		const earned = (chapter) =>
			tr("{n} of {most} stars", { n: chapterTally(progress, chapter).stars, most: 3 * CHAPTER_LEVELS });
		const [name, tip] = lessonOf(list, shown);
		patch(lead, totals(progress));
		patch(ways, continueLink(progress));
		patch(offer, tally(progress.stars).sorted >= CHAPTER_LEVELS && offerToKeep());
		patch(
			opened,
			h("header", h("p.eyebrow", dotted(chapterName(shown), earned(shown))), h("h2", name), h("p.quiet.small", tip)),
			h(
				"div.levels",
				levelsOf(shown).map((level) => levelLink(progress, level)),
			),
		);
		const tile = (/** @type {number} */ chapter) =>
			h(
				"button",
				{ onclick: () => choose(chapter), "aria-pressed": `${chapter === shown}` },
				h("small.quiet", chapterName(chapter)),
				h("strong", lessonOf(list, chapter)[0]),
				chapterBar(progress, chapter),
				h("small.quiet", earned(chapter)),
			);
		patch(
			others,
			list.lessons.map((_, index) => tile(index + 1)),
		);
	}
	await followStars(scope, draw);
	return page(tr("Levels"), lead, ways, offer, h("div.columns.map", opened, others));
}
