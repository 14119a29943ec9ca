// Run hands the keyboard to the game, unless the student has gone back to the code meanwhile.

let focusAtRun: Element | null = null;
let editedSinceRun = false;

export function noteRunPressed(): void {
  focusAtRun = document.activeElement;
  editedSinceRun = false;
}

export function noteEdit(): void {
  editedSinceRun = true;
}

export function stillWaitingForGame(): boolean {
  const now = document.activeElement;
  return !editedSinceRun && (now === focusAtRun || now === document.body);
}
