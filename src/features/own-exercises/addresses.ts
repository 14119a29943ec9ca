import { addressOf } from "../../app/address.ts";
import { ownDraftId, type Role } from "../../formats/exercise/ids.ts";

export const MY_EXERCISES = { es: "Mis ejercicios", en: "My exercises" };

/** `step` is the teacher's, from 0. */
export function addressOfOwn(id: string, role: Role, step?: number): string {
  const query = { project: ownDraftId(id, role), panel: "exercises" };
  return addressOf(step === undefined ? query : { ...query, step: String(step + 1) });
}
