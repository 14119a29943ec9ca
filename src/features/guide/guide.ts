// The shape into which the build turns `docs/teachers.md` and `docs/teachers.es.md`.

import type { Html } from "../../catalog/prose.ts";

export interface GuideSection {
  title: string;
  body: Html;
}

export interface TeachersGuide extends GuideSection {
  sections: GuideSection[];
}
