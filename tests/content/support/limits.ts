/** Characters. A verdict this long fits on a Chromebook's page together with any step's goal. */
export const MAX_VERDICT_LENGTH = 260;
