// Making a passkey and signing with one, through the browser's own prompts.
import { me, Refusal } from "../platform/connection.js";
import { tr } from "../platform/messages.js";
import { site } from "../platform/site.js";

// ES256, EdDSA and RS256, by their COSE numbers.
const ALGORITHMS = [-7, -8, -257];

/** Browsers make them only on a secure page whose host has a name. */
export const passkeysWork = isSecureContext && "PublicKeyCredential" in window && !/^[\d.]+$|:/.test(location.hostname);

/** @param {string} text Base64url. */
const bytesOf = (text) =>
	Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (byte) => byte.charCodeAt(0));

/** @param {ArrayBuffer} bytes */
const textOf = (bytes) =>
	btoa(String.fromCharCode(...new Uint8Array(bytes)))
		.replaceAll("+", "-")
		.replaceAll("/", "_")
		.replaceAll("=", "");

/** @param {Promise<Credential | null>} prompt @returns {Promise<PublicKeyCredential>} */
async function answered(prompt) {
	try {
		return /** @type {PublicKeyCredential} */ (await prompt);
	} catch (error) {
		const isKnown = error instanceof DOMException && error.name === "InvalidStateError";
		throw new Refusal(isKnown ? tr("This device has a passkey of yours already.") : tr("No passkey was used."));
	}
}

/** @param {Scope} scope */
export async function addPasskey(scope) {
	const { challenge, rp_id, exclude } = await scope.askNow("passkey_challenge");
	/** @type {PublicKeyCredentialCreationOptions} */
	const publicKey = {
		challenge: bytesOf(challenge),
		rp: { id: rp_id, name: site.name },
		user: { id: new TextEncoder().encode(me.id), name: me.name, displayName: me.name },
		pubKeyCredParams: ALGORITHMS.map((alg) => ({ type: "public-key", alg })),
		excludeCredentials: exclude.map((id) => ({ type: "public-key", id: bytesOf(id) })),
		authenticatorSelection: { residentKey: "required", requireResidentKey: true, userVerification: "preferred" },
	};
	const { id, response } = await answered(navigator.credentials.create({ publicKey }));
	const { clientDataJSON, attestationObject } = /** @type {AuthenticatorAttestationResponse} */ (response);
	// Not `askNow`: a phone may have dropped the connection behind its prompt.
	await scope.ask("passkey_add", {
		credential: id,
		client_data: textOf(clientDataJSON),
		attestation: textOf(attestationObject),
	});
}

/** @param {Scope} scope @returns {Promise<PasskeyProof>} */
export async function passkeyProof(scope) {
	const { challenge, rp_id } = await scope.askNow("passkey_challenge");
	const publicKey = { challenge: bytesOf(challenge), rpId: rp_id };
	const { id, response } = await answered(navigator.credentials.get({ publicKey }));
	const { clientDataJSON, authenticatorData, signature } = /** @type {AuthenticatorAssertionResponse} */ (response);
	return {
		credential: id,
		client_data: textOf(clientDataJSON),
		authenticator_data: textOf(authenticatorData),
		signature: textOf(signature),
	};
}
