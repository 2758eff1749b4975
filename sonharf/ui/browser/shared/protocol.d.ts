// How `Channel` is typed with the declarations that `npm run types` generates from Python:
//
//   /** @import { DailySession } from "#python/play/daily/session" */
//   /** @param {Channel<DailySession>} channel */

/** The generated type of a Python `Session` or `Panel`. */
export type Protocol = { view: unknown; message: { kind: string } };

/** The member of a union of messages that has this kind. */
export type OfKind<Message, Kind> = Message extends { kind: infer Kinds }
  ? Kind extends Kinds
    ? Message
    : never
  : never;

/** The fields of a message that the sender fills in. */
export type Fields<Message> = Omit<Message, "kind" | "id" | "at" | "attachment" | "reply">;

/** The arguments of `send` after the kind. The fields may be left out if none is required. */
export type Payload<Message> = 0 extends 1 & Message
  ? [fields?: object, attachment?: ArrayBuffer]
  : {} extends Fields<Message>
    ? [fields?: Fields<Message>, attachment?: ArrayBuffer]
    : [fields: Fields<Message>, attachment?: ArrayBuffer];

/** A message's outcome. With a refusal, `value` holds the refusal's details. */
export type Reply<Value = any> = { refusal: null; value: Value } | { refusal: string; value: any };

export type ReplyTo<Message> = Reply<"reply" extends keyof Message ? NonNullable<Message["reply"]> : any>;

/** What a part needs of a channel if several pages use it: `Sender<OwnPiece | OwnRead>`. */
export type Sender<Message extends { kind: string }> = { now(): number } & Intersection<
  Message extends unknown
    ? { send: (kind: Message["kind"], ...payload: Payload<Message>) => Promise<ReplyTo<Message>> }
    : never
>;

type Intersection<Union> = (Union extends unknown ? (each: Union) => void : never) extends (all: infer All) => void
  ? All
  : never;
