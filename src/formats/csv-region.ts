// How the spreadsheets of a region write numbers and separate cells.

export interface Region {
  /** As the browser names it: `es-MX`, `es-419`, `en`. */
  language: string;
  timeZone: string;
}

export interface CsvStyle {
  separator: "," | ";";
  decimal: "," | ".";
}

/** Time zones, by a Spanish whose style they share. The first that matches counts. */
const ZONES: [string, RegExp][] = [
  [
    "es-MX",
    /^America\/(Mexico_City|Cancun|Merida|Monterrey|Matamoros|Chihuahua|Ciudad_Juarez|Ojinaga|Mazatlan|Bahia_Banderas|Hermosillo|Tijuana)$/,
  ],
  ["es-US", /^America\/(New_York|Detroit|Chicago|Denver|Phoenix|Los_Angeles)$/],
  [
    "es-AR",
    /^America\/(Argentina\/.+|Buenos_Aires|Cordoba|Mendoza|Catamarca|Jujuy|La_Paz|Santiago|Punta_Arenas|Coyhaique|Bogota|Costa_Rica|Guayaquil|Asuncion|Montevideo|Caracas)$/,
  ],
  ["es-419", /^America\//],
];

export function browserRegion(): Region {
  const { timeZone } = new Intl.DateTimeFormat().resolvedOptions();
  return { language: navigator.language, timeZone };
}

export function csvStyleOf({ language, timeZone }: Region): CsvStyle {
  // Browsers say `es-419` for all of Latin America, or a bare `es`. The clock tells the country.
  const vague = /^es(-419)?$/i.test(language);
  const locale = (vague && ZONES.find(([, zones]) => zones.test(timeZone))?.[0]) || language;
  const decimal = (1.5).toLocaleString(locale).includes(",") ? "," : ".";
  // In Spanish, Excel on Windows expects a semicolon even beside a decimal point, as in Peru.
  const semicolon = decimal === "," || /^es-(?!MX|US)/i.test(locale);
  return { separator: semicolon ? ";" : ",", decimal };
}
