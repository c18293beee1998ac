// A person on matrix-js-sdk who trusts only cross-signed devices. Usage: node client.js URL USER_ID PASSWORD
// Reads one JSON command a line, answers each with {"done": result}, and reports others' events as {"event": ...}.
import { createInterface } from "node:readline";
import * as sdk from "matrix-js-sdk";
import { OnlySignedDevicesIsolationMode } from "matrix-js-sdk/lib/crypto-api/index.js";
import { logger } from "matrix-js-sdk/lib/logger.js";

const [baseUrl, userId, password] = process.argv.slice(2);
const emit = (line) => process.stdout.write(JSON.stringify(line) + "\n");
// Standard output is for the test alone.
console.log = console.info = console.debug = console.trace = () => {};
logger.setLevel("warn");

const identifier = { type: "m.id.user", user: userId };
const session = await sdk.createClient({ baseUrl }).loginRequest({ type: "m.login.password", identifier, password });
const client = sdk.createClient({ baseUrl, userId, accessToken: session.access_token, deviceId: session.device_id });
await client.initRustCrypto({ useIndexedDB: false });
const crypto = client.getCrypto();
crypto.setDeviceIsolationMode(new OnlySignedDevicesIsolationMode());

const reported = new Set();
function report(event) {
    const isReadable = ["m.room.message", "m.reaction"].includes(event.getType()) && !event.isDecryptionFailure();
    if (event.getSender() === userId || !isReadable || reported.has(event.getId())) return;
    reported.add(event.getId());
    emit({
        event: {
            room_id: event.getRoomId(),
            event_id: event.getId(),
            sender: event.getSender(),
            type: event.getType(),
            content: event.getOriginalContent(),
        },
        encrypted: event.isEncrypted(),
    });
}
client.on(sdk.RoomEvent.Timeline, report);
client.on(sdk.MatrixEventEvent.Decrypted, report);

const synced = new Promise((resolve) => client.once(sdk.ClientEvent.Sync, resolve));
await client.startClient();
await synced;
await crypto.bootstrapCrossSigning({ authUploadDeviceSigningKeys: (upload) => upload(null) });

async function until(condition) {
    let result;
    while (!(result = await condition())) await new Promise((resolve) => setTimeout(resolve, 50));
    return result;
}

const commands = {
    async acceptInvitation() {
        const { roomId } = await until(() => client.getRooms().find((room) => room.getMyMembership() === "invite"));
        await client.joinRoom(roomId);
        await until(() => crypto.isEncryptionEnabledInRoom(roomId));
        return roomId;
    },
    // The user's devices, and whether their owner has signed each.
    async devices(user) {
        const devices = await until(async () => {
            const known = (await crypto.getUserDeviceInfo([user])).get(user);
            return known?.size && [...known.keys()];
        });
        const signed = async (id) => [id, (await crypto.getDeviceVerificationStatus(user, id)).signedByOwner];
        return Object.fromEntries(await Promise.all(devices.map(signed)));
    },
    async say(roomId, body, replyTo) {
        const relation = replyTo ? { "m.relates_to": { "m.in_reply_to": { event_id: replyTo } } } : {};
        return (await client.sendMessage(roomId, { msgtype: "m.text", body, ...relation })).event_id;
    },
    async react(roomId, eventId, key) {
        const content = { "m.relates_to": { rel_type: "m.annotation", event_id: eventId, key } };
        return (await client.sendEvent(roomId, "m.reaction", content)).event_id;
    },
};

emit({ done: "ready" });
for await (const line of createInterface({ input: process.stdin })) {
    const [name, ...parameters] = JSON.parse(line);
    emit({ done: await commands[name](...parameters) });
}
process.exit(0);
