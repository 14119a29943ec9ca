// What a test can reach in a tab. It is bundled, so that each tab gets its own copy of the state.

export { addressOf, navigate } from "../../../../src/app/address.ts";
export { storageRisk } from "../../../../src/app/keeping/lasting-storage.ts";
export { dismiss, notices } from "../../../../src/app/notices.ts";
export * from "../../../../src/app/open-project.ts";
export { ownPaths, resetToStarter } from "../../../../src/app/reset/reset.ts";
export { showExercise, startRouter } from "../../../../src/app/router.ts";
export { watchSaving } from "../../../../src/app/saving.ts";
export { store } from "../../../../src/app/store.ts";
export { view } from "../../../../src/app/view.ts";
export * from "../../../../src/features/assets/assets.ts";
export { progress, updateStep } from "../../../../src/features/course/progress.ts";
export { applySolution } from "../../../../src/features/course/solutions/solutions.ts";
export * from "../../../../src/features/files/source-files.ts";
export * from "../../../../src/features/history/versions.ts";
export * from "../../../../src/features/own-exercises/copies.ts";
export * from "../../../../src/features/own-exercises/drafts.ts";
export * from "../../../../src/features/own-exercises/student/accepting.ts";
export * from "../../../../src/features/projects/bin.ts";
export * from "../../../../src/features/projects/library.ts";
export { followProjectAddress } from "../../../../src/features/projects/pasted-address.ts";
export { writeLocal } from "../../../../src/storage/local.ts";
export { language } from "../../../../src/ui/language.ts";
