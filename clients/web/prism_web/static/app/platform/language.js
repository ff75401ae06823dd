// Which language the page is in, and its catalogue. English is in the code, and needs none.
import { saved } from "./store.js";
import { fetchFile } from "./upgrades.js";

/** Each by its own name. @type {Choices} */
export const LANGUAGES = {
	en: "English",
	es: "Español",
	pt: "Português",
	de: "Deutsch",
	fr: "Français",
	ja: "日本語",
	"zh-Hans": "简体中文",
	ar: "العربية",
};

/** Ours for a tag such as `pt-BR`, if we have one. @param {string} tag */
function languageOf(tag) {
	try {
		const { language, script } = new Intl.Locale(tag).maximize();
		return [language, `${language}-${script}`].find((code) => code in LANGUAGES);
	} catch {
		// Some systems give a name that is no tag, such as `C`.
	}
}

/** @type {Choices} */
export const catalogue = {};

const CATALOGUE_WITHIN_MS = 4000;

/** @param {string} name @param {AbortSignal} [signal] */
async function loadCatalogue(name, signal) {
	const reply = await fetchFile(`languages/${name}.json`, signal);
	Object.assign(catalogue, await reply.json());
}

/** It loads the first screen's messages, which the server cuts out of each catalogue. Without them, it is English. */
async function chooseLanguage() {
	const code = [saved.get("language") ?? "", ...navigator.languages].map(languageOf).find(Boolean) ?? "en";

	if (code === "en") return code;
	return loadCatalogue(`${code}.first`, AbortSignal.timeout(CATALOGUE_WITHIN_MS)).then(
		() => code,
		() => "en",
	);
}

export const language = await chooseLanguage();
export const isRightToLeft = language === "ar";
const regional = navigator.languages.find((tag) => languageOf(tag) === language);
/** For dates and numbers, as the browser's region writes them; but digits are those on the tubes and their keys. */
export const locale = new Intl.Locale(regional ?? (language === "en" ? "en-GB" : language), {
	numberingSystem: "latn",
	calendar: "gregory",
}).toString();
Object.assign(document.documentElement, { lang: language, dir: isRightToLeft ? "rtl" : "ltr" });

/** @type {Promise<unknown> | undefined} */
let wholeCatalogue = language === "en" ? Promise.resolve() : undefined;

/** Refusals and the views that load later wait for this, but not for long: English is better than nothing. */
export function loadWholeCatalogue() {
	wholeCatalogue ??= new Promise((done) => {
		setTimeout(done, CATALOGUE_WITHIN_MS);
		loadCatalogue(language).then(done, () => {
			wholeCatalogue = undefined;
			done(undefined);
		});
	});
	return wholeCatalogue;
}
